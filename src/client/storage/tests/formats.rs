//! Files that are old, damaged, or from a newer release.

use super::*;
use crate::client::storage::fields::Fields;

/// What format 1 looks like on disk. Every later release must read this.
#[test]
fn format_1_opens_whole() {
    let settings = include_str!("../../../../tests/stored/settings.json");
    let scores = include_str!("../../../../tests/stored/scores.json");
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("settings.json"), settings).unwrap();
    fs::write(folder.path().join("scores.json"), scores).unwrap();

    let mut store = open(folder.path());
    assert_nothing_lost(fields::of(&store.load_settings()), settings);
    let (records, _) = store.load_progress();
    assert_nothing_lost(fields::of(&records), scores);
}

/// Checks that no field of a stored document was lost or changed. New ones may have been added.
fn assert_nothing_lost(mut loaded: Fields, stored_text: &str) {
    let stored: Fields = serde_json::from_str(stored_text).unwrap();
    loaded.retain(|name, _| stored.contains_key(name));
    if let Some(custom) = loaded.get_mut("custom") {
        let custom = custom.as_object_mut().unwrap();
        custom.retain(|name, _| stored["custom"].get(name).is_some());
    }
    loaded.insert("format".to_owned(), 1.into());
    assert_eq!(loaded, stored);
}

/// Every later release must read this.
#[test]
fn a_saved_match_of_format_1_opens_whole() {
    let text = include_str!("../../../../tests/stored/match.json");
    let run = SavedRun::from_text(text).unwrap();
    assert_eq!(run.to_text().unwrap(), text.trim());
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
        finish_run(&mut store, 4);
        assert_eq!(problems(&mut store), ["stored-damaged"]);
        assert_eq!(
            fs::read(folder.path().join(format!("scores.json.damaged-{number}"))).unwrap(),
            damage
        );
        assert_eq!(scores(&mut open(folder.path())), [4]);
    }
}

#[test]
fn data_from_a_newer_version_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let files = ["scores.json", "settings.json"].map(|name| folder.path().join(name));
    let newer = r#"{"format":2,"x":1}"#;
    for file in &files {
        fs::write(file, newer).unwrap();
    }

    let mut store = open(folder.path());
    finish_run(&mut store, 4);
    let muted = Settings {
        muted: true,
        ..default()
    };
    save_settings(&mut store, &muted);

    assert_eq!(problems(&mut store), ["stored-newer", "stored-newer"]);
    assert_eq!(scores(&mut store), [4]);
    for file in &files {
        assert_eq!(fs::read_to_string(file).unwrap(), newer);
    }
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
    let (_, runs) = later.load_progress();
    assert!(runs.is_empty());
    assert_eq!(problems(&mut later), ["stored-newer"]);
    assert_eq!(fs::read_to_string(slot).unwrap(), newer);
}
