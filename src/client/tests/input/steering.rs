//! Steering: every press counts, once and in order.

use crate::client::tests::harness::*;

#[test]
fn a_fatal_tick_waits_a_tenth_of_a_second_for_a_turn() {
    let outcome = |late_ms: u64, turn: KeyCode| {
        let mut player = Player::on(level("", "##### #>.## #..## #*.## #####"));
        player.keys(&[RIGHT]).wait(200 + late_ms).keys(&[turn]);
        (player.ticks(), player.view().is_playing())
    };
    assert_eq!(outcome(60, DOWN), (2, true));
    assert_eq!(
        outcome(60, UP),
        (1, true),
        "a turn that kills too is held like any other"
    );
    assert_eq!(outcome(80, UP), (2, false), "but earns no more time");
    assert_eq!(outcome(120, DOWN), (2, false));
}

#[test]
fn the_board_waits_for_a_key_that_is_not_backwards() {
    let mut player = Player::on_classic();
    player.keys(&[LEFT, KeyCode::F3]).wait(1000);
    assert_eq!(
        (
            player.page(),
            player.ticks(),
            player.view().pace().step_ms()
        ),
        ("Waiting", 0, 170)
    );
    assert_eq!(player.keys(&[DOWN]).head(), [16, 6]);
}

#[test]
fn two_turns_in_one_frame_both_happen() {
    let mut player = Player::on_classic();
    assert_eq!(
        player.keys(&[RIGHT]).keys(&[UP, LEFT]).wait(400).head(),
        [16, 4]
    );
    assert!(player.view().is_playing());
}

#[test]
fn a_tap_is_one_turn_in_a_frame_of_no_ticks_or_of_two() {
    let mut player = Player::on(level(
        "step_ms = 20",
        &format!(
            "{0} >{1} {0} {0} {0} {0} {0} {0}",
            ".".repeat(40),
            ".".repeat(39)
        ),
    ));
    player.keys(&[RIGHT]).frame(40).frame(40);
    let [x, y] = player.head();
    assert_eq!(
        player.type_key(DOWN, "", false).frame(40).head(),
        [x, y + 2]
    );
    assert_eq!(
        player
            .type_key(RIGHT, "", false)
            .frame(0)
            .frame(20)
            .frame(20)
            .head(),
        [x + 2, y + 2]
    );
}

#[test]
fn a_held_key_queues_nothing() {
    let mut player = Player::on_classic();
    assert_eq!(
        player
            .keys(&[RIGHT])
            .type_key(UP, "", true)
            .wait(200)
            .snake()
            .heading(),
        Heading::Right
    );
}
