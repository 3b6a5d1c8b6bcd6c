//! The rules of Snake, as systems over snake, segment, food and wall entities.
//!
//! Presses go in, and changed components and [`GameEvent`]s come out. Nothing here knows of
//! windows, files or keys. Start reading at [`plugin`]. `docs/tour.md` follows a key press through
//! the code, and `docs/rules.md` gives the same rules in words.

#[cfg(feature = "bench")]
pub mod benches;
mod board;
pub mod bonus;
mod cell;
mod cell_set;
mod collision;
mod dead_floor;
mod dice;
mod food;
mod fullness;
mod grid;
mod headless;
mod movement;
mod outcome;
mod revision;
mod rules;
mod schedule;
mod scoring;
mod setup;
mod snake;
mod snapshot;
mod state;
mod steering;
mod tentative;
#[cfg(test)]
pub mod tests;
mod traps;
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
pub use rules::{Pace, Rules, Speed, Tail};
use schedule::{Tick, TickMode, TickSystems};
pub use schedule::{is_doomed, tick};
#[cfg(feature = "window")]
pub use setup::clear;
pub use setup::{Setup, start};
pub use snake::{Body, Crash, Death, LastStep, Score, Seat, Segment};
pub use snapshot::{Restored, Snapshot, silently};
pub use steering::{GamePress, LoggedPress, MAX_QUEUED_TURNS, PressLog, TurnQueue, press};
pub use tentative::tick_tentatively;
pub use twists::{Thing, Twist};
pub use view::{GameView, SnakeView, Snakes};

/// Adds the rules of the plain game. Each twist is a further plugin: see [`twists::plugin`].
///
/// A game is driven by three functions. [`start`] lays it out, [`press`] puts a turn into a snake's
/// [`TurnQueue`], and [`tick`] runs the systems below once, which moves every snake by one cell.
///
/// The window calls [`tick`] from `FixedUpdate`, and keeps Bevy's fixed timestep at the game's
/// [`Pace`]. The systems have a schedule of their own so that commands, tests and seeking can call
/// [`tick`] too, as fast as they like.
pub fn plugin(app: &mut App) {
    app.add_plugins((schedule::plugin, state::plugin, snapshot::plugin));
    app.add_message::<GameEvent>();

    app.configure_sets(
        Tick,
        (
            TickSystems::Input,
            TickSystems::Aim,
            TickSystems::Collision,
            TickSystems::Movement,
            TickSystems::Scoring,
            TickSystems::Upkeep,
            TickSystems::Food,
            TickSystems::Bonus,
            TickSystems::Outcome,
        )
            .chain(),
    );

    app.add_systems(
        Tick,
        (
            // These three work out what each snake is about to do, and write it into its `Aim`.
            steering::choose_headings.in_set(TickSystems::Input),
            movement::aim_heads.in_set(TickSystems::Aim),
            collision::detect_crashes.in_set(TickSystems::Collision),
            // The rest carry that out.
            (steering::take_turns, movement::move_snakes)
                .chain()
                .in_set(TickSystems::Movement),
            (scoring::eat_food, bonus::take.run_if(bonus::is_on))
                .chain()
                .in_set(TickSystems::Scoring),
            dead_floor::follow_deaths.in_set(TickSystems::Upkeep),
            food::restock.in_set(TickSystems::Food),
            (bonus::age, bonus::offer)
                .chain()
                .run_if(bonus::is_on)
                .in_set(TickSystems::Bonus),
            outcome::decide_outcome.in_set(TickSystems::Outcome),
        ),
    );

    // Only online play needs the first of these, and only versus the second.
    app.add_systems(
        Tick,
        (
            tentative::rest_instead_of_dying.run_if(resource_equals(TickMode::Tentative)),
            traps::credit_traps,
        )
            .chain()
            .before(steering::take_turns)
            .in_set(TickSystems::Movement),
    );

    app.add_observer(collision::clear_dead_snake);
}

/// Something has happened that the player should see or hear.
///
/// The rules write these messages and never read them.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum GameEvent {
    /// A turn was added to a snake's queue.
    Turned { seat: Seat },
    /// A press changed the speed.
    SpeedChanged { faster: bool },
    /// A snake ate a food.
    Ate { seat: Seat, cell: Cell, points: u32 },
    /// A snake got points without eating, as for the bonus.
    Scored { cell: Cell, points: u32 },
    /// A snake died.
    Crashed { seat: Seat },
    /// A twist did something on this cell.
    Twisted { twist: Twist, cell: Cell },
}
