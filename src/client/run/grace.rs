//! Holding a tick for a moment: a fatal one, so that a turn which is a hair late still counts, and the one after the
//! head has turned up elsewhere, so that the player can find it.

use std::time::Duration;

use bevy::prelude::*;

use super::{Run, clock};
use crate::game::{self, GameView, LastStep, Seat};

const GRACE: Duration = Duration::from_millis(100);
const BEAT: Duration = Duration::from_millis(350);

/// How long the coming tick has been held.
#[derive(Resource)]
pub(super) struct Held(Duration);

/// Whether the tick that is due must wait. If so, it is due again in the next frame.
pub(super) fn holds_tick(world: &mut World) -> bool {
    let frame = world.resource::<Time<Virtual>>().delta();
    let held = world
        .remove_resource::<Held>()
        .map_or(Duration::ZERO, |Held(held)| held + frame);
    let beat = if has_head_moved_elsewhere(GameView::of(world)) {
        BEAT
    } else {
        Duration::ZERO
    };
    let holds = world.resource::<Run>().is_solo()
        && (held < beat || (held < beat + GRACE && game::is_doomed(world, Seat::FIRST)));
    if holds {
        world.insert_resource(Held(held));
        clock::settle(world);
    }
    holds
}

fn has_head_moved_elsewhere(view: GameView) -> bool {
    let snake = view.snake(Seat::FIRST);
    match snake.last_step() {
        LastStep::Reversed => true,
        LastStep::Grew { .. } => {
            view.board().step(snake.segment(1).0, snake.heading()) != snake.head()
        }
        _ => false,
    }
}
