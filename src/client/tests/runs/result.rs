//! The card that ends a game.

use crate::client::tests::harness::*;

#[test]
fn mashed_keys_choose_nothing() {
    let mut player = Player::on_classic();
    player.keys(&[FASTER, UP]).wait(800);
    player
        .keys(&[PAUSE, Enter, Escape, RESTART, KeyCode::KeyN])
        .assert_shows("You hit a wall");
}

#[test]
fn a_turn_right_after_a_restart_counts() {
    let mut player = Player::on_classic();
    player.keys(&[FASTER, UP]).wait_for_result();

    player
        .keys(&[KeyCode::KeyP, RESTART, DOWN])
        .assert_page("Running");
    assert_eq!(player.head(), [16, 6]);
    assert_eq!(player.view().pace().step_ms(), 170);

    let summaries = player.summaries();
    assert_eq!(summaries.len(), 1);
    assert_eq!(
        summaries[0].to_string(),
        r#"{"level":"classic","seed":7,"outcome":"over","death":"wall","ticks":5,"score":0,"length":5}"#
    );
}

#[test]
fn filling_the_board_shows_a_win() {
    let mut player = Player::on(level("", "##### #o>.# #####"));
    player
        .press(RIGHT)
        .wait(40)
        .assert_shows("You filled the board!");
}

#[test]
fn the_result_names_what_killed() {
    let mut player = Player::on(level("twists = ['mirror']", "....... .o>.... ......."));
    player
        .press(RIGHT)
        .wait_for_result()
        .assert_has_text("You hit your reflection");
}

#[test]
fn the_result_gives_the_points_place_meals_time_and_distance_from_the_best() {
    let mut player = Player::at_welcome();
    player.play_out(arcade(), 4);

    // Going straight on meets one food.
    player.start_solo(arcade()).press(RIGHT).wait_for_result();
    for figure in ["14", "points", "#2", "1", "0:01", "−42"] {
        player.assert_has_text(figure);
    }
}

#[test]
fn only_a_real_record_is_celebrated() {
    let mut player = Player::at_welcome();
    player
        .play_out(arcade(), 1)
        .assert_does_not_show("New record!");
    // A better score, but a tiny one.
    player
        .play_out(arcade(), 2)
        .assert_does_not_show("New record!");
    player.play_out(arcade(), 6).assert_shows("New record!");
    player
        .play_out(arcade(), 6)
        .assert_does_not_show("New record!");
    player
        .play_out(arcade(), 5)
        .assert_does_not_show("New record!");
    assert_eq!(player.celebration_sounds(), ["Record"]);
}

#[test]
fn neither_a_first_score_nor_a_lost_maze_is_a_record() {
    let mut player = Player::at_welcome();
    player.play_out(built_in::named("pocket"), 6);
    assert!(!player.last_run().is_record);

    let maze = Campaign::Mazes.maze(12).level();
    player.play_out(maze.clone(), 5).play_out(maze, 8);
    assert!(!player.last_run().is_record);

    assert_eq!(player.celebration_sounds(), Vec::<String>::new());
}

#[test]
fn the_result_lists_the_splits_that_were_reached() {
    let mut player = Player::at_welcome();
    player
        .play_out(arcade(), 25)
        .assert_shows("25 apples")
        .assert_does_not_show("50 apples");
    assert_eq!(
        player
            .records()
            .best_splits(&TableId::usual(&arcade()))
            .len(),
        2
    );
}

#[test]
fn splits_are_set_against_the_best_and_show_live_only_if_asked() {
    let mut player = Player::at_welcome();
    player.play_out(arcade(), 25);
    let slow = player
        .records()
        .best_splits(&TableId::usual(&arcade()))
        .to_vec();

    let mut again = player.relaunch();
    again.choose("Play").assert_does_not_show("10 apples");
    again
        .press(Escape)
        .click("Settings")
        .click("Show split times");
    again.press(Escape).click("Play").assert_shows("100 apples");

    // The same moves, at 110 ms a step in place of 140.
    again.press(FASTER).eat(10);
    let fast = slow[0] / 140 * 110;
    assert_eq!(
        again.records().best_splits(&TableId::usual(&arcade())),
        [fast, slow[1]]
    );

    // The card has the gap by itself, and the panel has it after the time.
    let gap = format!("−{:.1}", (slow[0] - fast) as f32 / 1000.0);
    again.assert_has_text(&gap).assert_shows(&format!(" {gap}"));

    // So does a panel of one line.
    again
        .resize(320, 320)
        .assert_has_text("Split time")
        .assert_shows(&format!(" {gap}"));
}
