//! Two windows on one data folder lose nothing, and double nothing.

use crate::client::tests::harness::*;

#[test]
fn playing_in_one_window_keeps_the_run_that_another_closed_on() {
    let mut second = Player::on_classic();
    let mut first = Player::launch(
        Opening::Level {
            level: corridor(),
            file: None,
        },
        second.folder.clone(),
    );
    first.keys(&[RIGHT]).keys(&[Space]).close();
    second.keys(&[DOWN]).end_game();
    assert!(second.relaunch().shows("10 points"));
}

#[test]
fn a_run_has_one_row_even_if_another_window_entered_it() {
    let mut first = Player::paused_with_points();
    first
        .relaunch()
        .click("Own levels")
        .click("Play")
        .click("New game");
    assert_eq!(first.rows(), [10]);
    let last = first.focus().keys(&[Space]).wait(2400).last_run();
    assert_eq!((last.place, last.rival_score), (Some(1), 0));
    assert_eq!(first.rows(), [20]);
}

#[test]
fn a_second_window_shows_the_best_that_the_first_just_set() {
    let mut first = Player::on(corridor());
    let mut second = Player::launch(
        Opening::Level {
            level: corridor(),
            file: None,
        },
        first.folder.clone(),
    );
    first.keys(&[RIGHT]).wait(1200);
    assert!(!second.shows("20") && second.focus().shows("20"));
}

#[test]
fn cleared_scores_stay_cleared_when_another_window_saves() {
    let mut other = Player::finish_corridor();
    let mut player = other.relaunch();
    assert_eq!(
        player
            .click("Settings")
            .click("Your data")
            .click("Clear scores…")
            .keys(&[Enter])
            .rows(),
        [20]
    );
    assert_eq!(
        player.click("Clear scores…").click("Clear them").rows(),
        [0; 0]
    );
    assert_eq!(
        other
            .keys(&[KeyCode::KeyY, KeyCode::F3, RIGHT])
            .wait(1200)
            .rows(),
        [24]
    );
}

#[test]
fn a_window_that_is_behind_leaves_the_further_copy_of_a_run_alone() {
    let mut behind = Player::on(lane());
    behind.keys(&[RIGHT]).keys(&[Space]);
    let mut ahead = behind.relaunch();
    ahead
        .keys(&[Enter])
        .wait(100)
        .keys(&[Space])
        .wait(2000)
        .keys(&[Space]);
    let further = ahead.saved_runs();
    assert!(further[0].1 > 30);

    behind.keys(&[Space]).keys(&[Space]).close();
    assert_eq!(behind.saved_runs(), further);
    behind.click("End game");
    assert_eq!(behind.saved_runs(), further);
}
