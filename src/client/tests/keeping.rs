//! Nothing is lost or doubled: two windows, kills, failing disks, edited files and midnight.

use std::{fs, path::PathBuf};

use bevy::window::WindowFocused;
use serde_json::{Value, json};

use super::{features::corridor, *};
use crate::{game::Game, level::daily, replay::Replay};

impl Player {
    pub(super) fn path(&self, file: &str) -> PathBuf {
        self.folder.path().join(file)
    }

    fn stored(&self, file: &str) -> Value {
        fs::read(self.path(file))
            .map_or(Value::Null, |bytes| serde_json::from_slice(&bytes).unwrap())
    }

    /// The corridor's table, as it is on disk.
    fn rows(&self) -> Vec<u64> {
        let table = self.stored("scores.json")["tables"][corridor().id()].clone();
        table
            .as_array()
            .into_iter()
            .flatten()
            .map(|row| row["score"].as_u64().unwrap())
            .collect()
    }

    pub(super) fn close(&mut self) -> &mut Self {
        self.world().write_message(AppExit::Success);
        self.frame(0)
    }

    fn paused_with_points() -> Self {
        let mut player = Self::on(corridor());
        player.keys(&[RIGHT]).keys(&[Space]);
        player
    }

    fn focus(&mut self) -> &mut Self {
        let event = WindowFocused {
            window: Entity::PLACEHOLDER,
            focused: true,
        };
        self.world().write_message(event.clone());
        self.send(event).frame(0)
    }

    fn on_day(&mut self, day: u32) -> &mut Self {
        self.world().insert_resource(Today(date(day)));
        self.frame(0).frame(0)
    }
}

fn date(day: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(2030, 1, day).unwrap()
}

fn with_files(files: &[(&str, &str)]) -> Player {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("replays")).unwrap();
    files
        .iter()
        .for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    Player::launch(Opening::Welcome, Arc::new(folder))
}

#[test]
fn playing_in_one_window_keeps_the_run_that_another_closed_on() {
    let mut second = Player::on_classic();
    let mut first = Player::launch(
        Opening::Level {
            level: corridor(),
            file: None,
        },
        second.folder.clone(),
    );
    first.keys(&[RIGHT]).keys(&[Space]).close();
    second.keys(&[DOWN]).end_game();
    assert!(second.relaunch().shows("10 points"));
}

#[test]
fn a_run_has_one_row_even_if_another_window_entered_it() {
    let mut first = Player::paused_with_points();
    first
        .relaunch()
        .click("Own levels")
        .click("Play")
        .click("New game");
    assert_eq!(first.rows(), [10]);
    let last = first
        .focus()
        .keys(&[Space])
        .wait(2400)
        .world()
        .resource::<crate::client::run::LastRun>();
    assert_eq!((last.place, last.rival_score), (Some(1), 0));
    assert_eq!(first.rows(), [20]);
}

#[test]
fn a_kill_between_the_score_and_the_slot_leaves_one_row() {
    let mut player = Player::paused_with_points();
    let slots = ["runs", "replays"]
        .into_iter()
        .flat_map(|folder| fs::read_dir(player.path(folder)).into_iter().flatten());
    let slots: Vec<_> = slots
        .map(|entry| entry.unwrap().path())
        .map(|path| (fs::read(&path).unwrap(), path))
        .collect();
    player.keys(&[Space]).wait(2400);
    slots
        .iter()
        .for_each(|(bytes, path)| fs::write(path, bytes).unwrap());
    let mut again = player.relaunch();
    assert!(!again.shows("Continue"));
    assert_eq!(again.click("Play").keys(&[DOWN]).close().rows(), [20]);
}

#[test]
fn a_score_that_could_not_be_written_is_written_once_it_can_be() {
    // The lock stops every write; the scores file stops only its own.
    for (obstacle, is_mended_in_time) in [
        ("lock", true),
        ("scores.json", true),
        ("scores.json", false),
    ] {
        let mut player = Player::on(corridor());
        fs::remove_file(player.path("lock")).unwrap();
        fs::create_dir(player.path(obstacle)).unwrap();
        assert!(player.keys(&[RIGHT]).wait(1200).shows("Cannot save"));
        if !is_mended_in_time {
            player.close();
        }
        fs::remove_dir(player.path(obstacle)).unwrap();
        if is_mended_in_time {
            player.close();
        }
        assert_eq!(player.relaunch().rows(), [20], "{obstacle}");
    }
}

#[test]
fn a_bad_setting_falls_back_alone_and_unknown_fields_stay() {
    let settings = json!({
        "format": 1, "language": "fr", "volume": "5", "mode": "zen", "later": [1],
        "custom": { "width": 9, "food": -1, "later": true },
    });
    let mut player = with_files(&[
        ("settings.json", &settings.to_string()),
        ("scores.json", r#"{"format":1,"later":2}"#),
    ]);
    assert!(player.shows("Zen") && player.shows("volume"));
    assert_eq!(
        player
            .click("Custom")
            .keys(&[DOWN])
            .keys(&[RIGHT])
            .view()
            .board()
            .width,
        12
    );
    let mut expected = settings;
    expected["custom"]["width"] = 10.into();
    assert_eq!(player.stored("settings.json"), expected);
    player
        .drop_file("test.toml", &corridor().to_toml(), false)
        .keys(&[RIGHT])
        .wait(1200);
    assert_eq!(
        (player.rows(), player.stored("scores.json")["later"].clone()),
        (vec![20], json!(2))
    );
}

#[test]
fn a_second_window_shows_the_best_that_the_first_just_set() {
    let mut first = Player::on(corridor());
    let mut second = Player::launch(
        Opening::Level {
            level: corridor(),
            file: None,
        },
        first.folder.clone(),
    );
    first.keys(&[RIGHT]).wait(1200);
    assert!(!second.shows("20") && second.focus().shows("20"));
}

#[test]
fn drafts_left_by_a_kill_are_removed_and_nothing_else() {
    let files = [".tmpAb12Cd", "replays/.tmp000000", ".tmp-notes", "mine.tmp"];
    let player = with_files(&files.map(|name| (name, "")));
    assert_eq!(
        files.map(|name| player.path(name).exists()),
        [false, false, true, true]
    );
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
fn the_first_releases_unfinished_run_is_continued_and_entered_once() {
    let mut game = Game::new(&corridor().setup(7, 1));
    game.tick();
    let text = Replay::record(&game.world, &corridor(), 7)
        .encode()
        .unwrap();
    let mut player = with_files(&[("replays/unfinished.replay", &text)]).relaunch();
    assert_eq!(
        player
            .keys(&[Enter])
            .wait(100)
            .keys(&[Space])
            .wait(2400)
            .rows(),
        [20]
    );
    assert!(!player.relaunch().shows("Continue"));
}

#[test]
fn a_race_is_continued_with_its_ghost_and_says_who_won() {
    let mut player = Player::finish_corridor();
    player.click("Race").keys(&[DOWN]).keys(&[Space]).close();
    let mut again = player.relaunch();
    assert!(again.keys(&[Enter]).wait(100).shows("10 ahead"));
    assert!(again.click("End game").shows("The ghost won by 20") && again.shows("20 ahead"));
}

#[test]
fn cleared_scores_stay_cleared_when_another_window_saves() {
    let mut other = Player::finish_corridor();
    let mut player = other.relaunch();
    assert_eq!(
        player
            .click("Settings")
            .click("Your data")
            .click("Clear scores…")
            .keys(&[Enter])
            .rows(),
        [20]
    );
    assert_eq!(
        player.click("Clear scores…").click("Clear them").rows(),
        [0; 0]
    );
    assert_eq!(
        other
            .keys(&[KeyCode::KeyY, KeyCode::F3, RIGHT])
            .wait(1200)
            .rows(),
        [24]
    );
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

fn days_played(player: &Player) -> Vec<String> {
    player.stored("scores.json")["daily"]
        .as_object()
        .into_iter()
        .flatten()
        .map(|(day, _)| day.clone())
        .collect()
}

#[test]
fn a_daily_run_belongs_to_the_day_it_began_and_play_again_brings_the_new_day() {
    let mut player = Player::at_welcome();
    player
        .on_day(1)
        .click("Daily")
        .keys(&[Enter, RIGHT])
        .on_day(2)
        .end_game();
    player.wait(600).keys(&[KeyCode::KeyY, RIGHT]).end_game();
    assert_eq!(days_played(&player), ["2030-01-01", "2030-01-02"]);
}

#[test]
fn at_midnight_the_daily_screen_and_an_unbegun_board_move_on() {
    let mut player = Player::at_welcome();
    assert!(
        player
            .on_day(1)
            .click("Daily")
            .on_day(2)
            .shows("2030-01-02")
    );
    assert!(player.keys(&[Enter]).on_day(3).shows("Daily 2030-01-03"));
}

#[test]
fn the_daily_preview_shows_the_games_own_food() {
    let mut player = Player::at_welcome();
    let previewed = player.click("Daily").view().foods().to_vec();
    assert_eq!(player.keys(&[Enter]).view().foods(), previewed);
}

#[test]
fn a_daily_run_left_by_closing_keeps_the_streak() {
    let mut player = Player::at_welcome();
    player.click("Daily").keys(&[Enter, RIGHT]).close();
    let again = player.relaunch();
    assert_eq!(again.records().daily.len(), 1);
}

#[test]
fn racing_yesterdays_link_mends_no_streak() {
    let yesterday = TODAY.pred_opt().unwrap();
    let (level, seed) = (daily::level(yesterday), daily::seed(yesterday));
    let link = Replay::record(&Game::new(&level.setup(seed, 1)).world, &level, seed)
        .encode()
        .unwrap();
    let mut player = Player::at_welcome();
    player
        .drop_file("link.replay", &link, true)
        .click("Race")
        .keys(&[RIGHT])
        .end_game();
    assert_eq!(
        (player.summaries().len(), days_played(&player).len()),
        (1, 0)
    );
}
