//! Playing with twists.

use crate::client::tests::harness::*;

#[test]
fn each_set_has_its_own_table_and_a_tile_shows_its_best() {
    let mut player = Player::at_welcome();
    player.play_out(twisted(arcade(), "keys"), 3);
    player.play_out(twisted(arcade(), "keys stones"), 4);

    let best_with = |names| {
        player
            .records()
            .best(&TableId::usual(&twisted(arcade(), names)))
    };
    assert_eq!(best_with(""), 0);
    assert_eq!(best_with("keys"), 42);
    assert_eq!(best_with("stones keys"), 56);

    let mut again = player.relaunch();
    again.click("Twists").assert_has_text("42");
    again
        .click("Back")
        .click("Scores")
        .assert_has_text("Arcade · Stones + Keys");
}

#[test]
fn a_rule_is_told_until_the_player_has_set_off_with_it() {
    let mut player = Player::on(twisted(arcade(), "keys"));
    player.assert_shows("Pick up the key");
    player
        .start_solo(twisted(arcade(), "keys"))
        .assert_shows("Pick up the key");
    player.press(UP).wait(100);

    let mut again = player.relaunch();
    again
        .start_solo(twisted(arcade(), "keys dark"))
        .assert_does_not_show("Pick up the key")
        .assert_shows("Your light fades");
}

#[test]
fn a_twisted_run_in_the_window_replays_without_one() {
    for names in [
        "stones swap warp drift keys shields poison holes mirror dark",
        "crates keys poison stones",
        "trail warp",
    ] {
        let mut level = twisted(arcade(), names);
        level.rules.food = 3;
        let mut player = Player::at_welcome();
        player.play_out(level, 6);

        let replay = &player.last_run().replay;
        let game = play_back(replay);
        assert_eq!(replay.confirm(&game), Ok(()), "{names}");
        assert_eq!(game.view().foods(), player.view().foods(), "{names}");
    }
}

#[test]
fn a_twisted_run_continues_with_its_food_where_it_was() {
    let mut player = Player::on(twisted(arcade(), "keys drift"));
    player.press(UP).wait(500).press(PAUSE);

    let mut again = player.relaunch();
    again.continue_game();
    assert_eq!(again.view().foods(), player.view().foods());
}
