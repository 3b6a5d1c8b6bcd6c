//! The tables of scores.

use crate::{client::tests::harness::*, level::daily::Challenge};

#[test]
fn scores_and_settings_outlive_the_launch() {
    let mut player = Player::after_corridor();
    player
        .press(MUTE)
        .choose("Play again")
        .press(RIGHT)
        .wait_for_result();

    let mut again = player.relaunch();
    let table = again.records().table(&TableId::usual(&corridor()));
    assert_eq!(table.len(), 2);
    for entry in table {
        assert_eq!(entry.score, 20);
        assert_eq!(entry.length, 4);
        assert_eq!(entry.duration_ms, 800);
    }
    assert!(again.settings().muted);
    again.assert_does_not_show("Continue");
}

#[test]
fn choosing_a_row_plays_its_game_back() {
    let mut again = Player::after_corridor().relaunch();
    again
        .click("Scores")
        .choose("Watch, 1, 20")
        .assert_page("Watch");
}

#[test]
fn scores_open_on_the_level_last_played_and_list_the_others() {
    let mut player = Player::at_welcome();
    player
        .click("Scores")
        .assert_does_not_show("Watch the last game");
    player
        .play_out(built_in::named("pocket"), 2)
        .play_out(corridor(), 2);

    let mut again = player.relaunch();
    again
        .click("Scores")
        .assert_has_text("test")
        .assert_has_text("1")
        .assert_has_text("20");

    again.choose("Choose a level").click("Pocket");
    again
        .assert_page("Scores")
        .assert_has_text("Pocket")
        .assert_has_text("2");
}

#[test]
fn clearing_the_scores_keeps_the_best_of_the_daily_mix() {
    let mix = Challenge::Mix.level(TODAY);
    let mut player = Player::at_welcome();
    let best = player.play_out(mix.clone(), 3).points();
    assert!(best > 31, "it must not be a day of the calendar");

    player.clear_scores();
    assert!(player.scores_on(&mix).is_empty());
    player
        .relaunch()
        .click("Daily")
        .assert_has_text(&best.to_string());
}

#[test]
fn a_stray_enter_does_not_clear_the_scores() {
    let mut player = Player::after_corridor();
    player
        .go_to_your_data()
        .click("Clear scores…")
        .assert_focus_on("Keep them")
        .press(Enter);
    assert_eq!(player.corridor_scores_in_file(), [20]);
}
