use std::{
    collections::BTreeMap,
    fs, io,
    path::Path,
    sync::{Arc, Mutex},
};

use chrono::NaiveDate;

use super::*;
use crate::{
    game::Game,
    level::{Level, built_in},
    replay::Replay,
};

/// A backend in memory that holds only so many bytes.
#[derive(Clone)]
struct Memory {
    texts: Arc<Mutex<BTreeMap<String, String>>>,
    room: usize,
    is_browser: bool,
}

impl Backend for Memory {
    fn read(&self, key: &str) -> io::Result<Option<String>> {
        Ok(self.texts.lock().unwrap().get(key).cloned())
    }

    fn write(&self, key: &str, text: &str) -> io::Result<()> {
        let mut texts = self.texts.lock().unwrap();
        if texts
            .iter()
            .filter(|(other, _)| *other != key)
            .map(|(_, text)| text.len())
            .sum::<usize>()
            + text.len()
            > self.room
        {
            return Err(io::ErrorKind::QuotaExceeded.into());
        }
        texts.insert(key.to_owned(), text.to_owned());
        Ok(())
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        self.texts.lock().unwrap().remove(key);
        Ok(())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        Ok(self
            .texts
            .lock()
            .unwrap()
            .keys()
            .filter(|key| key.starts_with(folder))
            .cloned()
            .collect())
    }

    fn has_quota(&self) -> bool {
        self.is_browser
    }
}

fn open(folder: &Path) -> Store {
    Store::new(Folder::open(Some(folder.to_owned())))
}

fn day(day: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(2030, 1, day).unwrap()
}

fn pocket() -> Level {
    built_in::named("pocket")
}

fn run(score: u64) -> SavedRun {
    let mut replay = Replay::record(
        &Game::new(&pocket().setup(score, 1)).world,
        &pocket(),
        score,
    );
    replay.result.score = score;
    SavedRun {
        id: score,
        day: day(1),
        played_at: None,
        duration_ms: 1000,
        splits: Vec::new(),
        replay,
        ghost: None,
        contest: None,
        has_ended: false,
    }
}

fn add(store: &mut Store, score: u64) {
    store.finish(run(score));
    store.save();
}

fn save_settings(store: &mut Store, settings: &Settings) {
    store.set_settings(settings);
    store.save();
}

fn scores(records: &Records) -> Vec<u64> {
    records
        .table(&pocket().id())
        .iter()
        .map(|entry| entry.score)
        .collect()
}

fn problems(store: &mut Store) -> Vec<String> {
    store
        .take_problems()
        .iter()
        .map(|problem| problem.id.to_string())
        .collect()
}

#[test]
fn the_ten_best_are_kept_with_their_replays_and_no_others() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = open(folder.path());
    [5, 1, 9, 3, 12, 7, 4, 11, 6, 10, 8, 2]
        .into_iter()
        .for_each(|score| add(&mut store, score));
    let reloaded = open(folder.path()).load_progress().0;
    assert_eq!(scores(&reloaded), [12, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
    assert!(
        reloaded.table(&pocket().id()).iter().all(|entry| store
            .replay_of(entry)
            .unwrap()
            .result
            .seed
            == entry.score)
    );
    assert_eq!(
        fs::read_dir(folder.path().join("replays")).unwrap().count(),
        10
    );
}

#[test]
fn windows_saving_at_once_keep_each_others_scores() {
    let folder = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for window in 0..5 {
            let mut store = open(folder.path());
            scope.spawn(move || [1, 6].map(|score| add(&mut store, score + window)));
        }
    });
    assert_eq!(
        scores(&open(folder.path()).load_progress().0),
        [10, 9, 8, 7, 6, 5, 4, 3, 2, 1]
    );
}

#[test]
fn two_windows_keep_each_others_settings() {
    let folder = tempfile::tempdir().unwrap();
    let (mut first, mut second) = (open(folder.path()), open(folder.path()));
    save_settings(
        &mut first,
        &Settings {
            volume: 2,
            ..default()
        },
    );
    save_settings(
        &mut second,
        &Settings {
            muted: true,
            ..default()
        },
    );
    assert_eq!(
        open(folder.path()).load_settings(),
        Settings {
            volume: 2,
            muted: true,
            ..default()
        }
    );
}

/// Whatever a reader can see during a write is what a kill at that moment would leave.
#[test]
fn a_file_is_whole_at_every_moment_of_a_write() {
    let folder = tempfile::tempdir().unwrap();
    let backend = Folder::open(Some(folder.path().to_owned()));
    let texts = ["a".repeat(200_000), "b".repeat(300_000)];
    backend.write("file", &texts[0]).unwrap();
    std::thread::scope(|scope| {
        let writer = scope.spawn(|| {
            texts
                .iter()
                .cycle()
                .take(40)
                .for_each(|text| backend.write("file", text).unwrap())
        });
        while !writer.is_finished() {
            assert!(texts.contains(&backend.read("file").unwrap().unwrap()));
        }
    });
}

#[test]
fn a_damaged_file_is_set_aside_each_time_and_the_player_is_told() {
    let folder = tempfile::tempdir().unwrap();
    for (number, damage) in [
        (1, &b"{\"format\":1,\"tab"[..]),
        (2, b"\xff\x00\x80"),
        (3, b"{\"format\":1,\"tables\":7}"),
    ] {
        fs::write(folder.path().join("scores.json"), damage).unwrap();
        let mut store = open(folder.path());
        add(&mut store, 4);
        assert_eq!(problems(&mut store), ["stored-damaged"]);
        assert_eq!(
            fs::read(folder.path().join(format!("scores.json.damaged-{number}"))).unwrap(),
            damage
        );
        assert_eq!(scores(&open(folder.path()).load_progress().0), [4]);
    }
}

#[test]
fn data_from_a_newer_version_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (files, newer) = (
        ["scores.json", "settings.json"].map(|name| folder.path().join(name)),
        r#"{"format":2,"x":1}"#,
    );
    files
        .iter()
        .for_each(|file| fs::write(file, newer).unwrap());
    let mut store = open(folder.path());
    add(&mut store, 4);
    save_settings(
        &mut store,
        &Settings {
            muted: true,
            ..default()
        },
    );
    assert_eq!(
        (problems(&mut store), scores(&store.load_progress().0)),
        (vec!["stored-newer".to_owned(); 2], vec![4])
    );
    assert!(
        files
            .iter()
            .all(|file| fs::read_to_string(file).unwrap() == newer)
    );
}

#[test]
fn without_storage_scores_last_the_launch_and_the_player_is_told_once() {
    let mut store = Store::new(Folder::open(None));
    add(&mut store, 1);
    add(&mut store, 2);
    assert_eq!(
        (problems(&mut store), scores(&store.load_progress().0)),
        (vec!["cannot-save".to_owned()], vec![2, 1])
    );
}

#[test]
fn a_full_disk_leaves_the_old_data_whole_and_the_score_is_saved_later() {
    let backend = Memory {
        texts: default(),
        room: usize::MAX,
        is_browser: false,
    };
    add(&mut Store::new(backend.clone()), 1);
    let before = backend.texts.lock().unwrap().clone();
    let mut full = Store::new(Memory {
        room: 0,
        ..backend.clone()
    });
    add(&mut full, 2);
    assert_eq!(
        (problems(&mut full), &*backend.texts.lock().unwrap()),
        (vec!["cannot-save".to_owned()], &before)
    );
    full.documents.backend = Box::new(backend.clone());
    full.save();
    assert_eq!(scores(&Store::new(backend).load_progress().0), [2, 1]);
}

#[test]
fn in_a_full_browser_replays_give_way_to_scores() {
    let backend = Memory {
        texts: default(),
        room: 1500,
        is_browser: true,
    };
    let mut store = Store::new(backend.clone());
    (1..=10).for_each(|score| add(&mut store, score));
    assert_eq!(scores(&Store::new(backend).load_progress().0).len(), 10);
}

#[test]
fn an_import_adds_without_replacing_and_writes_only_where_it_may() {
    let (from, to) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    for (folder, score, text) in [(&from, 1, "theirs"), (&to, 2, "ours")] {
        let mut store = open(folder.path());
        store
            .documents
            .backend
            .write("levels/pond.toml", text)
            .unwrap();
        store.set_current_run(run(score + 10));
        add(&mut store, score);
    }
    let export = open(from.path()).export(&Settings {
        volume: 1,
        ..default()
    });
    let mut store = open(to.path());
    for _twice in 0..2 {
        let mut settings = Settings::default();
        store.import(&export, &mut settings).unwrap();
        assert_eq!(settings.volume, 1);
    }
    let (records, runs) = store.load_progress();
    assert_eq!(
        (scores(&records), runs.iter().map(|run| run.id).collect()),
        (vec![2, 1], vec![12, 11])
    );
    assert!(
        records
            .table(&pocket().id())
            .iter()
            .all(|entry| store.replay_of(entry).is_some())
    );
    let level = |name| fs::read_to_string(to.path().join("levels").join(name)).ok();
    assert_eq!(
        ["pond.toml", "pond-2.toml", "pond-3.toml"].map(level),
        [Some("ours".into()), Some("theirs".into()), None]
    );

    for key in [
        "levels/../x.toml",
        "../levels/x.toml",
        "scores.json",
        "levels/..",
        r"levels/a\\b.toml",
    ] {
        let refusal = store
            .import(&export.replace("levels/pond.toml", key), &mut default())
            .unwrap_err();
        assert_eq!(refusal.id, "refused-damaged", "{key}");
    }
    assert_eq!(
        store.import(&export[..99], &mut default()).unwrap_err().id,
        "refused-damaged"
    );
}

#[test]
fn a_slot_that_holds_a_newer_replay_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = open(folder.path());
    store.set_current_run(run(1));
    store.save();
    let slot = folder.path().join("runs/1.json");
    let newer = fs::read_to_string(&slot)
        .unwrap()
        .replace(r#"\"format\":1"#, r#"\"format\":2"#);
    fs::write(&slot, &newer).unwrap();
    let mut later = open(folder.path());
    assert!(later.load_progress().1.is_empty());
    assert_eq!(
        (problems(&mut later), fs::read_to_string(slot).unwrap()),
        (vec!["stored-newer".to_owned()], newer)
    );
}

/// Every later release must read this.
#[test]
fn a_saved_match_of_format_1_opens_whole() {
    let text = include_str!("../../../tests/stored/match.json");
    let run = SavedRun::decode(documents::decode(text).unwrap()).unwrap();
    assert_eq!(documents::encode(run.encode().unwrap()), text.trim());
}

#[test]
fn a_streak_counts_back_from_today_or_yesterday() {
    let records = Records {
        daily: [1, 3, 4, 5].map(|number| (day(number), 0)).into(),
        ..default()
    };
    assert_eq!([5, 6, 7].map(|today| records.streak(day(today))), [3, 3, 0]);
}

/// What format 1 looks like on disk. Every later release must read this.
#[test]
fn format_1_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    let documents = [
        (
            "settings.json",
            include_str!("../../../tests/stored/settings.json"),
        ),
        (
            "scores.json",
            include_str!("../../../tests/stored/scores.json"),
        ),
    ];
    documents
        .iter()
        .for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    let mut store = open(folder.path());
    let loaded = [
        serde_json::to_value(store.load_settings()),
        serde_json::to_value(store.load_progress().0),
    ];
    for ((_, text), loaded) in documents.iter().zip(loaded) {
        let (mut loaded, stored) = (
            loaded.unwrap(),
            serde_json::from_str::<serde_json::Value>(text).unwrap(),
        );
        // Fields may be added, but none may be lost or changed.
        loaded
            .as_object_mut()
            .unwrap()
            .retain(|name, _| stored.get(name).is_some());
        if let Some(custom) = loaded.get_mut("custom") {
            custom
                .as_object_mut()
                .unwrap()
                .retain(|name, _| stored["custom"].get(name).is_some());
        }
        loaded["format"] = 1.into();
        assert_eq!(loaded, stored);
    }
}

#[test]
fn levels_and_drafts_are_exported_and_never_give_way() {
    let texts = Arc::new(Mutex::new(BTreeMap::new()));
    let mut store = Store::new(Memory {
        texts,
        room: 3000,
        is_browser: true,
    });
    let level = Level {
        name: "Mine".into(),
        ..pocket()
    };
    let draft = SavedDraft::new(5, crate::level::Sketch::of(&level), None);
    store.add_level(&level);
    store.keep_draft(&draft);
    for score in 1..=10 {
        store.finish(run(score));
        store.save();
    }
    // There is no room for this one, so it waits.
    let large = Level {
        name: "Zoo".into(),
        ..crate::level::custom::Custom {
            width: 64,
            height: 64,
            ..default()
        }
        .level()
    };
    store.add_level(&large);
    assert!(!store.take_problems().is_empty());

    let folder = tempfile::tempdir().unwrap();
    open(folder.path())
        .import(&store.export(&default()), &mut default())
        .unwrap();
    let levels: Vec<Level> = open(folder.path())
        .levels()
        .into_iter()
        .map(|file| file.level.unwrap())
        .collect();
    assert_eq!(
        (levels, open(folder.path()).drafts()),
        (vec![level, large], vec![draft])
    );
}
