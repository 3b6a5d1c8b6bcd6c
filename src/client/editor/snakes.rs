//! Dragging a snake out to its length. It takes no step that a level file could not hold.

use super::Draft;
use crate::{
    game::{Cell, Heading},
    i18n::Phrase,
    level::{BODY, FLOOR, HEADS, MAX_STARTS},
};

pub(super) struct Growth {
    /// Tail first.
    cells: Vec<Cell>,
    /// A tap on a head that has no body turns it.
    is_a_tap: bool,
}

impl Growth {
    /// Takes hold of the head on this cell, or puts a new one there.
    pub fn begin(draft: &mut Draft, cell: Cell) -> Result<Option<Self>, Phrase> {
        if draft.heading_at(cell).is_some() {
            return Ok(Some(Self {
                cells: draft.snake_from(cell).into_iter().rev().collect(),
                is_a_tap: true,
            }));
        }
        let Some(heading) = lone_heading(draft, cell, Heading::Up).filter(|_| draft.is_floor(cell))
        else {
            return Ok(None);
        };
        if draft.heads().count() >= MAX_STARTS {
            return Err("editor-many-snakes".into());
        }
        draft.paint(cell, symbol(heading));
        Ok(Some(Self {
            cells: vec![cell],
            is_a_tap: false,
        }))
    }

    /// The head goes as near to `target` as it can by going towards it. Going back shortens the snake.
    pub fn lead(&mut self, draft: &mut Draft, target: Cell) {
        while let Some(&head) = self.cells.last() {
            let (across, down) = (
                i32::from(target.x) - i32::from(head.x),
                i32::from(target.y) - i32::from(head.y),
            );
            let gain = |way: &Heading| way.offset().x * across + way.offset().y * down;
            let neck = self.cells.iter().rev().nth(1).copied();
            let is_open = |&way: &Heading| {
                Some(draft.beside(head, way)) == neck || can_leave(draft, head, way, neck)
            };
            let Some(way) = Heading::ALL
                .into_iter()
                .filter(|way| gain(way) > 0)
                .filter(is_open)
                .max_by_key(gain)
            else {
                return;
            };
            let next = draft.beside(head, way);
            self.is_a_tap = false;
            if Some(next) == neck {
                self.cells.pop();
                let behind = self.cells.iter().rev().nth(1);
                let came = Heading::ALL
                    .into_iter()
                    .find(|&came| behind.is_some_and(|&at| draft.beside(at, came) == next));
                draft.paint(head, FLOOR);
                draft.paint(next, symbol(came.unwrap_or(way.opposite())));
            } else {
                self.cells.push(next);
                draft.paint(head, BODY);
                draft.paint(next, symbol(way));
            }
        }
    }

    pub fn end(self, draft: &mut Draft) {
        if let ([head], true) = (&self.cells[..], self.is_a_tap)
            && let Some(turned) = draft
                .heading_at(*head)
                .and_then(|heading| lone_heading(draft, *head, heading))
        {
            draft.paint(*head, symbol(turned));
        }
    }
}

/// Removes the snake that has this cell.
pub(super) fn erase(draft: &mut Draft, cell: Cell) {
    let snake = draft
        .heads()
        .map(|head| draft.snake_from(head))
        .find(|snake| snake.contains(&cell));
    for cell in snake.unwrap_or(vec![cell]) {
        draft.paint(cell, FLOOR);
    }
}

fn symbol(heading: Heading) -> char {
    HEADS[heading as usize].0
}

/// The next heading clockwise at which a head has no body behind it, which it would take for its own.
fn lone_heading(draft: &Draft, cell: Cell, after: Heading) -> Option<Heading> {
    let mut turns =
        std::iter::successors(Some(after.clockwise()), |way| Some(way.clockwise())).take(4);
    turns.find(|way| draft.at(draft.beside(cell, way.opposite())) != BODY)
}

/// The head's cell becomes body, which may touch no body but its neck, nor lie behind another head.
fn can_leave(draft: &Draft, head: Cell, way: Heading, neck: Option<Cell>) -> bool {
    let is_confusing = |side: Heading| {
        let beside = draft.beside(head, side);
        (draft.at(beside) == BODY && Some(beside) != neck) || draft.heading_at(beside) == Some(side)
    };
    draft.is_floor(draft.beside(head, way)) && !Heading::ALL.into_iter().any(is_confusing)
}
