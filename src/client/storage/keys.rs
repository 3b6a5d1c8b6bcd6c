//! The names under which things are stored. On the desktop, a key is a path within the data folder.

pub(super) const SETTINGS: &str = "settings.json";
pub(super) const SCORES: &str = "scores.json";
/// The tokens of the latest places in online rooms.
pub(super) const ROOMS: &str = "rooms.json";
/// The replay of the game that was played last.
pub(super) const LATEST_REPLAY: &str = "replays/latest.replay";
/// Where the first release kept its one run.
pub(super) const FIRST_RELEASE_RUN: &str = "replays/unfinished.replay";

/// The folder of the runs that can be continued. A run's file is called its *slot*.
pub(super) const RUNS: &str = "runs";
/// The folder of the score tables' replays.
pub(super) const REPLAYS: &str = "replays";
/// The folder of the replays that the player saved by hand.
pub(super) const SAVED_REPLAYS: &str = "saved-replays";
pub(super) const LEVELS: &str = "levels";
pub(super) const DRAFTS: &str = "drafts";
pub(super) const FOLDERS: [&str; 5] = [RUNS, REPLAYS, SAVED_REPLAYS, LEVELS, DRAFTS];

pub(super) fn run_key(id: u64) -> String {
    format!("{RUNS}/{id}.json")
}

pub(super) fn replay_key(id: u64) -> String {
    format!("{REPLAYS}/{id}.replay")
}

/// The id in a key that [`replay_key`] made.
pub(super) fn replay_id(key: &str) -> Option<u64> {
    name_in(REPLAYS, key)?.strip_suffix(".replay")?.parse().ok()
}

pub(super) fn draft_key(id: u64) -> String {
    format!("{DRAFTS}/{id}.json")
}

/// The id in a key that [`draft_key`] made.
pub(super) fn draft_id(key: &str) -> Option<u64> {
    name_in(DRAFTS, key)?.strip_suffix(".json")?.parse().ok()
}

/// The rest of a key after its folder, if it is in this one.
pub(super) fn name_in<'a>(folder: &str, key: &'a str) -> Option<&'a str> {
    key.strip_prefix(folder)?.strip_prefix('/')
}

pub(super) fn is_in(folder: &str, key: &str) -> bool {
    name_in(folder, key).is_some()
}

/// A key without its folder.
pub(super) fn file_name(key: &str) -> &str {
    match key.split_once('/') {
        Some((_, name)) => name,
        None => key,
    }
}

/// Lists names to try for a file without end: `pond.toml`, then `pond-2.toml`, `pond-3.toml` and so
/// on.
pub fn numbered(name: &str) -> impl Iterator<Item = String> {
    (1..).map(|number| match number {
        1 => name.to_owned(),
        _ => name.replacen('.', &format!("-{number}."), 1),
    })
}
