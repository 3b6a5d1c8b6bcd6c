//! After every second food a stone falls, and stays.

use bevy::prelude::*;

use super::{Thing, placer::Placer};
use crate::game::{
    GameEvent, Solid, Twist,
    food::FoodSupply,
    rulebook::{Rulebook, Stage},
};

const FOODS_PER_STONE: u64 = 2;

pub(super) fn rules(book: &mut Rulebook) {
    book.add(Stage::Upkeep, count_foods);
}

fn count_foods(mut commands: Commands, supply: Res<FoodSupply>, mut dropped: Local<u64>) {
    while *dropped < supply.eaten / FOODS_PER_STONE {
        *dropped += 1;
        commands.run_system_cached(drop_stone);
    }
}

fn drop_stone(mut placer: Placer) {
    let mut dice = placer.dice(Twist::Stones);
    if let Some(cell) = placer.draw(&mut dice, |cell| {
        placer.is_clearing(cell) && placer.is_fair(cell)
    }) {
        placer.commands.spawn((Thing::Stone, Solid, cell));
        placer.commands.write_message(GameEvent::Twisted {
            twist: Twist::Stones,
            cell,
        });
    }
}
