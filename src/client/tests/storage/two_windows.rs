//! Two windows on one data folder lose nothing, and double nothing.

use crate::client::tests::harness::*;

#[test]
fn playing_in_one_window_keeps_the_run_that_another_closed_on() {
    let mut first = Player::on_classic();
    let mut second = first.relaunch_on(corridor());
    second.press(RIGHT).press(PAUSE).close();

    first.press(DOWN).end_game();
    first.relaunch().assert_shows("10 points");
}

#[test]
fn a_run_has_one_row_even_if_another_window_entered_it() {
    let mut first = Player::paused_in_corridor();
    let mut second = first.relaunch();
    second.click("My levels").click("Play").click("New game");
    assert_eq!(first.corridor_scores_in_file(), [10]);

    first
        .set_window_focused(true)
        .press(PAUSE)
        .wait_for_result();
    assert_eq!(first.corridor_scores_in_file(), [20]);
    assert_eq!(first.last_run().place, Some(1));
    assert!(first.last_run().best_other.is_none());
}

#[test]
fn a_second_window_shows_the_best_that_the_first_just_set() {
    let mut first = Player::on(corridor());
    let mut second = first.relaunch_on(corridor());
    first.press(RIGHT).wait_for_result();

    second.assert_does_not_show("20");
    second.set_window_focused(true).assert_shows("20");
}

#[test]
fn cleared_scores_stay_cleared_when_another_window_saves() {
    let mut first = Player::after_corridor();
    let mut second = first.relaunch();
    second.clear_scores();
    assert!(second.corridor_scores_in_file().is_empty());

    first
        .choose("Play again")
        .keys(&[FASTER, RIGHT])
        .wait_for_result();
    assert_eq!(first.corridor_scores_in_file(), [24]);
}

#[test]
fn a_window_that_is_behind_leaves_the_further_copy_of_a_run_alone() {
    let mut behind = Player::on(lane());
    behind.press(RIGHT).press(PAUSE);

    let mut ahead = behind.relaunch();
    ahead.continue_game().press(PAUSE).wait(2000).press(PAUSE);
    let further = ahead.saved_runs();
    let (_, points) = further[0];
    assert!(points > 30);

    behind.press(PAUSE).press(PAUSE).close();
    assert_eq!(behind.saved_runs(), further);
    behind.click("End game");
    assert_eq!(behind.saved_runs(), further);
}
