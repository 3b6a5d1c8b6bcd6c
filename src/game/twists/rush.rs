//! `rush`: each meal makes the game a little faster, and its food worth more.

use bevy::prelude::*;

use super::{Twist, TwistSystems};
use crate::game::{
    Crash, GameEvent, Pace, Rules, Score,
    movement::Aim,
    schedule::{Tick, TickSystems},
};

/// The step that the game tends towards. People can still steer at this pace, but only just.
const SHORTEST_STEP_MS: u32 = 60;
/// A meal takes off one of this many parts of what lies above the shortest step. So the first meals
/// are felt most, and the last add little to a game that is already hard.
const PARTS: u32 = 32;
/// A snake's every so many meals get a sound and a burst. Each one would be too many.
const MEALS_PER_FANFARE: u32 = 5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Tick,
        speed_up.in_set(TwistSystems(Twist::Rush, TickSystems::Scoring)),
    );
}

/// Shortens the step once for each snake that has just eaten.
///
/// The pace is a fixed one from then on, so the speed keys cannot undo the rush.
fn speed_up(
    rules: Res<Rules>,
    mut pace: ResMut<Pace>,
    snakes: Query<(&Aim, &Score), Without<Crash>>,
    mut events: MessageWriter<GameEvent>,
) {
    for (aim, score) in &snakes {
        if aim.food.is_none() {
            continue;
        }

        let slack = pace.step_ms().saturating_sub(SHORTEST_STEP_MS);
        let step_ms = pace.step_ms() - slack.div_ceil(PARTS);
        let points = match rules.pace {
            Pace::Adjustable(_) => Pace::points_at_step(step_ms),
            Pace::Fixed { points, .. } => points,
        };
        *pace = Pace::Fixed { step_ms, points };

        if slack > 0 && score.eaten.is_multiple_of(MEALS_PER_FANFARE) {
            events.write(GameEvent::Twisted {
                twist: Twist::Rush,
                cell: aim.to,
            });
        }
    }
}
