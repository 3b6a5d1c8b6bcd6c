//! Gamepads, which may come and go at any moment.

use crate::client::tests::harness::*;

#[test]
fn a_gamepad_plugged_in_late_works_the_menu_and_the_snake() {
    let mut player = Player::at_welcome();
    let gamepad = player.wait(100).plug_in_gamepad();

    player
        .assert_focus_on("Play")
        .push_button(gamepad, GamepadButton::South)
        .push_button(gamepad, GamepadButton::DPadDown)
        .frame(FRAME_MS);
    assert_eq!(player.head(), [5, 9]);

    let mut sticks = player.world().get_mut::<Gamepad>(gamepad).unwrap();
    sticks.analog_mut().set(GamepadAxis::LeftStickX, -1.0);
    assert_eq!(player.wait(200).head(), [4, 9]);
}

#[test]
fn unplugging_a_gamepad_leaves_the_other_its_own_snake() {
    let mut player = Player::with_settings(json!({"lineup": ["gamepad", "gamepad", null, null]}));
    // Gamepads take their seats in the order of their entities.
    let mut gamepads = [player.plug_in_gamepad(), player.plug_in_gamepad()];
    gamepads.sort();
    let [first, second] = gamepads;
    player.prefer_open_field().click("Versus").choose("Play");

    player.world().entity_mut(first).remove::<Gamepad>();
    player
        .push_button(second, GamepadButton::DPadRight)
        .frame(0);

    assert_eq!(player.view().snake(Seat(0)).next_turn(), None);
    assert_eq!(
        player.view().snake(Seat(1)).next_turn(),
        Some(Heading::Right)
    );
}
