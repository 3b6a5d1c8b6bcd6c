//! One fixed step: the presses of a recording or of the pilots, a tick, and the ghost's tick.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Phase, Run, clock, enter, grace, splits};
use crate::{
    game::{self, Game, GameView},
    pilot::Pilots,
    replay::Replay,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, advance.run_if(clock::is_running));
}

/// A recording that supplies the presses.
#[derive(Resource)]
pub(super) struct Script(pub Arc<Replay>);

/// A recorded run that keeps step with the player in a world of its own, where it can touch nothing.
#[derive(Resource)]
pub struct Ghost {
    pub game: Game,
    pub has_finished: bool,
    replay: Arc<Replay>,
}

impl Ghost {
    pub(super) fn new(replay: Arc<Replay>) -> Self {
        Self {
            game: Game::new(&replay.setup()),
            has_finished: false,
            replay,
        }
    }
}

fn advance(world: &mut World) {
    if !grace::holds_tick(world) && !step(world) {
        stop(world);
    }
}

/// Runs a tick with whatever presses are due, and says whether there will be another.
pub(super) fn step(world: &mut World) -> bool {
    let can_tick = GameView::of(world).is_playing()
        && match world
            .get_resource::<Script>()
            .map(|script| script.0.clone())
        {
            Some(replay) if GameView::of(world).progress().ticks >= replay.result.ticks => false,
            Some(replay) => {
                replay.press_due(world);
                true
            }
            None => world.resource_scope(|world, mut pilots: Mut<Pilots>| pilots.steer(world)),
        };
    if can_tick {
        game::tick(world);
        splits::note(world);
        if let Some(ghost) = world.get_resource_mut::<Ghost>().map(Mut::into_inner) {
            ghost.has_finished = !ghost.replay.advance(&mut ghost.game);
        }
    }
    can_tick && GameView::of(world).is_playing()
}

/// For when there is no further tick. A replay only pauses, so that it can be wound back.
pub(super) fn stop(world: &mut World) {
    let is_watched = world.resource::<Run>().watched().is_some();
    enter(
        world,
        if is_watched {
            Phase::Paused
        } else {
            Phase::Ended
        },
    );
}
