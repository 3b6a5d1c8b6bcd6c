//! Moving on to the new day's challenge when midnight passes while the game is open.

use bevy::prelude::*;
use chrono::NaiveDate;

use crate::client::{
    frame::Frame,
    launch::Launch,
    navigation::{Navigate, OpenSystems, Screen},
    platform::Today,
    run::{Phase, Run, StartRun},
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (
            renew_launch_level,
            renew_waiting_board
                .run_if(in_state(Screen::Play))
                .run_if(in_state(Phase::Waiting)),
        )
            .chain()
            .run_if(resource_changed::<Today>)
            .before(OpenSystems)
            .in_set(Frame::Navigate),
    );
}

/// Makes a launch that asked for the day's challenge ask for the new day's.
fn renew_launch_level(
    mut launch: ResMut<Launch>,
    today: Res<Today>,
    mut known_day: Local<Option<NaiveDate>>,
) {
    let Some(previous_day) = known_day.replace(today.0) else {
        return;
    };
    if let Some(level) = &launch.level
        && let Some(renewed) = level.daily_moved_on(previous_day, today.0)
    {
        launch.level = Some(renewed);
    }
}

/// Replaces a challenge that nobody has begun by the new day's.
fn renew_waiting_board(mut commands: Commands, run: Single<(&Run, &StartRun)>, today: Res<Today>) {
    let (run, start) = *run;
    if run.day != today.0
        && let Some(renewed) = start.moved_to_day(run.day, today.0)
    {
        commands.play(renewed);
    }
}
