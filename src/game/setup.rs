//! Laying out a new game.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    Board, Body, GameEvent, Grid, Heading, PressLog, Progress, Revision, Rules, Seat, Segment,
    Start, Wall,
    food::{self, FoodSupply},
    grid::{self, Occupant},
    rulebook::{Prepare, Rulebook},
    snake::Roster,
    twists::{Draws, mirror},
};

/// What the game on the board began from.
#[derive(Resource, Clone, Debug)]
pub struct Setup {
    pub board: Arc<Board>,
    pub rules: Rules,
    pub revision: Revision,
    pub seed: u64,
    /// From one to the number of starts.
    pub snakes: usize,
}

/// Marks the entities that go when the next game starts.
#[derive(Component, Default)]
pub struct InGame;

/// Replaces whatever game the world holds.
pub fn start(world: &mut World, setup: &Setup) {
    world.remove_resource::<Grid>();
    let earlier: Vec<Entity> = world
        .query_filtered::<Entity, With<InGame>>()
        .iter(world)
        .collect();
    for entity in earlier {
        // It may have gone with its food.
        _ = world.try_despawn(entity);
    }
    world.resource_mut::<Messages<GameEvent>>().clear();

    let setup = mirror::without_lures(setup);
    let board = &setup.board;
    world.insert_resource(setup.clone());
    world.insert_resource(setup.rules);
    world.insert_resource(setup.rules.pace);
    world.insert_resource(Grid::new(board));
    world.insert_resource(FoodSupply::default());
    world.insert_resource(Draws::default());
    world.insert_resource(Progress::default());
    world.insert_resource(PressLog::default());

    // Not `spawn_batch`: Bevy 0.19 reuses stale entity ids after a batch that is shorter than its size hint.
    for cell in board.walls() {
        world.spawn((Wall, cell));
    }
    let starts = board.starts[..setup.snakes].iter().zip(0..);
    let roster = starts
        .map(|(start, seat)| spawn_snake(world, board, start, Seat(seat)))
        .collect();
    world.insert_resource(Roster(roster));
    Rulebook::install(setup.rules, world);
    world.run_schedule(Prepare);
    grid::survey(world);
    world
        .run_system_cached(serve_drawn_foods)
        .expect("its resources were just inserted");
    world
        .run_system_cached(food::top_up)
        .expect("its resources were just inserted");
    world.flush();
}

/// Food that only an absent snake could reach is left out. All take their cells before a twist adds to any.
fn serve_drawn_foods(mut commands: Commands, setup: Res<Setup>, grid: Res<Grid>) {
    let cells = setup.board.foods.iter().filter(|&&cell| grid.is_free(cell));
    for food in cells
        .map(|&cell| commands.spawn((Occupant, cell)).id())
        .collect::<Vec<_>>()
    {
        food::serve(&mut commands, food);
    }
}

fn spawn_snake(world: &mut World, board: &Board, start: &Start, seat: Seat) -> Entity {
    let mut left = start.heading;
    let segments = start.body.iter().enumerate().map(|(index, &cell)| {
        let behind = start.body.get(index + 1);
        let leads_here = |&way: &Heading| behind == Some(&board.beside(cell, way.opposite()));
        let entered = Heading::ALL.into_iter().find(leads_here).unwrap_or(left);
        let segment = Segment {
            seat,
            entered,
            left,
        };
        left = entered;
        world.spawn((cell, segment)).id()
    });
    let body = Body(segments.collect());
    world.spawn((seat, start.heading, body)).id()
}
