//! Deciding whether a run counts for the daily challenge.

use bevy::prelude::*;

use super::{
    components::{Run, Scored},
    events::RunStarted,
};
use crate::client::platform::Today;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(mark_new_run);
}

/// The run's score counts for the medals and the streak of the day on which it began.
#[derive(Component)]
pub struct CountsForDaily;

/// Marks a new run that counts for its day.
fn mark_new_run(_: On<RunStarted>, mut commands: Commands) {
    commands.run_system_cached(update_marker);
}

/// Dates the run from its first move, as a board may have waited past midnight.
pub(super) fn date_run_today(mut commands: Commands, mut run: Single<&mut Run>, today: Res<Today>) {
    run.day = **today;
    commands.run_system_cached(update_marker);
}

/// Adds or removes [`CountsForDaily`], by the run's level, seed and day.
fn update_marker(mut commands: Commands, run: Single<(Entity, &Run, Has<Scored>)>) {
    let (entity, run, is_scored) = *run;
    if is_scored && run.level.counts_for_day(run.day, run.seed) {
        commands.entity(entity).insert(CountsForDaily);
    } else {
        commands.entity(entity).remove::<CountsForDaily>();
    }
}
