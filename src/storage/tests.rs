use std::{
    collections::BTreeMap,
    fs, io,
    path::Path,
    sync::{Arc, Mutex},
};

use chrono::NaiveDate;

use super::*;
use crate::{game::Game, level::built_in, replay::Replay};

/// A shelf in memory that holds only so many bytes.
#[derive(Clone)]
struct Cramped {
    texts: Arc<Mutex<BTreeMap<String, String>>>,
    room: usize,
    is_browser: bool,
}

impl Shelf for Cramped {
    fn read(&self, key: &str) -> io::Result<Option<String>> {
        Ok(self.texts.lock().unwrap().get(key).cloned())
    }

    fn write(&self, key: &str, text: &str) -> io::Result<()> {
        let mut texts = self.texts.lock().unwrap();
        if texts.iter().filter(|(other, _)| *other != key).map(|(_, text)| text.len()).sum::<usize>() + text.len()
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

    fn is_cramped(&self) -> bool {
        self.is_browser
    }
}

fn open(folder: &Path) -> Store {
    Store::new(Folder(Some(folder.to_owned())))
}

fn day(day: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(2030, 1, day).unwrap()
}

fn add(store: &mut Store, records: &mut Records, score: u64) {
    let level = built_in::named("pocket");
    let replay = Replay::record(&Game::new(&level.setup(score, 1)).world, &level, score);
    let entry = Entry { score, length: 2, duration_ms: 1000, date: day(1), id: score };
    let news = Records { tables: [("a".to_owned(), vec![entry])].into(), ..default() };
    store.add_records(records, news, Some((score, &replay)));
}

fn scores(records: &Records) -> Vec<u64> {
    records.table("a").iter().map(|entry| entry.score).collect()
}

fn troubles(store: &mut Store) -> Vec<&'static str> {
    store.take_troubles().iter().map(|trouble| trouble.id).collect()
}

#[test]
fn the_ten_best_are_kept_with_their_replays_and_no_others() {
    let folder = tempfile::tempdir().unwrap();
    let (mut store, mut records) = (open(folder.path()), Records::default());
    [5, 1, 9, 3, 12, 7, 4, 11, 6, 10, 8, 2].into_iter().for_each(|score| add(&mut store, &mut records, score));
    let reloaded = open(folder.path()).load_records();
    assert_eq!(scores(&reloaded), [12, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
    assert!(reloaded.table("a").iter().all(|entry| store.replay_of(entry).unwrap().result.seed == entry.score));
    assert_eq!(fs::read_dir(folder.path().join("replays")).unwrap().count(), 10);
}

#[test]
fn windows_saving_at_once_keep_each_others_scores() {
    let folder = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for window in 0..5 {
            let (mut store, mut records) = (open(folder.path()), Records::default());
            scope.spawn(move || [1, 6].map(|score| add(&mut store, &mut records, score + window)));
        }
    });
    assert_eq!(scores(&open(folder.path()).load_records()), [10, 9, 8, 7, 6, 5, 4, 3, 2, 1]);
}

#[test]
fn two_windows_keep_each_others_settings() {
    let folder = tempfile::tempdir().unwrap();
    let (mut first, mut second) = (open(folder.path()), open(folder.path()));
    first.save_settings(&Settings { volume: 2, ..default() });
    second.save_settings(&Settings { muted: true, ..default() });
    assert_eq!(open(folder.path()).load_settings(), Settings { volume: 2, muted: true, ..default() });
}

/// Whatever a reader can see during a write is what a kill at that moment would leave.
#[test]
fn a_file_is_whole_at_every_moment_of_a_write() {
    let folder = tempfile::tempdir().unwrap();
    let shelf = Folder(Some(folder.path().to_owned()));
    let texts = ["a".repeat(200_000), "b".repeat(300_000)];
    shelf.write("file", &texts[0]).unwrap();
    std::thread::scope(|scope| {
        let writer = scope.spawn(|| texts.iter().cycle().take(40).for_each(|text| shelf.write("file", text).unwrap()));
        while !writer.is_finished() {
            assert!(texts.contains(&shelf.read("file").unwrap().unwrap()));
        }
    });
}

#[test]
fn a_damaged_file_is_set_aside_each_time_and_the_player_is_told() {
    let folder = tempfile::tempdir().unwrap();
    for (number, damage) in
        [(1, &b"{\"format\":1,\"tab"[..]), (2, b"\xff\x00\x80"), (3, b"{\"format\":1,\"tables\":7}")]
    {
        fs::write(folder.path().join("scores.json"), damage).unwrap();
        let mut store = open(folder.path());
        let mut records = store.load_records();
        add(&mut store, &mut records, 4);
        assert_eq!(troubles(&mut store), ["stored-damaged"]);
        assert_eq!(fs::read(folder.path().join(format!("scores.json.damaged-{number}"))).unwrap(), damage);
        assert_eq!(scores(&open(folder.path()).load_records()), [4]);
    }
}

#[test]
fn data_from_a_newer_version_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (files, newer) =
        (["scores.json", "settings.json"].map(|name| folder.path().join(name)), r#"{"format":2,"x":1}"#);
    files.iter().for_each(|file| fs::write(file, newer).unwrap());
    let mut store = open(folder.path());
    let mut records = store.load_records();
    add(&mut store, &mut records, 4);
    store.save_settings(&Settings { muted: true, ..default() });
    assert_eq!((troubles(&mut store), scores(&records)), (vec!["stored-newer"; 2], vec![4]));
    assert!(files.iter().all(|file| fs::read_to_string(file).unwrap() == newer));
}

#[test]
fn without_storage_scores_last_the_launch_and_the_player_is_told_once() {
    let (mut store, mut records) = (Store::new(Folder(None)), Records::default());
    add(&mut store, &mut records, 1);
    add(&mut store, &mut records, 2);
    assert_eq!((troubles(&mut store), scores(&records)), (vec!["cannot-save"], vec![2, 1]));
}

#[test]
fn a_full_disk_leaves_the_old_data_whole_and_the_score_is_saved_later() {
    let shelf = Cramped { texts: default(), room: usize::MAX, is_browser: false };
    let mut records = Records::default();
    add(&mut Store::new(shelf.clone()), &mut records, 1);
    let before = shelf.texts.lock().unwrap().clone();
    let mut full = Store::new(Cramped { room: 0, ..shelf.clone() });
    add(&mut full, &mut records, 2);
    assert_eq!((troubles(&mut full), &*shelf.texts.lock().unwrap()), (vec!["cannot-save"], &before));
    add(&mut Store::new(shelf.clone()), &mut records, 3);
    assert_eq!(scores(&Store::new(shelf).load_records()), [3, 2, 1]);
}

#[test]
fn in_a_full_browser_replays_give_way_to_scores() {
    let shelf = Cramped { texts: default(), room: 1500, is_browser: true };
    let (mut store, mut records) = (Store::new(shelf.clone()), Records::default());
    (1..=10).for_each(|score| add(&mut store, &mut records, score));
    assert_eq!(scores(&Store::new(shelf).load_records()).len(), 10);
}

#[test]
fn a_streak_counts_back_from_today_or_yesterday() {
    let records = Records { daily: [1, 3, 4, 5].map(|number| (day(number), 0)).into(), ..default() };
    assert_eq!([5, 6, 7].map(|today| records.streak(day(today))), [3, 3, 0]);
}

/// What format 1 looks like on disk. Every later release must read this.
#[test]
fn format_1_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    let documents = [
        ("settings.json", include_str!("../../tests/stored/settings.json")),
        ("scores.json", include_str!("../../tests/stored/scores.json")),
    ];
    documents.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    let mut store = open(folder.path());
    let loaded = [serde_json::to_value(store.load_settings()), serde_json::to_value(store.load_records())];
    for ((_, text), loaded) in documents.iter().zip(loaded) {
        let mut loaded = loaded.unwrap();
        loaded["format"] = 1.into();
        assert_eq!(loaded, serde_json::from_str::<serde_json::Value>(text).unwrap());
    }
}
