//! Trying a level from the editor, and keeping the run that wins it.

use crate::client::tests::harness::*;

/// A player who has just won a trial of a new level, for 24 points.
fn after_won_trial() -> Player {
    let mut player = Player::in_editor();
    player.draw(&[(2, 2), (9, 2)]);
    player.click("Apple").draw(&[(6, 7), (7, 7)]);
    player.click("Rules").fill_in("Goal", "2");

    player.keys(&[Escape, RESTART]).assert_page("Waiting");
    player
        .press(RIGHT)
        .wait_for_result()
        .assert_shows("Goal reached!");
    player
}

#[test]
fn a_level_is_drawn_tried_won_and_saved_with_its_proof() {
    let mut player = after_won_trial();
    assert_eq!(player.draft_row(2), "#.########....#");
    assert_eq!(player.draft_row(7), "#.oo>.**......#");
    assert!(player.records().tables.is_empty());
    assert!(player.summaries().is_empty());

    player.press(Escape).click("Save").assert_page("OwnLevels");

    let mut again = player.close().relaunch();
    again
        .click("My levels")
        .assert_shows("My level")
        .assert_shows("Best: 3 steps")
        .assert_does_not_show("Unsaved draft");
    again
        .click("Share")
        .assert_shows("Copy with my winning run");
}

#[test]
fn one_key_returns_from_a_running_trial_which_leaves_nothing_to_continue() {
    let mut player = Player::in_editor();
    player.draw(&[(2, 2)]).keys(&[RESTART, RIGHT]).wait(400);
    player.press(Escape).assert_page("Editor");

    // The history is as it was left.
    assert_eq!(
        player.press_with_ctrl(KeyCode::KeyZ).draft_row(2),
        "#.............#"
    );
    assert_eq!(
        player.press_with_ctrl(KeyCode::KeyY).draft_row(2),
        "#.#...........#"
    );

    player.close().relaunch().assert_does_not_show("Continue");
}

#[test]
fn a_won_trial_outlives_back_and_a_restart() {
    let mut player = after_won_trial();
    player.press(Escape).click("Back");

    let mut again = player.relaunch();
    again
        .continue_draft()
        .click("Save")
        .assert_shows("Best: 3 steps");
    again
        .click("Share")
        .assert_shows("Copy with my winning run");
}

#[test]
fn a_trial_cannot_be_raced_into_a_table() {
    let mut player = after_won_trial();
    assert!(!player.has_text("Race"));

    player
        .click("Watch")
        .wait(1200)
        .assert_shows("End of the replay");
    assert!(!player.has_text("Race"));
    player.press(RESTART).assert_page("End of replay");

    player
        .press(Escape)
        .wait_for_result()
        .press(Escape)
        .assert_page("Editor");
}

#[test]
fn a_renamed_level_keeps_its_best_its_winning_run_and_its_saved_run() {
    let mut player = after_won_trial();
    player.press(Escape).click("Save");
    player
        .click("Play")
        .press(RIGHT)
        .press(Escape)
        .press(Escape);

    player.click("Edit").fill_in("Name", "Pond").click("Save");
    player.assert_has_text("Pond").assert_shows("Best: 3 steps");
    assert_eq!(player.saved_runs(), [("Pond".to_owned(), 0)]);

    let pond = player.library().remove(0);
    let (records, _) = player.on_disk().load_progress();
    assert_eq!(
        records.tables.keys().collect::<Vec<_>>(),
        [&TableId::usual(&pond)]
    );

    let win = &records.table(&TableId::usual(&pond))[0];
    let replay = player.on_disk().replay_of(win).unwrap();
    assert_eq!(replay.level, pond);
    assert_eq!(replay.result.level, "Pond");
}

#[test]
fn an_assisted_trial_does_not_take_the_place_of_an_unassisted_win() {
    let mut player = Player::with_settings(json!({"clock": "full"}));
    let goal = level("goal = 2", "######## #o>**.## #*.....# ########");
    player
        .put_in_library("a.toml", &goal.to_toml())
        .edit_level();
    for clock in ["full", "half"] {
        player.settings_mut().clock = serde_json::from_value(json!(clock)).unwrap();
        player
            .choose("Test")
            .press(RIGHT)
            .wait_for_result()
            .choose("Edit");
    }
    assert_eq!(player.choose("Save").scores_on(&goal), [20]);
}
