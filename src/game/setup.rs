//! Laying out a new game.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    Board, Body, Food, GameEvent, Grid, Heading, LastStep, PressLog, Progress, Rules, Score, Seat, Segment, Start,
    TurnQueue,
    food::{self, FoodSupply},
    movement::Aim,
    snake::Roster,
};

#[derive(Clone, Debug)]
pub struct Setup {
    pub board: Arc<Board>,
    pub rules: Rules,
    pub seed: u64,
    /// From one to the number of starts.
    pub snakes: usize,
}

/// Marks the entities that go when the next game starts.
#[derive(Component)]
pub(super) struct InGame;

#[derive(Component)]
pub struct Wall;

/// Replaces whatever game the world holds.
pub fn start(world: &mut World, setup: &Setup) {
    let earlier: Vec<Entity> = world.query_filtered::<Entity, With<InGame>>().iter(world).collect();
    for entity in earlier {
        world.despawn(entity);
    }
    world.resource_mut::<Messages<GameEvent>>().clear();

    let board = &setup.board;
    let mut grid = Grid::new(board.clone(), setup.snakes);
    world.spawn_batch(board.walls().map(|cell| (InGame, Wall, cell)).collect::<Vec<_>>());
    let starts = board.starts[..setup.snakes].iter().zip(0..);
    let roster = starts.map(|(start, seat)| spawn_snake(world, &mut grid, start, Seat(seat))).collect();

    let mut supply = FoodSupply { seed: setup.seed, ..default() };
    for &cell in &board.foods {
        // Food that only an absent snake could reach is left out.
        if grid.is_free(cell) {
            grid.set_food(cell, Some(world.spawn((InGame, Food, cell)).id()));
            supply.on_board.push(cell);
        }
    }

    world.insert_resource(grid);
    world.insert_resource(supply);
    world.insert_resource(Roster(roster));
    world.insert_resource(setup.rules);
    world.insert_resource(setup.rules.pace);
    world.insert_resource(Progress::default());
    world.insert_resource(PressLog::default());
    world.run_system_cached(food::top_up).expect("its resources were just inserted");
}

fn spawn_snake(world: &mut World, grid: &mut Grid, start: &Start, seat: Seat) -> Entity {
    let mut left = start.heading;
    let segments = start.body.iter().enumerate().map(|(index, &cell)| {
        let behind = start.body.get(index + 1);
        let leads_here = |&way: &Heading| behind == Some(&grid.board().beside(cell, way.opposite()));
        let entered = Heading::ALL.into_iter().find(leads_here).unwrap_or(left);
        let segment = Segment { seat, entered, left };
        left = entered;
        grid.enter(cell, seat);
        world.spawn((InGame, cell, segment)).id()
    });
    let body = Body(segments.collect());
    let state = (TurnQueue::default(), Aim::default(), LastStep::Stood, Score::default());
    world.spawn((InGame, seat, start.heading, body, state)).id()
}
