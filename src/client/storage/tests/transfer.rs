//! Exports and imports.

use super::*;
use crate::level::{Sketch, custom::Custom};

/// Makes a data folder with a score, a run to continue whose id is ten more, and the level
/// `pond.toml`.
fn played_folder(score: u64, level_text: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let mut store = open(folder.path());
    let backend = &store.documents.backend;
    backend.write("levels/pond.toml", level_text).unwrap();
    store.set_current_run(run(score + 10));
    finish_run(&mut store, score);
    folder
}

#[test]
fn an_import_adds_without_replacing_and_can_be_repeated() {
    let theirs = played_folder(1, "theirs");
    let ours = played_folder(2, "ours");
    let their_settings = Settings {
        volume: 1,
        ..default()
    };
    let export = open(theirs.path()).export(&their_settings);

    let mut store = open(ours.path());
    for _ in 0..2 {
        let mut settings = Settings::default();
        store.import(&export, &mut settings).unwrap();
        assert_eq!(settings.volume, 1);
    }

    assert_eq!(scores(&mut store), [2, 1]);
    for entry in table(&mut store) {
        assert!(store.replay_of(&entry).is_some());
    }
    let (_, runs) = store.load_progress();
    let run_ids: Vec<u64> = runs.iter().map(|run| run.id).collect();
    assert_eq!(run_ids, [12, 11]);

    let level = |name| fs::read_to_string(ours.path().join("levels").join(name)).ok();
    assert_eq!(level("pond.toml").as_deref(), Some("ours"));
    assert_eq!(level("pond-2.toml").as_deref(), Some("theirs"));
    assert_eq!(level("pond-3.toml"), None);
}

#[test]
fn an_import_is_refused_if_it_is_cut_short_or_would_write_where_it_may_not() {
    let theirs = played_folder(1, "theirs");
    let ours = played_folder(2, "ours");
    let export = open(theirs.path()).export(&default());
    let mut store = open(ours.path());
    let mut refusal = |text: &str| store.import(text, &mut default()).unwrap_err().id;

    assert_eq!(refusal(&export[..99]), "refused-damaged");
    for key in [
        "levels/../x.toml",
        "../levels/x.toml",
        "scores.json",
        "levels/..",
        r"levels/a\\b.toml",
    ] {
        let altered = export.replace("levels/pond.toml", key);
        assert_eq!(refusal(&altered), "refused-damaged", "{key}");
    }
}

#[test]
fn levels_and_drafts_are_exported_and_never_give_way() {
    let mut store = Store::new(Memory {
        texts: default(),
        room: 3000,
        is_browser: true,
        usage: default(),
    });
    let level = Level {
        name: "Mine".into(),
        ..pocket()
    };
    let draft = SavedDraft::new(5, Sketch::of(&level), None);
    store.add_level(&level);
    store.keep_draft(&draft);
    for score in 1..=10 {
        finish_run(&mut store, score);
    }

    // There is no room for this one, so it waits.
    let largest_board = Custom {
        width: 64,
        height: 64,
        ..default()
    };
    let mut large = largest_board.level();
    large.name = "Zoo".into();
    store.add_level(&large);
    assert!(!store.take_problems().is_empty());

    let folder = tempfile::tempdir().unwrap();
    let export = store.export(&default());
    open(folder.path()).import(&export, &mut default()).unwrap();

    let later = open(folder.path());
    let levels: Vec<Level> = later
        .levels()
        .into_iter()
        .map(|file| file.level.unwrap())
        .collect();
    assert_eq!(levels, [level, large]);
    assert_eq!(later.drafts(), [draft]);
}
