//! What outlives a launch: settings, scores, replays, levels and runs to continue. `docs/saving.md`
//! says what is promised.
//!
//! The game talks to the [`Store`]. That keeps JSON documents and files on a [`Backend`], which is
//! a folder on the desktop and localStorage in a browser.

mod backend;
mod batch;
#[cfg(not(target_family = "wasm"))]
mod busy_files;
mod documents;
mod ended_runs;
mod feats;
mod fields;
#[cfg(not(target_family = "wasm"))]
mod folder;
mod friends;
mod keys;
mod records;
mod saved_run;
mod score_table;
mod store;
mod table_id;
#[cfg(test)]
mod tests;

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use bevy::{prelude::*, window::WindowFocused};

pub use backend::Backend;
pub use feats::Feat;
#[cfg(not(target_family = "wasm"))]
pub use folder::Folder;
pub use friends::Friend;
#[cfg(not(target_family = "wasm"))]
pub use keys::numbered;
pub use records::{MedalStanding, Records, SPLIT_FOODS};
pub use saved_run::SavedRun;
pub use score_table::Entry;
pub use store::{LevelFile, Original, RemovedFriend, SavedDraft, Store};
pub use table_id::TableId;

use crate::client::{frame::Frame, notice::Notice, settings::Settings};

/// The most play that a kill can cost, and how soon a failed write is tried again.
const SAVE_INTERVAL: Duration = Duration::from_secs(2);

/// Loads what is stored into resources, and saves from time to time. The app must have a
/// [`SharedStore`] already.
pub fn plugin(app: &mut App) {
    let store = app.world().resource::<SharedStore>().clone();
    let settings = store.lock().load_settings();
    let (records, runs) = store.lock().load_progress();
    app.insert_resource(settings);
    app.insert_resource(records);
    app.insert_resource(SavedRuns(runs));

    // Another window may have played while this one had no focus.
    app.add_systems(
        First,
        reload
            .run_if(on_message::<WindowFocused>)
            .in_set(Frame::FollowWindow),
    );
    app.add_systems(Last, (save, report_problems).chain().in_set(Frame::Save));
}

/// The [`Store`], as a resource. It is shared, so that a page which is closing can save without
/// another frame.
#[derive(Resource, Clone)]
pub struct SharedStore(Arc<Mutex<Store>>);

impl SharedStore {
    pub fn new(backend: impl Backend + 'static) -> Self {
        Self(Arc::new(Mutex::new(Store::new(backend))))
    }

    /// Borrows the store. It stays usable after a panic, so that what waits can still be saved.
    pub fn lock(&self) -> MutexGuard<'_, Store> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The runs that can be continued, starting with the one that was played last.
#[derive(Resource, Deref, PartialEq)]
pub struct SavedRuns(Vec<SavedRun>);

/// Saves, then brings [`Records`] and [`SavedRuns`] up to date with what is stored.
pub fn reload(store: Res<SharedStore>, mut records: ResMut<Records>, mut runs: ResMut<SavedRuns>) {
    let mut store = store.lock();
    store.save();
    let (stored, saved_runs) = store.load_progress();
    records.set_if_neq(stored);
    runs.set_if_neq(SavedRuns(saved_runs));
}

/// Saves at intervals, and at once when the settings change or the app exits.
fn save(
    time: Res<Time<Real>>,
    store: Res<SharedStore>,
    settings: Res<Settings>,
    exits: MessageReader<AppExit>,
    mut next_save: Local<Duration>,
) {
    let is_due = time.elapsed() >= *next_save;
    let is_exiting = !exits.is_empty();
    if !is_due && !is_exiting && !settings.is_changed() {
        return;
    }
    *next_save = time.elapsed() + SAVE_INTERVAL;

    let mut store = store.lock();
    store.set_settings(&settings);
    store.save();
}

/// Shows the player what could not be read or saved.
fn report_problems(store: Res<SharedStore>, mut notices: MessageWriter<Notice>) {
    for problem in store.lock().take_problems() {
        notices.write(Notice::Problem(problem));
    }
}
