//! Storage that is missing, full or cannot be changed.

use super::*;

#[test]
fn without_storage_scores_last_the_launch_and_the_player_is_told_once() {
    let mut store = Store::new(Folder::open(None));
    finish_run(&mut store, 1);
    finish_run(&mut store, 2);
    assert_eq!(problems(&mut store), ["cannot-save"]);
    assert_eq!(scores(&mut store), [2, 1]);
}

#[test]
fn a_full_disk_leaves_the_old_data_whole_and_the_score_is_saved_later() {
    let backend = Memory {
        texts: default(),
        room: usize::MAX,
        is_browser: false,
        usage: default(),
    };
    finish_run(&mut Store::new(backend.clone()), 1);
    let before = backend.texts.lock().unwrap().clone();
    let mut full = Store::new(Memory {
        room: 0,
        ..backend.clone()
    });
    finish_run(&mut full, 2);
    assert_eq!(problems(&mut full), ["cannot-save"]);
    assert_eq!(*backend.texts.lock().unwrap(), before);

    full.documents.backend = Box::new(backend.clone());
    full.save();
    assert_eq!(scores(&mut Store::new(backend)), [2, 1]);
}

#[test]
fn in_a_full_browser_replays_give_way_to_scores() {
    let backend = Memory {
        texts: default(),
        room: 1500,
        is_browser: true,
        usage: default(),
    };
    let mut store = Store::new(backend.clone());
    for score in 1..=10 {
        finish_run(&mut store, score);
    }
    assert_eq!(scores(&mut Store::new(backend)).len(), 10);
}

/// A backend that holds one level, and cannot be changed.
struct OneFixedLevel;

impl Backend for OneFixedLevel {
    fn read(&self, _: &str) -> io::Result<Option<String>> {
        Ok(Some(pocket().to_toml()))
    }

    fn write(&self, _: &str, _: &str) -> io::Result<()> {
        Err(io::ErrorKind::PermissionDenied.into())
    }

    fn remove(&self, _: &str) -> io::Result<()> {
        Err(io::ErrorKind::PermissionDenied.into())
    }

    fn list(&self, _: &str) -> io::Result<Vec<String>> {
        Ok(vec!["levels/pond.toml".to_owned()])
    }
}

#[test]
fn removing_a_level_says_whether_it_is_gone() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = open(folder.path());
    let key = store.add_level(&pocket());
    assert!(store.remove_file(&key));
    assert_eq!(store.levels(), []);

    let mut without_storage = Store::new(Folder::open(None));
    let key = without_storage.add_level(&pocket());
    assert!(without_storage.remove_file(&key));
    assert_eq!(without_storage.levels(), []);

    let mut read_only = Store::new(OneFixedLevel);
    assert!(!read_only.remove_file("levels/pond.toml"));
    assert_eq!(read_only.levels().len(), 1);
}
