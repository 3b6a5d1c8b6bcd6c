//! Choosing twists.

use crate::{client::tests::harness::*, game::twists::Twists};

/// The twists of the game on the board.
fn twists_in_play(player: &Player) -> Twists {
    player.view().rules().twists
}

#[test]
fn the_chooser_previews_the_focused_twist_beside_the_chosen_ones() {
    let mut player = Player::at_welcome();
    player.click("Twists").click("Stones");
    player.press(RIGHT).assert_focus_on("Swap").wait(400);
    assert_eq!(twists_in_play(&player), twists("stones swap"));
    assert!(player.view().is_playing());

    let ticks = player.ticks();
    assert!(player.wait(400).ticks() > ticks);
}

#[test]
fn the_chosen_twists_are_played_and_remembered_but_stay_out_of_the_demo() {
    let mut player = Player::at_welcome();
    player
        .click("Twists")
        .click("Stones")
        .choose("Drift")
        .click("Play");
    assert_eq!(twists_in_play(&player), twists("stones drift"));

    let mut again = player.relaunch();
    again.click("Twists").click("Play");
    assert_eq!(twists_in_play(&again), twists("stones drift"));

    let mut again = player.relaunch();
    again.click("Twists").click("Back");
    assert!(twists_in_play(&again).is_empty());
}

#[test]
fn a_twist_that_clashes_is_greyed_out_and_says_why() {
    let mut player = Player::at_welcome();
    player
        .click("Twists")
        .click("Warp")
        .assert_shows("Conflicts with Warp.");

    player.click("Crates").choose("Crates").click("Play");
    assert_eq!(twists_in_play(&player), twists("warp"));
}

#[test]
fn a_surprise_is_always_a_new_set_that_can_be_played() {
    let mut player = Player::at_welcome();
    player.click("Twists");
    for _ in 0..10 {
        let before = player.settings().twists;
        let surprise = player.click("Surprise me").settings().twists;
        assert_ne!(surprise, before);
        assert!(surprise.clash().is_none());
        assert!(surprise.iter().count() >= 2);
    }
}

#[test]
fn the_custom_game_and_versus_have_twists_of_their_own() {
    let mut player = Player::at_welcome();
    player
        .prefer_races()
        .click("Versus")
        .choose("Twists")
        .click("Keys")
        .click("Back")
        .click("Back");
    player
        .click("Custom")
        .click("Twists")
        .click("Holes")
        .click("Back")
        .click("Play");
    assert_eq!(twists_in_play(&player), twists("holes"));

    let mut again = player.relaunch();
    again.click("Versus").click("Play");
    assert_eq!(twists_in_play(&again), twists("keys"));
}

#[test]
fn the_chooser_offers_the_mode_above_the_tiles() {
    let mut player = Player::at_welcome();
    player.click("Twists");
    assert!(player.place_of("Mode").y < player.place_of("Stones").y);

    player
        .click("Keys")
        .click("Mode")
        .click("Play")
        .assert_shows("Pick up the key");
    assert_eq!(
        player.run().level,
        twisted(built_in::named("classic"), "keys")
    );
}
