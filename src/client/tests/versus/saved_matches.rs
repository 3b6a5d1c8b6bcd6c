//! A match is kept until the player ends it.

use crate::client::tests::harness::*;

/// A player on the result of the first round, which snake 2 has lost to a wall.
fn after_one_round() -> Player {
    let mut player = Player::with_settings(json!({"lineup": ["arrows", "ijkl", null, null]}));
    player
        .prefer_open_field()
        .click("Versus")
        .choose("Play")
        .crash_second_snake()
        .assert_shows("Player 1 wins the round");
    player
}

/// A player who has paused the second round. Snake 1 took the first.
fn in_paused_match() -> Player {
    let mut player = after_one_round();
    player
        .choose("Next round")
        .wait_for_tick(1)
        .press(Escape)
        .assert_page("Paused");
    player
}

/// For each stored match, how many rounds each seat has won.
fn stored_wins(player: &Player) -> Vec<Vec<u8>> {
    let (_, runs) = player.on_disk().load_progress();
    runs.into_iter()
        .filter_map(|run| run.contest)
        .map(|contest| contest.wins)
        .collect()
}

#[test]
fn leaving_while_a_round_is_skipped_keeps_the_round() {
    let mut player = Player::offered_a_skip();
    player
        .assert_focus_on("Skip to the end of the round")
        .keys(&[Enter, Escape, Escape]);

    player
        .wait_roughly(4000)
        .assert_page("Versus")
        .assert_shows("Round 1");
    assert!(player.summaries().is_empty());
}

#[test]
fn r_does_not_throw_a_match_away() {
    let mut player = after_one_round();
    player.press(RESTART).assert_shows("Next round");
    player.choose("Next round").assert_shows("Round 2");
    assert_eq!(player.summaries().len(), 1);
}

#[test]
fn a_closed_match_continues_with_its_standings() {
    // Closed between two rounds.
    let mut second = after_one_round().close().relaunch();
    second
        .continue_game()
        .wait_out_input_delay()
        .assert_shows("Next round");

    // Closed in the middle of a round.
    second
        .choose("Next round")
        .press(KeyCode::KeyL)
        .wait_for_tick(1)
        .close();
    let mut third = second.relaunch();
    third.continue_game().assert_page("Paused");
    assert_eq!(third.ticks(), second.ticks());

    third.press(PAUSE).wait_for_result();
    third
        .choose("Next round")
        .crash_second_snake()
        .assert_shows("Player 1 wins the match!");
    third.relaunch().assert_does_not_show("Continue");
}

#[test]
fn versus_continues_its_match_and_asks_before_another() {
    let mut player = in_paused_match();
    player.press(Escape).assert_page("Versus");
    player.continue_game().assert_page("Paused");

    player
        .press(Escape)
        .click("Play")
        .assert_shows("Your unfinished match will end without a winner");
    assert_eq!(stored_wins(&player), [[1, 0]]);

    player.click("New game").assert_shows("Round 1");
    assert!(stored_wins(&player).is_empty());
}

#[test]
fn neither_r_nor_end_game_on_the_pause_card_ends_a_match_unasked() {
    let mut player = in_paused_match();
    player
        .press(RESTART)
        .wait_roughly(3000)
        .assert_shows("Round 2");

    player
        .continue_game()
        .click("End game")
        .assert_page("SavedGame");
    assert_eq!(stored_wins(&player), [[1, 0]]);

    player.click("End game").assert_page("Versus");
    assert!(stored_wins(&player).is_empty());
}
