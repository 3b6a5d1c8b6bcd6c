//! Ticks that may have to be taken back, because some of their presses are still on their way.
//!
//! Online play shows such ticks, so they must never show a death or a result.

use bevy::prelude::*;

use super::{Crash, LastStep, Outcome, Progress, Rules, movement::Aim, schedule::TickMode, tick};

/// Runs a tick in which a snake rests against what would kill it, and the game never ends.
pub fn tick_tentatively(world: &mut World) {
    *world.resource_mut::<TickMode>() = TickMode::Tentative;
    tick(world);
    *world.resource_mut::<TickMode>() = TickMode::Play;

    let mut progress = world.resource_mut::<Progress>();
    progress.outcome = Outcome::Playing;
    progress.winner = None;
}

/// Has each snake that is about to die wait instead, as it would at a wall in a peaceful level.
///
/// One that has rested once stays so, or it would seem to escape a death that has already happened.
pub(super) fn rest_instead_of_dying(
    rules: Res<Rules>,
    progress: Res<Progress>,
    mut snakes: Query<(&LastStep, &mut Aim), Without<Crash>>,
) {
    for (&last_step, mut aim) in &mut snakes {
        let has_rested = last_step == LastStep::Stood && progress.ticks > 0 && !rules.peaceful;
        if aim.crash.is_some() || has_rested {
            aim.crash = None;
            aim.food = None;
            aim.waits = true;
        }
    }
}
