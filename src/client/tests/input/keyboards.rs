//! Keyboard layouts, modifier keys and input methods.

use bevy::input::keyboard::Key;

use crate::client::tests::harness::*;

/// Presses the key at a position, on a layout where it types `letter`.
fn press_typing(player: &mut Player, position: KeyCode, letter: &str) {
    player
        .send(key_press_meaning(position, Key::Character(letter.into())))
        .frame(FRAME_MS);
}

#[test]
fn steering_goes_by_position() {
    // What French, Dvorak and Russian keyboards have in the place of W.
    for letter in ["z", ",", "ц"] {
        let mut player = Player::on_classic();
        press_typing(&mut player, KeyCode::KeyW, letter);
        assert_eq!(player.head(), [16, 4], "{letter}");
    }
}

#[test]
fn commands_go_by_letter() {
    let mut player = Player::on_classic();
    press_typing(&mut player, KeyCode::KeyS, "p");
    assert_eq!(player.page(), "Running", "steering wins");

    press_typing(&mut player, KeyCode::KeyR, "p");
    assert_eq!(player.page(), "Paused", "Dvorak has P there");

    press_typing(&mut player, KeyCode::KeyP, "з");
    assert_eq!(
        player.page(),
        "Countdown",
        "Russian has no P, so the position counts"
    );
}

#[test]
fn a_modifier_released_in_another_window_is_not_held_for_ever() {
    let mut player = Player::on_classic();
    player
        .send_both_ways(key_press_meaning(KeyCode::ControlLeft, Key::Control))
        .press(DOWN);
    assert_eq!(player.ticks(), 0);

    player
        .set_window_focused(false)
        .set_window_focused(true)
        .press(DOWN);
    assert_eq!(player.ticks(), 1);
}

#[test]
fn commands_work_through_an_input_method() {
    let mut player = Player::on_classic();
    player
        .send_both_ways(key_press_meaning(MUTE, Key::Process))
        .frame(0)
        .assert_shows("Sound off");

    player
        .send_both_ways(key_press_meaning(KeyCode::Equal, Key::Process))
        .frame(0);
    assert_eq!(player.view().pace().step_ms(), 170);
}
