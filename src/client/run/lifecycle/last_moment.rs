//! Showing the last steps of a round again, slowly, before its result.
//!
//! The round has been stored by then, so nothing is lost if the player leaves in the middle.

use std::time::Duration;

use bevy::{prelude::*, window::RequestRedraw};

use super::{ending::NewResult, last_run::LastRun, matches::Skipped};
use crate::{
    client::{
        frame::Frame,
        platform::Host,
        run::{
            clock::{self, Glide, Playback},
            components::{LeftEarly, PlaysMatch, current_run},
            phase::{Phase, set_phase},
        },
        settings::Settings,
    },
    game::{self, Game, GameView, Progress, Snapshot},
};

/// How many ticks are shown again.
const TICKS_SHOWN: u64 = 4;
/// Their speed, as a share of the game's own.
const SLOW_SPEED: f32 = 0.35;
/// How long the ending stays in view, both before and after.
const REST: Duration = Duration::from_millis(800);
/// Winding back means playing the round again up to there, which would stall after a longer one.
const LONGEST_ROUND: u64 = 20_000;

pub fn plugin(app: &mut App) {
    app.add_systems(
        RunFixedMainLoop,
        advance
            .run_if(any_with_component::<LastMoment>)
            .in_set(Frame::LastMoment),
    );
}

/// The round has ended, and its last moment is being shown again.
#[derive(Component, Default)]
pub struct LastMoment {
    is_wound_back: bool,
    /// How long the picture has stood at the end of the round.
    rested: Duration,
}

/// Starts showing the last moment, if the run is a round that was seen to end. Returns whether it
/// has.
pub(super) fn begin(world: &mut World, entity: Entity) -> bool {
    let run = world.entity(entity);
    if !run.contains::<PlaysMatch>() || run.contains::<LeftEarly>() || run.contains::<Skipped>() {
        return false;
    }

    let view = GameView::of(world);
    let ticks = view.progress().ticks;
    let host = world.resource::<Host>();
    let is_motion_reduced = world.resource::<Settings>().is_motion_reduced(host);
    if view.is_playing() || ticks > LONGEST_ROUND || is_motion_reduced {
        return false;
    }

    world.entity_mut(entity).insert(LastMoment::default());
    true
}

/// Rests on the ending, winds back, runs a tick whenever the last has been shown, and rests again.
fn advance(world: &mut World, runs: &mut QueryState<(&mut LastMoment, &mut Playback)>) -> Result {
    world.write_message(RequestRedraw);
    if **world.resource::<Glide>() < 1.0 {
        return Ok(());
    }
    if GameView::of(world).is_playing() {
        replay_tick(world);
        clock::set_glide(world, 0.0);
        return Ok(());
    }

    let delta = world.resource::<Time>().delta();
    let (mut moment, mut playback) = runs.single_mut(world)?;
    moment.rested += delta;
    if moment.rested < REST {
        return Ok(());
    }

    if moment.is_wound_back {
        EndLastMoment.apply(world);
    } else {
        moment.is_wound_back = true;
        moment.rested = Duration::ZERO;
        playback.speed = SLOW_SPEED;
        wind_back(world);
    }
    Ok(())
}

/// Puts the game back to shortly before its end, by playing a copy up to there.
fn wind_back(world: &mut World) {
    let replay = world.resource::<LastRun>().replay.clone();
    let first_tick = replay.result.ticks.saturating_sub(TICKS_SHOWN);

    let mut copy = Game::new(&replay.setup());
    for _ in 0..first_tick {
        replay.advance(&mut copy);
    }
    Snapshot::take(&copy.world).restore(world, &replay.presses);
}

/// Runs the next tick of the round that has ended, with the presses that were made before it.
fn replay_tick(world: &mut World) {
    let replay = world.resource::<LastRun>().replay.clone();
    replay.press_due(world);
    game::tick(world);
}

/// A command that goes on to the round's result, from wherever its last moment has got to.
pub struct EndLastMoment;

impl Command for EndLastMoment {
    type Out = ();

    fn apply(self, world: &mut World) {
        let Some(run) = current_run(world).filter(|run| run.contains::<LastMoment>()) else {
            return;
        };
        let mut run = world.entity_mut(run.id());
        run.remove::<LastMoment>().insert(Playback::default());

        let last_tick = world.resource::<LastRun>().replay.result.ticks;
        let ticks_left = last_tick - world.resource::<Progress>().ticks;
        game::silently(world, |world| {
            for _ in 0..ticks_left {
                replay_tick(world);
            }
        });

        world.write_message(NewResult);
        // Entering the phase again brings up its card.
        set_phase(world, Phase::Ended);
    }
}
