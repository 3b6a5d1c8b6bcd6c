//! Keyboard layouts, modifier keys and input methods.

use crate::client::tests::harness::*;

#[test]
fn a_modifier_released_in_another_window_is_not_held_for_ever() {
    let mut player = Player::on_classic();
    assert_eq!(
        player
            .key_event(KeyCode::ControlLeft, Key::Control, ButtonState::Pressed)
            .keys(&[DOWN])
            .ticks(),
        0
    );
    for focused in [false, true] {
        player.send(WindowFocused {
            window: Entity::PLACEHOLDER,
            focused,
        });
    }
    assert_eq!(player.frame(0).keys(&[DOWN]).ticks(), 1);
}

#[test]
fn commands_work_through_an_input_method() {
    let mut player = Player::on_classic();
    assert!(
        player
            .key_event(KeyCode::KeyM, Key::Process, ButtonState::Pressed)
            .frame(0)
            .shows("Sound off")
    );
    assert_eq!(
        player
            .key_event(KeyCode::Equal, Key::Process, ButtonState::Pressed)
            .frame(0)
            .view()
            .pace()
            .step_ms(),
        170
    );
}

#[test]
fn steering_goes_by_position_and_commands_by_letter() {
    for typed in ["z", ",", "ц"] {
        assert_eq!(
            Player::on_classic()
                .type_key(KeyCode::KeyW, typed, false)
                .frame(20)
                .head(),
            [16, 4]
        );
    }
    let mut player = Player::on_classic();
    assert_eq!(
        player.type_key(KeyCode::KeyS, "p", false).frame(20).page(),
        "Running",
        "steering wins"
    );
    assert_eq!(
        player.type_key(KeyCode::KeyR, "p", false).frame(20).page(),
        "Paused",
        "Dvorak"
    );
    assert_eq!(
        player.type_key(KeyCode::KeyP, "з", false).frame(20).page(),
        "Countdown",
        "Russian"
    );
}
