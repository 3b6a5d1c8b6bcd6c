//! A snake that eats turns round: its tail becomes its head.

use bevy::prelude::*;

use crate::game::{
    Body, Crash, GameEvent, Heading, LastStep, Segment, TurnQueue, Twist,
    movement::Aim,
    rulebook::{Rulebook, Stage},
};

pub(super) fn rules(book: &mut Rulebook) {
    book.add(Stage::Scoring, turn_round);
}

fn turn_round(
    mut snakes: Query<
        (&Aim, &mut Body, &mut Heading, &mut TurnQueue, &mut LastStep),
        Without<Crash>,
    >,
    mut segments: Query<&mut Segment>,
    mut events: MessageWriter<GameEvent>,
) -> Result {
    for (aim, mut body, mut heading, mut turns, mut last_step) in
        snakes.iter_mut().filter(|(aim, ..)| aim.food.is_some())
    {
        body.0.make_contiguous().reverse();
        for &segment in body.iter() {
            let mut segment = segments.get_mut(segment)?;
            (segment.entered, segment.left) = (segment.left.opposite(), segment.entered.opposite());
        }
        let mut head = segments.get_mut(body.head())?;
        (head.left, *heading, *last_step) = (head.entered, head.entered, LastStep::Reversed);
        turns.clear();
        events.write(GameEvent::Twisted {
            twist: Twist::Swap,
            cell: aim.tail,
        });
    }
    Ok(())
}
