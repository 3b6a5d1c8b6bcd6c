//! The editor's tools, and the mirror that repeats what they draw.

use crate::{client::art::SpriteName, game::Cell, level::Sketch};

/// What the [`Pen`](super::Pen) does to the map.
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
    /// Every tool, in the order of their buttons.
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

    /// The name in the tool's messages, `tool-NAME` and `use-NAME`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Wall => "wall",
            Self::Line => "line",
            Self::Box => "box",
            Self::Fill => "fill",
            Self::Erase => "erase",
            Self::Food => "food",
            Self::Portal => "portal",
            Self::Snake => "snake",
            Self::Move => "move",
        }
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

    /// Whether the tool draws from one cell to another, so that keys must mark both ends.
    pub fn needs_two_ends(self) -> bool {
        matches!(self, Self::Line | Self::Box | Self::Snake)
    }
}

/// Which ways walls, food and erasing are mirrored.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mirror {
    /// From left to right.
    pub across: bool,
    /// From top to bottom.
    pub down: bool,
}

impl Mirror {
    pub fn is_on(self) -> bool {
        self.across || self.down
    }

    /// Returns the next setting in the cycle: off, across, down, both.
    pub fn next(self) -> Self {
        let (across, down) = match (self.across, self.down) {
            (false, false) => (true, false),
            (true, false) => (false, true),
            (false, true) => (true, true),
            (true, true) => (false, false),
        };
        Self { across, down }
    }

    /// Returns a cell and its mirror images. Where a mirror is off, some are the same cell.
    pub fn images(self, sketch: &Sketch, cell: Cell) -> [Cell; 4] {
        let mut opposite = cell;
        if self.across {
            opposite.x = sketch.width as u16 - 1 - cell.x;
        }
        if self.down {
            opposite.y = sketch.height() as u16 - 1 - cell.y;
        }
        [
            cell,
            Cell::new(opposite.x, cell.y),
            Cell::new(cell.x, opposite.y),
            opposite,
        ]
    }
}
