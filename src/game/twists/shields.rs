//! Each food is closed on two sides.

use bevy::prelude::*;

use super::{Thing, placer::Placer};
use crate::game::{
    Barrier, BelongsTo, Crash, GameEvent, Grid, Heading,
    food::Serving,
    movement::Aim,
    rulebook::{Rulebook, Stage},
};

pub(super) fn rules(book: &mut Rulebook) {
    book.add(Stage::Serving, raise).add(Stage::Movement, announce);
}

#[derive(Component)]
#[require(Thing("shield"))]
struct Shield;

/// A fair cell has floor on three sides at least, so one of the two open sides can always be reached.
fn raise(mut placer: Placer, serving: Res<Serving>) {
    let mut dice = placer.dice("shields");
    let cells = placer.cells_to_guard(&mut dice, &serving).unwrap_or_default();
    for (&food, cell) in serving.iter().zip(cells) {
        let first = dice.below(4);
        let second = (first + 1 + dice.below(3)) % 4;
        let closed = Heading::ALL.map(|side| [first, second].contains(&(side as usize)));
        placer.commands.entity(food).insert(cell);
        placer.commands.spawn((Shield, Barrier { closed }, BelongsTo(serving.food()), cell));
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
        events.write_batch(broken.map(|()| GameEvent::Twisted { twist: "shields", cell: aim.to }));
    }
}
