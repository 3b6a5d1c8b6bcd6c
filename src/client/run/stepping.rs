//! Moving the run on by one tick, at each fixed timestep.

use bevy::prelude::*;

use super::{
    clock::{self, assists, grace},
    components::{PausesAtEnd, Recording, current_run},
    events::Stepped,
    phase::{Phase, set_phase},
    seats::{pilots, recording},
};
use crate::game::{self, GameView};

pub(super) fn plugin(app: &mut App) {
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
}

/// Runs one step, and stops the run if it was the last.
fn advance(world: &mut World) {
    let has_more = step(world);
    if !has_more {
        stop(world);
    }
}

/// Runs one tick of the game with the presses that are due, and returns whether there can be
/// another. A seek calls this many times in one frame.
pub(super) fn step(world: &mut World) -> bool {
    let Some(run) = current_run(world).map(|run| run.id()) else {
        return false;
    };
    if !GameView::of(world).is_playing() {
        return false;
    }

    // People and bots have made their presses already, between the steps.
    let has_more_to_play = if world.entity(run).contains::<Recording>() {
        recording::make_presses(world, run)
    } else {
        assists::make_waiting_turn(world, run);
        pilots::make_turns(world, run)
    };
    if !has_more_to_play {
        return false;
    }

    game::tick(world);
    world.trigger(Stepped);
    world.flush();
    GameView::of(world).is_playing()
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
