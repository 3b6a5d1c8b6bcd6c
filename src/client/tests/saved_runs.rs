//! Each level keeps one run, which ends only when the player says so.

use std::fs;

use serde_json::json;

use super::{features::corridor, *};
use crate::{client::settings::Settings, game::tests::level, replay::Replay, versus};

/// Ten foods in a row, and then a wall.
pub(super) fn lane() -> Level {
    level(
        "name = 'lane'",
        "################ #o>**********.## #*.............# ################",
    )
}

/// Has left a run of 10 points in the corridor, and is on the welcome screen.
fn with_saved_corridor() -> Player {
    let mut player = Player::on(corridor());
    player.keys(&[RIGHT]).keys(&[Escape]).keys(&[Escape]);
    player
}

/// Snake 1 has taken the first round, and the second is paused.
fn in_paused_match() -> Player {
    let mut player = Player::at_welcome();
    let seats = [
        Some(versus::Player::Arrows),
        Some(versus::Player::Ijkl),
        None,
        None,
    ];
    player.world().resource_mut::<Settings>().lineup = versus::Lineup(seats);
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
fn a_second_esc_reaches_the_menu_with_the_run_kept() {
    let mut player = with_saved_corridor();
    assert_eq!(player.page(), "Welcome");
    assert!(player.shows("test · 10 points") && player.scores_on(&corridor()).is_empty());
    assert_eq!(player.keys(&[Enter]).wait(100).page(), "Paused");
    assert_eq!(
        player.keys(&[Space]).wait(2400).scores_on(&corridor()),
        [20]
    );
}

#[test]
fn starting_another_level_leaves_the_saved_run_alone() {
    let mut player = with_saved_corridor().relaunch();
    player.click("Play").keys(&[RIGHT]).go_home();
    assert_eq!(
        player.saved_runs(),
        [("arcade".to_owned(), 0), ("test".to_owned(), 10)]
    );
    assert!(player.scores_on(&corridor()).is_empty());
}

#[test]
fn the_welcome_screen_offers_the_run_that_was_played_last_and_lists_the_others() {
    let mut player = with_saved_corridor();
    player.click("Play").keys(&[RIGHT]).go_home();
    assert!(player.shows("Arcade · 0 points"));
    player
        .click("Saved games")
        .click("test")
        .click("Continue")
        .wait(100)
        .go_home();
    assert!(player.shows("test · 10 points"));

    player.click("Saved games").click("test").click("End game");
    assert_eq!(
        (player.page(), player.scores_on(&corridor())),
        ("SavedGames", vec![10])
    );
    assert_eq!(player.saved_runs(), [("arcade".to_owned(), 0)]);
}

#[test]
fn a_level_with_a_saved_run_asks_before_it_starts_again() {
    let mut player = with_saved_corridor();
    assert!(
        player
            .click("Own levels")
            .click("Play")
            .shows("10 points in 1 steps")
    );
    assert_eq!(player.keys(&[Escape]).page(), "OwnLevels");
    assert_eq!(
        player
            .click("Play")
            .keys(&[Enter])
            .wait(100)
            .snake()
            .score()
            .points,
        10
    );

    player.keys(&[Escape]).click("Play").click("New game");
    assert_eq!(
        (player.page(), player.scores_on(&corridor())),
        ("Waiting", vec![10])
    );
    assert!(player.saved_runs().is_empty());
}

#[test]
fn a_level_named_at_launch_offers_its_saved_run() {
    let player = with_saved_corridor();
    let mut again = Player::launch(
        Opening::Level {
            level: corridor(),
            file: None,
        },
        player.folder.clone(),
    );
    assert_eq!(again.keys(&[RIGHT]).page(), "SavedGame");
    assert_eq!(again.keys(&[Escape]).page(), "Welcome");
}

#[test]
fn a_file_that_is_opened_in_mid_run_leaves_the_run_saved() {
    let mut player = Player::on(corridor());
    player
        .keys(&[RIGHT])
        .drop_file("lane.toml", &lane().to_toml(), false)
        .close();
    assert_eq!(player.saved_runs(), [("test".to_owned(), 10)]);
}

#[test]
fn an_ended_runs_award_is_told_at_once_and_not_on_the_next_result() {
    let mut player = Player::at_welcome();
    player
        .start(built_in::named("arcade"), RunKind::Solo)
        .eat_and_pause(8)
        .go_home();
    assert!(
        player
            .click("Play")
            .click("New game")
            .shows("Unlocked: Coral")
    );
    assert_eq!(player.keys(&[UP]).wait(3000).page(), "Result");
    assert!(!player.shows("Coral"));
}

#[test]
fn a_row_is_dated_by_when_its_run_was_played() {
    let player = with_saved_corridor();
    let slot = fs::read_dir(player.path("runs"))
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .file_name();
    let played = TODAY
        .and_hms_opt(12, 0, 0)
        .unwrap()
        .and_local_timezone(chrono::Local)
        .unwrap();
    let slot = format!("runs/{}", slot.display());
    player.edit_json(&slot, |run| {
        run["played_at"] = json!(played.timestamp_micros())
    });

    let mut again = player.relaunch();
    again.click("Own levels").click("Play").click("New game");
    assert_eq!(again.records().table(&corridor().id())[0].date, TODAY);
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

#[test]
fn a_window_that_is_behind_leaves_the_further_copy_of_a_run_alone() {
    let mut behind = Player::on(lane());
    behind.keys(&[RIGHT]).keys(&[Space]);
    let mut ahead = behind.relaunch();
    ahead
        .keys(&[Enter])
        .wait(100)
        .keys(&[Space])
        .wait(2000)
        .keys(&[Space]);
    let further = ahead.saved_runs();
    assert!(further[0].1 > 30);

    behind.keys(&[Space]).keys(&[Space]).close();
    assert_eq!(behind.saved_runs(), further);
    behind.click("End game");
    assert_eq!(behind.saved_runs(), further);
}

#[test]
fn leaving_a_replay_returns_to_the_result_as_it_was() {
    let mut player = Player::at_welcome();
    assert!(player.play_out(built_in::named("arcade"), 8).shows("Coral"));
    let ticks = player.ticks();
    player.click("Watch").wait(400).keys(&[Escape]).wait(600);
    assert_eq!((player.page(), player.ticks()), ("Result", ticks));
    assert!(player.shows("Coral") && player.has_text("#1"));
    assert_eq!(player.summaries().len(), 1);
    assert_eq!(player.keys(&[Escape]).page(), "Welcome");
}

#[test]
fn leaving_a_shared_replay_returns_to_its_offer() {
    let win = include_str!("../../../tests/replays/maze-01.replay");
    let mut player = Player::at_welcome();
    assert_eq!(
        player
            .drop_file("link.replay", win, true)
            .click("Watch")
            .keys(&[Escape])
            .page(),
        "Offer"
    );
    assert!(player.shows(&format!(
        "{} points",
        Replay::decode(win).unwrap().result.score
    )));
    assert_eq!(player.keys(&[Escape]).page(), "Welcome");
}

#[test]
fn a_run_that_was_saved_under_the_first_rules_continues_under_them() {
    let text = include_str!("../../../tests/replays/first-rules/mirror-first-food.replay");
    let slot = json!({ "format": 1, "id": 1, "day": TODAY, "duration_ms": 0, "replay": text, "has_ended": false });
    let player = Player::at_welcome();
    fs::create_dir_all(player.path("runs")).unwrap();
    fs::write(player.path("runs/1.json"), slot.to_string()).unwrap();

    let mut again = player.relaunch();
    if again.click("Continue").wait(600).page() == "Paused" {
        again.click("End game");
    }
    assert_eq!(again.on_disk().latest(), Replay::decode(text).ok());
}
