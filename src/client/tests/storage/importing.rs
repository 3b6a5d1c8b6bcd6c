//! An import adds what is new, replaces nothing, is whole or refused, and says what it did.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use crate::{
    client::{settings::Settings, tests::harness::*},
    files::disk,
};

/// The text of an export with these files, by their keys, and these tables, by their levels' ids.
fn export_of(files: Value, tables: Value) -> String {
    let export = json!({
        "format": 1,
        "settings": {"volume": 1},
        "scores": {"tables": tables},
        "runs": [],
        "files": files,
    });
    export.to_string()
}

/// A table of scores with one row, which has this id.
fn table_with_row(id: u64) -> Value {
    json!([{"score": 5, "length": 3, "duration_ms": 1, "date": "2030-01-01", "id": id}])
}

/// The bytes of every file under a folder, but for the lock.
fn files_in(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(files_in(&path));
        } else if !path.ends_with("lock") {
            let bytes = fs::read(&path).unwrap();
            files.insert(path, bytes);
        }
    }
    files
}

#[test]
fn an_export_carries_scores_replays_and_settings_to_another_player() {
    let mut home = Player::after_corridor();
    let (name, text) = home
        .press(MUTE)
        .go_to_your_data()
        .click("Export")
        .saved_file();

    let mut away = Player::at_welcome();
    away.drop_file(&name, &text).assert_shows("Import complete");
    assert_eq!(away.corridor_scores_in_file(), [20]);
    assert_eq!(away.stored_json("settings.json")["muted"], true);
    away.click("Scores")
        .click("Watch the last game")
        .assert_page("Watch");
}

/// Two players with the same run of 10 points. The second has taken it further, and is paused
/// there.
fn with_one_run_on_two_machines() -> (Player, Player) {
    let mut home = Player::on(lane()).press(RIGHT).press(PAUSE).relaunch();
    let mut away = Player::at_welcome();
    away.import(&home.export());
    away.continue_game().press(PAUSE).wait(2000).press(PAUSE);
    (home.relaunch(), away)
}

#[test]
fn a_run_that_got_further_elsewhere_comes_back_further_and_never_goes_back() {
    let (mut home, away) = with_one_run_on_two_machines();
    let early_export = home.export();
    let further = away.saved_runs();
    let (_, points) = further[0];
    assert!(points > 30);

    home.import(&away.relaunch().export())
        .assert_shows("unfinished games (1)");
    assert_eq!(home.saved_runs(), further);

    home.import(&early_export);
    assert_eq!(home.saved_runs(), further);
}

#[test]
fn a_row_that_got_further_elsewhere_brings_its_replay() {
    let (mut home, mut away) = with_one_run_on_two_machines();
    home.continue_game()
        .press(PAUSE)
        .press(DOWN)
        .wait_for_result();
    assert_eq!(home.scores_on(&lane()), [10]);
    away.press(PAUSE).wait_for_result();

    home.import(&away.export());
    assert_eq!(home.scores_on(&lane()), [100]);

    let (records, _) = home.on_disk().load_progress();
    let row = &records.table(&TableId::usual(&lane()))[0];
    assert_eq!(home.on_disk().replay_of(row).unwrap().result.score, 100);
}

#[test]
fn a_draft_whose_id_is_taken_is_added_beside_ours_once() {
    let mut player = Player::in_editor();
    let export = player.draw(&[(2, 2)]).export();
    player.go_home().continue_draft().draw(&[(4, 2)]).go_home();

    player.import(&export).assert_shows("drafts (1)");
    player.import(&export).assert_shows("nothing new to import");
    assert_eq!(player.on_disk().drafts().len(), 2);
}

#[test]
fn settings_that_the_player_chose_stay_and_the_others_are_taken_over() {
    let mut away = Player::at_welcome();
    away.settings_mut().volume = 1;
    away.settings_mut().live_splits = true;

    let mut home = Player::at_welcome();
    home.settings_mut().volume = 9;
    home.settings_mut().muted = true;

    home.import(&away.export()).assert_shows("settings (1)");
    let expected = Settings {
        volume: 9,
        muted: true,
        live_splits: true,
        ..default()
    };
    assert_eq!(home.on_disk().load_settings(), expected);
}

#[test]
fn a_name_that_is_too_long_for_a_file_is_shortened() {
    let long_key = format!("levels/{}.toml", "m".repeat(300));
    let files = json!({
        "levels/a.toml": corridor_named("a").to_toml(),
        long_key: corridor_named("m").to_toml(),
        "levels/z.toml": corridor_named("z").to_toml(),
    });
    let export = export_of(files, json!({"T#1": table_with_row(77)}));

    let mut player = Player::at_welcome();
    player
        .import(&export)
        .assert_shows("scores (1) · levels (3)");
    assert_eq!(player.library(), ["a", "m", "z"].map(corridor_named));
}

#[test]
fn an_import_that_fails_halfway_leaves_everything_as_it_was() {
    let mut player = Player::after_corridor();
    // A file stands where the folder for drafts would be made.
    fs::write(player.go_home().path("drafts"), "").unwrap();
    let before = files_in(player.folder.path());

    let files = json!({"levels/a.toml": lane().to_toml(), "drafts/1.json": "{}"});
    let export = export_of(files, json!({"T#1": table_with_row(77)}));
    player
        .import(&export)
        .assert_shows("so nothing was imported")
        .close();
    assert_eq!(files_in(player.folder.path()), before);
}

#[test]
fn more_scores_than_can_be_read_back_quickly_are_refused() {
    let mebibyte = "0".repeat(1 << 20);
    let mut tables = json!({});
    for id in 0..17 {
        tables[format!("{id}#{mebibyte}")] = table_with_row(id);
    }

    let mut player = Player::after_corridor();
    player
        .import(&export_of(json!({}), tables))
        .assert_shows("more than 16 MiB");
    let (records, _) = player.on_disk().load_progress();
    assert_eq!(records.tables.len(), 1);
}

#[cfg(unix)]
#[test]
fn a_level_with_an_odd_file_name_is_exported_and_keeps_its_name_and_so_its_scores() {
    // A level with no name of its own is named after its file.
    let nameless = corridor().to_toml().replace("name = \"test\"", "");
    let mut home = Player::at_welcome();
    home.put_in_library("Maze: one.toml", &nameless)
        .put_in_library("pond.toml", &nameless);
    let export = home.export();
    let levels = home.library();
    assert_eq!(home.import(&export).library(), levels);

    let mut away = Player::at_welcome();
    away.put_in_library("pond.toml", &lane().to_toml());
    away.import(&export).import(&export);
    assert_eq!(
        away.library(),
        [lane(), levels[0].clone(), levels[1].clone()]
    );
}

#[test]
fn a_replay_and_an_export_open_under_the_name_that_a_mail_program_gave_them() {
    let more_than_a_level_may_be = " ".repeat(2 << 20);
    let export = Player::after_corridor().export() + &more_than_a_level_may_be;

    let mut player = Player::at_welcome();
    let path = player.path("snake.snakedata.txt");
    fs::write(&path, export).unwrap();
    player.drop_file("snake.snakedata.txt", &disk::read_any(&path).unwrap());
    assert_eq!(player.scores_on(&corridor()), [20]);

    player
        .drop_file("level.txt", &more_than_a_level_may_be)
        .assert_shows("too large");
    player
        .drop_file("ATT00001.txt", MAZE_WIN)
        .assert_page("Watch");
}

#[test]
fn an_import_leaves_a_setting_that_was_put_back_to_its_default() {
    let mut player = Player::with_settings(json!({"clock": "half"}));
    let export = player.export();
    player.settings_mut().clock = default();
    let mut again = player.close().relaunch();
    assert!(!again.import(&export).settings().clock.is_assist());
}

#[test]
fn an_import_does_not_bring_back_a_run_that_has_ended() {
    for is_assisted in [false, true] {
        let mut player = Player::paused_in_corridor().close().relaunch();
        let export = player.export();
        player.go_home();
        if is_assisted {
            player.settings_mut().clock = serde_json::from_value(json!("half")).unwrap();
            player
                .choose("Continue")
                .choose("Continue with the assist")
                .wait_for_page("Paused");
        } else {
            player.continue_game();
        }
        player.choose("Resume").wait_for_result();
        assert!(player.import(&export).saved_runs().is_empty());
        assert!(
            player
                .clear_scores()
                .import(&export)
                .saved_runs()
                .is_empty()
        );
    }
}

#[test]
fn choosing_the_default_theme_survives_a_relaunch_and_an_export() {
    let mut player = Player::at_welcome();
    player
        .click("Settings")
        .focus_on("Theme")
        .press(RIGHT)
        .close();

    let mut other = Player::at_welcome();
    other.import(&player.relaunch().export());
    assert_eq!(other.settings().theme.as_deref(), Some("meadow"));
}
