//! How long the run took to its 10th, 25th, 50th and 100th food.

use bevy::prelude::*;

use crate::{
    client::storage::SPLIT_FOODS,
    game::{GameView, Seat},
};

/// In milliseconds, as many as have been reached.
#[derive(Resource, Default, Deref)]
pub struct Splits(Vec<u64>);

/// Call this after each tick.
pub(super) fn note(world: &mut World) {
    let view = GameView::of(world);
    let (eaten, elapsed_ms) = (
        view.snake(Seat::FIRST).score().eaten,
        view.progress().elapsed_ms,
    );
    if SPLIT_FOODS.get(world.resource::<Splits>().len()) == Some(&eaten) {
        world.resource_mut::<Splits>().0.push(elapsed_ms);
    }
}
