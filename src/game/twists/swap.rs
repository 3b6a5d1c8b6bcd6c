//! `swap`: a snake that eats turns round, so that its tail becomes its head.

use bevy::prelude::*;

use super::{Twist, TwistSystems};
use crate::game::{
    Body, Crash, GameEvent, Heading, LastStep, Segment, TurnQueue,
    movement::Aim,
    schedule::{Tick, TickSystems},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Tick,
        turn_round.in_set(TwistSystems(Twist::Swap, TickSystems::Scoring)),
    );
}

/// Reverses each snake that has just eaten, and drops its waiting turns.
fn turn_round(
    mut snakes: Query<
        (&Aim, &mut Body, &mut Heading, &mut TurnQueue, &mut LastStep),
        Without<Crash>,
    >,
    mut segments: Query<&mut Segment>,
    mut events: MessageWriter<GameEvent>,
) -> Result {
    for (aim, mut body, mut heading, mut turns, mut last_step) in &mut snakes {
        if aim.food.is_none() {
            continue;
        }

        body.0.make_contiguous().reverse();
        for &entity in body.iter() {
            let mut segment = segments.get_mut(entity)?;
            *segment = reversed(*segment);
        }

        // The new head faces away from the body.
        let mut head = segments.get_mut(body.head())?;
        head.left = head.entered;
        *heading = head.entered;

        *last_step = LastStep::Reversed;
        turns.clear();
        events.write(GameEvent::Twisted {
            twist: Twist::Swap,
            cell: aim.tail,
        });
    }
    Ok(())
}

/// Returns a segment as it would be if the snake had passed through its cell the other way.
fn reversed(segment: Segment) -> Segment {
    Segment {
        seat: segment.seat,
        entered: segment.left.opposite(),
        left: segment.entered.opposite(),
    }
}
