//! Watching the autopilot play.

use crate::client::tests::harness::*;

#[test]
fn the_autopilot_enters_no_table() {
    let mut player = Player::at_welcome();
    player.click("Autopilot").seek(u64::MAX);
    player.until(|player| player.page() == "Result");

    player.assert_shows("You filled the board!");
    assert!(player.records().tables.is_empty());
    assert!(player.summaries().is_empty());
}

#[test]
fn the_autopilots_crash_is_its_own() {
    let trap = level("", "###### #.o>## #.#### #*#### ######");
    let mut player = Player::at_welcome();
    player
        .start_autopilot(trap)
        .wait_for_result()
        .assert_shows("The autopilot hit a wall");
}
