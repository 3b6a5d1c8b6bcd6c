//! A match is kept until the player ends it.

use crate::client::tests::harness::*;

/// Snake 2 has just lost the first round to a wall.
fn after_one_round() -> Player {
    let mut player = with_settings(r#""lineup": ["arrows", "ijkl", null, null]"#);
    player
        .click("Versus")
        .keys(&[Enter])
        .keys(&[KeyCode::KeyL])
        .wait(3400);
    assert!(player.shows("Snake 1 takes the round"));
    player
}

/// Snake 1 has taken the first round, and the second is paused.
fn in_paused_match() -> Player {
    let mut player = Player::at_welcome();
    player.set_lineup(json!(["arrows", "ijkl", null, null]));
    player
        .click("Versus")
        .keys(&[Enter])
        .keys(&[KeyCode::KeyL])
        .wait(3400);
    player.keys(&[Enter]).wait(2200).keys(&[Escape]);
    assert_eq!(player.page(), "Paused");
    player
}

fn stored_wins(player: &Player) -> Vec<Vec<u8>> {
    let (_, runs) = player.on_disk().load_progress();
    runs.into_iter()
        .filter_map(|run| Some(run.contest?.wins))
        .collect()
}

#[test]
fn leaving_while_a_round_is_skipped_keeps_the_round() {
    let mut player =
        with_settings(r#""lineup": ["arrows", {"rival": "hard"}, {"rival": "hard"}, null]"#);
    player
        .click("Versus")
        .keys(&[Enter, LEFT])
        .wait(2800)
        .keys(&[Enter, Escape, Escape])
        .wait(4000);
    assert_eq!((player.page(), player.summaries().len()), ("Versus", 0));
    assert!(player.shows("Round 1"));
}

#[test]
fn neither_watching_nor_r_throws_a_match_away() {
    let mut player = after_one_round();
    assert!(player.keys(&[KeyCode::KeyR]).shows("Next round"));
    assert!(
        player
            .click("Watch")
            .wait(100)
            .keys(&[Escape])
            .wait(600)
            .shows("Snake 1 takes the round")
    );
    assert!(player.keys(&[Enter]).shows("Round 2"));
    assert_eq!(player.summaries().len(), 1);
}

#[test]
fn a_closed_match_continues_with_its_standings() {
    let mut player = after_one_round().close().relaunch();
    assert!(player.keys(&[Enter]).wait(600).shows("Next round"));
    player
        .keys(&[Enter])
        .keys(&[KeyCode::KeyL])
        .wait(2140)
        .close();
    let mut again = player.relaunch();
    assert_eq!(
        (again.keys(&[Enter]).wait(100).page(), again.ticks()),
        ("Paused", player.ticks())
    );
    again
        .keys(&[Space])
        .wait(2400)
        .keys(&[Enter])
        .keys(&[KeyCode::KeyL])
        .wait(3400);
    assert!(again.shows("Snake 1 wins the match!") && !again.relaunch().shows("Continue"));
}

#[test]
fn versus_continues_its_match_and_asks_before_another() {
    let mut player = in_paused_match();
    assert_eq!(player.keys(&[Escape]).page(), "Versus");
    assert_eq!(player.click("Continue").wait(100).page(), "Paused");
    assert!(
        player
            .keys(&[Escape])
            .click("Play")
            .shows("This match ends without a winner")
    );
    assert_eq!(stored_wins(&player), [[1, 0]]);
    assert!(player.click("New game").shows("Round 1"));
    assert!(stored_wins(&player).is_empty());
}

#[test]
fn neither_r_nor_end_game_on_the_pause_card_ends_a_match_unasked() {
    let mut player = in_paused_match();
    assert!(player.keys(&[KeyCode::KeyR]).wait(3000).shows("Round 2"));
    assert_eq!(
        player.keys(&[Enter]).wait(100).click("End game").page(),
        "SavedGame"
    );
    assert_eq!(stored_wins(&player), [[1, 0]]);
    assert_eq!(player.click("End game").page(), "Versus");
    assert!(stored_wins(&player).is_empty());
}
