//! The tables of scores.

use crate::client::tests::harness::*;

#[test]
fn scores_and_settings_outlive_the_launch() {
    let mut player = Player::finish_corridor();
    player
        .keys(&[KeyCode::KeyM, KeyCode::KeyY, RIGHT])
        .wait(1200);
    let mut again = player.relaunch();
    let table = again.records().table(&corridor().id());
    assert_eq!(
        table
            .iter()
            .map(|entry| (entry.score, entry.length, entry.duration_ms))
            .collect::<Vec<_>>(),
        [(20, 4, 800); 2]
    );
    assert!(again.world().resource::<Settings>().muted);
    assert!(!again.shows("Continue"));
    assert_eq!(again.click("Scores").keys(&[DOWN, Enter]).page(), "Watch");
}

#[test]
fn scores_open_on_the_level_last_played_and_list_the_others() {
    let mut player = Player::at_welcome();
    assert!(!player.click("Scores").shows("Watch the latest game"));
    player
        .play_out(built_in::named("pocket"), 2)
        .play_out(corridor(), 2);
    let mut again = player.relaunch();
    assert!(again.click("Scores").has_text("test") && again.has_text("1") && again.has_text("20"));
    assert!(
        again.keys(&[Enter]).click("Pocket").has_text("Pocket")
            && again.page() == "Scores"
            && again.has_text("2")
    );
}
