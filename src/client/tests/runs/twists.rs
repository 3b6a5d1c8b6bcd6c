//! Playing with twists.

use crate::client::tests::harness::*;

#[test]
fn each_set_has_its_own_table_and_a_tile_shows_its_best() {
    let mut player = Player::at_welcome();
    player
        .play_out(twisted_arcade("keys"), 3)
        .play_out(twisted_arcade("keys stones"), 4);
    assert_eq!(
        ["", "keys", "stones keys"].map(|names| player.records().best(&twisted_arcade(names).id())),
        [0, 42, 56]
    );
    let mut again = player.relaunch();
    assert!(again.click("Twists").has_text("42"));
    assert!(
        again
            .click("Back")
            .click("Scores")
            .has_text("Arcade · Stones + Keys")
    );
}

#[test]
fn a_rule_is_told_until_the_player_has_set_off_with_it() {
    let (mut player, rule) = (Player::on(twisted_arcade("keys")), "Fetch the key");
    assert!(player.shows(rule) && player.start_solo(twisted_arcade("keys")).shows(rule));
    player.keys(&[UP]).wait(100);
    let mut again = player.relaunch();
    assert!(
        !again.start_solo(twisted_arcade("keys dark")).shows(rule)
            && again.shows("Your light fades")
    );
}

#[test]
fn a_twisted_run_in_the_window_continues_and_replays_without_one() {
    for names in [
        "stones swap warp drift keys shields poison holes mirror dark",
        "crates keys poison stones",
        "trail warp",
    ] {
        let mut level = twisted_arcade(names);
        level.rules.food = 3;
        let mut player = Player::at_welcome();
        let replay = player.play_out(level, 6).last_run().replay.clone();
        let mut game = Game::new(&replay.setup());
        while replay.advance(&mut game) {}
        assert_eq!(
            (replay.confirm(&game), game.view().foods()),
            (Ok(()), player.view().foods()),
            "{names}"
        );
    }
    let mut player = Player::on(twisted_arcade("keys drift"));
    let foods = player.keys(&[UP]).wait(500).keys(&[Space]).view().foods();
    assert_eq!(
        player.relaunch().keys(&[Enter]).wait(100).view().foods(),
        foods
    );
}
