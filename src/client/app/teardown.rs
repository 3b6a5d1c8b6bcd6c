//! Cmd+Q and a render error end the app without another frame. All that still happens is that the world is cleared.

use bevy::prelude::*;

use crate::client::storage::SharedStore;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(SaveWhenDropped(
        app.world().resource::<SharedStore>().clone(),
    ));
}

#[derive(Resource)]
struct SaveWhenDropped(SharedStore);

impl Drop for SaveWhenDropped {
    fn drop(&mut self) {
        self.0.lock().save();
    }
}
