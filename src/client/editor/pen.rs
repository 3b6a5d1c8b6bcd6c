//! The tools. A mouse, a finger and the arrows all do the same three things with one: press, drag and release.

use bevy::prelude::*;

use super::{Draft, snakes};
use crate::{
    client::art::SpriteName,
    game::{Cell, Heading},
    i18n::Phrase,
    level::{BODY, FLOOR, FOOD, PORTAL_DIGITS, WALL},
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tool {
    #[default]
    Wall,
    Line,
    Box,
    Fill,
    Erase,
    Food,
    Portal,
    Snake,
    /// Drags the board about.
    Move,
}

impl Tool {
    pub const ALL: [Self; 9] = [
        Self::Wall,
        Self::Line,
        Self::Box,
        Self::Fill,
        Self::Erase,
        Self::Food,
        Self::Portal,
        Self::Snake,
        Self::Move,
    ];

    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// The picture on the tool's button.
    pub fn icon(self) -> SpriteName {
        match self {
            Self::Wall => SpriteName::ToolWall,
            Self::Line => SpriteName::ToolLine,
            Self::Box => SpriteName::ToolBox,
            Self::Fill => SpriteName::ToolFill,
            Self::Erase => SpriteName::ToolErase,
            Self::Food => SpriteName::ToolFood,
            Self::Portal => SpriteName::ToolPortal,
            Self::Snake => SpriteName::ToolSnake,
            Self::Move => SpriteName::ToolMove,
        }
    }

    /// Whether it makes nothing of use without a drag.
    pub fn needs_two_ends(self) -> bool {
        matches!(self, Self::Line | Self::Box | Self::Snake)
    }
}

/// The axes about which walls, food and erasing are repeated.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mirror {
    pub across: bool,
    pub down: bool,
}

impl Mirror {
    pub fn next(self) -> Self {
        Self {
            across: !self.across,
            down: self.down != self.across,
        }
    }

    pub fn images(self, draft: &Draft, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        let x = if self.across {
            draft.width as u16 - 1 - cell.x
        } else {
            cell.x
        };
        let y = if self.down {
            draft.height() as u16 - 1 - cell.y
        } else {
            cell.y
        };
        [
            cell,
            Cell::new(x, cell.y),
            Cell::new(cell.x, y),
            Cell::new(x, y),
        ]
        .into_iter()
    }
}

#[derive(Resource, Default)]
pub struct Pen {
    pub tool: Tool,
    pub mirror: Mirror,
    /// The cell under the mouse, or where the arrows have led.
    pub cursor: Option<Cell>,
    /// Whether keys or a gamepad were used last, rather than a pointer.
    pub is_keyed: bool,
    stroke: Option<Stroke>,
}

enum Stroke {
    /// Paints each cell that it passes.
    Brush {
        symbol: char,
        last: Cell,
    },
    /// Is drawn afresh whenever its far end moves.
    Shape {
        cells: fn(Cell, Cell) -> Vec<Cell>,
        from: Cell,
    },
    Snake(snakes::Growth),
    /// All was done by the press.
    Spent,
}

impl Pen {
    pub fn is_down(&self) -> bool {
        self.stroke.is_some()
    }

    /// Fails if the board can take no more of the tool's things.
    pub fn press(&mut self, draft: &mut Draft, tool: Tool, cell: Cell) -> Result<(), Phrase> {
        self.release(draft);
        self.stroke = match tool {
            Tool::Wall => Some(Stroke::Brush {
                symbol: WALL,
                last: cell,
            }),
            Tool::Erase => Some(Stroke::Brush {
                symbol: FLOOR,
                last: cell,
            }),
            Tool::Food if draft.at(cell) == FOOD => Some(Stroke::Brush {
                symbol: FLOOR,
                last: cell,
            }),
            Tool::Food => Some(Stroke::Brush {
                symbol: FOOD,
                last: cell,
            }),
            Tool::Line => Some(Stroke::Shape {
                cells: line,
                from: cell,
            }),
            Tool::Box => Some(Stroke::Shape {
                cells: outline,
                from: cell,
            }),
            Tool::Snake => snakes::Growth::begin(draft, cell)?.map(Stroke::Snake),
            Tool::Fill => Some(fill(draft, self.mirror, cell)),
            Tool::Portal => Some(toggle_portal(draft, cell)?),
            Tool::Move => None,
        };
        self.drag(draft, cell);
        Ok(())
    }

    pub fn drag(&mut self, draft: &mut Draft, to: Cell) {
        let (symbol, cells) = match &mut self.stroke {
            Some(Stroke::Brush { symbol, last }) => {
                (*symbol, line(std::mem::replace(last, to), to))
            }
            Some(Stroke::Shape { cells, from }) => {
                draft.take_back_stroke();
                (WALL, cells(*from, to))
            }
            Some(Stroke::Snake(growth)) => return growth.lead(draft, to),
            Some(Stroke::Spent) | None => return,
        };
        for cell in cells {
            self.mirror
                .images(draft, cell)
                .for_each(|image| daub(draft, image, symbol));
        }
    }

    pub fn release(&mut self, draft: &mut Draft) {
        if let Some(Stroke::Snake(growth)) = self.stroke.take() {
            growth.end(draft);
        }
        draft.end_stroke();
    }

    pub fn cancel(&mut self, draft: &mut Draft) {
        self.stroke = None;
        draft.take_back_stroke();
    }
}

/// Only the eraser harms a snake or a portal, and it takes a snake whole.
fn daub(draft: &mut Draft, cell: Cell, symbol: char) {
    match (draft.at(cell), symbol) {
        (there, FLOOR) if there == BODY || draft.heading_at(cell).is_some() => {
            snakes::erase(draft, cell)
        }
        (_, FLOOR) | (FLOOR, _) | (FOOD, WALL) => draft.paint(cell, symbol),
        _ => {}
    }
}

fn line(from: Cell, to: Cell) -> Vec<Cell> {
    let [start, end] = [from, to].map(|cell| Vec2::new(cell.x.into(), cell.y.into()));
    let steps = (end - start).abs().max_element().max(1.0);
    let points = (0..=steps as u16).map(|step| start.lerp(end, f32::from(step) / steps).round());
    points
        .map(|point| Cell::new(point.x as u16, point.y as u16))
        .collect()
}

fn outline(from: Cell, to: Cell) -> Vec<Cell> {
    let corners = [Cell::new(from.x, to.y), Cell::new(to.x, from.y)];
    corners
        .into_iter()
        .flat_map(|corner| [line(from, corner), line(corner, to)])
        .flatten()
        .collect()
}

/// Floor becomes wall and wall becomes floor, as far as it reaches without crossing an edge.
fn fill(draft: &mut Draft, mirror: Mirror, cell: Cell) -> Stroke {
    let (old, new) = if draft.at(cell) == WALL {
        (WALL, FLOOR)
    } else {
        (FLOOR, WALL)
    };
    let mut frontier: Vec<Cell> = mirror.images(draft, cell).collect();
    while let Some(cell) = frontier.pop() {
        if draft.at(cell) == old {
            draft.paint(cell, new);
            let neighbours = Heading::ALL.map(|way| draft.beside(cell, way)).into_iter();
            frontier.extend(
                neighbours.filter(|next| next.x.abs_diff(cell.x) + next.y.abs_diff(cell.y) == 1),
            );
        }
    }
    Stroke::Spent
}

/// A portal that lacks its twin gets it first.
fn toggle_portal(draft: &mut Draft, cell: Cell) -> Result<Stroke, Phrase> {
    if PORTAL_DIGITS.contains(&draft.at(cell)) {
        draft.paint(cell, FLOOR);
    } else if [FLOOR, WALL, FOOD].contains(&draft.at(cell)) {
        let with = |count| {
            PORTAL_DIGITS
                .into_iter()
                .find(|&digit| draft.count_portals(digit) == count)
        };
        let digit = with(1).or(with(0)).ok_or("editor-many-portals")?;
        draft.paint(cell, digit);
    }
    Ok(Stroke::Spent)
}
