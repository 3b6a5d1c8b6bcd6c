//! Keeping the board stocked with food.

use bevy::{
    ecs::{lifecycle::HookContext, world::DeferredWorld},
    prelude::*,
};

use super::{Dice, Grid, Rules, Setup, Stream, grid::Occupant};

/// A head that enters its cell eats it, grows and scores.
#[derive(Component, Default)]
#[component(on_add = list, on_remove = unlist)]
#[require(Occupant)]
pub struct Edible;

/// The edible thing that the board keeps a number of.
#[derive(Component)]
#[require(Edible, Name::new("Food"))]
pub struct Food;

#[derive(Resource, Default)]
pub(super) struct FoodSupply {
    drawn: u64,
    pub eaten: u64,
}

pub(super) fn top_up(
    mut commands: Commands,
    setup: Res<Setup>,
    rules: Res<Rules>,
    grid: Res<Grid>,
    foods: Query<(), With<Food>>,
    mut supply: ResMut<FoodSupply>,
) {
    let mut placed = Vec::new();
    for _ in foods.iter().len()..rules.food as usize {
        let Some(cell) = grid.draw_free(&mut Dice::new(setup.seed, Stream::Food, supply.drawn), &placed) else {
            return;
        };
        supply.drawn += 1;
        placed.push(cell);
        commands.spawn((Food, cell));
    }
}

fn list(mut world: DeferredWorld, context: HookContext) {
    world.resource_mut::<Grid>().edibles.push(context.entity);
}

fn unlist(mut world: DeferredWorld, context: HookContext) {
    if let Some(mut grid) = world.get_resource_mut::<Grid>() {
        grid.edibles.retain(|&other| other != context.entity);
    }
}
