//! The level that is being made, and the tools that change it. `screens` has the buttons, and `view` the picture.

mod draft;
mod fields;
mod par;
mod pen;
mod pointers;
mod resize;
mod review;
mod snakes;
#[cfg(test)]
mod tests;
mod viewport;

use bevy::prelude::*;

pub use draft::{Draft, Repainted};
pub use fields::Field;
pub use par::ParSearch;
pub use pen::{Pen, Tool};
pub use review::{Review, review_now};
pub use viewport::Viewport;

use crate::client::{
    frame::Frame,
    storage::{SavedDraft, SharedStore},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Pen>()
        .init_resource::<Viewport>()
        .init_resource::<Review>();
    app.add_systems(
        Update,
        (
            pointers::follow.run_if(resource_exists_and_equals(DraftOnShow {
                takes_strokes: true,
            })),
            par::search.run_if(resource_exists::<ParSearch>),
            review::keep_up,
        )
            .chain()
            .distributive_run_if(resource_exists::<DraftOnShow>)
            .in_set(Frame::Edit),
    );
}

/// While this exists, the window shows the draft in place of the game.
#[derive(Resource, PartialEq)]
pub struct DraftOnShow {
    pub takes_strokes: bool,
}

/// Puts a draft on the table.
pub struct OpenDraft(pub SavedDraft);

impl Command for OpenDraft {
    type Out = ();

    fn apply(self, world: &mut World) {
        world.resource::<SharedStore>().lock().open_draft(&self.0);
        world.insert_resource(Review::of(&self.0.sketch));
        world.insert_resource(Draft::new(self.0));
        world.insert_resource(Pen::default());
        world.insert_resource(Viewport::default());
        world.remove_resource::<ParSearch>();
    }
}
