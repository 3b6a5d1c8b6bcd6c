//! Each food begins as a crate, and becomes food when it is pushed onto its target.

use std::{
    cmp::Reverse,
    collections::{BTreeSet, BinaryHeap},
};

use bevy::prelude::*;

use super::{Thing, Twists, keys::Lock, mirror::image_of, placer::Placer, ring::Ring};
use crate::game::{
    Barrier, BelongsTo, Board, Cell, Crash, Edible, GameEvent, GameView, Grid, Hazard, Heading,
    Rules, Tail, Twist,
    food::{FoodSupply, Serving},
    movement::Aim,
    rulebook::{Rulebook, Stage},
    snake::Roster,
};

/// How far across and down a crate starts from its target. Further is a chore.
const REACH: i32 = 4;
/// The most pushes that a crate may need when it is placed. Round a wall or two is a puzzle; round the maze is not.
const MOST_PUSHES: u32 = 16;
/// For a crate that has been pushed about, any way to its target will do.
const ANY_PUSHES: u32 = u32::MAX;

pub(super) fn rules(book: &mut Rulebook) {
    book.add(Stage::Serving, pack)
        .add(Stage::Aim, make_way)
        .add(Stage::Scoring, push)
        .add(Stage::Food, check_all);
}

#[derive(Component, Clone, Copy)]
#[require(Thing::Crate, Barrier = Barrier::WHOLE)]
pub struct Crate {
    target: Entity,
    /// A side that snakes are known to reach.
    side: Heading,
}

#[derive(Component)]
#[require(Thing::Target)]
pub struct Target;

/// For each crate that can be pushed now, a push that starts it on its shortest way: straight on, if that is one.
pub fn best_pushes(view: GameView) -> impl Iterator<Item = (Cell, Heading)> {
    let (board, grid) = (view.board(), view.grid());
    view.things().filter_map(move |(cell, thing)| {
        let &Crate { target, side } = thing.get().filter(|_| !view.holds::<Lock>(cell))?;
        let is_passable = |at: Cell| grid.is_open(at) && !view.holds::<Hazard>(at);
        let floor = Warehouse {
            board,
            start: cell,
            goal: view.placed(target)?.0,
            is_passable,
            twists: view.rules().twists,
        };
        let best_within = |limit: u32| {
            let rank = |(way, to): (Heading, Cell)| {
                let is_taken = grid.occupants(to).len() > usize::from(view.holds::<Target>(to));
                Some((
                    (
                        floor.distance(to, way.opposite(), limit)?,
                        is_taken,
                        way.opposite() != side,
                    ),
                    way,
                ))
            };
            floor.pushes(cell, side).filter_map(rank).min()
        };
        // A short way beats any long one, and spares a search of the whole map for each hopeless push.
        let ((_, is_taken, _), way) =
            best_within(MOST_PUSHES).or_else(|| best_within(ANY_PUSHES))?;
        (!is_taken).then_some((cell, way))
    })
}

/// The floor as one crate finds it.
struct Warehouse<'a, F> {
    board: &'a Board,
    start: Cell,
    goal: Cell,
    is_passable: F,
    twists: Twists,
}

impl<F: Fn(Cell) -> bool> Warehouse<'_, F> {
    fn is_open(&self, cell: Cell) -> bool {
        cell == self.start || cell == self.goal || (self.is_passable)(cell)
    }

    /// For a snake that is at `side` of the crate, and can go round it.
    fn pushes(&self, cell: Cell, side: Heading) -> impl Iterator<Item = (Heading, Cell)> {
        let ring = Ring::around(self.board, cell, |other| self.is_open(other));
        // No head survives a step from a cell to that cell's image.
        let image = self
            .twists
            .has(Twist::Mirror)
            .then(|| image_of(self.board, cell));
        let can_stand =
            move |at: Heading| ring.joins(side, at) && Some(self.board.beside(cell, at)) != image;
        let ways = ring
            .open_sides()
            .filter(move |way| can_stand(way.opposite()));
        ways.map(move |way| (way, self.board.beside(cell, way)))
    }

    /// The fewest pushes that take a crate from `cell` to the goal, by an A* search. It gives up beyond `limit`.
    fn distance(&self, cell: Cell, side: Heading, limit: u32) -> Option<u32> {
        let entry = |cell: Cell, side: Heading, pushes: u32| {
            let at_least = self.board.distance(cell, self.goal);
            Reverse((
                pushes + at_least,
                at_least,
                self.board.index(cell),
                side,
                pushes,
            ))
        };
        let (mut seen, mut queue) = (BTreeSet::new(), BinaryHeap::from([entry(cell, side, 0)]));
        while let Some(Reverse((estimate, at_least, index, side, pushes))) = queue.pop() {
            // The lowest estimate comes first, and none is too high, so no way that is left can be short enough.
            if estimate > limit {
                return None;
            }
            if at_least == 0 {
                return Some(pushes);
            }
            if seen.insert((index, side)) {
                let onwards = self.pushes(self.board.cell(index), side);
                queue.extend(onwards.map(|(way, to)| entry(to, way.opposite(), pushes + 1)));
            }
        }
        None
    }
}

/// Whether at most `limit` pushes take a crate to `goal`. `start` is where it is now, which will be floor again.
fn can_deliver(
    placer: &Placer,
    start: Cell,
    from: (Cell, Heading),
    goal: Cell,
    limit: u32,
) -> bool {
    let floor = Warehouse {
        board: placer.board(),
        start,
        goal,
        is_passable: |cell| placer.is_passable(cell),
        twists: placer.setup.rules.twists,
    };
    floor.distance(from.0, from.1, limit).is_some()
}

fn suits_crate(placer: &Placer, cell: Cell) -> bool {
    placer.is_clearing(cell) && placer.is_fair(cell)
}

fn pack(mut placer: Placer, serving: Res<Serving>) -> Result {
    let (food, mut dice) = (serving.food(), placer.dice(Twist::Crates));
    let drawn = *placer.cells.get(food)?;
    let own = Some(drawn).filter(|&cell| suits_crate(&placer, cell));
    let Some(cell) = own.or_else(|| placer.draw(&mut dice, |cell| suits_crate(&placer, cell)))
    else {
        return Ok(());
    };
    let suits = |goal: Cell| {
        placer.board().gap(cell, goal) > 1
            && placer.is_clearing(goal)
            && can_deliver(&placer, goal, (cell, Heading::Up), goal, MOST_PUSHES)
    };
    if let Some(goal) = placer.draw_near(&mut dice, cell, REACH, suits) {
        let target = placer.commands.spawn((Target, BelongsTo(food), goal)).id();
        placer.commands.entity(food).remove::<Edible>().insert((
            Crate {
                target,
                side: Heading::Up,
            },
            cell,
        ));
    }
    Ok(())
}

/// A crate is no obstacle if it has room, and nothing else is bound for its cell or for the one beyond.
fn make_way(
    grid: Res<Grid>,
    rules: Res<Rules>,
    mut snakes: Query<&mut Aim, Without<Crash>>,
    crates: Query<(), With<Crate>>,
    targets: Query<(), With<Target>>,
) {
    let beyond = |aim: &Aim| {
        crates
            .iter_many(aim.obstacle)
            .next()
            .map(|()| grid.board().beside(aim.to, aim.heading))
    };
    let claims: Vec<Cell> = snakes
        .iter()
        .flat_map(|aim| [Some(aim.to), beyond(aim)])
        .flatten()
        .collect();
    let is_claimed_once = |cell: Cell| claims.iter().filter(|&&claim| claim == cell).count() == 1;
    let others_on = |cell: Cell| {
        grid.occupants(cell)
            .iter()
            .filter(|&&thing| !targets.contains(thing))
            .count()
    };
    for mut aim in &mut snakes {
        let leaving = |cell: Cell| usize::from(cell == aim.tail && rules.tail == Tail::Free);
        let has_room =
            |to: Cell| grid.is_open(to) && others_on(to) == leaving(to) && is_claimed_once(to);
        if beyond(&aim).is_some_and(has_room) && others_on(aim.to) == 1 && is_claimed_once(aim.to) {
            aim.obstacle = None;
        }
    }
}

fn push(
    mut commands: Commands,
    grid: Res<Grid>,
    aims: Query<&Aim, Without<Crash>>,
    roster: Res<Roster>,
    mut crates: Query<&mut Crate>,
) {
    for aim in aims
        .iter_many(&roster.0)
        .filter(|aim| aim.obstacle.is_none())
    {
        let Some(&food) = grid
            .occupants(aim.to)
            .iter()
            .find(|&&thing| crates.contains(thing))
        else {
            continue;
        };
        let Ok(mut pushed) = crates.get_mut(food) else {
            continue;
        };
        let to = grid.board().beside(aim.to, aim.heading);
        pushed.side = aim.heading.opposite();
        commands.entity(food).insert(to);
        commands.write_message(GameEvent::Twisted {
            twist: Twist::Crates,
            cell: to,
        });
        if grid.occupants(to).contains(&pushed.target) {
            unpack(&mut commands, food, pushed.target);
        }
    }
}

fn unpack(commands: &mut Commands, food: Entity, target: Entity) {
    commands.entity(target).despawn();
    commands
        .entity(food)
        .remove::<(Crate, Thing, Barrier, Hazard)>()
        .insert(Edible);
}

/// Only a push, or whatever comes with a meal, can leave a crate stuck.
fn check_all(
    mut commands: Commands,
    grid: Res<Grid>,
    supply: Res<FoodSupply>,
    crates: Query<Ref<Crate>>,
) {
    if supply.is_changed() || crates.iter().any(|pushed| pushed.is_changed()) {
        for &food in grid.things.iter().filter(|&&thing| crates.contains(thing)) {
            commands.run_system_cached_with(move_if_stuck, food);
        }
    }
}

fn move_if_stuck(
    In(food): In<Entity>,
    mut placer: Placer,
    mut crates: Query<&mut Crate>,
    targets: Query<(), With<Target>>,
) {
    let Ok(mut stuck) = crates.get_mut(food) else {
        return;
    };
    let Ok([&cell, &goal]) = placer.cells.get_many([food, stuck.target]) else {
        return;
    };
    if can_deliver(&placer, cell, (cell, stuck.side), goal, ANY_PUSHES) {
        return;
    }
    let mut dice = placer.dice(Twist::Crates);
    let suits = |to: Cell| {
        suits_crate(&placer, to) && can_deliver(&placer, cell, (to, Heading::Up), goal, MOST_PUSHES)
    };
    let Some(to) = placer.draw_near(&mut dice, goal, 2 * REACH, suits) else {
        return unpack(&mut placer.commands, food, stuck.target);
    };
    stuck.side = Heading::Up;
    // With its lock, if it has one.
    for &passenger in placer
        .grid
        .occupants(cell)
        .iter()
        .filter(|&&thing| !targets.contains(thing))
    {
        placer.commands.entity(passenger).insert(to);
    }
    placer.commands.write_message(GameEvent::Twisted {
        twist: Twist::Crates,
        cell,
    });
}
