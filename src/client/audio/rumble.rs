//! Shaking a player's gamepad when their snake eats or crashes.

use std::time::Duration;

use bevy::{
    input::gamepad::{GamepadRumbleIntensity, GamepadRumbleRequest},
    prelude::*,
};

use crate::{
    client::{run::GamepadsInHand, settings::Settings},
    game::GameEvent,
};

const BITE: Duration = Duration::from_millis(70);
const CRASH: Duration = Duration::from_millis(300);

/// Asks for a short buzz for each bite, and a heavy one for each crash. Both follow the volume.
pub(super) fn rumble_gamepads(
    mut events: MessageReader<GameEvent>,
    in_hand: Option<Single<&GamepadsInHand>>,
    settings: Res<Settings>,
    mut requests: MessageWriter<GamepadRumbleRequest>,
) {
    let strength = settings.loudness();
    for &event in events.read() {
        let (seat, duration, intensity) = match event {
            GameEvent::Ate { seat, .. } => {
                (seat, BITE, GamepadRumbleIntensity::weak_motor(strength))
            }
            GameEvent::Crashed { seat } => {
                (seat, CRASH, GamepadRumbleIntensity::strong_motor(strength))
            }
            _ => continue,
        };
        if strength > 0.0
            && let Some(in_hand) = &in_hand
            && let Some(gamepad) = in_hand.of(seat)
        {
            requests.write(GamepadRumbleRequest::Add {
                gamepad,
                duration,
                intensity,
            });
        }
    }
}
