//! Tails never move. Floor that a trail has walled off gets no food, and food that was there comes back elsewhere.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{holes::is_hole, keys::Key, ring::Ring};
use crate::game::{
    Barrier, BelongsTo, Body, Cell, Crash, Edible, Food, GameEvent, Grid, Heading, Revision, Rules,
    Score, Seat, Segment, Setup, Snakes, Twist, food,
    grid::{Occupant, OffLimits},
    movement::Aim,
    rulebook::{Rulebook, Stage},
};

pub(super) fn rules(book: &mut Rulebook) {
    book.add(Stage::Aim, grow)
        .add(Stage::Upkeep, find_reach.run_if(may_have_changed_reach));
    book.add(Stage::Upkeep, bury_crossed_segments)
        .add(Stage::Food, reopen_floor.run_if(is_short_of_food));
}

fn grow(mut snakes: Query<&mut Aim, Without<Crash>>) {
    for mut aim in &mut snakes {
        aim.grows = true;
    }
}

/// Takes the segment under each head out of the grid, in a peaceful level.
///
/// A snake can circle there for ever, and each lap would otherwise make its cells slower to look at.
fn bury_crossed_segments(
    mut commands: Commands,
    rules: Res<Rules>,
    grid: Res<Grid>,
    snakes: Query<(&Seat, &Body, &Aim)>,
    segments: Query<(Entity, &Segment)>,
) {
    if !rules.peaceful {
        return;
    }
    for (&seat, body, aim) in &snakes {
        for (entity, segment) in segments.iter_many(grid.occupants(aim.to)) {
            if segment.seat == seat && entity != body.head() {
                commands.entity(entity).remove::<Occupant>();
            }
        }
    }
}

#[derive(SystemParam)]
struct Obstacles<'w, 's> {
    rules: Res<'w, Rules>,
    lasting: Query<'w, 's, Has<Segment>, Or<(With<Segment>, With<OffLimits>)>>,
    barriers: Query<'w, 's, &'static Barrier>,
}

impl Obstacles<'_, '_> {
    fn is_passable(&self, grid: &Grid, cell: Cell) -> bool {
        self.lasting
            .iter_many(grid.occupants(cell))
            .all(|is_body| is_body && is_hole(self.rules.twists, cell))
    }

    /// A lock will open, but a shield will not.
    fn can_enter(&self, grid: &Grid, cell: Cell, heading: Heading) -> bool {
        let mut barriers = self.barriers.iter_many(grid.occupants(cell));
        self.is_passable(grid, cell)
            && barriers.all(|&barrier| barrier == Barrier::WHOLE || !barrier.stops(heading))
    }

    fn has_barrier(&self, grid: &Grid, cell: Cell) -> bool {
        self.barriers
            .iter_many(grid.occupants(cell))
            .next()
            .is_some()
    }
}

/// Spares most ticks the search.
fn may_have_changed_reach(
    grid: Res<Grid>,
    obstacles: Obstacles,
    aims: Query<&Aim, Without<Crash>>,
    eventful: Query<(), Or<(Changed<Score>, Added<Crash>)>>,
) -> bool {
    let may_cut = |aim: &Aim| {
        let ring = Ring::around(grid.board(), aim.from, |cell| {
            cell == aim.to || obstacles.is_passable(&grid, cell)
        });
        let is_unusual =
            |cell: Cell| grid.board().is_portal(cell) || obstacles.has_barrier(&grid, cell);
        !ring.joins_all_sides()
            || Ring::cells(grid.board(), aim.from)
                .into_iter()
                .any(is_unusual)
    };
    !obstacles.rules.peaceful && (!eventful.is_empty() || aims.iter().any(may_cut))
}

/// The cells that the living heads can still get to.
struct Reach {
    cells: Vec<Cell>,
    /// For each cell of the board, in reading order.
    is_reached: Vec<bool>,
}

impl Reach {
    /// Searches the floor, but not beyond a lock or a shield. `None` if no snake lives.
    fn search(grid: &Grid, obstacles: &Obstacles, snakes: &Snakes) -> Option<Self> {
        let (board, living) = (
            grid.board(),
            snakes.iter().filter(|snake| snake.crash().is_none()),
        );
        let mut frontier: Vec<(Cell, Heading)> = living
            .map(|snake| (snake.head(), snake.heading()))
            .collect();
        if frontier.is_empty() {
            return None;
        }
        let mut reach = Self {
            cells: Vec::new(),
            is_reached: vec![false; board.area()],
        };
        while let Some((cell, heading)) = frontier.pop() {
            for (way, next) in board.exits(cell) {
                let is_new = way != heading.opposite() && !reach.is_reached[board.index(next)];
                if is_new && obstacles.can_enter(grid, next, way) {
                    reach.is_reached[board.index(next)] = true;
                    reach.cells.push(next);
                    if !obstacles.has_barrier(grid, next) {
                        frontier.push((next, way));
                    }
                }
            }
        }
        Some(reach)
    }
}

/// Closes the floor that is out of reach, and removes the foods that are there or have their keys there.
fn find_reach(
    mut commands: Commands,
    mut grid: ResMut<Grid>,
    obstacles: Obstacles,
    snakes: Snakes,
    wanted: Query<(Entity, &Cell, Option<&BelongsTo>), Or<(With<Edible>, With<Key>)>>,
) {
    let Some(reach) = Reach::search(&grid, &obstacles, &snakes) else {
        return;
    };
    for (entity, &cell, owner) in wanted.iter_many(grid.edibles.iter().chain(&grid.things)) {
        if !reach.is_reached[grid.board().index(cell)] {
            commands
                .entity(owner.map_or(entity, |owner| owner.0))
                .try_despawn();
            commands.write_message(GameEvent::Twisted {
                twist: Twist::Trail,
                cell,
            });
        }
    }
    grid.open_only(&reach.cells);
}

fn is_short_of_food(setup: Res<Setup>, foods: Query<(), With<Food>>) -> bool {
    setup.revision >= Revision::Second
        && !setup.rules.peaceful
        && foods.iter().len() < setup.rules.food as usize
}

/// Serves food on the floor that has come back within reach, because a lock or a shield has gone since the last search.
fn reopen_floor(
    mut commands: Commands,
    mut grid: ResMut<Grid>,
    obstacles: Obstacles,
    snakes: Snakes,
) {
    let Some(reach) = Reach::search(&grid, &obstacles, &snakes) else {
        return;
    };
    if reach
        .cells
        .iter()
        .any(|&cell| grid.occupants(cell).is_empty())
    {
        grid.open_only(&reach.cells);
        commands.run_system_cached(food::top_up);
    }
}
