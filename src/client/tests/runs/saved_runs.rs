//! Each level keeps one run, which ends only when the player says so.

use std::fs;

use crate::client::tests::harness::*;

/// A player on the welcome screen, who has left a run of 10 points in the corridor.
fn with_saved_corridor() -> Player {
    let mut player = Player::on(corridor());
    player.press(RIGHT).press(Escape).press(Escape);
    player
}

/// A saved run as [`Player::saved_runs`] lists it.
fn run_on(level_name: &str, score: u64) -> (String, u64) {
    (level_name.to_owned(), score)
}

#[test]
fn a_second_esc_reaches_the_menu_with_the_run_kept() {
    let mut player = with_saved_corridor();
    player
        .assert_page("Welcome")
        .assert_shows("test · 10 points")
        .assert_focus_on("Continue");
    assert!(player.scores_on(&corridor()).is_empty());

    player.continue_game().assert_page("Paused");
    player.press(PAUSE).wait_for_result();
    assert_eq!(player.scores_on(&corridor()), [20]);
}

#[test]
fn a_killed_run_continues_on_nearly_the_same_tick() {
    let mut player = Player::on_classic();
    player.press(DOWN).wait(3000).press(LEFT);

    let mut again = player.relaunch();
    again.continue_game();
    assert!(player.ticks() - again.ticks() <= 10);
}

#[test]
fn a_closed_run_continues_paused_on_the_same_tick_with_its_last_turn() {
    let mut player = Player::on_classic();
    player.press(DOWN).wait(3000).press(LEFT).close();

    let mut again = player.relaunch();
    again
        .assert_focus_on("Continue")
        .continue_game()
        .assert_page("Paused");
    assert_eq!(again.ticks(), player.ticks());
    assert_eq!(again.head(), player.head());

    again.press(PAUSE).wait(1000);
    assert_eq!(again.snake().heading(), Heading::Left);

    again.end_game().relaunch().assert_does_not_show("Continue");
}

#[test]
fn a_level_with_no_name_at_all_is_saved_and_continued() {
    let nameless = corridor().to_toml().replace("name = \"test\"", "");
    let mut player = Player::at_welcome();
    // Nor can the file's name stand in, as it is not valid text.
    player
        .drop_file("caf\u{fffd}.toml", &nameless)
        .press(RIGHT)
        .press(PAUSE);
    assert_eq!(player.relaunch().continue_game().points(), 10);
}

#[test]
fn starting_another_level_leaves_the_saved_run_alone() {
    let mut player = with_saved_corridor().relaunch();
    player.click("Play").press(RIGHT).go_home();
    assert_eq!(
        player.saved_runs(),
        [run_on("arcade", 0), run_on("test", 10)]
    );
    assert!(player.scores_on(&corridor()).is_empty());
}

#[test]
fn the_welcome_screen_offers_the_run_that_was_played_last_and_lists_the_others() {
    let mut player = with_saved_corridor();
    player
        .click("Play")
        .press(RIGHT)
        .go_home()
        .assert_shows("Arcade · 0 points");

    player
        .click("Unfinished games")
        .click("test")
        .continue_game();
    player.go_home().assert_shows("test · 10 points");
}

#[test]
fn a_run_that_is_ended_from_the_list_keeps_its_score() {
    let mut player = with_saved_corridor();
    player.click("Play").press(RIGHT).go_home();

    player
        .click("Unfinished games")
        .click("test")
        .click("End game")
        .assert_page("SavedGames");
    assert_eq!(player.scores_on(&corridor()), [10]);
    assert_eq!(player.saved_runs(), [run_on("arcade", 0)]);
}

#[test]
fn a_level_with_a_saved_run_asks_before_it_starts_again() {
    let mut player = with_saved_corridor();
    player
        .click("My levels")
        .click("Play")
        .assert_shows("10 points in 1 step");
    player.press(Escape).assert_page("OwnLevels");

    player
        .click("Play")
        .assert_focus_on("Continue")
        .continue_game();
    assert_eq!(player.points(), 10);

    player
        .press(Escape)
        .click("Play")
        .click("New game")
        .assert_page("Waiting");
    assert_eq!(player.scores_on(&corridor()), [10]);
    assert!(player.saved_runs().is_empty());
}

#[test]
fn a_level_named_at_launch_offers_its_saved_run() {
    let mut again = with_saved_corridor().relaunch_on(corridor());
    // The key that would have started a game chooses nothing.
    again.press(RIGHT).assert_page("SavedGame");
    again.press(Escape).assert_page("Welcome");
}

#[test]
fn a_file_that_is_opened_in_mid_run_leaves_the_run_saved() {
    let mut player = Player::on(corridor());
    player
        .press(RIGHT)
        .drop_file("lane.toml", &lane().to_toml())
        .close();
    assert_eq!(player.saved_runs(), [run_on("test", 10)]);
}

#[test]
fn an_ended_runs_award_is_told_at_once_and_not_on_the_next_result() {
    let mut player = Player::at_welcome();
    player.start_solo(arcade()).eat_and_pause(8).go_home();

    player
        .click("Play")
        .click("New game")
        .assert_shows("Unlocked: Coral");
    player
        .press(UP)
        .wait_for_result()
        .assert_does_not_show("Coral");
}

#[test]
fn a_row_is_dated_by_when_its_run_was_played() {
    let player = with_saved_corridor();

    // A saved run is stamped by the real clock, so move it to a day that is not the real one.
    let mut files = fs::read_dir(player.path("runs")).unwrap();
    let file_name = files.next().unwrap().unwrap().file_name();
    let noon = TODAY.and_hms_opt(12, 0, 0).unwrap();
    let played_at = noon.and_local_timezone(chrono::Local).unwrap();
    player.edit_json(&format!("runs/{}", file_name.display()), |run| {
        run["played_at"] = json!(played_at.timestamp_micros());
    });

    let mut again = player.relaunch();
    again.click("My levels").click("Play").click("New game");
    assert_eq!(
        again.records().table(&TableId::usual(&corridor()))[0].date,
        TODAY
    );
}

#[test]
fn the_question_about_an_unfinished_game_shows_its_board_as_it_was_left() {
    let mut player = Player::on(arcade());
    player.eat_and_pause(4);
    let left = (
        player.snake().cells().collect::<Vec<_>>(),
        player.view().foods(),
    );

    player
        .go_home()
        .choose("Play")
        .assert_page("SavedGame")
        .wait(500);
    assert_eq!(
        (player.snake().cells().collect(), player.view().foods()),
        left
    );
    player.continue_game().assert_page("Paused");
}
