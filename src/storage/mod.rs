//! What outlives a launch: settings, scores and replays. `docs/saving.md` says what is promised.

#[cfg(not(target_family = "wasm"))]
mod folder;
mod records;
mod settings;
mod shelf;
mod store;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

#[cfg(not(target_family = "wasm"))]
pub use folder::Folder;
pub use records::{Entry, Records};
pub use settings::{MAX_VOLUME, Settings};
pub use shelf::Shelf;
pub use store::Store;

use crate::ui::Notice;

/// Expects a [`Store`] resource.
pub fn plugin(app: &mut App) {
    let mut store = app.world_mut().resource_mut::<Store>();
    let (settings, records) = (store.load_settings(), store.load_records());
    app.insert_resource(settings).insert_resource(records);
    app.add_systems(Last, (save_settings.run_if(resource_changed::<Settings>), report_troubles).chain());
}

fn save_settings(mut store: ResMut<Store>, settings: Res<Settings>) {
    store.save_settings(&settings);
}

fn report_troubles(mut store: ResMut<Store>, mut notices: MessageWriter<Notice>) {
    notices.write_batch(store.take_troubles().into_iter().map(Notice::Problem));
}
