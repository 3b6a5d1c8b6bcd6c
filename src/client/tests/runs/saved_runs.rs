//! Each level keeps one run, which ends only when the player says so.

use crate::client::tests::harness::*;

/// Has left a run of 10 points in the corridor, and is on the welcome screen.
fn with_saved_corridor() -> Player {
    let mut player = Player::on(corridor());
    player.keys(&[RIGHT]).keys(&[Escape]).keys(&[Escape]);
    player
}

#[test]
fn a_closed_run_continues_paused_on_the_same_tick_and_a_killed_one_nearly() {
    let mut player = Player::on_classic();
    player.keys(&[DOWN]).wait(3000).keys(&[LEFT]);
    let mut killed = player.relaunch();
    assert!(player.ticks() - killed.keys(&[Enter]).wait(100).ticks() <= 10);

    player.world().write_message(AppExit::Success);
    let mut closed = player.frame(0).relaunch();
    assert_eq!(
        (
            closed.keys(&[Enter]).wait(100).page(),
            closed.ticks(),
            closed.head()
        ),
        ("Paused", player.ticks(), player.head())
    );
    assert_eq!(
        closed.keys(&[Space]).wait(1000).snake().heading(),
        Heading::Left
    );
    assert!(!closed.end_game().relaunch().shows("Continue"));
}

#[test]
fn a_level_with_no_name_at_all_is_saved_and_continued() {
    let text = corridor().to_toml().replace("name = \"test\"", "");
    let mut player = Player::at_welcome();
    player
        .drop_file("caf\u{fffd}.toml", &text, false)
        .keys(&[RIGHT])
        .keys(&[Space]);
    assert_eq!(
        player
            .relaunch()
            .keys(&[Enter])
            .wait(100)
            .snake()
            .score()
            .points,
        10
    );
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
        .start_solo(built_in::named("arcade"))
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
