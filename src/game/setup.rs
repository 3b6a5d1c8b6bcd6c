//! Laying out a new game.

use std::{collections::VecDeque, sync::Arc};

use bevy::prelude::*;

use super::{
    Board, Body, Cell, GameEvent, Grid, Heading, PressLog, Revision, Rules, Seat, Segment, Start,
    Wall, food,
    grid::{self, Occupant},
    schedule::NewGame,
    snake::Roster,
    state,
    twists::{self, mirror},
};

/// All that a game begins from. As a resource, it describes the game on the board.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Setup {
    pub board: Arc<Board>,
    pub rules: Rules,
    pub revision: Revision,
    /// Decides where foods appear, and all else that is left to chance.
    pub seed: u64,
    /// How many snakes play: from one to the board's number of starts.
    pub snakes: usize,
}

/// Marks the entities that are despawned when the next game starts.
#[derive(Component, Default)]
pub struct InGame;

/// Marks a wall of the level's map. These never change during a game, so snapshots leave them out.
#[derive(Component)]
pub(super) struct MapWall;

/// Starts a game, in place of whatever game the world holds.
pub fn start(world: &mut World, setup: &Setup) {
    lay_out(world, &mirror::with_safe_starts(setup));
}

/// Takes the game off the board, and leaves an empty one with no snakes until the next [`start`].
#[cfg(feature = "window")]
pub fn clear(world: &mut World) {
    despawn_game(world);
    if let Some(setup) = world.get_resource::<Setup>() {
        let grid = Grid::new(&setup.board);
        world.insert_resource(grid);
    }
    world.insert_resource(Roster(Vec::new()));
}

/// Starts a game exactly as `setup` describes it.
pub(super) fn lay_out(world: &mut World, setup: &Setup) {
    twists::assert_plugins_added(world, setup.rules.twists);
    despawn_game(world);
    insert_resources(world, setup);

    // Not `spawn_batch`: Bevy 0.19 reuses stale entity ids after a batch that is shorter than its
    // size hint.
    for cell in setup.board.walls() {
        world.spawn((Wall, MapWall, cell));
    }

    let mut snakes = Vec::new();
    for (index, start) in setup.board.starts[..setup.snakes].iter().enumerate() {
        snakes.push(spawn_snake(world, &setup.board, start, Seat(index as u8)));
    }
    world.insert_resource(Roster(snakes));

    world.run_schedule(NewGame);
    grid::recompute_open_floor(world);

    let mut commands = world.commands();
    commands.run_system_cached(serve_map_foods);
    commands.run_system_cached(food::restock);
    world.flush();
}

/// Despawns the previous game, and drops the events that it left.
fn despawn_game(world: &mut World) {
    // With no grid, the hooks have nothing to keep up to date.
    world.remove_resource::<Grid>();

    let mut in_game = world.query_filtered::<Entity, With<InGame>>();
    let entities: Vec<Entity> = in_game.iter(world).collect();
    despawn_all(world, &entities);

    world.resource_mut::<Messages<GameEvent>>().clear();
}

/// Despawns those of `entities` that still exist. Some go with the food that they belong to.
pub(super) fn despawn_all(world: &mut World, entities: &[Entity]) {
    for &entity in entities {
        if let Ok(entity) = world.get_entity_mut(entity) {
            entity.despawn();
        }
    }
}

/// Gives the world the resources of a game that has yet to begin.
fn insert_resources(world: &mut World, setup: &Setup) {
    world.insert_resource(setup.clone());
    world.insert_resource(setup.rules);
    world.insert_resource(setup.rules.pace);
    world.insert_resource(Grid::new(&setup.board));
    world.insert_resource(PressLog::default());
    state::reset_resources(world);
}

/// Spawns a snake and its segments, and returns the snake's entity.
fn spawn_snake(world: &mut World, board: &Board, start: &Start, seat: Seat) -> Entity {
    let mut segments = VecDeque::new();
    let mut left = start.heading;
    for (index, &cell) in start.body.iter().enumerate() {
        let entered = match start.body.get(index + 1) {
            Some(&behind) => heading_between(board, behind, cell).unwrap_or(left),
            None => left,
        };
        let segment = Segment {
            seat,
            entered,
            left,
        };
        segments.push_back(world.spawn((cell, segment)).id());

        // The way into this cell is the way out of the one behind it.
        left = entered;
    }
    world.spawn((seat, start.heading, Body(segments))).id()
}

/// Finds the heading that leads from a cell to its neighbour.
fn heading_between(board: &Board, from: Cell, to: Cell) -> Option<Heading> {
    Heading::ALL
        .into_iter()
        .find(|&heading| board.beside(from, heading) == to)
}

/// Serves the foods that the map shows, except those that only an absent snake could reach.
fn serve_map_foods(mut commands: Commands, setup: Res<Setup>, grid: Res<Grid>) {
    // All of them take their cells first, so that no twist puts something where one will be.
    let mut foods = Vec::new();
    for &cell in &setup.board.foods {
        if grid.is_free(cell) {
            foods.push(commands.spawn((Occupant, cell)).id());
        }
    }

    for food in foods {
        food::serve(&mut commands, food);
    }
}
