//! Watching the autopilot play.

use crate::client::tests::harness::*;

#[test]
fn the_autopilot_enters_no_table_and_the_demo_rests_when_left_alone() {
    let mut player = Player::at_welcome();
    (0..160).for_each(|_| _ = player.frame(100));
    let rested = player.ticks();
    assert!(rested > 50 && player.wait(500).ticks() == rested);
    player.click("Autopilot").seek(u64::MAX);
    player.until(|player| player.page() == "Result");
    assert!(
        player.shows("The board is full!")
            && player.records().tables.is_empty()
            && player.summaries().is_empty()
    );
}

#[test]
fn the_autopilots_crash_is_its_own() {
    let mut player = Player::at_welcome();
    player.start_autopilot(level("", "###### #.o>## #.#### #*#### ######"));
    assert!(player.wait(2000).shows("The autopilot hit a wall"));
}
