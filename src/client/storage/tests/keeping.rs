//! What is kept, also when several windows save at once.

use super::*;

#[test]
fn the_ten_best_are_kept_with_their_replays_and_no_others() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = open(folder.path());
    for score in [5, 1, 9, 3, 12, 7, 4, 11, 6, 10, 8, 2] {
        finish_run(&mut store, score);
    }

    let mut later = open(folder.path());
    assert_eq!(scores(&mut later), [12, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
    for entry in table(&mut later) {
        assert_eq!(store.replay_of(&entry).unwrap().result.seed, entry.score);
    }
    let replays = fs::read_dir(folder.path().join("replays")).unwrap();
    assert_eq!(replays.count(), 10);
}

#[test]
fn a_streak_counts_back_from_today_or_yesterday() {
    let records = Records {
        daily: [1, 3, 4, 5].map(|number| (day(number), 0)).into(),
        ..default()
    };
    assert_eq!(records.streak(day(5)), 3);
    assert_eq!(records.streak(day(6)), 3);
    assert_eq!(records.streak(day(7)), 0);
    assert_eq!(records.longest_streak(), 3);
}

#[test]
fn windows_saving_at_once_keep_each_others_scores() {
    let folder = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for window in 0..5 {
            let mut store = open(folder.path());
            scope.spawn(move || {
                finish_run(&mut store, window + 1);
                finish_run(&mut store, window + 6);
            });
        }
    });
    assert_eq!(
        scores(&mut open(folder.path())),
        [10, 9, 8, 7, 6, 5, 4, 3, 2, 1]
    );
}

#[test]
fn two_windows_keep_each_others_settings() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = open(folder.path());
    let mut second = open(folder.path());
    let quiet = Settings {
        volume: 2,
        ..default()
    };
    let muted = Settings {
        muted: true,
        ..default()
    };
    save_settings(&mut first, &quiet);
    save_settings(&mut second, &muted);

    let both = Settings {
        volume: 2,
        muted: true,
        ..default()
    };
    assert_eq!(open(folder.path()).load_settings(), both);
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
            for text in texts.iter().cycle().take(40) {
                backend.write("file", text).unwrap();
            }
        });
        while !writer.is_finished() {
            assert!(texts.contains(&backend.read("file").unwrap().unwrap()));
        }
    });
}

#[test]
fn two_copies_of_a_run_that_end_in_different_tables_each_keep_their_replay() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = open(folder.path());
    finish_run(&mut store, 5);
    let mut assisted = SavedRun {
        id: 5,
        duration_ms: 2000,
        ..run(9)
    };
    assisted.replay.is_assisted = true;
    store.finish(assisted);
    store.save();

    let (records, _) = open(folder.path()).load_progress();
    let rows = records.entries_on(&pocket().id());
    assert_eq!(rows.len(), 2);
    assert!(rows.iter().all(|row| store.replay_of(row).is_some()));
}
