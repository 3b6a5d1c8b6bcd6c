//! The rules of Snake, as systems over snake, segment, food and wall entities.
//!
//! Presses go in, components and [`GameEvent`]s come out. Nothing here knows of windows, files or keys.

#[cfg(feature = "bench")]
pub mod benches;
mod board;
pub mod bonus;
mod cell;
mod cell_set;
mod collision;
mod dice;
mod food;
mod fullness;
mod grid;
mod headless;
mod movement;
mod outcome;
mod revision;
mod rulebook;
mod rules;
mod scoring;
mod setup;
mod snake;
mod steering;
#[cfg(test)]
pub mod tests;
pub mod twists;
mod view;

use bevy::prelude::*;

pub use board::{Board, Start, Terrain};
pub use cell::{Cell, Heading};
pub use collision::{Barrier, Hazard, Solid, Wall};
pub use dice::{Dice, Stream, random_seed};
pub use food::{BelongsTo, Edible, Food};
pub use grid::{Grid, OffLimits};
pub use headless::Game;
pub use outcome::{Outcome, Progress};
pub use revision::Revision;
pub use rulebook::{is_doomed, tick};
pub use rules::{Pace, Rules, Speed, Tail};
pub use setup::{Setup, start};
pub use snake::{Body, Crash, Death, LastStep, Score, Seat, Segment};
pub use steering::{GamePress, LoggedPress, PressLog, TurnQueue, press};
pub use twists::{Thing, Twist};
pub use view::{GameView, SnakeView, Snakes};

/// Something that the player should see or hear.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum GameEvent {
    Turned {
        seat: Seat,
    },
    SpeedChanged {
        faster: bool,
    },
    Ate {
        seat: Seat,
        cell: Cell,
        points: u32,
    },
    /// Points that bring no growth.
    Scored {
        cell: Cell,
        points: u32,
    },
    Crashed {
        seat: Seat,
    },
    /// This twist did what it does.
    Twisted {
        twist: Twist,
        cell: Cell,
    },
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Schedules>()
        .add_message::<GameEvent>()
        .add_observer(collision::clear_wreck);
}
