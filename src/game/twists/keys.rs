//! `keys`: each food is locked, and solid, until a head takes its key.

use bevy::prelude::*;

use super::{
    Objective, SealsFood, Thing, Twist, TwistSystems,
    placer::{MIN_GAP, Placer},
};
use crate::game::{
    Barrier, BelongsTo, Cell, Crash, GameEvent, Grid,
    food::{Belongings, ServedFood},
    movement::Aim,
    schedule::{NewFood, Tick, TickSystems},
    state::RegisterGameState,
};

pub(super) fn plugin(app: &mut App) {
    app.register_game_component::<Key>()
        .register_game_component::<Lock>();
    app.add_systems(NewFood, lock_food.in_set(Twist::Keys));
    app.add_systems(
        Tick,
        (
            blame_locks.in_set(TwistSystems(Twist::Keys, TickSystems::Collision)),
            take_keys.in_set(TwistSystems(Twist::Keys, TickSystems::Scoring)),
        ),
    );
}

/// Marks a key. It opens the locks of the food that it [`BelongsTo`].
#[derive(Component, Clone, Hash)]
#[require(Thing::Key, Objective)]
pub struct Key;

/// Marks a lock, which lies on its food's cell.
#[derive(Component, Clone, Hash)]
#[require(Thing::Lock, Barrier = Barrier::WHOLE, SealsFood)]
pub struct Lock;

/// Locks a new food and puts its key elsewhere, if there is room for both.
fn lock_food(mut commands: Commands, mut placer: Placer, served: Res<ServedFood>) {
    let parts = served.parts();
    let mut dice = placer.dice(Twist::Keys);
    let Some(lock_cells) = placer.cells_to_guard(&mut dice, &parts) else {
        return;
    };

    let suits_key = |cell: Cell| {
        let is_apart = |&lock: &Cell| placer.board().gap(cell, lock) >= MIN_GAP;
        lock_cells.iter().all(is_apart) && placer.has_two_exits(cell)
    };
    let Some(key_cell) = placer.draw(&mut dice, suits_key) else {
        return;
    };

    for (part, cell) in parts.into_iter().zip(lock_cells) {
        commands.entity(part).insert(cell);
        commands.spawn((Lock, BelongsTo(served.food), cell));
    }
    commands.spawn((Key, BelongsTo(served.food), key_cell));
}

/// Names the lock as what a snake hit, though a crate or a shield on that cell stopped the head
/// too.
fn blame_locks(
    grid: Res<Grid>,
    mut snakes: Query<&mut Aim, Without<Crash>>,
    locks: Query<(), With<Lock>>,
) {
    for mut aim in &mut snakes {
        if aim.obstacle.is_none() {
            continue;
        }
        let Some(crash) = &mut aim.crash else {
            continue;
        };
        if locks.iter_many(grid.occupants(crash.cell)).next().is_some() {
            crash.thing = Some(Thing::Lock);
        }
    }
}

/// Removes each key that a head has landed on, and the locks that it opens.
fn take_keys(
    mut commands: Commands,
    grid: Res<Grid>,
    snakes: Query<&Aim, Without<Crash>>,
    keys: Query<&BelongsTo, With<Key>>,
    foods: Query<&Belongings>,
    keys_and_locks: Query<(Entity, &Cell), Or<(With<Key>, With<Lock>)>>,
    mut events: MessageWriter<GameEvent>,
) -> Result {
    for aim in &snakes {
        for &BelongsTo(food) in keys.iter_many(grid.occupants(aim.to)) {
            let belongings = foods.get(food)?;
            for (entity, &cell) in keys_and_locks.iter_many(belongings.iter()) {
                // In a peaceful level two heads can share a key, so it may have gone already.
                commands.entity(entity).try_despawn();
                events.write(GameEvent::Twisted {
                    twist: Twist::Keys,
                    cell,
                });
            }
        }
    }
    Ok(())
}
