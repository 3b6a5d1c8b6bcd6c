//! Kills, failing disks and files that were edited by hand.

use std::{fs, path::PathBuf};

use crate::client::tests::harness::*;

/// The path and the bytes of every saved run and replay.
fn copy_of_runs_and_replays(player: &Player) -> Vec<(PathBuf, Vec<u8>)> {
    let mut files = Vec::new();
    for folder in ["runs", "replays"] {
        let Ok(entries) = fs::read_dir(player.path(folder)) else {
            continue;
        };
        for entry in entries {
            let path = entry.unwrap().path();
            let bytes = fs::read(&path).unwrap();
            files.push((path, bytes));
        }
    }
    files
}

#[test]
fn a_kill_between_the_score_and_the_slot_leaves_one_row() {
    let mut player = Player::paused_in_corridor();
    let in_mid_run = copy_of_runs_and_replays(&player);
    player.press(PAUSE).wait_for_result();

    // As if the app had been killed after it wrote the score, and before it removed the saved run.
    for (path, bytes) in in_mid_run {
        fs::write(path, bytes).unwrap();
    }

    let mut again = player.relaunch();
    again.assert_does_not_show("Continue");
    again.click("Play").press(DOWN).close();
    assert_eq!(again.corridor_scores_in_file(), [20]);
}

/// Plays the corridor while a folder stands in the place of one of the app's files.
fn after_corridor_with_folder_as(file: &str) -> Player {
    let mut player = Player::on(corridor());
    fs::remove_file(player.path("lock")).unwrap();
    fs::create_dir(player.path(file)).unwrap();
    player
        .press(RIGHT)
        .wait_for_result()
        .assert_shows("Couldn’t save");
    player
}

#[test]
fn a_score_that_could_not_be_written_is_written_once_it_can_be() {
    // The lock stops every write; the scores file stops only its own.
    for file in ["lock", "scores.json"] {
        let mut player = after_corridor_with_folder_as(file);
        fs::remove_dir(player.path(file)).unwrap();
        assert_eq!(
            player.close().relaunch().corridor_scores_in_file(),
            [20],
            "{file}"
        );
    }
}

#[test]
fn a_score_that_could_not_be_written_before_closing_is_written_by_the_next_launch() {
    let mut player = after_corridor_with_folder_as("scores.json");
    player.close();
    fs::remove_dir(player.path("scores.json")).unwrap();
    assert_eq!(player.relaunch().corridor_scores_in_file(), [20]);
}

#[test]
fn a_bad_setting_falls_back_alone_and_unknown_fields_stay() {
    let mut settings = json!({
        "format": 1,
        "language": "fr",
        "volume": "5",
        "mode": "zen",
        "later": [1],
        "custom": {"width": 9, "food": -1, "later": true},
    });
    let mut player = Player::with_settings(settings.clone());
    player.assert_shows("Zen").assert_shows("volume");

    player.click("Custom").focus_on("Width").press(RIGHT);
    assert_eq!(player.view().board().width, 10 + 2, "with its walls");

    settings["custom"]["width"] = json!(10);
    settings["name"] = Value::Null;
    settings["chosen"] = json!(["custom"]);
    assert_eq!(player.stored_json("settings.json"), settings);
}

#[test]
fn unknown_fields_stay_in_the_scores() {
    let mut player = Player::with_files(&[("scores.json", r#"{"format":1,"later":2}"#)]);
    player
        .drop_file("test.toml", &corridor().to_toml())
        .press(RIGHT)
        .wait_for_result();

    assert_eq!(player.corridor_scores_in_file(), [20]);
    assert_eq!(player.stored_json("scores.json")["later"], 2);
}

#[test]
fn half_written_files_that_a_kill_left_are_removed_and_nothing_else() {
    let player = Player::with_files(&[
        (".tmpAb12Cd", ""),
        ("replays/.tmp000000", ""),
        (".tmp-notes", ""),
        ("mine.tmp", ""),
    ]);
    assert!(!player.path(".tmpAb12Cd").exists());
    assert!(!player.path("replays/.tmp000000").exists());
    assert!(player.path(".tmp-notes").exists());
    assert!(player.path("mine.tmp").exists());
}
