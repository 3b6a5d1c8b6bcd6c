//! Each food is closed on two sides.

use bevy::prelude::*;

use super::{Thing, placer::Placer};
use crate::game::{
    Barrier, BelongsTo, Crash, GameEvent, Grid, Heading, Twist,
    food::Serving,
    movement::Aim,
    rulebook::{Rulebook, Stage},
};

pub(super) fn rules(book: &mut Rulebook) {
    book.add(Stage::Serving, raise)
        .add(Stage::Movement, announce);
}

#[derive(Component)]
#[require(Thing::Shield)]
pub(super) struct Shield;

/// Gives each new food a shield, with two sides closed at random and a way in by one of the others.
fn raise(mut placer: Placer, serving: Res<Serving>) {
    let mut dice = placer.dice(Twist::Shields);
    let cells = placer
        .cells_to_guard(&mut dice, &serving)
        .unwrap_or_default();
    // With `warp` there are two foods, and each is where the other leads.
    let landings = cells.iter().rev();
    for ((&food, &cell), &landing) in serving.iter().zip(&cells).zip(landings) {
        let first = dice.below(4);
        let second = (first + 1 + dice.below(3)) % 4;
        let mut barrier = Barrier {
            closed: Heading::ALL.map(|side| [first, second].contains(&(side as usize))),
        };
        // An image or a trail can bar both open sides. Turning the shield opens each side in turn.
        for _ in Heading::ALL {
            if placer.has_way_in(barrier, cell, landing) {
                break;
            }
            barrier.closed.rotate_right(1);
        }
        placer.commands.entity(food).insert(cell);
        placer
            .commands
            .spawn((Shield, barrier, BelongsTo(serving.food()), cell));
    }
}

fn announce(
    grid: Res<Grid>,
    snakes: Query<&Aim, Without<Crash>>,
    shields: Query<(), With<Shield>>,
    mut events: MessageWriter<GameEvent>,
) {
    for aim in snakes.iter().filter(|aim| aim.food.is_some()) {
        let broken = shields.iter_many(grid.occupants(aim.to));
        events.write_batch(broken.map(|()| GameEvent::Twisted {
            twist: Twist::Shields,
            cell: aim.to,
        }));
    }
}
