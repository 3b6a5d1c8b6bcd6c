//! On every other cell a body is a hole, which any head may cross.

use bevy::prelude::*;

use super::Twists;
use crate::game::{
    Cell, Crash, Death, GameEvent, Grid, Rules, Segment, Twist,
    movement::Aim,
    rulebook::{Rulebook, Stage},
};

pub(super) fn rules(book: &mut Rulebook) {
    book.add(Stage::Collision, let_through)
        .add(Stage::Scoring, announce);
}

pub fn is_hole(twists: Twists, cell: Cell) -> bool {
    (cell.x + cell.y) % 2 == 1 && twists.has(Twist::Holes)
}

fn let_through(rules: Res<Rules>, mut snakes: Query<&mut Aim, Without<Crash>>) {
    for mut aim in &mut snakes {
        aim.crash.take_if(|crash| {
            matches!(crash.death, Death::OwnBody | Death::OtherBody)
                && is_hole(rules.twists, crash.cell)
        });
    }
}

fn announce(
    grid: Res<Grid>,
    snakes: Query<&Aim, Without<Crash>>,
    segments: Query<(), With<Segment>>,
    mut events: MessageWriter<GameEvent>,
) {
    let crossing = snakes
        .iter()
        .filter(|aim| segments.iter_many(grid.occupants(aim.to)).count() > 1);
    events.write_batch(crossing.map(|aim| GameEvent::Twisted {
        twist: Twist::Holes,
        cell: aim.to,
    }));
}
