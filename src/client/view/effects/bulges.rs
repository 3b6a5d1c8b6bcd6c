//! The bulge that travels down a snake after a meal.
//!
//! Unlike other effects, it is timed in ticks, so that it holds still during a pause.

use bevy::prelude::*;

use crate::game::{Outcome, Progress, Seat, Setup};

/// How long a bulge lasts.
const BULGE_TICKS: u64 = 8;
/// How many cells it falls back from the head in a tick.
const BULGE_SPEED: f32 = 1.5;
/// How much wider than the body it is at first, as a share of the body's width.
const BULGE_SWELL: f32 = 0.34;

/// The meals that are recent enough to show as bulges.
#[derive(Resource, Default)]
pub struct Meals(Vec<Meal>);

struct Meal {
    seat: Seat,
    tick: u64,
}

/// A place at which a snake's body is wider.
pub struct Bulge {
    /// Along the snake's path, in cells.
    pub distance: f32,
    /// How much wider it is, as a share of the body's width.
    pub swell: f32,
}

impl Meals {
    pub fn add(&mut self, seat: Seat, tick: u64) {
        self.0.push(Meal { seat, tick });
    }

    /// Lists a snake's bulges, when the picture is `glide` of the way to the tick `now`.
    pub fn bulges(&self, seat: Seat, now: u64, glide: f32) -> Vec<Bulge> {
        let head_distance = 1.0 - glide;

        let mut bulges = Vec::new();
        for meal in &self.0 {
            if meal.seat != seat {
                continue;
            }
            // In ticks, from the moment at which the head is drawn on the food's cell.
            let age = (now.saturating_sub(meal.tick) as f32 + glide - 1.0).max(0.0);
            let life_left = (1.0 - age / BULGE_TICKS as f32).max(0.0);
            bulges.push(Bulge {
                distance: head_distance + BULGE_SPEED * age,
                swell: BULGE_SWELL * life_left.sqrt(),
            });
        }
        bulges
    }
}

/// Forgets the meals that are old, and those that lie ahead because the game has gone back.
pub fn expire_meals(setup: Res<Setup>, progress: Res<Progress>, mut meals: ResMut<Meals>) {
    if setup.is_changed() || progress.outcome != Outcome::Playing {
        meals.0.clear();
    }
    let recent = progress.ticks.saturating_sub(BULGE_TICKS)..=progress.ticks;
    meals.0.retain(|meal| recent.contains(&meal.tick));
}
