//! What outlives a launch: settings, scores, replays, levels and runs to continue. `docs/saving.md` says what is promised.

mod backend;
mod batch;
mod documents;
mod feats;
mod fields;
#[cfg(not(target_family = "wasm"))]
mod folder;
mod keys;
mod records;
mod saved_run;
mod store;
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
pub use keys::numbered;
pub use records::{Entry, Records, SPLIT_FOODS};
pub use saved_run::SavedRun;
pub use store::{LevelFile, Original, SavedDraft, Store};

use crate::client::{frame::Frame, notice::Notice, settings::Settings};

/// The most play that a kill can cost, and how soon a failed write is tried again.
const SAVE_INTERVAL: Duration = Duration::from_secs(2);

/// Expects a [`SharedStore`].
pub fn plugin(app: &mut App) {
    let store = app.world().resource::<SharedStore>().clone();
    let settings = store.lock().load_settings();
    let (records, runs) = store.lock().load_progress();
    app.insert_resource(settings)
        .insert_resource(records)
        .insert_resource(SavedRuns(runs));
    // Another window may have played meanwhile.
    app.add_systems(
        First,
        reload
            .run_if(on_message::<WindowFocused>)
            .in_set(Frame::Expire),
    );
    app.add_systems(Last, (save, report_problems).chain().in_set(Frame::Save));
}

/// Shared, so that a page which is closing can save without being given another frame.
#[derive(Resource, Clone)]
pub struct SharedStore(Arc<Mutex<Store>>);

impl SharedStore {
    pub fn new(backend: impl Backend + 'static) -> Self {
        Self(Arc::new(Mutex::new(Store::new(backend))))
    }

    pub fn lock(&self) -> MutexGuard<'_, Store> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The runs that can be continued, the one that was played last first.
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

fn save(
    time: Res<Time<Real>>,
    store: Res<SharedStore>,
    settings: Res<Settings>,
    exits: MessageReader<AppExit>,
    mut next_save: Local<Duration>,
) {
    if settings.is_changed() || !exits.is_empty() || time.elapsed() >= *next_save {
        *next_save = time.elapsed() + SAVE_INTERVAL;
        let mut store = store.lock();
        store.set_settings(&settings);
        store.save();
    }
}

fn report_problems(store: Res<SharedStore>, mut notices: MessageWriter<Notice>) {
    notices.write_batch(
        store
            .lock()
            .take_problems()
            .into_iter()
            .map(Notice::Problem),
    );
}
