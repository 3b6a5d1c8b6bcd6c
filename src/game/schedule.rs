//! The game's schedules and system sets, and the two functions that run a tick.

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};

use super::{Crash, Outcome, Progress, Seat, movement::Aim, snake::Roster};

pub(super) fn plugin(app: &mut App) {
    for mut schedule in [
        Schedule::new(Tick),
        Schedule::new(NewGame),
        Schedule::new(NewFood),
    ] {
        // A tick is about a microsecond of work, which is less than it takes to wake a thread.
        schedule.set_executor(SingleThreadedExecutor::new());
        app.add_schedule(schedule);
    }

    app.insert_resource(TickMode::Play);
    app.configure_sets(
        Tick,
        ChangeSystems.run_if(not(resource_equals(TickMode::Predict))),
    );
    for step in TickSystems::ALL {
        if step.changes_game() {
            app.configure_sets(Tick, step.in_set(ChangeSystems));
        }
    }
}

/// The schedule that moves the game on by one step. [`tick`] runs it.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Tick;

/// The schedule in which twists prepare a game. It runs when walls and snakes are on the board.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct NewGame;

/// The schedule in which twists add to a food. It runs once for each food that appears.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct NewFood;

/// The steps of a [`Tick`], named as in `docs/rules.md`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum TickSystems {
    /// Each snake chooses its oldest waiting turn, or straight on.
    Input,
    /// Each head looks at the cell that it is about to enter.
    Aim,
    /// It is decided who dies.
    Collision,
    /// The survivors move.
    Movement,
    /// Snakes get their points.
    Scoring,
    /// Floor that no living snake can reach closes, and twists change the board.
    Upkeep,
    /// New food replaces what was eaten.
    Food,
    /// The bonus ages, or a new one appears.
    Bonus,
    /// It is decided whether the game has ended.
    Outcome,
}

impl TickSystems {
    /// Every step, in the order in which they run.
    pub const ALL: [Self; 9] = [
        Self::Input,
        Self::Aim,
        Self::Collision,
        Self::Movement,
        Self::Scoring,
        Self::Upkeep,
        Self::Food,
        Self::Bonus,
        Self::Outcome,
    ];

    /// Whether this step may change the game. The first three write nothing but each snake's
    /// [`Aim`].
    pub fn changes_game(self) -> bool {
        !matches!(self, Self::Input | Self::Aim | Self::Collision)
    }
}

/// The systems of a [`Tick`] that change the game. A prediction skips them.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct ChangeSystems;

/// Whether the [`Tick`] schedule is being run in earnest, or only to see what would happen.
#[derive(Resource, PartialEq)]
pub(super) enum TickMode {
    Play,
    /// Nothing changes. See [`is_doomed`].
    Predict,
    /// Nobody dies. See [`tick_tentatively`](super::tick_tentatively).
    Tentative,
}

/// Runs one tick, unless the game has ended.
pub fn tick(world: &mut World) {
    if world.resource::<Progress>().outcome == Outcome::Playing {
        world.run_schedule(Tick);
    }
}

/// Whether a snake will be dead after the next tick, unless it is turned first.
pub fn is_doomed(world: &mut World, seat: Seat) -> bool {
    *world.resource_mut::<TickMode>() = TickMode::Predict;
    world.run_schedule(Tick);
    *world.resource_mut::<TickMode>() = TickMode::Play;

    let snake = world.entity(world.resource::<Roster>()[seat.index()]);
    let is_about_to_crash = snake.get::<Aim>().is_some_and(|aim| aim.crash.is_some());
    is_about_to_crash || snake.contains::<Crash>()
}
