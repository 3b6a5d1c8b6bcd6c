//! The speed keys, and remembering the speed that was chosen on each level.

use bevy::prelude::*;

use crate::{
    client::{
        input::ActionPressed,
        run::{
            components::{RacesGhost, Recording, Run, Scored},
            events::RunStarted,
            phase::Phase,
        },
        settings::{Action, Settings},
    },
    game::{self, GamePress, Pace, Seat, Speed},
    level::{Level, custom, daily::Challenge},
};

pub fn plugin(app: &mut App) {
    app.add_observer(change_speed);
    app.add_observer(restore_speed);
}

/// The speed keys change the run's pace, if its level allows that.
#[derive(Component, Clone)]
pub struct TakesSpeedKeys;

/// Changes the speed when a speed key is pressed. Only a lone snake's player may.
fn change_speed(
    pressed: On<ActionPressed>,
    mut commands: Commands,
    _run: Single<(), With<TakesSpeedKeys>>,
    phase: Res<State<Phase>>,
) {
    let press = match pressed.action {
        Action::Faster => GamePress::Faster,
        Action::Slower => GamePress::Slower,
        _ => return,
    };
    if pressed.is_repeat || !phase.takes_presses() {
        return;
    }
    commands.queue(move |world: &mut World| game::press(world, Seat::FIRST, press));

    // The new speed is stored at once, as a restart may follow in the same frame.
    commands.run_system_cached(remember_speed);
}

/// What a level's speed is remembered under. Added twists make no difference, nor does a
/// challenge's date.
fn key_in_settings(level: &Level) -> Option<String> {
    match level.twisted_challenge() {
        Some((Challenge::Maze, _)) => Some("daily".to_owned()),
        Some((Challenge::Mix, _)) => Some("mix".to_owned()),
        // The custom game has its speed on its own screen.
        None if level.name == custom::NAME => None,
        // A new version of a player's level may have another speed of its own.
        None if level.is_player_made() => Some(level.id()),
        None => Some(level.name.clone()),
    }
}

fn remembered_speed(level: &Level, settings: &Settings) -> Option<Speed> {
    let key = key_in_settings(level)?;
    settings.speeds.get(&key).copied().map(Speed)
}

/// Stores the present speed as the player's choice for this level.
fn remember_speed(
    run: Single<(&Run, Has<Scored>)>,
    pace: Res<Pace>,
    mut settings: ResMut<Settings>,
) {
    let (run, is_scored) = *run;
    if is_scored
        && let Some(key) = key_in_settings(&run.level)
        && let Pace::Adjustable(Speed(speed)) = *pace
    {
        settings.speeds.insert(key, speed);
    }
}

/// Starts a level at the speed that was last chosen on it, and a race at its ghost's.
///
/// It does so by presses before the first tick, so that the level and its id stay as they are. A
/// saved run has those presses in its recording already.
fn restore_speed(
    _: On<RunStarted>,
    mut commands: Commands,
    run: Single<(&Run, Option<&RacesGhost>), (With<Scored>, Without<Recording>)>,
    settings: Res<Settings>,
) {
    let (run, raced) = *run;
    let wanted = match raced {
        Some(ghost) => ghost.usual_speed(),
        None => remembered_speed(&run.level, &settings),
    };
    let Some(Speed(chosen)) = wanted else {
        return;
    };
    let Pace::Adjustable(Speed(usual)) = run.level.rules.pace else {
        return;
    };

    let press = if chosen > usual {
        GamePress::Faster
    } else {
        GamePress::Slower
    };
    // The settings file may hold any number.
    let count = chosen.abs_diff(usual).min(Speed::FASTEST);
    commands.queue(move |world: &mut World| {
        // No key made these presses, so they must not sound.
        game::silently(world, |world| {
            for _ in 0..count {
                game::press(world, Seat::FIRST, press);
            }
        });
    });
}
