//! Keeping the board stocked with food.

use bevy::{
    ecs::{lifecycle::HookContext, world::DeferredWorld},
    prelude::*,
};

use super::{Dice, Grid, Rules, Setup, Stream, grid::Occupant, schedule::NewFood};

/// Marks something that a head eats on entering its cell. The snake then grows and scores.
#[derive(Component, Clone, Default, Hash)]
#[component(on_add = add_to_grid, on_remove = remove_from_grid)]
#[require(Occupant)]
pub struct Edible;

/// Marks one of the foods that the board is kept stocked with.
#[derive(Component, Clone, Hash)]
#[require(Edible, Name::new("Food"))]
pub struct Food;

/// Links something to the food that it came with, such as a key. It is despawned with that food.
#[derive(Component, Clone, Hash)]
#[relationship(relationship_target = Belongings)]
pub struct BelongsTo(#[entities] pub Entity);

/// Lists everything that [`BelongsTo`] this food. Bevy keeps the list up to date.
#[derive(Component, Deref)]
#[relationship_target(relationship = BelongsTo, linked_spawn)]
pub struct Belongings(Vec<Entity>);

/// The food that the [`NewFood`] schedule is running for.
#[derive(Resource)]
pub(super) struct ServedFood {
    pub food: Entity,
    /// A second edible entity that counts as the same food. Only `warp` makes one.
    pub twin: Option<Entity>,
}

impl ServedFood {
    /// Returns the food, and its twin if it has one.
    pub fn parts(&self) -> Vec<Entity> {
        let mut parts = vec![self.food];
        parts.extend(self.twin);
        parts
    }
}

/// Counts a game's foods.
#[derive(Resource, Clone, Copy, Default, PartialEq, Hash)]
pub(super) struct FoodSupply {
    /// How many foods have been placed at random. It numbers the next one's dice.
    drawn: u64,
    /// How many foods all the snakes together have eaten.
    pub eaten: u64,
}

/// Brings the number of foods back up to what the level asks for.
pub(super) fn restock(mut commands: Commands, rules: Res<Rules>, foods: Query<(), With<Food>>) {
    let missing = (rules.food as usize).saturating_sub(foods.count());
    for _ in 0..missing {
        // One run for each food, so that each sees the cells that the earlier ones have taken.
        commands.run_system_cached(place_food);
    }
}

/// Puts one food on a random free cell, if there is one.
fn place_food(
    mut commands: Commands,
    setup: Res<Setup>,
    grid: Res<Grid>,
    mut supply: ResMut<FoodSupply>,
) {
    let mut dice = Dice::new(setup.seed, Stream::Food, supply.drawn);
    let Some(cell) = grid.draw_free_cell(&mut dice) else {
        return;
    };

    supply.drawn += 1;
    let food = commands.spawn(cell).id();
    serve(&mut commands, food);
}

/// Makes a food of an entity that has a cell, and lets the twists add to it.
pub(super) fn serve(commands: &mut Commands, food: Entity) {
    commands.entity(food).insert(Food);
    commands.insert_resource(ServedFood { food, twin: None });
    commands.run_schedule(NewFood);
}

/// Adds something that has become edible to the grid's list of edibles.
fn add_to_grid(mut world: DeferredWorld, context: HookContext) {
    world.resource_mut::<Grid>().edibles.push(context.entity);
}

/// Takes something that is no longer edible off the grid's list of edibles.
fn remove_from_grid(mut world: DeferredWorld, context: HookContext) {
    // There is no grid while an old game is being cleared away.
    if let Some(mut grid) = world.get_resource_mut::<Grid>() {
        grid.edibles.retain(|&other| other != context.entity);
    }
}
