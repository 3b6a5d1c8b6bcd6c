//! Steering by the snake's own left and right, with two keys or the two halves of a screen.

use crate::client::tests::harness::*;

/// A player who steers by turns, and whose board waits.
fn turning_on(level: Level) -> Player {
    let mut player = Player::with_settings(json!({"steering": "turns"}));
    player.start_solo(level);
    player
}

#[test]
fn the_first_key_sets_off_and_two_quick_ones_make_a_u_turn() {
    let mut player = turning_on(built_in::named("classic"));
    assert_eq!(player.press(LEFT).head(), [17, 5]);

    player.keys(&[RIGHT, RIGHT]).wait_for_tick(3);
    assert_eq!(player.head(), [16, 6]);

    player.press(LEFT).press(LEFT).wait_for_tick(5);
    assert_eq!(player.head(), [17, 7]);
}

#[test]
fn the_first_key_turns_a_snake_that_faces_a_wall() {
    let mut player = turning_on(level("", "##### #...# #.o># #...# #####"));
    assert_eq!(player.press(LEFT).head(), [3, 1]);
}

#[test]
fn each_half_of_a_phone_turns_once_though_the_finger_slides() {
    let mut player = turning_on(built_in::named("classic"));
    player.set_touch_screen(true).resize(390, 664);
    let left = Vec2::new(60.0, 300.0);

    player.tap(left).wait_for_tick(2);
    player.swipe(left, Vec2::new(90.0, 0.0)).wait_for_tick(4);
    assert_eq!(player.snake().heading(), Heading::Up);

    player.tap(Vec2::new(330.0, 300.0)).wait_for_tick(5);
    assert_eq!(player.snake().heading(), Heading::Right);
}

#[test]
fn step_by_step_the_middle_and_up_go_straight_on() {
    let mut player = Player::with_settings(json!({"steering": "turns", "clock": "step-by-step"}));
    player.start_solo(built_in::named("classic"));
    player.press(RIGHT).press(UP);
    player
        .set_touch_screen(true)
        .resize(390, 664)
        .choose("Resume")
        .wait(1000);
    player.tap(Vec2::new(195.0, 300.0)).wait(400);
    assert_eq!(player.head(), [16, 8]);
}

#[test]
fn people_who_share_a_keyboard_keep_their_four_keys() {
    let mut player = Player::with_settings(json!({"steering": "turns"}));
    player.set_lineup(json!(["arrows", "wasd", null, null]));
    player.prefer_races().click("Versus").choose("Play");
    assert_eq!(player.snake().heading(), Heading::Down);

    player.keys(&[RIGHT, KeyCode::KeyD]).wait_for_tick(1);
    assert_eq!(player.snake().heading(), Heading::Right);
}

/// Presses Left until the focus is on a label, and then Right.
fn choose_with_two_keys(player: &mut Player, label: &str) {
    player.until(|player| player.is_focus_on(label) || player.press(LEFT).is_focus_on(label));
    player.press(RIGHT);
}

#[test]
fn two_keys_play_resume_play_again_and_find_their_way_through_the_menus() {
    let mut player = Player::with_settings(json!({"steering": "turns"}));
    player.press(RIGHT).assert_page("Waiting").press(LEFT);
    player.set_window_focused(false).set_window_focused(true);
    player.assert_page("Paused").press(RIGHT).wait_for_result();

    player
        .send(key_repeat(RIGHT))
        .frame(0)
        .assert_page("Result");
    player.press(RIGHT).assert_page("Waiting");
    player.press(LEFT).wait_for_result();
    for label in ["Menu", "Settings", "Back"] {
        choose_with_two_keys(&mut player, label);
    }
    player.assert_page("Welcome");
}

#[test]
fn a_player_with_more_keys_can_still_lower_a_value() {
    let mut player = Player::with_settings(json!({"steering": "turns"}));
    player.click("Settings").focus_on("Volume").press(LEFT);
    assert_eq!(player.settings().volume, 6);

    // This choice is spawned again whenever it changes.
    player.choose("Steering and assists").focus_on("Game pace");
    assert!(!player.press(RIGHT).press(LEFT).settings().clock.is_assist());
}

#[test]
fn on_a_phone_on_its_side_the_halves_are_those_of_the_whole_screen() {
    let mut player = turning_on(built_in::named("classic"));
    player.set_touch_screen(true).resize(844, 390);
    let on_the_panel = Vec2::new(60.0, 80.0);

    player.tap(on_the_panel).wait_for_tick(2);
    player.tap(Vec2::new(440.0, 100.0)).wait_for_tick(4);
    assert_eq!(player.snake().heading(), Heading::Down);
    player.tap(on_the_panel).wait_for_tick(6);
    assert_eq!(player.snake().heading(), Heading::Right);

    let faster = player.place_of("+");
    player.tap(faster).wait_for_tick(8);
    assert_eq!(player.snake().heading(), Heading::Right);
}
