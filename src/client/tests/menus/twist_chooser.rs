//! Choosing twists.

use crate::client::tests::harness::*;

#[test]
fn the_chooser_previews_the_focused_twist_and_plays_the_chosen_ones() {
    let mut player = Player::at_welcome();
    player
        .click("Twists")
        .click("Stones")
        .keys(&[RIGHT])
        .wait(400);
    assert_eq!(
        (player.view().rules().twists, player.view().is_playing()),
        (twists("stones swap"), true)
    );
    let before = player.ticks();
    assert!(player.wait(400).ticks() > before);
    assert_eq!(
        player
            .keys(&[DOWN])
            .keys(&[Enter])
            .click("Play")
            .view()
            .rules()
            .twists,
        twists("stones drift")
    );
    assert_eq!(
        player
            .relaunch()
            .click("Twists")
            .click("Play")
            .view()
            .rules()
            .twists,
        twists("stones drift")
    );
    assert_eq!(
        player
            .relaunch()
            .click("Twists")
            .click("Back")
            .view()
            .rules()
            .twists,
        twists("")
    );
}

#[test]
fn a_twist_that_clashes_is_greyed_out_and_says_why() {
    let mut player = Player::at_welcome();
    assert!(
        player
            .click("Twists")
            .click("Warp")
            .shows("Does not go with Warp.")
    );
    assert_eq!(
        player
            .click("Crates")
            .keys(&[Enter])
            .click("Play")
            .view()
            .rules()
            .twists,
        twists("warp")
    );
}

#[test]
fn a_surprise_is_always_a_new_set_that_can_be_played() {
    let (mut player, mut before) = (Player::at_welcome(), twists(""));
    player.click("Twists");
    for _ in 0..10 {
        let now = player
            .click("Surprise me")
            .world()
            .resource::<Settings>()
            .twists;
        assert!(
            now != std::mem::replace(&mut before, now)
                && now.clash().is_none()
                && now.names().count() >= 2
        );
    }
}

#[test]
fn the_custom_game_and_versus_have_twists_of_their_own() {
    let mut player = Player::at_welcome();
    player
        .click("Versus")
        .click("Twists")
        .click("Keys")
        .click("Back")
        .click("Back");
    player
        .click("Custom")
        .click("Twists")
        .click("Holes")
        .click("Back")
        .click("Play");
    assert_eq!(player.view().rules().twists, twists("holes"));
    assert_eq!(
        player
            .relaunch()
            .click("Versus")
            .click("Play")
            .view()
            .rules()
            .twists,
        twists("keys")
    );
}

#[test]
fn the_chooser_offers_the_mode_above_the_tiles() {
    let mut player = Player::at_welcome();
    assert!(player.click("Twists").place_of("Mode").y < player.place_of("Stones").y);
    assert!(
        player
            .click("Keys")
            .click("Mode")
            .click("Play")
            .shows("Fetch the key")
    );
    assert_eq!(
        player.run().level,
        built_in::named("classic").twisted(twists("keys")).unwrap()
    );
}
