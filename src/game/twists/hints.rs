//! Components by which a twist tells computer players what its things are for. The rules ignore
//! them.
//!
//! Pilots need no hint to go for what is [`Edible`](crate::game::Edible), or to keep clear of what
//! is [`Solid`](crate::game::Solid) or a [`Hazard`](crate::game::Hazard).

use bevy::prelude::*;

/// Marks a [`Thing`](super::Thing) that is worth stepping on, though it is no food.
#[derive(Component, Clone, Default, Hash)]
pub struct Objective;

/// Marks something that keeps the food on its cell from being eaten for now, from any side.
#[derive(Component, Clone, Default, Hash)]
pub struct SealsFood;
