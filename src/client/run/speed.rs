//! Remembering the speed that was chosen in each mode.

use bevy::prelude::*;

use super::Run;
use crate::{
    client::settings::Settings,
    game::{self, GameEvent, GamePress, Pace, Seat, Speed},
};

/// Call this right after a person's press, as a restart may follow in the same frame.
pub(super) fn remember(run: Res<Run>, pace: Res<Pace>, mut settings: ResMut<Settings>) {
    if let Pace::Adjustable(Speed(speed)) = *pace
        && run.level.is_mode()
        && run.is_scored()
    {
        settings.speeds.insert(run.level.name.clone(), speed);
    }
}

/// By presses before the first tick, so that the level and its id stay as they are.
pub(super) fn restore(world: &mut World) {
    let run = world.resource::<Run>();
    let chosen = world.resource::<Settings>().speeds.get(&run.level.name);
    let (Some(&chosen), Pace::Adjustable(Speed(usual))) = (chosen, run.level.rules.pace) else {
        return;
    };
    if run.level.is_mode() && run.is_scored() {
        let press = if chosen > usual {
            GamePress::Faster
        } else {
            GamePress::Slower
        };
        for _ in 0..chosen.abs_diff(usual).min(Speed::FASTEST) {
            game::press(world, Seat::FIRST, press);
        }
        // Nobody pressed a key, so nothing sounds.
        world.resource_mut::<Messages<GameEvent>>().clear();
    }
}
