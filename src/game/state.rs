//! The list of components and resources that make up a game's state.
//!
//! A [`Snapshot`](super::Snapshot) copies what is on this list, and a new game resets the
//! resources.
//! So the rules keep nothing in a `Local`, and never ask Bevy what has changed: neither can be
//! copied.

use std::hash::{Hash, Hasher};

use bevy::{ecs::component::ComponentId, prelude::*};

use super::{
    Barrier, BelongsTo, Cell, Crash, Edible, Food, Hazard, Heading, LastStep, OffLimits, Progress,
    Score, Seat, Solid, Thing, TurnQueue, Wall,
    bonus::{Bonus, BonusSupply},
    food::FoodSupply,
    grid::Occupant,
    traps::TrappedBy,
    twists::{DiceCounts, Objective, SealsFood},
};

/// Registers the state of the plain game. Each twist's plugin registers its own.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<StateRegistry>();

    // On snakes. Their bodies are copied separately.
    app.register_game_component::<Seat>()
        .register_game_component::<Heading>()
        .register_game_component::<TurnQueue>()
        .register_game_component::<Score>()
        .register_game_component::<LastStep>()
        .register_game_component::<Crash>()
        .register_game_component::<TrappedBy>();

    // On whatever else is on the board.
    app.register_game_component::<Cell>()
        .register_game_component::<Occupant>()
        .register_game_component::<OffLimits>()
        .register_game_component::<Solid>()
        .register_game_component::<Wall>()
        .register_game_component::<Hazard>()
        .register_game_component::<Barrier>()
        .register_game_component::<Edible>()
        .register_game_component::<Food>()
        .register_game_component::<BelongsTo>()
        .register_game_component::<Bonus>()
        .register_game_component::<Thing>()
        .register_game_component::<Objective>()
        .register_game_component::<SealsFood>();

    app.register_game_resource::<Progress>()
        .register_game_resource::<FoodSupply>()
        .register_game_resource::<BonusSupply>()
        .register_game_resource::<DiceCounts>();
}

/// Adds methods to [`App`] for saying that a type is part of a game's state.
///
/// A test fails, with the type's name, if a game has a component or resource that is not
/// registered.
pub(super) trait RegisterGameState {
    /// Has snapshots copy the component `C`. Mark any `Entity` in it with `#[entities]`.
    fn register_game_component<C: Component + Clone + Hash>(&mut self) -> &mut Self;

    /// Has snapshots copy the resource `R`, and each game start with its default.
    fn register_game_resource<R>(&mut self) -> &mut Self
    where
        R: Resource + Clone + Hash + Default + PartialEq;
}

impl RegisterGameState for App {
    fn register_game_component<C: Component + Clone + Hash>(&mut self) -> &mut Self {
        let kind = ComponentKind {
            name: short_name::<C>(),
            id: self.world_mut().register_component::<C>(),
            save: save_component::<C>,
        };
        let components = &mut self.world_mut().resource_mut::<StateRegistry>().components;
        let position = components.partition_point(|other| other.name < kind.name);
        components.insert(position, kind);
        self
    }

    fn register_game_resource<R>(&mut self) -> &mut Self
    where
        R: Resource + Clone + Hash + Default + PartialEq,
    {
        let kind = ResourceKind {
            name: short_name::<R>(),
            save: save_resource::<R>,
            reset: |world| world.insert_resource(R::default()),
        };
        let resources = &mut self.world_mut().resource_mut::<StateRegistry>().resources;
        let position = resources.partition_point(|other| other.name < kind.name);
        resources.insert(position, kind);
        self
    }
}

/// The registered types.
///
/// They are sorted by name, so that a checksum does not depend on which plugins a world has.
#[derive(Resource, Clone, Default)]
pub(super) struct StateRegistry {
    pub components: Vec<ComponentKind>,
    pub resources: Vec<ResourceKind>,
}

/// A registered type of component.
#[derive(Clone, Copy)]
pub(super) struct ComponentKind {
    pub name: &'static str,
    pub id: ComponentId,
    /// Copies the component from an entity that has it, and maps the entities that it refers to.
    pub save: fn(EntityRef, &mut dyn EntityMapper) -> Option<Box<dyn SavedComponent>>,
}

/// A registered type of resource.
#[derive(Clone, Copy)]
pub(super) struct ResourceKind {
    pub name: &'static str,
    /// Copies the resource, unless it has its default value, as that of a twist that is off does.
    pub save: fn(&World) -> Option<Box<dyn SavedResource>>,
    reset: fn(&mut World),
}

/// A copy of a component of any registered type.
pub(super) trait SavedComponent: Send + Sync {
    /// Inserts a clone on `entity`, and maps the entities that it refers to.
    fn restore(&self, entity: &mut EntityWorldMut, mapper: &mut dyn EntityMapper);

    fn add_to_checksum(&self, checksum: &mut dyn Hasher);
}

impl<C: Component + Clone + Hash> SavedComponent for C {
    fn restore(&self, entity: &mut EntityWorldMut, mut mapper: &mut dyn EntityMapper) {
        let mut component = self.clone();
        C::map_entities(&mut component, &mut mapper);
        entity.insert(component);
    }

    fn add_to_checksum(&self, mut checksum: &mut dyn Hasher) {
        self.hash(&mut checksum);
    }
}

/// A copy of a resource of any registered type.
pub(super) trait SavedResource: Send + Sync {
    /// Inserts a clone into `world`.
    fn restore(&self, world: &mut World);

    fn add_to_checksum(&self, checksum: &mut dyn Hasher);
}

impl<R: Resource + Clone + Hash> SavedResource for R {
    fn restore(&self, world: &mut World) {
        world.insert_resource(self.clone());
    }

    fn add_to_checksum(&self, mut checksum: &mut dyn Hasher) {
        self.hash(&mut checksum);
    }
}

/// Sets every registered resource to its default.
pub(super) fn reset_resources(world: &mut World) {
    for kind in world.resource::<StateRegistry>().resources.clone() {
        (kind.reset)(world);
    }
}

fn save_component<C: Component + Clone + Hash>(
    entity: EntityRef,
    mut mapper: &mut dyn EntityMapper,
) -> Option<Box<dyn SavedComponent>> {
    let mut component = entity.get::<C>()?.clone();
    C::map_entities(&mut component, &mut mapper);
    Some(Box::new(component))
}

fn save_resource<R>(world: &World) -> Option<Box<dyn SavedResource>>
where
    R: Resource + Clone + Hash + Default + PartialEq,
{
    let resource = world.resource::<R>();
    if *resource == R::default() {
        return None;
    }
    Some(Box::new(resource.clone()))
}

/// Returns a type's name without its module.
fn short_name<T>() -> &'static str {
    let path = std::any::type_name::<T>();
    match path.rsplit_once(':') {
        Some((_, name)) => name,
        None => path,
    }
}
