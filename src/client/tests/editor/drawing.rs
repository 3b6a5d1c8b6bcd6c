//! Drawing a level, with each device.

use crate::client::tests::harness::*;
use KeyCode::{Digit2, Digit6, KeyR};

#[test]
fn keys_and_a_gamepad_draw_too() {
    let mut player = Player::in_editor();
    player.keys(&[Digit2, UP, Enter, RIGHT, RIGHT, Space, Digit6, RIGHT, Enter]);
    assert_eq!(player.row(6), "#......###*...#");

    let entity = player.world().spawn(Gamepad::default()).id();
    use GamepadButton::*;
    for button in [DPadLeft, East, DPadLeft, South, South] {
        player
            .world()
            .write_message(GamepadButtonStateChangedEvent {
                entity,
                button,
                state: ButtonState::Pressed,
            });
        player.frame(0);
    }
    assert_eq!(player.row(6), "#......##.*...#");
    assert_eq!(player.keys(&[Escape, Escape]).page(), "OwnLevels");
}

#[test]
fn one_finger_draws_and_two_zoom_without_a_mark() {
    use TouchPhase::*;
    let mut player = Player::in_editor();
    player.world().resource_mut::<Host>().has_touch = true;
    player.resize(390, 664, 1.0);
    let [left, right] = [player.on_map(5, 3), player.on_map(9, 3)];
    let cell = player.world().resource::<Viewport>().cell_pixels();
    assert!(cell >= 24.0, "{cell}");
    player
        .finger(1, Started, left)
        .finger(1, Moved, right)
        .finger(1, Ended, right);
    assert_eq!(player.row(3), "#....#####....#");

    let [left, right] = [player.on_map(5, 5), player.on_map(9, 5)];
    player
        .finger(2, Started, left)
        .finger(3, Started, right)
        .finger(3, Moved, 2.0 * right - left);
    player.finger(2, Ended, left).finger(3, Ended, right);
    assert_eq!(player.row(5), "#.............#");
    assert!(player.world().resource::<Viewport>().cell_pixels() >= 2.0 * cell - 1.0);
}

#[test]
fn a_flaw_shows_as_it_is_drawn_and_is_neither_tried_nor_saved() {
    let mut player = Player::in_editor();
    player
        .click("Food")
        .draw(&[(10, 3)])
        .click("Box")
        .draw(&[(9, 2), (11, 4)]);
    assert!(player.shows("No snake can reach"));
    let flaw = player
        .world()
        .resource::<crate::client::editor::Review>()
        .level
        .clone()
        .unwrap_err();
    assert_eq!(flaw.cell, Some(Cell::new(10, 3)));
    assert_eq!(player.keys(&[KeyR]).click("Save").page(), "Editor");
    assert!(player.click("Erase").draw(&[(9, 3)]).shows("dead end"));
}

#[test]
fn a_built_in_level_is_a_start_for_another() {
    let mut player = Player::at_welcome();
    player
        .click("Own levels")
        .click("Start from…")
        .keys(&[RIGHT])
        .keys(&[Enter]);
    assert_eq!(
        *player.draft(),
        Sketch {
            name: "My Classic".into(),
            ..Sketch::of(&built_in::named("classic"))
        }
    );
}
