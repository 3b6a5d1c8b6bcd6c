//! How long the run took to reach its 10th, 25th, 50th and 100th food.

use bevy::prelude::*;

use super::{components::Run, events::Stepped};
use crate::{
    client::storage::SPLIT_FOODS,
    game::{Progress, Seat, Snakes},
};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Run, Splits>();
    app.add_observer(note_split);
}

/// The run's time in milliseconds at each of [`SPLIT_FOODS`] that it has reached.
#[derive(Component, Default, Deref)]
pub struct Splits(Vec<u64>);

/// Notes the time if the tick that just ran reached the next split.
fn note_split(
    _: On<Stepped>,
    mut splits: Single<&mut Splits>,
    snakes: Snakes,
    progress: Res<Progress>,
) {
    let Some(&foods_at_next_split) = SPLIT_FOODS.get(splits.len()) else {
        return;
    };
    if snakes.get(Seat::FIRST).score().eaten == foods_at_next_split {
        splits.0.push(progress.elapsed_ms);
    }
}
