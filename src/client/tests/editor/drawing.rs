//! Drawing a level, with each device.

use crate::{
    client::{editor::Review, tests::harness::*},
    level::Sketch,
};

// The keys that take up two of the tools.
const LINE_TOOL: KeyCode = KeyCode::Digit2;
const FOOD_TOOL: KeyCode = KeyCode::Digit6;

#[test]
fn keys_draw_on_the_map() {
    let mut player = Player::in_editor();
    // The cursor starts in the middle. A line takes a press at each end, and Space is as good as
    // Enter.
    player
        .press(LINE_TOOL)
        .assert_focus_on("Map")
        .keys(&[UP, Enter, RIGHT, RIGHT, KeyCode::Space]);
    player.keys(&[FOOD_TOOL, RIGHT, Enter]);
    assert_eq!(player.draft_row(6), "#......###*...#");
}

#[test]
fn a_gamepad_goes_between_the_map_and_the_tools() {
    let mut player = Player::in_editor();
    player.keys(&[LINE_TOOL, UP, Enter, RIGHT, RIGHT, Enter, FOOD_TOOL, RIGHT]);
    assert_eq!(player.draft_row(6), "#......###....#");

    let gamepad = player.plug_in_gamepad();
    let steps = [
        // Back onto the end of the line.
        (GamepadButton::DPadLeft, "Map"),
        (GamepadButton::East, "Apple"),
        (GamepadButton::DPadLeft, "Erase"),
        (GamepadButton::South, "Map"),
        (GamepadButton::South, "Map"),
    ];
    for (button, focus) in steps {
        player
            .push_button(gamepad, button)
            .settle()
            .assert_focus_on(focus);
    }
    assert_eq!(player.draft_row(6), "#......##.....#");

    player.press(Escape).assert_focus_on("Erase");
    player.press(Escape).assert_page("OwnLevels");
}

fn in_editor_on_phone() -> Player {
    let mut player = Player::in_editor();
    player.set_touch_screen(true).resize(390, 664);
    player
}

#[test]
fn one_finger_draws_on_cells_that_are_large_enough_for_it() {
    let mut player = in_editor_on_phone();
    assert!(player.draft_cell_size() >= 24.0);

    let left = player.draft_pixel(5, 3);
    let right = player.draft_pixel(9, 3);
    player.touch(TouchPhase::Started, left).frame(0);
    player.touch(TouchPhase::Moved, right).frame(0);
    player.touch(TouchPhase::Ended, right).frame(0);
    assert_eq!(player.draft_row(3), "#....#####....#");
}

#[test]
fn two_fingers_zoom_without_a_mark() {
    let mut player = in_editor_on_phone();
    let cell_size = player.draft_cell_size();
    let left = player.draft_pixel(5, 5);
    let right = player.draft_pixel(9, 5);
    let twice_as_far = right + (right - left);

    player.finger(1, TouchPhase::Started, left).frame(0);
    player.finger(2, TouchPhase::Started, right).frame(0);
    player.finger(2, TouchPhase::Moved, twice_as_far).frame(0);
    player.finger(1, TouchPhase::Ended, left).frame(0);
    player.finger(2, TouchPhase::Ended, right).frame(0);

    assert_eq!(player.draft_row(5), "#.............#");
    assert!(player.draft_cell_size() >= 2.0 * cell_size - 1.0);
}

#[test]
fn a_flaw_shows_as_it_is_drawn_and_is_neither_tried_nor_saved() {
    let mut player = Player::in_editor();
    player.click("Apple").draw(&[(10, 3)]);
    player
        .click("Box")
        .draw(&[(9, 2), (11, 4)])
        .assert_shows("No snake can reach");

    let review = player.world().resource::<Review>();
    let flaw = review.level.as_ref().unwrap_err();
    assert_eq!(flaw.cell, Some(Cell::new(10, 3)));

    player.press(RESTART).assert_page("Editor");
    player.click("Save").assert_page("Editor");

    player
        .click("Erase")
        .draw(&[(9, 3)])
        .assert_shows("dead end");
}

#[test]
fn a_built_in_level_is_a_start_for_another() {
    let mut player = Player::at_welcome();
    player
        .click("My levels")
        .click("Templates")
        .choose("Classic");

    let expected = Sketch {
        name: "My Classic".into(),
        ..Sketch::of(&built_in::named("classic"))
    };
    assert_eq!(*player.draft(), expected);
}
