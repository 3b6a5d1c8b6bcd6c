//! Copying a game, and putting the copy back: in the same world, or in another.
//!
//! What is copied is listed in [`state`]. Entity ids differ from world to world, so within a
//! snapshot each entity is known by its position in the snapshot's own list.

mod body;
mod checksum;
mod entities;

use bevy::prelude::*;

use body::SavedBody;
use entities::SavedEntity;

use super::{
    GameEvent, Grid, LoggedPress, Pace, PressLog, Progress, Setup,
    grid::FloorSets,
    setup::{self, MapWall},
    snake::Roster,
    state::{self, SavedResource, StateRegistry},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Restored>();
    // Snapshots query for it, even on a map with no wall.
    app.world_mut().register_component::<MapWall>();
}

/// A copy of a game between two ticks. A game that goes on from it is the same as the original.
pub struct Snapshot {
    setup: Setup,
    ticks: u64,
    pace: Pace,
    /// The registered resources that do not have their default value, by name.
    resources: Vec<(&'static str, Box<dyn SavedResource>)>,
    /// The snakes by seat, and then all else on the board but segments and the map's walls.
    entities: Vec<SavedEntity>,
    /// The snakes' segments, by seat.
    bodies: Vec<SavedBody>,
    /// The positions in `entities` of the grid's edibles, oldest first.
    edibles: Vec<usize>,
    /// The positions in `entities` of the grid's things, oldest first.
    things: Vec<usize>,
    floor: FloorSets,
    /// The length of the [`PressLog`]. Its presses are not copied, as a long game has a great many.
    press_count: usize,
}

/// A snapshot has been restored. The game has jumped, so whatever was animating it should stop.
#[derive(Message)]
pub struct Restored;

impl Snapshot {
    /// Copies the game in `world`.
    pub fn take(world: &World) -> Self {
        let grid = world.resource::<Grid>();
        let listed = entities::list(world);
        let mut numbering = entities::Numbering::of(&listed);

        let mut saved_entities = Vec::new();
        for &entity in &listed {
            saved_entities.push(SavedEntity::take(world, entity, &mut numbering));
        }

        let mut bodies = Vec::new();
        for &snake in world.resource::<Roster>().iter() {
            bodies.push(SavedBody::take(world, snake));
        }

        let mut resources = Vec::new();
        for kind in &world.resource::<StateRegistry>().resources {
            if let Some(resource) = (kind.save)(world) {
                resources.push((kind.name, resource));
            }
        }

        Self {
            setup: world.resource::<Setup>().clone(),
            ticks: world.resource::<Progress>().ticks,
            pace: *world.resource::<Pace>(),
            resources,
            entities: saved_entities,
            bodies,
            edibles: numbering.positions(&grid.edibles),
            things: numbering.positions(&grid.things),
            floor: grid.floor_sets().clone(),
            press_count: world.resource::<PressLog>().len(),
        }
    }

    /// Returns how many ticks the game had run.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// Estimates the memory that this snapshot takes, in bytes.
    pub fn size(&self) -> usize {
        // The floor is three sets, each with a bit for every cell.
        let floor = 3 * self.setup.board.area() / 8;
        let entities: usize = self.entities.iter().map(SavedEntity::size).sum();
        let bodies: usize = self.bodies.iter().map(SavedBody::size).sum();
        size_of::<Self>() + floor + entities + bodies
    }

    /// Makes the game in `world` what it was when the snapshot was taken. It writes no
    /// [`GameEvent`].
    ///
    /// If the world holds a game of the same [`Setup`], its walls and its snakes stay the entities
    /// that they are. Any other game is replaced first.
    ///
    /// `presses` is the [`PressLog`] of the copied game, from the time of the snapshot or any
    /// later.
    pub fn restore(&self, world: &mut World, presses: &[LoggedPress]) {
        silently(world, |world| {
            if world.get_resource::<Setup>() != Some(&self.setup) {
                setup::lay_out(world, &self.setup);
            }
            self.restore_board(world);
            self.restore_resources(world);
        });

        world.insert_resource(PressLog(presses[..self.press_count].to_vec()));

        // One message says it all, and a world with no `App` would never drop the earlier ones.
        let mut messages = world.resource_mut::<Messages<Restored>>();
        messages.clear();
        messages.write(Restored);
    }

    /// Restores the entities, and the grid that indexes them.
    fn restore_board(&self, world: &mut World) {
        // Otherwise each stone that goes or comes would cost a search of the whole floor.
        world.resource_mut::<Grid>().expect_new_floor();

        let restored = entities::restore_all(world, &self.entities);
        for (body, &snake) in self.bodies.iter().zip(&restored) {
            body.restore(world, snake);
        }

        let mut grid = world.resource_mut::<Grid>();
        grid.edibles = self.edibles.iter().map(|&at| restored[at]).collect();
        grid.things = self.things.iter().map(|&at| restored[at]).collect();
        grid.restore_floor(&self.floor);
    }

    fn restore_resources(&self, world: &mut World) {
        world.insert_resource(self.pace);
        state::reset_resources(world);
        for (_, resource) in &self.resources {
            resource.restore(world);
        }
    }
}

/// Calls `action`, and drops the [`GameEvent`]s that it writes. Those written before it are kept.
///
/// Ticks that are skipped over, or run a second time, go through this to make no sound or effect.
pub fn silently<T>(world: &mut World, action: impl FnOnce(&mut World) -> T) -> T {
    let earlier = std::mem::take(&mut *world.resource_mut::<Messages<GameEvent>>());
    let result = action(world);
    *world.resource_mut::<Messages<GameEvent>>() = earlier;
    result
}
