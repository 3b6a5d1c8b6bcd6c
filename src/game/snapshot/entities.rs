//! Copying the snakes and whatever else is on the board, component by component.

use bevy::{ecs::entity::EntityHashMap, prelude::*};

use crate::game::{
    Cell, Edible, Grid, Seat, Segment, Thing,
    setup::{self, InGame, MapWall},
    snake::Roster,
    state::{SavedComponent, StateRegistry},
};

/// A generous guess at the bytes of one saved component, with its name and its box.
const COMPONENT_SIZE: usize = 64;

/// A copy of one entity.
pub(super) struct SavedEntity {
    /// Its registered components, by name.
    pub components: Vec<(&'static str, Box<dyn SavedComponent>)>,
}

impl SavedEntity {
    pub fn take(world: &World, entity: Entity, numbering: &mut Numbering) -> Self {
        let entity = world.entity(entity);
        let mut components = Vec::new();
        for kind in &world.resource::<StateRegistry>().components {
            if let Some(component) = (kind.save)(entity, &mut numbering.0) {
                components.push((kind.name, component));
            }
        }
        Self { components }
    }

    /// Estimates the memory that this copy takes, in bytes.
    pub fn size(&self) -> usize {
        size_of::<Self>() + self.components.len() * COMPONENT_SIZE
    }

    /// Gives `entity` the saved components, and takes every other registered one from it.
    fn restore(
        &self,
        mut entity: EntityWorldMut,
        registry: &StateRegistry,
        mapper: &mut dyn EntityMapper,
    ) {
        for (_, component) in &self.components {
            component.restore(&mut entity, mapper);
        }

        // This comes last, as a component brings those that it requires. A `Food` in a crate is not
        // `Edible`.
        for kind in &registry.components {
            if entity.contains_id(kind.id) && !self.has(kind.name) {
                entity.remove_by_id(kind.id);
            }
        }
    }

    fn has(&self, component_name: &str) -> bool {
        self.components
            .iter()
            .any(|&(name, _)| name == component_name)
    }
}

/// Maps each entity of a world to the [`stand_in`] for its position in a snapshot.
pub(super) struct Numbering(EntityHashMap<Entity>);

impl Numbering {
    pub fn of(listed: &[Entity]) -> Self {
        let mut stand_ins = EntityHashMap::new();
        for (position, &entity) in listed.iter().enumerate() {
            stand_ins.insert(entity, stand_in(position));
        }
        Self(stand_ins)
    }

    /// Returns the position of each of `entities` in the snapshot.
    pub fn positions(&self, entities: &[Entity]) -> Vec<usize> {
        entities
            .iter()
            .map(|entity| self.0[entity].index_u32() as usize)
            .collect()
    }
}

/// Returns the id that saved components use for the entity at `position` in their snapshot.
fn stand_in(position: usize) -> Entity {
    Entity::from_raw_u32(position as u32).expect("a game has few entities")
}

/// Lists the entities to copy, in an order that is the same in every world.
///
/// The snakes come first by seat, then the edibles and the things by age, then the rest by cell.
pub(super) fn list(world: &World) -> Vec<Entity> {
    let grid = world.resource::<Grid>();
    let mut listed = world.resource::<Roster>().to_vec();
    listed.extend(&grid.edibles);
    for &thing in &grid.things {
        if !world.entity(thing).contains::<Edible>() {
            listed.push(thing);
        }
    }
    listed.extend(unlisted_entities(world));
    listed
}

/// A query filter for what neither the roster nor the grid lists, such as the bonus.
type Unlisted = (
    With<InGame>,
    Without<MapWall>,
    Without<Segment>,
    Without<Seat>,
    Without<Edible>,
    Without<Thing>,
);

/// Lists the [`Unlisted`] entities, in the reading order of their cells.
fn unlisted_entities(world: &World) -> Vec<Entity> {
    let mut query = world
        .try_query_filtered::<Entity, Unlisted>()
        .expect("a game registers these components");
    let mut entities: Vec<Entity> = query.iter(world).collect();
    entities.sort_unstable_by_key(|&entity| world.get::<Cell>(entity).map(|cell| (cell.y, cell.x)));
    entities
}

/// Replaces the entities of the game in `world` by the saved ones, and returns them in that order.
///
/// The snakes stay the entities that they are. All others are spawned anew, so that whatever
/// observes a new food or thing, as the view does, hears of each.
pub(super) fn restore_all(world: &mut World, saved: &[SavedEntity]) -> Vec<Entity> {
    let mut restored = world.resource::<Roster>().to_vec();
    let present = list(world);
    setup::despawn_all(world, &present[restored.len()..]);

    // All must exist before any gets its components, which may refer to the others.
    while restored.len() < saved.len() {
        restored.push(world.spawn(InGame).id());
    }
    let mut mapper = EntityHashMap::new();
    for (position, &entity) in restored.iter().enumerate() {
        mapper.insert(stand_in(position), entity);
    }

    let registry = world.resource::<StateRegistry>().clone();
    for (saved_entity, &entity) in saved.iter().zip(&restored) {
        saved_entity.restore(world.entity_mut(entity), &registry, &mut mapper);
    }
    world.flush();
    restored
}
