//! Tails never move. Floor that a trail has walled off gets no food, and food that was there comes back elsewhere.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{holes::is_hole, keys::Key, ring::Ring};
use crate::game::{
    Barrier, BelongsTo, Cell, Crash, Edible, GameEvent, Grid, Heading, Rules, Score, Segment, Snakes,
    grid::OffLimits,
    movement::Aim,
    rulebook::{Rulebook, Stage},
};

pub(super) fn rules(book: &mut Rulebook) {
    book.add(Stage::Aim, grow).add(Stage::Upkeep, find_reach.run_if(may_have_changed_reach));
}

fn grow(mut snakes: Query<&mut Aim, Without<Crash>>) {
    for mut aim in &mut snakes {
        aim.grows = true;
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
        self.lasting.iter_many(grid.occupants(cell)).all(|is_body| is_body && is_hole(self.rules.twists, cell))
    }

    /// A lock will open, but a shield will not.
    fn can_enter(&self, grid: &Grid, cell: Cell, heading: Heading) -> bool {
        let mut barriers = self.barriers.iter_many(grid.occupants(cell));
        self.is_passable(grid, cell) && barriers.all(|&barrier| barrier == Barrier::WHOLE || !barrier.stops(heading))
    }

    fn has_barrier(&self, grid: &Grid, cell: Cell) -> bool {
        self.barriers.iter_many(grid.occupants(cell)).next().is_some()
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
        let ring = Ring::around(grid.board(), aim.from, |cell| cell == aim.to || obstacles.is_passable(&grid, cell));
        let is_unusual = |cell: Cell| grid.board().is_portal(cell) || obstacles.has_barrier(&grid, cell);
        !ring.joins_all_sides() || Ring::cells(grid.board(), aim.from).into_iter().any(is_unusual)
    };
    !obstacles.rules.peaceful && (!eventful.is_empty() || aims.iter().any(may_cut))
}

fn find_reach(
    mut commands: Commands,
    mut grid: ResMut<Grid>,
    obstacles: Obstacles,
    snakes: Snakes,
    wanted: Query<(Entity, &Cell, Option<&BelongsTo>), Or<(With<Edible>, With<Key>)>>,
) {
    let (board, living) = (grid.board(), snakes.iter().filter(|snake| snake.crash().is_none()));
    let mut frontier: Vec<(Cell, Heading)> = living.map(|snake| (snake.head(), snake.heading())).collect();
    if frontier.is_empty() {
        return;
    }
    let (mut is_reached, mut reached) = (vec![false; board.area()], Vec::new());
    while let Some((cell, heading)) = frontier.pop() {
        for (way, next) in board.exits(cell).filter(|&(way, _)| way != heading.opposite()) {
            if obstacles.can_enter(&grid, next, way) && !std::mem::replace(&mut is_reached[board.index(next)], true) {
                reached.push(next);
                frontier.extend((!obstacles.has_barrier(&grid, next)).then_some((next, way)));
            }
        }
    }
    let cut_off = wanted.iter_many(grid.edibles.iter().chain(&grid.things));
    for (entity, &cell, owner) in cut_off.filter(|&(_, &cell, _)| !is_reached[board.index(cell)]) {
        commands.entity(owner.map_or(entity, |owner| owner.0)).try_despawn();
        commands.write_message(GameEvent::Twisted { twist: "trail", cell });
    }
    grid.open_only(&reached);
}
