//! A browser that holds a great deal, or has no room left.

use super::*;

/// A browser whose storage is just full with the ten runs of 1 to 10 points.
fn full_browser() -> Memory {
    let mut backend = Memory {
        texts: default(),
        room: usize::MAX,
        is_browser: true,
        usage: default(),
    };
    let mut store = Store::new(backend.clone());
    for score in 1..=10 {
        finish_run(&mut store, score);
    }
    backend.room = backend
        .texts
        .lock()
        .unwrap()
        .values()
        .map(String::len)
        .sum();
    backend
}

fn scores_with_replays(store: &mut Store) -> Vec<u64> {
    let mut rows = table(store);
    rows.retain(|row| store.replay_of(row).is_some());
    rows.iter().map(|row| row.score).collect()
}

#[test]
fn a_new_best_takes_the_room_of_the_lowest_places() {
    let mut store = Store::new(full_browser());
    let mut best = run(20);
    best.replay.level = built_in::named("arcade");
    store.finish(best.clone());
    store.save();

    let (records, _) = store.load_progress();
    let row = &records.table(&best.replay.table_id())[0];
    assert!(store.replay_of(row).is_some());
    let kept = scores_with_replays(&mut store);
    assert!(
        kept.starts_with(&[10, 9, 8, 7, 6]) && !kept.contains(&1),
        "{kept:?}"
    );
    assert!(problems(&mut store).is_empty());
}

#[test]
fn a_write_that_cannot_fit_is_tried_twice_and_costs_no_replay() {
    let backend = full_browser();
    let mut store = Store::new(backend.clone());
    store.load_progress();
    store.add_text("levels/huge.toml", "#".repeat(100_000));

    assert_eq!(backend.usage.lock().unwrap().failed_writes, 2);
    assert_eq!(scores_with_replays(&mut store).len(), 10);
}

#[test]
fn a_run_reads_the_scores_once_and_no_other_run_unless_it_has_changed() {
    let backend = Memory {
        room: usize::MAX,
        ..full_browser()
    };
    let mut other = Store::new(backend.clone());
    for id in 100..110 {
        other.set_current_run(run(id));
    }
    other.save();
    let mut store = Store::new(backend.clone());
    assert_eq!(store.load_progress().1.len(), 10);

    backend.usage.lock().unwrap().reads.clear();
    store.records_without(20);
    finish_run(&mut store, 20);
    store.load_progress();
    assert_eq!(backend.usage.lock().unwrap().reads, ["scores.json"]);

    other.current_run_mut().unwrap().duration_ms = 5000;
    finish_run(&mut other, 30);
    let (records, runs) = store.load_progress();
    assert_eq!(records.best(&TableId::usual(&pocket())), 30);
    assert!(runs.iter().any(|run| run.duration_ms == 5000));
}
