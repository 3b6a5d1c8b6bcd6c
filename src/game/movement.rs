//! Aiming each head at its next cell, and moving the snakes that survive.

use bevy::prelude::*;

use super::{Body, Cell, Crash, Grid, Heading, LastStep, Seat, Segment, Terrain, setup::InGame};

/// The move that a snake is about to make.
#[derive(Component, Clone, Copy, Default)]
pub(super) struct Aim {
    pub from: Cell,
    pub to: Cell,
    pub tail: Cell,
    pub at_wall: bool,
    pub at_food: bool,
}

pub(super) fn aim(
    grid: Res<Grid>,
    mut snakes: Query<(&Body, &Heading, &mut Aim), Without<Crash>>,
    cells: Query<&Cell>,
) -> Result {
    for (body, &heading, mut aim) in &mut snakes {
        let from = *cells.get(body.head())?;
        let to = grid.board().step(from, heading);
        let at_wall = grid.board().at(to) == Terrain::Wall;
        *aim = Aim { from, to, tail: *cells.get(body.tail())?, at_wall, at_food: grid.food_at(to).is_some() };
    }
    Ok(())
}

/// A step moves the tail entity to the front, so it costs the same at any length.
pub(super) fn advance(
    mut commands: Commands,
    mut grid: ResMut<Grid>,
    mut snakes: Query<(&Seat, &Heading, &Aim, &mut Body, &mut LastStep), Without<Crash>>,
    mut segments: Query<(&mut Cell, &mut Segment)>,
) -> Result {
    for (&seat, &heading, aim, mut body, mut last_step) in &mut snakes {
        if aim.at_wall {
            *last_step = LastStep::Stood;
            continue;
        }
        segments.get_mut(body.head())?.1.left = heading;
        let head = Segment { seat, entered: heading, left: heading };
        if aim.at_food {
            body.0.push_front(commands.spawn((InGame, aim.to, head)).id());
            *last_step = LastStep::Grew;
        } else {
            body.0.rotate_right(1);
            let (mut cell, mut segment) = segments.get_mut(body.head())?;
            (*cell, *segment) = (aim.to, head);
            grid.leave(aim.tail);
            *last_step = LastStep::Slid { vacated: aim.tail };
        }
        grid.enter(aim.to, seat);
    }
    Ok(())
}
