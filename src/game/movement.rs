//! Aiming each head at its next cell, and moving the snakes that survive.

use bevy::prelude::*;

use super::{Body, Cell, Crash, Edible, Grid, Heading, LastStep, Seat, Segment, Solid};

/// The move that a snake is about to make.
#[derive(Component, Clone, Copy, Default)]
pub(super) struct Aim {
    pub from: Cell,
    pub to: Cell,
    pub tail: Cell,
    pub is_blocked: bool,
    pub food: Option<Entity>,
}

pub(super) fn aim(
    grid: Res<Grid>,
    mut snakes: Query<(&Body, &Heading, &mut Aim), Without<Crash>>,
    cells: Query<&Cell>,
    solids: Query<(), With<Solid>>,
    edibles: Query<Entity, With<Edible>>,
) -> Result {
    for (body, &heading, mut aim) in &mut snakes {
        let from = *cells.get(body.head())?;
        let to = grid.board().step(from, heading);
        let is_blocked = grid.occupants(to).iter().any(|&occupant| solids.contains(occupant));
        let food = edibles.iter_many(grid.occupants(to)).next().filter(|_| !is_blocked);
        *aim = Aim { from, to, tail: *cells.get(body.tail())?, is_blocked, food };
    }
    Ok(())
}

/// A step moves the tail entity to the front, so it costs the same at any length.
pub(super) fn advance(
    mut commands: Commands,
    mut snakes: Query<(&Seat, &Heading, &Aim, &mut Body, &mut LastStep), Without<Crash>>,
    mut segments: Query<&mut Segment>,
) -> Result {
    for (&seat, &heading, aim, mut body, mut last_step) in &mut snakes {
        if aim.is_blocked {
            *last_step = LastStep::Stood;
            continue;
        }
        segments.get_mut(body.head())?.left = heading;
        let head = Segment { seat, entered: heading, left: heading };
        if aim.food.is_some() {
            body.0.push_front(commands.spawn((aim.to, head)).id());
            *last_step = LastStep::Grew;
        } else {
            body.0.rotate_right(1);
            let tail = std::mem::replace(&mut *segments.get_mut(body.head())?, head);
            commands.entity(body.head()).insert(aim.to);
            *last_step = LastStep::Slid { vacated: aim.tail, entered: tail.entered };
        }
    }
    Ok(())
}
