//! Saving when the app ends without another frame, as it does on Cmd+Q and after a render error.
//!
//! No system runs then. All that still happens is that the world is cleared, which drops its
//! resources.

use bevy::prelude::*;

use crate::client::storage::SharedStore;

pub(super) fn plugin(app: &mut App) {
    let store = app.world().resource::<SharedStore>().clone();
    app.insert_resource(SaveWhenDropped(store));
}

#[derive(Resource)]
struct SaveWhenDropped(SharedStore);

impl Drop for SaveWhenDropped {
    fn drop(&mut self) {
        self.0.lock().save();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::client::storage::Folder;

    #[test]
    fn clearing_the_world_saves_what_is_waiting() {
        let folder = tempfile::tempdir().unwrap();
        let open = || SharedStore::new(Folder::open(Some(folder.path().to_owned())));
        let store = open();
        let mut app = App::new();
        app.insert_resource(store.clone()).add_plugins(plugin);
        let mut settings = store.lock().load_settings();
        settings.pad = !settings.pad;
        store.lock().set_settings(&settings);
        assert_ne!(open().lock().load_settings().pad, settings.pad);
        app.world_mut().clear_all();
        assert_eq!(open().lock().load_settings().pad, settings.pad);
    }
}
