//! The rules of Snake, as systems over snake, segment, food and wall entities.
//!
//! Presses go in, components and [`GameEvent`]s come out. Nothing here knows of windows, files or keys.

#[cfg(feature = "bench")]
pub mod benches;
mod board;
mod bonus;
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
mod view;

use bevy::ecs::{
    message::MessageRegistry,
    schedule::{ScheduleLabel, SingleThreadedExecutor},
};
use bevy::prelude::*;

pub use board::{Board, Start, Terrain};
pub use bonus::Bonus;
pub use cell::{Cell, Heading};
pub use dice::Dice;
pub use food::Food;
pub use grid::Grid;
pub use headless::Game;
pub use outcome::{Outcome, Progress};
pub use rules::{Pace, Rules, Speed, Tail};
pub use setup::{Setup, Wall, start};
pub use snake::{Body, Crash, Death, LastStep, Score, Seat, Segment};
pub use steering::{GamePress, LoggedPress, PressLog, TurnQueue, press};
pub use view::{GameView, SnakeView};

/// One step of the game.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Tick;

/// The stages of a [`Tick`], in the order of `docs/rules.md`.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum Stage {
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
    Turned { seat: Seat },
    SpeedChanged { faster: bool },
    Ate { seat: Seat, cell: Cell, points: u32 },
    TookBonus { cell: Cell, points: u32 },
    Crashed,
}

pub fn plugin(app: &mut App) {
    install(app.world_mut());
}

/// Runs one tick, unless the game has ended.
pub fn tick(world: &mut World) {
    if world.resource::<Progress>().outcome == Outcome::Playing {
        world.run_schedule(Tick);
    }
}

fn install(world: &mut World) {
    let mut schedule = Schedule::new(Tick);
    // A tick is about a microsecond of work: less than waking a thread.
    schedule.set_executor(SingleThreadedExecutor::new());
    schedule.configure_sets(
        (Stage::Input, Stage::Movement, Stage::Collision, Stage::Scoring, Stage::Food, Stage::Outcome).chain(),
    );
    schedule.add_systems((
        steering::take_turns.in_set(Stage::Input),
        movement::aim.in_set(Stage::Movement),
        (collision::detect_crashes, collision::clear_wrecks, movement::advance).chain().in_set(Stage::Collision),
        (scoring::eat_food, scoring::take_bonus).chain().in_set(Stage::Scoring),
        (food::top_up, bonus::age, bonus::offer).chain().in_set(Stage::Food),
        outcome::judge.in_set(Stage::Outcome),
    ));
    world.add_schedule(schedule);
    MessageRegistry::register_message::<GameEvent>(world);
}
