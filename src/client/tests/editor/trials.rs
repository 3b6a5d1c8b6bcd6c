//! Trying a level from the editor, and keeping the run that wins it.

use crate::client::tests::harness::*;
use KeyCode::KeyR;

/// Has just won a trial of a new level, for 24 points.
fn after_won_trial() -> Player {
    let mut player = Player::in_editor();
    player
        .click("Food")
        .draw(&[(6, 7), (7, 7)])
        .click("Rules")
        .fill_in("Goal", "2");
    assert!(
        player
            .keys(&[Escape, KeyCode::KeyR])
            .keys(&[RIGHT])
            .wait(1200)
            .shows("Goal reached!")
    );
    player
}

#[test]
fn a_level_is_drawn_tried_won_and_saved_with_its_proof() {
    let mut player = Player::in_editor();
    player
        .draw(&[(2, 2), (9, 2)])
        .click("Food")
        .draw(&[(6, 7), (7, 7)])
        .click("Rules")
        .fill_in("Goal", "2");
    assert_eq!(
        [player.row(2), player.row(7)],
        ["#.########....#", "#.oo>.**......#"]
    );
    assert_eq!(player.keys(&[Escape, KeyR]).page(), "Waiting");
    assert!(player.keys(&[RIGHT]).wait(1200).shows("Goal reached!"));
    assert!(player.records().tables.is_empty() && player.summaries().is_empty());

    assert_eq!(player.keys(&[Escape]).click("Save").page(), "OwnLevels");
    let mut again = player.close().relaunch();
    assert!(
        again.click("Own levels").shows("My level")
            && again.shows("Best 24")
            && !again.shows("Draft")
    );
    assert!(again.click("Share").shows("Copy with my winning run"));
}

#[test]
fn one_key_returns_from_a_running_trial_which_leaves_nothing_to_continue() {
    let mut player = Player::in_editor();
    player.draw(&[(2, 2)]).keys(&[KeyR, RIGHT]).wait(400);
    assert_eq!(player.keys(&[Escape]).page(), "Editor");
    assert_eq!(player.with_ctrl(KeyCode::KeyZ).row(2), "#.............#");
    assert_eq!(player.with_ctrl(KeyCode::KeyY).row(2), "#.#...........#");
    assert!(!player.close().relaunch().shows("Continue"));
}

#[test]
fn a_won_trial_outlives_back_and_a_restart() {
    let mut player = after_won_trial();
    let mut again = player.keys(&[Escape]).click("Back").relaunch();
    again.click("Own levels").click("Continue").click("Save");
    assert!(again.shows("Best 24") && again.click("Share").shows("Copy with my winning run"));
}

#[test]
fn a_trial_cannot_be_raced_into_a_table() {
    let mut player = after_won_trial();
    assert!(!player.has_text("Race"));
    assert!(
        player.click("Watch").wait(1200).shows("End of the replay") && !player.has_text("Race")
    );
    assert_eq!(player.keys(&[KeyCode::KeyR]).page(), "End of replay");
    assert_eq!(
        player.keys(&[Escape]).wait(600).keys(&[Escape]).page(),
        "Editor"
    );
}

#[test]
fn a_renamed_level_keeps_its_best_its_winning_run_and_its_saved_run() {
    let mut player = after_won_trial();
    player
        .keys(&[Escape])
        .click("Save")
        .click("Play")
        .keys(&[RIGHT])
        .keys(&[Escape])
        .keys(&[Escape]);
    player.click("Edit").fill_in("Name", "Pond").click("Save");
    assert!(player.has_text("Pond") && player.shows("Best 24"));
    assert_eq!(player.saved_runs(), [("Pond".to_owned(), 0)]);

    let (records, _) = player.on_disk().load_progress();
    let pond = player.library().remove(0);
    assert_eq!(records.tables.keys().collect::<Vec<_>>(), [&pond.id()]);
    let replay = player
        .on_disk()
        .replay_of(&records.table(&pond.id())[0])
        .unwrap();
    assert_eq!((replay.level, replay.result.level.as_str()), (pond, "Pond"));
}
