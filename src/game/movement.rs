//! Aiming each head at its next cell, and moving the snakes that survive.

use bevy::prelude::*;

use super::{
    Barrier, Body, Cell, Crash, Edible, Grid, Heading, LastStep, Seat, Segment, Solid, TurnQueue,
};

/// The move that a snake is about to make. Twists change it before it is judged.
#[derive(Component, Clone, Copy, Default)]
pub(super) struct Aim {
    pub heading: Heading,
    pub from: Cell,
    pub to: Cell,
    pub tail: Cell,
    pub obstacle: Option<Entity>,
    pub food: Option<Entity>,
    pub grows: bool,
    pub crash: Option<Crash>,
}

pub(super) fn aim(
    grid: Res<Grid>,
    mut snakes: Query<(&Body, &Heading, &TurnQueue, &mut Aim), Without<Crash>>,
    cells: Query<&Cell>,
    obstacles: Query<Option<&Barrier>, Or<(With<Solid>, With<Barrier>)>>,
    edibles: Query<Entity, With<Edible>>,
) -> Result {
    for (body, &heading, turns, mut aim) in &mut snakes {
        let (from, heading) = (*cells.get(body.head())?, turns.next().unwrap_or(heading));
        let to = grid.board().step(from, heading);
        let stops =
            |barrier: Option<&Barrier>| barrier.is_none_or(|barrier| barrier.stops(heading));
        let obstacle = grid
            .occupants(to)
            .iter()
            .copied()
            .find(|&occupant| obstacles.get(occupant).is_ok_and(stops));
        let food = edibles
            .iter_many(grid.occupants(to))
            .next()
            .filter(|_| obstacle.is_none());
        let tail = *cells.get(body.tail())?;
        *aim = Aim {
            heading,
            from,
            to,
            tail,
            obstacle,
            food,
            grows: food.is_some(),
            crash: None,
        };
    }
    Ok(())
}

/// A step moves the tail entity to the front, so it costs the same at any length.
pub(super) fn advance(
    mut commands: Commands,
    mut snakes: Query<(Entity, &Seat, &Aim, &mut Body, &mut LastStep), Without<Crash>>,
    mut segments: Query<&mut Segment>,
) -> Result {
    for (snake, &seat, aim, mut body, mut last_step) in &mut snakes {
        if let Some(crash) = aim.crash {
            commands.entity(snake).insert(crash);
        }
        if aim.crash.is_some() || aim.obstacle.is_some() {
            *last_step = LastStep::Stood;
            continue;
        }
        segments.get_mut(body.head())?.left = aim.heading;
        let head = Segment {
            seat,
            entered: aim.heading,
            left: aim.heading,
        };
        if aim.grows {
            body.0.push_front(commands.spawn((aim.to, head)).id());
            *last_step = LastStep::Grew {
                has_eaten: aim.food.is_some(),
            };
        } else {
            body.0.rotate_right(1);
            let tail = std::mem::replace(&mut *segments.get_mut(body.head())?, head);
            commands.entity(body.head()).insert(aim.to);
            *last_step = LastStep::Slid {
                vacated: aim.tail,
                entered: tail.entered,
            };
        }
    }
    Ok(())
}
