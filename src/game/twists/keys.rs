//! Each food is locked, and solid, until a head takes its key.

use bevy::prelude::*;

use super::{
    Thing,
    placer::{APART, Placer},
};
use crate::game::{
    Barrier, BelongsTo, Cell, Crash, GameEvent, Grid, Twist,
    food::{Belongings, Serving},
    movement::Aim,
    rulebook::{Rulebook, Stage},
};

pub(super) fn rules(book: &mut Rulebook) {
    book.add(Stage::Serving, lock)
        .add(Stage::Collision, blame_lock)
        .add(Stage::Scoring, unlock);
}

#[derive(Component)]
#[require(Thing::Key)]
pub struct Key;

#[derive(Component)]
#[require(Thing::Lock, Barrier = Barrier::WHOLE)]
pub struct Lock;

fn lock(mut placer: Placer, serving: Res<Serving>) {
    let mut dice = placer.dice(Twist::Keys);
    let Some(locks) = placer.cells_to_guard(&mut dice, &serving) else {
        return;
    };
    let is_apart = |cell: Cell| {
        locks
            .iter()
            .all(|&lock| placer.board().gap(cell, lock) >= APART)
    };
    let Some(key) = placer.draw(&mut dice, |cell| {
        is_apart(cell) && placer.is_no_dead_end(cell)
    }) else {
        return;
    };
    for (&food, cell) in serving.iter().zip(locks) {
        placer.commands.entity(food).insert(cell);
        placer
            .commands
            .spawn((Lock, BelongsTo(serving.food()), cell));
    }
    placer.commands.spawn((Key, BelongsTo(serving.food()), key));
}

/// Names the lock as what a snake hit, though a crate under it stopped the head too.
fn blame_lock(
    grid: Res<Grid>,
    mut snakes: Query<&mut Aim, Without<Crash>>,
    locks: Query<&Thing, With<Lock>>,
) {
    for mut aim in &mut snakes {
        if aim.obstacle.is_some()
            && let Some(crash) = &mut aim.crash
            && let Some(&lock) = locks.iter_many(grid.occupants(crash.cell)).next()
        {
            crash.thing = Some(lock);
        }
    }
}

fn unlock(
    mut commands: Commands,
    grid: Res<Grid>,
    snakes: Query<&Aim, Without<Crash>>,
    keys: Query<&BelongsTo, With<Key>>,
    foods: Query<&Belongings>,
    parts: Query<(Entity, &Cell), Or<(With<Key>, With<Lock>)>>,
) -> Result {
    for owner in snakes
        .iter()
        .flat_map(|aim| keys.iter_many(grid.occupants(aim.to)))
    {
        for (part, &cell) in parts.iter_many(&**foods.get(owner.0)?) {
            // In a peaceful level two heads can share a key.
            commands.entity(part).try_despawn();
            commands.write_message(GameEvent::Twisted {
                twist: Twist::Keys,
                cell,
            });
        }
    }
    Ok(())
}
