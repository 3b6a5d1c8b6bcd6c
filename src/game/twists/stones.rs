//! `stones`: after every second food a stone falls, and stays.

use bevy::prelude::*;

use super::{Thing, Twist, TwistSystems, placer::Placer};
use crate::game::{
    GameEvent, Solid,
    food::FoodSupply,
    schedule::{Tick, TickSystems},
    state::RegisterGameState,
};

const FOODS_PER_STONE: u64 = 2;

pub(super) fn plugin(app: &mut App) {
    app.register_game_resource::<StonesDropped>();
    app.add_systems(
        Tick,
        drop_due_stones.in_set(TwistSystems(Twist::Stones, TickSystems::Upkeep)),
    );
}

/// How many stones have been dropped in this game, counting those that found no room.
#[derive(Resource, Clone, Default, PartialEq, Hash)]
struct StonesDropped(u64);

/// Drops a stone for every second food that has been eaten.
fn drop_due_stones(
    mut commands: Commands,
    supply: Res<FoodSupply>,
    mut dropped: ResMut<StonesDropped>,
) {
    let due = supply.eaten / FOODS_PER_STONE;
    while dropped.0 < due {
        dropped.0 += 1;
        // One run for each stone, so that each sees where the earlier ones fell.
        commands.run_system_cached(drop_stone);
    }
}

/// Puts a stone on a fair cell with floor all round it, if there is one.
fn drop_stone(mut commands: Commands, mut placer: Placer, mut events: MessageWriter<GameEvent>) {
    let mut dice = placer.dice(Twist::Stones);
    let suits = |cell| placer.is_clearing(cell) && placer.is_fair(cell);
    let Some(cell) = placer.draw(&mut dice, suits) else {
        return;
    };

    commands.spawn((Thing::Stone, Solid, cell));
    events.write(GameEvent::Twisted {
        twist: Twist::Stones,
        cell,
    });
}
