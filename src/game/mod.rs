//! The rules of Snake, as systems over snake, segment, food and wall entities.
//!
//! Presses go in, components and [`GameEvent`]s come out. Nothing here knows of windows, files or keys.

#[cfg(feature = "bench")]
pub mod benches;
mod board;
mod cell;
mod cell_set;
mod collision;
mod dice;
mod food;
mod grid;
mod headless;
mod movement;
mod outcome;
mod rules;
mod scoring;
mod setup;
mod snake;
mod steering;
#[cfg(test)]
pub mod tests;
pub mod twists;
mod view;

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};

pub use board::{Board, Start, Terrain};
pub use cell::{Cell, Heading};
pub use collision::{Solid, Wall};
pub use dice::{Dice, Stream, random_seed};
pub use food::{Edible, Food};
pub use grid::Grid;
pub use headless::Game;
pub use outcome::{Outcome, Progress};
pub use rules::{Pace, Rules, Speed, Tail};
pub use setup::{GameStarted, Setup, start};
pub use snake::{Body, Crash, Death, LastStep, Score, Seat, Segment};
pub use steering::{GamePress, LoggedPress, PressLog, TurnQueue, press};
pub use view::{GameView, SnakeView, Snakes};

/// One step of the game.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tick;

/// The stages of a [`Tick`], in the order of `docs/rules.md`. Any file may add systems to them.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    Input,
    Movement,
    Collision,
    Scoring,
    Food,
    Outcome,
}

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
}

pub fn plugin(app: &mut App) {
    let mut schedule = Schedule::new(Tick);
    // A tick is about a microsecond of work: less than waking a thread.
    schedule.set_executor(SingleThreadedExecutor::new());
    schedule.configure_sets(
        (Stage::Input, Stage::Movement, Stage::Collision, Stage::Scoring, Stage::Food, Stage::Outcome).chain(),
    );
    schedule.add_systems((
        steering::take_turns.in_set(Stage::Input),
        movement::aim.in_set(Stage::Movement),
        (collision::detect_crashes, movement::advance).chain().in_set(Stage::Collision),
        scoring::eat.in_set(Stage::Scoring),
        food::top_up.in_set(Stage::Food),
        outcome::judge.in_set(Stage::Outcome),
    ));
    app.add_schedule(schedule).add_message::<GameEvent>().add_observer(collision::clear_wreck);
    app.add_plugins(twists::plugin);
}

/// Runs one tick, unless the game has ended.
pub fn tick(world: &mut World) {
    if world.resource::<Progress>().outcome == Outcome::Playing {
        world.run_schedule(Tick);
    }
}
