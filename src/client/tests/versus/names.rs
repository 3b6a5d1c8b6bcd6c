//! The names of the people in a match.

use crate::client::{platform::TextEntered, tests::harness::*};

/// A player on the Versus screen, who has called the person on WASD Ana.
fn with_ana_on_wasd() -> Player {
    let mut player =
        Player::with_settings(json!({"lineup": ["arrows", "wasd"], "arena": "arena-open"}));
    player.choose("Versus").choose("Names");
    player.fill_in("WASD", "Ana").assert_page("Names");
    player.press(Escape);
    player
}

#[test]
fn a_name_is_kept_and_used_all_through_a_match() {
    let mut player = with_ana_on_wasd().close().relaunch();
    player.choose("Versus").assert_shows("Ana").choose("Play");

    player.press(KeyCode::KeyD).wait_for_result();
    player
        .assert_shows("Ana hit a wall")
        .assert_shows("Player 1 wins the round");

    // The saved match has its own copy of the names.
    player.settings_mut().names.clear();
    let mut player = player.close().relaunch();
    player.continue_game().assert_shows("Ana hit a wall");
}

#[test]
fn a_name_from_a_pages_field_that_is_too_long_is_refused_and_braces_are_only_text() {
    let mut player = with_ana_on_wasd();
    player.choose("Names").choose("WASD");
    let enter = |player: &mut Player, text: &str| {
        player.world().write_message(TextEntered(text.to_owned()));
        player.settle().settle();
    };
    enter(&mut player, "Thirteen long");
    player.assert_shows("up to 12");
    enter(&mut player, "{ $other }");
    assert_eq!(player.settings().names, ["", "{ $other }"]);
    player.assert_has_text("{ $other }");
}

#[test]
fn a_name_from_an_earlier_release_stays_the_players_own_when_a_guest_takes_their_row() {
    let old = json!({"lineup": ["arrows", "wasd"], "names": ["Mei", "Ana"]});
    let mut player = Player::with_settings(old);
    player.choose("Versus").assert_shows("Mei").choose("Names");
    player.focus_on("WASD").press(UP).press(Enter).settle();
    player.type_text("Guest").press(Enter).settle();

    let again = player.close().relaunch();
    assert_eq!(again.settings().names, ["Guest", "Ana"]);
    assert_eq!(again.settings().own_name(), "Mei");
}

#[test]
fn the_replay_of_a_round_has_the_players_names() {
    let mut player = with_ana_on_wasd();
    player.choose("Play").press(KeyCode::KeyD).wait_for_result();

    let mut again = player.close().relaunch();
    again.click("Scores").choose("Watch the last game");
    again.assert_has_text("Ana").wait_for_page("End of replay");
    again.assert_shows("Player 1 wins the round");
}
