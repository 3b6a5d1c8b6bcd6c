//! When sounds are played, and when gamepads rumble. `audio/tests.rs` measures the sounds themselves.

use bevy::input::gamepad::GamepadRumbleRequest;

use crate::client::tests::harness::*;

#[test]
fn a_menu_sounds_when_the_player_moves_or_chooses_and_not_when_it_opens() {
    let mut player = Player::at_welcome();
    assert!(player.wait(500).take_sounds().is_empty());
    assert_eq!(player.press(DOWN).take_sounds(), ["MenuMove"]);

    // Choosing Modes and moving there each put a new board beside the menu.
    player.focus_on("Modes").take_sounds();
    assert_eq!(player.press(Enter).take_sounds(), ["MenuChoose"]);
    assert_eq!(player.press(DOWN).take_sounds(), ["MenuMove"]);
}

#[test]
fn a_countdown_has_three_beats_and_a_go() {
    let mut player = Player::at_welcome();
    player.start_match(built_in::named("arena-open"), 1);
    player.wait_for_tick(1);
    assert_eq!(player.take_sounds(), ["Beat", "Beat", "Beat", "Go"]);
}

#[test]
fn a_sound_that_repeats_varies_and_none_cuts_the_last_one_off_or_stays_for_ever() {
    let mut player = Player::at_welcome();
    player.press(DOWN).press(UP).press(DOWN);
    assert_eq!(player.count_named("MenuMove sound"), 3);
    let first_pitch = player.sounds[0].1.speed;
    assert!(
        player
            .sounds
            .iter()
            .any(|(_, played)| played.speed != first_pitch)
    );

    assert_eq!(player.wait(1200).count_named("MenuMove sound"), 0);
}

/// Plays the corridor with a gamepad or the keys, and returns the strength of each rumble.
fn rumbles_in_corridor(player: &mut Player, uses_gamepad: bool) -> Vec<f32> {
    let gamepad = player.start_solo(corridor()).plug_in_gamepad();
    if uses_gamepad {
        player.push_button(gamepad, GamepadButton::DPadRight);
    } else {
        player.send(key_press(RIGHT));
    }

    let mut strengths = Vec::new();
    while player.page() != "Result" {
        let world = player.frame(FRAME_MS).world();
        for request in world.resource_mut::<Messages<_>>().drain() {
            if let GamepadRumbleRequest::Add { intensity, .. } = request {
                strengths.push(intensity.weak_motor + intensity.strong_motor);
            }
        }
    }
    strengths
}

#[test]
fn only_the_gamepad_that_steers_rumbles_for_each_bite_and_the_crash() {
    assert_eq!(
        rumbles_in_corridor(&mut Player::at_welcome(), true),
        [0.7; 3]
    );
    assert!(rumbles_in_corridor(&mut Player::at_welcome(), false).is_empty());
}

#[test]
fn the_volume_and_muting_hold_for_every_sound_and_rumble() {
    let mut quiet = Player::with_settings(json!({"volume": 5}));
    assert_eq!(rumbles_in_corridor(quiet.press(DOWN), true), [0.5; 3]);
    assert!(quiet.sounds.len() > 3);
    for (name, played) in &quiet.sounds {
        assert_eq!(played.volume.to_linear(), 0.25, "{name}");
    }

    let mut muted = Player::with_settings(json!({"muted": true}));
    assert!(rumbles_in_corridor(muted.press(DOWN), true).is_empty());
    assert!(muted.take_sounds().is_empty());
}
