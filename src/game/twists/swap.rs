//! `swap`: a snake that eats turns round, so that its tail becomes its head.

use bevy::prelude::*;

use super::{Twist, TwistSystems};
use crate::game::{
    Body, Cell, Crash, GameEvent, Heading, LastStep, Revision, Segment, Setup, TurnQueue,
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
    setup: Res<Setup>,
    aims: Query<&Aim, Without<Crash>>,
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
        // With `holes`, another head can be on the tail's cell. Two heads may share one only in peace.
        let keeps_heads_apart = setup.revision >= Revision::Third && !setup.rules.peaceful;
        let heads_there = aims.iter().filter(|other| next_head(other) == aim.tail);
        if keeps_heads_apart && heads_there.count() > 1 {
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

/// Returns the cell of a snake's head once all that have eaten have turned round.
fn next_head(aim: &Aim) -> Cell {
    if aim.food.is_some() { aim.tail } else { aim.to }
}

/// Returns a segment as it would be if the snake had passed through its cell the other way.
fn reversed(segment: Segment) -> Segment {
    Segment {
        seat: segment.seat,
        entered: segment.left.opposite(),
        left: segment.entered.opposite(),
    }
}
