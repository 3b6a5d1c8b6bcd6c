//! The level that is being made, and the tools that change it.
//!
//! `screens::editor` has the buttons and takes the player's input, and `view` draws the draft.

mod draft;
mod fields;
mod par;
mod pen;
mod resize;
mod review;
mod snakes;
#[cfg(test)]
mod tests;
mod tool;
mod viewport;

use bevy::prelude::*;

pub use draft::{ChangedCells, Draft};
pub use fields::Field;
pub use par::ParSearch;
pub use pen::Pen;
pub use review::{Review, review_now};
pub use tool::Tool;
pub use viewport::Viewport;

use crate::client::{
    frame::Frame,
    storage::{SavedDraft, SharedStore},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Pen>();
    app.init_resource::<Viewport>();
    app.init_resource::<Review>();

    app.configure_sets(
        Update,
        CheckDraftSystems
            .run_if(resource_exists::<ShowingDraft>)
            .in_set(Frame::Edit),
    );
    app.add_systems(
        Update,
        (
            par::cancel_outdated_search.run_if(resource_exists::<ParSearch>),
            par::continue_search.run_if(resource_exists::<ParSearch>),
            review::review_when_due,
        )
            .chain()
            .in_set(CheckDraftSystems),
    );
}

/// The systems that check the draft and search for its par. Drawing comes before them.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct CheckDraftSystems;

/// While this exists, the window shows the draft, and there is no game.
#[derive(Resource)]
pub struct ShowingDraft {
    /// Whether the player can draw on it. Beside the draft's rules it is only a picture.
    pub can_draw: bool,
}

/// Makes a stored draft the one that is being edited, with a fresh pen and view.
pub struct OpenDraft(pub SavedDraft);

impl Command for OpenDraft {
    type Out = ();

    fn apply(self, world: &mut World) {
        let OpenDraft(saved) = self;
        world.resource::<SharedStore>().lock().open_draft(&saved);

        world.insert_resource(Review::of(&saved.sketch));
        world.insert_resource(Draft::new(saved));
        world.insert_resource(Pen::default());
        world.insert_resource(Viewport::default());
        world.remove_resource::<ParSearch>();
    }
}
