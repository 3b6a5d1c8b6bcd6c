//! Gamepads, which may come and go at any moment.

use crate::client::tests::harness::*;

#[test]
fn a_gamepad_plugged_in_late_works_the_menu_and_the_snake() {
    let mut player = Player::at_welcome();
    let entity = player.wait(100).world().spawn(Gamepad::default()).id();
    for button in [GamepadButton::South, GamepadButton::DPadDown] {
        player
            .world()
            .write_message(GamepadButtonStateChangedEvent {
                entity,
                button,
                state: ButtonState::Pressed,
            });
    }
    assert_eq!(player.frame(20).head(), [5, 9]);
    player
        .world()
        .get_mut::<Gamepad>(entity)
        .unwrap()
        .analog_mut()
        .set(GamepadAxis::LeftStickX, -1.0);
    assert_eq!(player.wait(200).head(), [4, 9]);
}

#[test]
fn unplugging_a_gamepad_leaves_the_other_its_own_snake() {
    let mut player = with_settings(r#""lineup": ["gamepad", "gamepad", null, null]"#);
    let mut pads = [0; 2].map(|_| player.world().spawn(Gamepad::default()).id());
    pads.sort();
    player
        .click("Versus")
        .keys(&[Enter])
        .world()
        .entity_mut(pads[0])
        .remove::<Gamepad>();
    let (entity, button, state) = (pads[1], GamepadButton::DPadRight, ButtonState::Pressed);
    player
        .world()
        .write_message(GamepadButtonStateChangedEvent {
            entity,
            button,
            state,
        });
    let turns = player
        .frame(0)
        .view()
        .snakes()
        .map(SnakeView::next_turn)
        .collect::<Vec<_>>();
    assert_eq!(turns, [None, Some(Heading::Right)]);
}
