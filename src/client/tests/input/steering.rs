//! Steering: every press counts, once and in order.

use crate::client::tests::harness::*;

#[test]
fn the_board_waits_for_a_key_that_is_not_backwards() {
    let mut player = Player::on_classic();
    player
        .keys(&[LEFT, FASTER])
        .wait(1000)
        .assert_page("Waiting");
    assert_eq!(player.ticks(), 0);
    assert_eq!(player.view().pace().step_ms(), 170);

    player.press(DOWN);
    assert_eq!(player.head(), [16, 6]);
}

#[test]
fn two_turns_in_one_frame_both_happen() {
    let mut player = Player::on_classic();
    player.press(RIGHT).keys(&[UP, LEFT]).wait(400);
    assert_eq!(player.head(), [16, 4]);
    assert!(player.view().is_playing());
}

#[test]
fn a_tap_is_one_turn_in_a_frame_of_no_ticks_or_of_two() {
    let mut player = Player::on(level("step_ms = 20", &open_field(40, 8, Cell::new(0, 1))));
    player.press(RIGHT).frame(40).frame(40);
    let [x, y] = player.head();

    player.send(key_press(DOWN)).frame(40);
    assert_eq!(player.head(), [x, y + 2]);

    player.send(key_press(RIGHT)).frame(0).frame(20).frame(20);
    assert_eq!(player.head(), [x + 2, y + 2]);
}

#[test]
fn a_held_key_queues_nothing() {
    let mut player = Player::on_classic();
    player.press(RIGHT).send(key_repeat(UP)).wait(200);
    assert_eq!(player.snake().heading(), Heading::Right);
}

/// Runs into a wall, and presses a key this long after the fatal tick was due. Only Down is safe.
fn turn_late(late_ms: u64, key: KeyCode) -> Player {
    let mut player = Player::on(level("", "##### #>.## #..## #*.## #####"));
    player.press(RIGHT).wait(200 + late_ms).press(key);
    player
}

#[test]
fn a_fatal_tick_waits_a_tenth_of_a_second_for_a_turn() {
    let in_time = turn_late(60, DOWN);
    assert_eq!(in_time.ticks(), 2);
    assert!(in_time.view().is_playing());

    let too_late = turn_late(120, DOWN);
    assert_eq!(too_late.ticks(), 2);
    assert!(!too_late.view().is_playing());
}

#[test]
fn a_late_turn_that_kills_too_is_held_like_any_other_but_earns_no_more_time() {
    let held = turn_late(60, UP);
    assert_eq!(held.ticks(), 1);
    assert!(held.view().is_playing());

    let out_of_time = turn_late(80, UP);
    assert_eq!(out_of_time.ticks(), 2);
    assert!(!out_of_time.view().is_playing());
}

#[test]
fn setting_off_backwards_gets_a_hint() {
    let mut player = Player::on_classic();
    player
        .press(LEFT)
        .assert_page("Waiting")
        .assert_shows("can’t go backwards");
    assert!(player.announcement().contains("can’t go backwards"));
    assert_eq!(player.press(UP).head(), [16, 4]);
}

fn shows_key_legend(player: &mut Player) -> bool {
    let world = player.settle().world();
    let mut nodes = world.query::<(&Name, &InheritedVisibility)>();
    nodes
        .iter(world)
        .any(|(name, visibility)| name.as_str() == "Key legend" && visibility.get())
}

#[test]
fn the_key_legend_goes_once_the_keys_were_used_and_returns_in_a_pause() {
    let mut player = Player::on_classic();
    assert!(shows_key_legend(&mut player));
    assert!(!shows_key_legend(player.press(RIGHT).press(DOWN)));
    assert!(shows_key_legend(player.press(PAUSE)));
    assert!(!shows_key_legend(&mut player.relaunch_on(arcade())));
}
