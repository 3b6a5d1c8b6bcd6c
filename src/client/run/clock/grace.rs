//! Holding a tick back for a moment, to be fair to a player's reactions.
//!
//! A fatal tick is held, so that a turn which is a hair late still counts. So is the tick after the
//! head has jumped to another place, so that the player can find it.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    client::run::clock,
    game::{self, GameView, LastStep, Seat},
};

/// How long a fatal tick is held.
const FATAL_TICK_HOLD: Duration = Duration::from_millis(100);
/// How long the tick after a jump of the head is held.
const HEAD_JUMP_HOLD: Duration = Duration::from_millis(350);

/// The run holds ticks back for its one player.
#[derive(Component, Clone, Default)]
pub struct Grace {
    /// How long the coming tick has been held, if it is being held.
    held_for: Option<Duration>,
}

/// A run condition: whether the tick that is due is being held back.
pub fn is_holding(runs: Query<&Grace>) -> bool {
    runs.iter().any(|grace| grace.held_for.is_some())
}

/// Decides whether the tick that is due must wait. If so, it is due again in the next frame.
pub fn hold_tick(world: &mut World, runs: &mut QueryState<&mut Grace>) {
    let Ok(grace) = runs.single(world) else {
        return;
    };
    let held_for = match grace.held_for {
        Some(earlier) => earlier + world.resource::<Time<Virtual>>().delta(),
        None => Duration::ZERO,
    };
    let must_wait = must_wait(world, held_for);

    let mut grace = runs.single_mut(world).expect("it was just found");
    if must_wait {
        grace.held_for = Some(held_for);
        clock::stop_short_of_next_tick(world);
    } else {
        grace.held_for = None;
    }
}

/// Whether a tick that has been held for this long is held further. The two kinds of hold add up.
fn must_wait(world: &mut World, held_for: Duration) -> bool {
    let mut hold = Duration::ZERO;
    if has_head_jumped(GameView::of(world)) {
        hold += HEAD_JUMP_HOLD;
    }
    if game::is_doomed(world, Seat::FIRST) {
        hold += FATAL_TICK_HOLD;
    }
    held_for < hold
}

/// Whether the last tick put the head somewhere other than the next cell, as the `swap` and `warp`
/// twists do.
fn has_head_jumped(view: GameView) -> bool {
    let snake = view.snake(Seat::FIRST);
    match snake.last_step() {
        LastStep::Reversed => true,
        LastStep::Grew { .. } => {
            let (neck, _) = snake.segment(1);
            view.board().step(neck, snake.heading()) != snake.head()
        }
        _ => false,
    }
}
