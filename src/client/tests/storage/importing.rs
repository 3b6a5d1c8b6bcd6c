//! An import adds what is new, replaces nothing, is whole or refused, and says what it did.

use std::{collections::BTreeMap, fs, path::Path};

use serde_json::{Value, json};

use crate::client::tests::harness::*;
use crate::{client::settings::Settings, files::disk, level::daily::Challenge};

fn export_of(files: Value, tables: Value) -> String {
    json!({ "format": 1, "settings": { "volume": 1 }, "scores": { "tables": tables }, "runs": [], "files": files })
        .to_string()
}

fn row(id: u64) -> Value {
    json!({ "score": 5, "length": 3, "duration_ms": 1, "date": "2030-01-01", "id": id })
}

fn files_in(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let mut files = BTreeMap::new();
    for path in fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        if path.is_dir() {
            files.extend(files_in(&path));
        } else if !path.ends_with("lock") {
            files.insert(path.display().to_string(), fs::read(&path).unwrap());
        }
    }
    files
}

/// Two players with the same run of 10 points. The second has taken it further, and is paused there.
fn with_one_run_on_two_machines() -> (Player, Player) {
    let mut home = Player::on(lane());
    let mut away = Player::at_welcome();
    away.import(&home.keys(&[RIGHT]).keys(&[Space]).relaunch().export());
    away.click("Continue")
        .wait(100)
        .keys(&[Space])
        .wait(2000)
        .keys(&[Space]);
    (home.relaunch(), away)
}

#[test]
fn a_run_that_got_further_elsewhere_comes_back_further_and_never_goes_back() {
    let (mut home, away) = with_one_run_on_two_machines();
    let (early, further) = (home.export(), away.saved_runs());
    assert!(further[0].1 > 30);
    assert!(
        home.import(&away.relaunch().export())
            .shows("saved games (1)")
    );
    assert_eq!(home.saved_runs(), further);
    assert_eq!(home.import(&early).saved_runs(), further);
}

#[test]
fn a_row_that_got_further_elsewhere_brings_its_replay() {
    let (mut home, mut away) = with_one_run_on_two_machines();
    home.click("Continue")
        .wait(100)
        .keys(&[Space])
        .keys(&[DOWN])
        .wait(2000);
    assert_eq!(home.scores_on(&lane()), [10]);
    away.keys(&[Space]).wait(3000);

    home.import(&away.export());
    let (records, _) = home.on_disk().load_progress();
    let [entry] = records.table(&lane().id()) else {
        panic!("a run has one row")
    };
    assert_eq!(
        (
            entry.score,
            home.on_disk().replay_of(entry).unwrap().result.score
        ),
        (100, 100)
    );
}

#[test]
fn a_draft_whose_id_is_taken_is_added_beside_ours_once() {
    let mut player = Player::in_editor();
    let export = player.draw(&[(2, 2)]).export();
    player
        .go_home()
        .click("Own levels")
        .click("Continue")
        .wait(400)
        .draw(&[(4, 2)])
        .go_home();
    assert!(player.import(&export).shows("drafts (1)"));
    assert!(player.import(&export).shows("all of it is here already"));
    assert_eq!(player.on_disk().drafts().len(), 2);
}

#[test]
fn settings_that_the_player_chose_stay_and_the_others_are_taken_over() {
    let mut away = Player::at_welcome();
    *away.world().resource_mut::<Settings>() = Settings {
        volume: 1,
        live_splits: true,
        ..default()
    };
    let mut home = Player::at_welcome();
    *home.world().resource_mut::<Settings>() = Settings {
        volume: 9,
        muted: true,
        ..default()
    };
    assert!(
        home.import(&away.export())
            .shows("settings that you had not chosen (1)")
    );
    assert_eq!(
        home.on_disk().load_settings(),
        Settings {
            volume: 9,
            muted: true,
            live_splits: true,
            ..default()
        }
    );
}

#[test]
fn a_name_that_is_too_long_for_a_file_is_shortened() {
    let text = |name: &str| {
        Level {
            name: name.into(),
            ..corridor()
        }
        .to_toml()
    };
    let long_key = format!("levels/{}.toml", "m".repeat(300));
    let files =
        json!({ "levels/a.toml": text("a"), long_key: text("m"), "levels/z.toml": text("z") });
    let mut player = Player::at_welcome();
    assert!(
        player
            .import(&export_of(files, json!({ "T#1": [row(77)] })))
            .shows("scores (1) · levels (3)")
    );
    assert_eq!(
        player
            .library()
            .iter()
            .map(|level| level.name.as_str())
            .collect::<Vec<_>>(),
        ["a", "m", "z"]
    );
}

#[test]
fn an_import_that_fails_halfway_leaves_everything_as_it_was() {
    let mut player = Player::finish_corridor();
    // A file stands where the folder for drafts would be made.
    fs::write(player.go_home().path("drafts"), "").unwrap();
    let before = files_in(player.folder.path());
    let files = json!({ "levels/a.toml": lane().to_toml(), "drafts/1.json": "{}" });
    assert!(
        player
            .import(&export_of(files, json!({ "T#1": [row(77)] })))
            .shows("so nothing was imported")
    );
    assert_eq!(files_in(player.close().folder.path()), before);
}

#[test]
fn more_scores_than_can_be_read_back_quickly_are_refused() {
    let mut player = Player::finish_corridor();
    let tables: BTreeMap<String, Value> = (0..17)
        .map(|id| (format!("{id}#{}", "0".repeat(1 << 20)), json!([row(id)])))
        .collect();
    assert!(
        player
            .import(&export_of(json!({}), json!(tables)))
            .shows("more than 16 MiB")
    );
    assert_eq!(player.on_disk().load_progress().0.tables.len(), 1);
}

#[cfg(unix)]
#[test]
fn a_level_with_an_odd_file_name_is_exported_and_keeps_its_name_and_so_its_scores() {
    let nameless = corridor().to_toml().replace("name = \"test\"", "");
    let mut home = Player::at_welcome();
    let export = home
        .put_in_library("Maze: one.toml", &nameless)
        .put_in_library("pond.toml", &nameless)
        .export();
    let levels = home.library();
    assert_eq!(home.import(&export).library(), levels);

    let mut away = Player::at_welcome();
    away.put_in_library("pond.toml", &lane().to_toml())
        .import(&export)
        .import(&export);
    assert_eq!(
        away.library(),
        [lane(), levels[0].clone(), levels[1].clone()]
    );
}

#[test]
fn a_replay_and_an_export_open_under_the_name_that_a_mail_program_gave_them() {
    let export = Player::finish_corridor().export();
    let mut player = Player::at_welcome();
    // Larger than a level may be.
    let path = player.path("snake.snakedata.txt");
    fs::write(&path, export + &" ".repeat(2 << 20)).unwrap();
    let text = disk::read_any(&path).unwrap();
    assert_eq!(
        player
            .drop_file("snake.snakedata.txt", &text, false)
            .scores_on(&corridor()),
        [20]
    );
    assert!(
        player
            .drop_file("level.txt", &" ".repeat(2 << 20), false)
            .shows("too large")
    );
    let replay = include_str!("../../../../tests/replays/maze-01.replay");
    assert_eq!(
        player.drop_file("ATT00001.txt", replay, false).page(),
        "Watch"
    );
}

#[test]
fn clearing_the_scores_keeps_the_best_of_the_daily_mix() {
    let mut player = Player::at_welcome();
    let best = player
        .play_out(Challenge::Mix.level(TODAY), 3)
        .snake()
        .score()
        .points;
    player
        .go_home()
        .click("Settings")
        .click("Your data")
        .click("Clear scores…")
        .click("Clear them");
    assert!(player.scores_on(&Challenge::Mix.level(TODAY)).is_empty());
    assert!(best > 31 && player.relaunch().click("Daily").has_text(&best.to_string()));
}

#[test]
fn an_export_carries_scores_replays_and_settings_to_another_player() {
    let mut player = Player::finish_corridor();
    player
        .keys(&[KeyCode::KeyM, Escape])
        .click("Settings")
        .click("Your data")
        .click("Export");
    let Some(Request::SaveFile { name, text, .. }) = player
        .requests
        .iter()
        .rfind(|request| matches!(request, Request::SaveFile { .. }))
    else {
        panic!("nothing was exported");
    };
    let mut other = Player::at_welcome();
    assert!(other.drop_file(name, text, false).shows("imported"));
    assert_eq!(
        (other.rows(), other.stored("settings.json")["muted"].clone()),
        (vec![20], json!(true))
    );
    assert_eq!(
        other.click("Scores").click("Watch the latest game").page(),
        "Watch"
    );
}
