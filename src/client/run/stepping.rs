//! Moving the run on by one tick, at each fixed timestep.
//!
//! `FixedUpdate` runs the [`Step`] schedule once. It is a schedule of its own so that seeking can
//! run it many times in one frame.

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};

use super::{
    Phase, assists, clock, current_run, ghost, grace, pilots, presses,
    recording::{self, PausesAtEnd},
    set_phase, splits,
};
use crate::game::{self, GameView};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<StepStatus>();

    app.add_systems(
        FixedUpdate,
        (
            grace::hold_tick,
            clock::stop_short_of_next_tick.run_if(assists::awaits_press),
            advance
                .run_if(not(grace::is_holding))
                .run_if(not(assists::awaits_press)),
        )
            .chain()
            .run_if(clock::is_running),
    );

    app.configure_sets(
        Step,
        (
            StepSystems::Steer,
            StepSystems::Press,
            StepSystems::Tick.run_if(is_step_wanted),
            StepSystems::Follow.run_if(is_step_wanted),
        )
            .chain(),
    );
    app.add_systems(
        Step,
        (
            (
                recording::queue_presses,
                pilots::queue_turns,
                assists::queue_step,
            )
                .chain()
                .in_set(StepSystems::Steer),
            presses::apply_presses.in_set(StepSystems::Press),
            game::tick.in_set(StepSystems::Tick),
            (
                splits::note_split,
                ghost::advance_ghost,
                assists::mark_assisted,
            )
                .in_set(StepSystems::Follow),
        ),
    );

    // A step is a few microseconds of work, which is less than waking a thread.
    app.edit_schedule(Step, |schedule| {
        schedule.set_executor(SingleThreadedExecutor::new());
    });
}

/// The schedule that runs one tick of the game, with the presses before it and the bookkeeping
/// after it.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Step;

/// The parts of a [`Step`], in the order in which they run.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum StepSystems {
    /// Recordings and computer players queue their presses. People and bots queue theirs between
    /// steps.
    Steer,
    /// The queued presses are handed to the rules.
    Press,
    /// The rules run one tick.
    Tick,
    /// Whatever keeps step with the game takes note of the tick.
    Follow,
}

/// How the present step is going.
#[derive(Resource, Default)]
pub(super) struct StepStatus {
    /// Set by a controller that has nothing more to play: a recording at its end, or pilots that
    /// give up.
    /// The step then has no tick, and the run stops.
    pub is_cancelled: bool,
}

/// A run condition: whether no controller has cancelled the present step.
fn is_step_wanted(status: Res<StepStatus>) -> bool {
    !status.is_cancelled
}

/// Runs one step, and stops the run if it was the last.
fn advance(world: &mut World) {
    let has_more = step(world);
    if !has_more {
        stop(world);
    }
}

/// Runs one step, and returns whether there can be another.
pub(super) fn step(world: &mut World) -> bool {
    if !GameView::of(world).is_playing() {
        return false;
    }

    world.resource_mut::<StepStatus>().is_cancelled = false;
    world.run_schedule(Step);

    let is_cancelled = world.resource::<StepStatus>().is_cancelled;
    !is_cancelled && GameView::of(world).is_playing()
}

/// Ends the run, as it has no further tick. A replay only pauses, so that it can be wound back.
pub(super) fn stop(world: &mut World) {
    let pauses = current_run(world).is_some_and(|run| run.contains::<PausesAtEnd>());
    if pauses {
        set_phase(world, Phase::Paused);
    } else {
        set_phase(world, Phase::Ended);
    }
}
