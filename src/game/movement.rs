//! Aiming each head at its next cell, and moving the snakes that survive.

use bevy::prelude::*;

use super::{Barrier, Body, Cell, Crash, Edible, Grid, Heading, LastStep, Seat, Segment, Solid};

/// The move that a snake is about to make.
///
/// The first steps of a tick fill this in, twists may change it, and the later steps carry it out.
/// It means nothing between ticks.
#[derive(Component, Clone, Copy, Default)]
pub(super) struct Aim {
    pub heading: Heading,
    /// The cell that the head leaves.
    pub from: Cell,
    /// The cell that the head is about to enter.
    pub to: Cell,
    /// The cell that the tail is on before the move.
    pub tail: Cell,
    /// The wall, or other solid thing, that is in the head's way.
    pub obstacle: Option<Entity>,
    /// Whether the snake stays where it is although nothing is in its way, in a tentative tick.
    pub waits: bool,
    /// The food that the snake is about to eat.
    pub food: Option<Entity>,
    /// Whether the tail stays where it is.
    pub grows: bool,
    /// In a head-on, a snake lives if it is the heavier. In the plain game all weigh nothing.
    pub weight: usize,
    /// How the snake is about to die.
    pub crash: Option<Crash>,
}

impl Aim {
    /// Whether the head will stay on its cell.
    pub fn is_stopped(&self) -> bool {
        self.obstacle.is_some() || self.waits
    }
}

/// Finds the cell that each head is about to enter, and the obstacle or the food that is there.
pub(super) fn aim_heads(
    grid: Res<Grid>,
    mut snakes: Query<(&Body, &mut Aim), Without<Crash>>,
    cells: Query<&Cell>,
    obstacles: Query<(Entity, Option<&Barrier>), Or<(With<Solid>, With<Barrier>)>>,
    edibles: Query<Entity, With<Edible>>,
) -> Result {
    for (body, mut aim) in &mut snakes {
        aim.from = *cells.get(body.head())?;
        aim.to = grid.board().step(aim.from, aim.heading);
        aim.tail = *cells.get(body.tail())?;
        aim.crash = None;
        aim.waits = false;

        // `iter_many` visits those of the given entities that match the query.
        let ahead = grid.occupants(aim.to);
        aim.obstacle = None;
        for (obstacle, barrier) in obstacles.iter_many(ahead) {
            let is_in_the_way = match barrier {
                Some(barrier) => barrier.stops(aim.heading),
                None => true,
            };
            if is_in_the_way {
                aim.obstacle = Some(obstacle);
                break;
            }
        }

        aim.food = if aim.obstacle.is_some() {
            None
        } else {
            edibles.iter_many(ahead).next()
        };
        aim.grows = aim.food.is_some();
    }
    Ok(())
}

/// Carries out each snake's [`Aim`]: the snake dies, waits, grows or slides on by one cell.
pub(super) fn move_snakes(
    mut commands: Commands,
    mut snakes: Query<(Entity, &Seat, &Aim, &mut Body, &mut LastStep), Without<Crash>>,
    mut segments: Query<&mut Segment>,
) -> Result {
    for (snake, &seat, aim, mut body, mut last_step) in &mut snakes {
        if let Some(crash) = aim.crash {
            commands.entity(snake).insert(crash);
            *last_step = LastStep::Stood;
            continue;
        }
        // A snake survives an obstacle only in a peaceful level, or in a tentative tick.
        if aim.is_stopped() {
            *last_step = LastStep::Stood;
            continue;
        }

        let mut old_head = segments.get_mut(body.head())?;
        old_head.left = aim.heading;
        let new_head = Segment {
            seat,
            entered: aim.heading,
            left: aim.heading,
        };

        if aim.grows {
            let head = commands.spawn((aim.to, new_head)).id();
            body.0.push_front(head);
            *last_step = LastStep::Grew {
                has_eaten: aim.food.is_some(),
            };
        } else {
            // The tail's entity becomes the head. No other moves, so a step costs the same at any
            // length.
            let tail = body.tail();
            let mut segment = segments.get_mut(tail)?;
            *last_step = LastStep::Slid {
                vacated: aim.tail,
                entered: segment.entered,
            };
            *segment = new_head;
            commands.entity(tail).insert(aim.to);
            body.0.rotate_right(1);
        }
    }
    Ok(())
}
