//! Files that earlier releases wrote keep working.

use crate::client::tests::harness::*;

#[test]
fn the_first_releases_unfinished_run_is_continued_and_entered_once() {
    let unfinished = unsteered_replay(&corridor(), 7, 1, 1).encode().unwrap();
    let first_launch = Player::with_files(&[("replays/unfinished.replay", &unfinished)]);

    let mut player = first_launch.relaunch();
    player.continue_game().press(PAUSE).wait_for_result();
    assert_eq!(player.corridor_scores_in_file(), [20]);
    player.relaunch().assert_does_not_show("Continue");
}

#[test]
fn a_run_that_was_saved_under_the_first_rules_continues_under_them() {
    let replay = include_str!("../../../../tests/replays/first-rules/mirror-first-food.replay");
    let saved_run = json!({
        "format": 1,
        "id": 1,
        "day": TODAY,
        "duration_ms": 0,
        "replay": replay,
        "has_ended": false,
    });
    let mut player = Player::with_files(&[("runs/1.json", &saved_run.to_string())]);

    if player.continue_game().page() == "Paused" {
        player.choose("End game");
    }
    assert_eq!(
        player.on_disk().latest(),
        Some(Replay::decode(replay).unwrap())
    );
}
