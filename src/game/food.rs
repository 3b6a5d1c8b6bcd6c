//! Keeping the board stocked with food.

use bevy::{
    ecs::{lifecycle::HookContext, world::DeferredWorld},
    prelude::*,
};

use super::{Dice, Grid, Rules, Setup, Stream, grid::Occupant, rulebook::Serve};

/// A head that enters its cell eats it, grows and scores.
#[derive(Component, Default)]
#[component(on_add = list, on_remove = unlist)]
#[require(Occupant)]
pub struct Edible;

/// The edible thing that the board keeps a number of.
#[derive(Component)]
#[require(Edible, Name::new("Food"))]
pub struct Food;

/// On something that came with this food, and goes when it does.
#[derive(Component)]
#[relationship(relationship_target = Belongings)]
pub struct BelongsTo(pub Entity);

#[derive(Component, Deref)]
#[relationship_target(relationship = BelongsTo, linked_spawn)]
pub struct Belongings(Vec<Entity>);

/// The new food that twists are adding to, and after it whatever else is eaten as that food.
#[derive(Resource, Deref, DerefMut)]
pub(super) struct Serving(Vec<Entity>);

impl Serving {
    pub fn food(&self) -> Entity {
        self.0[0]
    }
}

#[derive(Resource, Default)]
pub(super) struct FoodSupply {
    drawn: u64,
    pub eaten: u64,
}

/// One at a time, so that each finds the board as the last one left it.
pub(super) fn top_up(mut commands: Commands, rules: Res<Rules>, foods: Query<(), With<Food>>) {
    for _ in foods.iter().len()..rules.food as usize {
        commands.run_system_cached(place);
    }
}

fn place(
    mut commands: Commands,
    setup: Res<Setup>,
    grid: Res<Grid>,
    mut supply: ResMut<FoodSupply>,
) {
    if let Some(cell) = grid.draw_free(&mut Dice::new(setup.seed, Stream::Food, supply.drawn)) {
        supply.drawn += 1;
        let food = commands.spawn(cell).id();
        serve(&mut commands, food);
    }
}

/// Makes a food of an entity that has a cell.
pub(super) fn serve(commands: &mut Commands, food: Entity) {
    commands.entity(food).insert(Food);
    commands.insert_resource(Serving(vec![food]));
    commands.run_schedule(Serve);
}

fn list(mut world: DeferredWorld, context: HookContext) {
    world.resource_mut::<Grid>().edibles.push(context.entity);
}

fn unlist(mut world: DeferredWorld, context: HookContext) {
    if let Some(mut grid) = world.get_resource_mut::<Grid>() {
        grid.edibles.retain(|&other| other != context.entity);
    }
}
