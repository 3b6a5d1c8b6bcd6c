//! Drawing a snake by dragging its head. It takes no step that a level file could not hold.

use super::Draft;
use crate::{
    game::{Cell, Heading},
    i18n::Phrase,
    level::{BODY, FLOOR, HEADS, MAX_STARTS},
};

/// A snake whose head the pen is holding.
pub(super) struct SnakeStroke {
    head: Cell,
    /// The other cells, from the tail to the neck.
    body: Vec<Cell>,
    /// Whether the pen took an existing head and has not moved it.
    is_a_tap: bool,
}

impl SnakeStroke {
    /// Takes hold of the head on a cell, or puts a new one there.
    ///
    /// Returns `None` if no head fits there, and fails if the map has all the snakes it can take.
    pub fn begin(draft: &mut Draft, cell: Cell) -> Result<Option<Self>, Phrase> {
        if draft.heading_at(cell).is_some() {
            let mut body = draft.snake_from(cell).split_off(1);
            body.reverse();
            return Ok(Some(Self {
                head: cell,
                body,
                is_a_tap: true,
            }));
        }

        if !draft.is_floor(cell) {
            return Ok(None);
        }
        let Some(heading) = next_free_heading(draft, cell, Heading::Up) else {
            return Ok(None);
        };
        if draft.heads().count() >= MAX_STARTS {
            return Err("editor-many-snakes".into());
        }

        draft.set(cell, head_symbol(heading));
        Ok(Some(Self {
            head: cell,
            body: Vec::new(),
            is_a_tap: false,
        }))
    }

    /// Moves the head towards `target` for as long as it can. Going back shortens the snake.
    pub fn drag(&mut self, draft: &mut Draft, target: Cell) {
        while let Some(heading) = self.best_heading(draft, target) {
            self.is_a_tap = false;
            if self.is_backwards(draft, heading) {
                self.shrink(draft, heading);
            } else {
                self.grow(draft, heading);
            }
        }
    }

    /// Lets go of the head. A tap on a head that has no body turns it clockwise.
    pub fn end(self, draft: &mut Draft) {
        if self.is_a_tap
            && self.body.is_empty()
            && let Some(heading) = draft.heading_at(self.head)
            && let Some(turned) = next_free_heading(draft, self.head, heading)
        {
            draft.set(self.head, head_symbol(turned));
        }
    }

    fn neck(&self) -> Option<Cell> {
        self.body.last().copied()
    }

    /// Whether a step this way leads onto the neck.
    fn is_backwards(&self, draft: &Draft, heading: Heading) -> bool {
        Some(draft.beside(self.head, heading)) == self.neck()
    }

    /// Chooses the possible step that points most directly at `target`, if any leads towards it.
    fn best_heading(&self, draft: &Draft, target: Cell) -> Option<Heading> {
        let across = i32::from(target.x) - i32::from(self.head.x);
        let down = i32::from(target.y) - i32::from(self.head.y);
        let distance_along =
            |heading: Heading| heading.offset().x * across + heading.offset().y * down;

        Heading::ALL
            .into_iter()
            .filter(|&heading| distance_along(heading) > 0)
            .filter(|&heading| self.is_backwards(draft, heading) || self.can_grow(draft, heading))
            .max_by_key(|&heading| distance_along(heading))
    }

    /// Whether the head can step this way, and leave a body that a level file can hold.
    fn can_grow(&self, draft: &Draft, heading: Heading) -> bool {
        // The head's cell will become body, and it must be clear which snake that belongs to.
        for side in Heading::ALL {
            let beside = draft.beside(self.head, side);
            let touches_other_body = draft.at(beside) == BODY && Some(beside) != self.neck();
            let is_behind_other_head = draft.heading_at(beside) == Some(side);
            if touches_other_body || is_behind_other_head {
                return false;
            }
        }
        draft.is_floor(draft.beside(self.head, heading))
    }

    /// Moves the head on by one cell, and leaves body where it was.
    fn grow(&mut self, draft: &mut Draft, heading: Heading) {
        draft.set(self.head, BODY);
        self.body.push(self.head);
        self.head = draft.beside(self.head, heading);
        draft.set(self.head, head_symbol(heading));
    }

    /// Moves the head back onto its neck, which lies in the direction `backwards`.
    fn shrink(&mut self, draft: &mut Draft, backwards: Heading) {
        draft.set(self.head, FLOOR);
        self.head = draft.beside(self.head, backwards);
        self.body.pop();

        // The head faces away from its new neck. With no neck left, it keeps its heading.
        let mut heading = backwards.opposite();
        if let Some(neck) = self.neck() {
            heading = Heading::ALL
                .into_iter()
                .find(|&way| draft.beside(neck, way) == self.head)
                .unwrap_or(heading);
        }
        draft.set(self.head, head_symbol(heading));
    }
}

/// Removes the snake that lies on a cell. A piece of body that belongs to no head goes alone.
pub(super) fn erase_snake(draft: &mut Draft, cell: Cell) {
    let snake = draft
        .heads()
        .map(|head| draft.snake_from(head))
        .find(|snake| snake.contains(&cell));
    for cell in snake.unwrap_or(vec![cell]) {
        draft.set(cell, FLOOR);
    }
}

/// Returns a level file's symbol for a head that faces this way.
fn head_symbol(heading: Heading) -> char {
    HEADS[heading as usize].0
}

/// Finds the next heading, clockwise from `after`, at which a head on `cell` has no body behind it.
///
/// A level file would take such a body for the head's own.
fn next_free_heading(draft: &Draft, cell: Cell, after: Heading) -> Option<Heading> {
    let mut heading = after;
    for _ in 0..Heading::ALL.len() {
        heading = heading.clockwise();
        let behind = draft.beside(cell, heading.opposite());
        if draft.at(behind) != BODY {
            return Some(heading);
        }
    }
    None
}
