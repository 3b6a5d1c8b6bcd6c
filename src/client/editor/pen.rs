//! Drawing on the draft. A mouse, a finger and the arrow keys all do the same three things with
//! the pen: press, drag and release.

use bevy::prelude::*;

use super::{
    Draft,
    snakes::{SnakeStroke, erase_snake},
    tool::{Mirror, Tool},
};
use crate::{
    game::{Cell, Heading},
    i18n::Phrase,
    level::{BODY, FLOOR, FOOD, PORTAL_DIGITS, WALL},
};

/// The chosen tool, where it is, and the stroke that it is making.
#[derive(Resource, Default)]
pub struct Pen {
    pub tool: Tool,
    pub mirror: Mirror,
    /// The cell under the mouse, or where the arrow keys have led.
    pub cursor: Option<Cell>,
    /// Whether keys or a gamepad were used last, rather than a pointer.
    pub is_led_by_keys: bool,
    stroke: Option<Stroke>,
}

/// What dragging the pen does, from a press until its release.
enum Stroke {
    /// Puts a symbol on each cell that it passes.
    Brush {
        symbol: char,
        last: Cell,
    },
    /// Draws a straight wall, afresh whenever its far end moves.
    Line {
        from: Cell,
    },
    /// Draws the walls of a box, afresh whenever its far corner moves.
    Box {
        from: Cell,
    },
    Snake(SnakeStroke),
    /// Does nothing, as the press did all the work.
    Finished,
}

impl Pen {
    /// Whether a stroke is under way.
    pub fn is_down(&self) -> bool {
        self.stroke.is_some()
    }

    /// Begins a stroke. Fails if the map can take no more snakes or portals.
    pub fn press(&mut self, draft: &mut Draft, tool: Tool, cell: Cell) -> Result<(), Phrase> {
        self.release(draft);

        let brush = |symbol: char| Some(Stroke::Brush { symbol, last: cell });
        self.stroke = match tool {
            Tool::Wall => brush(WALL),
            Tool::Erase => brush(FLOOR),
            Tool::Food => {
                let is_removing = draft.at(cell) == FOOD;
                brush(if is_removing { FLOOR } else { FOOD })
            }
            Tool::Line => Some(Stroke::Line { from: cell }),
            Tool::Box => Some(Stroke::Box { from: cell }),
            Tool::Snake => SnakeStroke::begin(draft, cell)?.map(Stroke::Snake),
            Tool::Fill => {
                flood_fill(draft, self.mirror, cell);
                Some(Stroke::Finished)
            }
            Tool::Portal => {
                toggle_portal(draft, cell)?;
                Some(Stroke::Finished)
            }
            Tool::Move => None,
        };
        self.drag(draft, cell);
        Ok(())
    }

    /// Continues the stroke to a cell. Does nothing while the pen is up.
    pub fn drag(&mut self, draft: &mut Draft, to: Cell) {
        match &mut self.stroke {
            Some(Stroke::Brush { symbol, last }) => {
                // A quick pointer skips cells, and the line fills them in.
                draw_cells(draft, self.mirror, &line_cells(*last, to), *symbol);
                *last = to;
            }
            Some(Stroke::Line { from }) => {
                draft.revert_stroke();
                draw_cells(draft, self.mirror, &line_cells(*from, to), WALL);
            }
            Some(Stroke::Box { from }) => {
                draft.revert_stroke();
                draw_cells(draft, self.mirror, &box_cells(*from, to), WALL);
            }
            Some(Stroke::Snake(snake)) => snake.drag(draft, to),
            Some(Stroke::Finished) | None => {}
        }
    }

    /// Ends the stroke, and keeps what it drew.
    pub fn release(&mut self, draft: &mut Draft) {
        if let Some(Stroke::Snake(snake)) = self.stroke.take() {
            snake.end(draft);
        }
        draft.end_stroke();
    }

    /// Ends the stroke, and takes back what it drew.
    pub fn cancel(&mut self, draft: &mut Draft) {
        self.stroke = None;
        draft.revert_stroke();
    }
}

/// Draws a symbol on some cells, and on their mirror images.
fn draw_cells(draft: &mut Draft, mirror: Mirror, cells: &[Cell], symbol: char) {
    for &cell in cells {
        for image in mirror.images(draft, cell) {
            if symbol == FLOOR {
                erase(draft, image);
            } else if can_cover(symbol, draft.at(image)) {
                draft.set(image, symbol);
            }
        }
    }
}

/// Whether a wall or a food may replace what is on a cell. Neither harms a snake or a portal.
fn can_cover(new: char, old: char) -> bool {
    old == FLOOR || (old == FOOD && new == WALL)
}

/// Clears a cell. A snake that lies on it goes whole.
fn erase(draft: &mut Draft, cell: Cell) {
    let is_snake = draft.at(cell) == BODY || draft.heading_at(cell).is_some();
    if is_snake {
        erase_snake(draft, cell);
    } else {
        draft.set(cell, FLOOR);
    }
}

/// Lists the cells on a straight line, including both ends.
fn line_cells(from: Cell, to: Cell) -> Vec<Cell> {
    let start = Vec2::new(from.x.into(), from.y.into());
    let end = Vec2::new(to.x.into(), to.y.into());
    let steps = (end - start).abs().max_element().max(1.0);

    let mut cells = Vec::new();
    for step in 0..=steps as u16 {
        let point = start.lerp(end, f32::from(step) / steps).round();
        cells.push(Cell::new(point.x as u16, point.y as u16));
    }
    cells
}

/// Lists the cells on the outline of the box that has these two opposite corners.
fn box_cells(from: Cell, to: Cell) -> Vec<Cell> {
    let mut cells = Vec::new();
    for corner in [Cell::new(from.x, to.y), Cell::new(to.x, from.y)] {
        cells.extend(line_cells(from, corner));
        cells.extend(line_cells(corner, to));
    }
    cells
}

/// Turns an area of floor into wall, or of wall into floor. It does not wrap at the map's edges.
fn flood_fill(draft: &mut Draft, mirror: Mirror, start: Cell) {
    let old = if draft.at(start) == WALL { WALL } else { FLOOR };
    let new = if old == WALL { FLOOR } else { WALL };

    let mut frontier = mirror.images(draft, start).to_vec();
    while let Some(cell) = frontier.pop() {
        if draft.at(cell) != old {
            continue;
        }
        draft.set(cell, new);

        for heading in Heading::ALL {
            let next = draft.beside(cell, heading);
            let distance = next.x.abs_diff(cell.x) + next.y.abs_diff(cell.y);
            if distance == 1 {
                frontier.push(next);
            }
        }
    }
}

/// Removes the portal on a cell, or adds one. Fails if every digit is used up.
fn toggle_portal(draft: &mut Draft, cell: Cell) -> Result<(), Phrase> {
    let symbol = draft.at(cell);
    if PORTAL_DIGITS.contains(&symbol) {
        draft.set(cell, FLOOR);
    } else if [FLOOR, WALL, FOOD].contains(&symbol) {
        let digit = next_portal_digit(draft).ok_or("editor-many-portals")?;
        draft.set(cell, digit);
    }
    Ok(())
}

/// Chooses a new portal's digit: that of a portal which lacks its twin, or else an unused one.
fn next_portal_digit(draft: &Draft) -> Option<char> {
    let first_with_count = |count: usize| {
        PORTAL_DIGITS
            .into_iter()
            .find(|&digit| draft.count_portals(digit) == count)
    };
    first_with_count(1).or_else(|| first_with_count(0))
}
