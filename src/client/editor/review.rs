//! Checking the draft as `snake check` would, and handing it to storage.

use bevy::{prelude::*, window::RequestRedraw};

use super::Draft;
use crate::{
    client::storage::SharedStore,
    game::Cell,
    i18n::{Phrase, phrase},
    level::{Flaw, Level, Sketch},
};

/// How many cells may be reviewed in a frame, on average. A review passes over the whole map, so
/// a larger map waits longer for one.
const CELLS_PER_FRAME: usize = 1024;

/// What the latest check of the draft found.
#[derive(Resource)]
pub struct Review {
    /// The level that the draft makes, or why it makes none.
    pub level: Result<Level, Flaw>,
    /// The cells that a snake could enter but not leave.
    pub traps: Vec<Cell>,
    /// The first thing that is doubtful about a valid level.
    pub warning: Option<Phrase>,
}

impl Default for Review {
    fn default() -> Self {
        Self::of(&Sketch::blank(String::new()))
    }
}

impl Review {
    /// Checks a sketch.
    pub fn of(sketch: &Sketch) -> Self {
        match sketch.level() {
            Ok(level) => Self::of_valid(level),
            Err(flaw) => Self {
                level: Err(Flaw {
                    cell: flaw.cell,
                    cause: reworded_for_editor(flaw.cause),
                }),
                traps: Vec::new(),
                warning: None,
            },
        }
    }

    /// Looks for what is doubtful about a level that can be played.
    fn of_valid(level: Level) -> Self {
        let traps = level.traps();
        let mut warning = level.warnings().into_iter().next().map(reworded_for_editor);
        if warning.is_none() && !traps.is_empty() {
            warning = Some("editor-traps".into());
        }
        Self {
            level: Ok(level),
            traps,
            warning,
        }
    }
}

/// Replaces a message that speaks of a file's characters and keys, which nobody sees in the editor.
fn reworded_for_editor(message: Phrase) -> Phrase {
    let id = match &*message.id {
        "refused-no-head" => "editor-no-snake",
        "refused-sealed-food" => "editor-sealed-food",
        "refused-portal-count" => "editor-lone-portal",
        "refused-portal-beside" => "editor-portals-touch",
        "refused-branched-body" | "refused-stray-body" => "editor-bodies-touch",
        "warning-goal" => "editor-high-goal",
        _ => return message,
    };
    Phrase {
        arguments: message.arguments,
        ..phrase!(id)
    }
}

/// Reviews a draft that has changed, once enough frames have passed for a map of its size.
pub(super) fn review_when_due(
    mut commands: Commands,
    draft: Res<Draft>,
    mut cells_allowed: Local<usize>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    *cells_allowed = cells_allowed.saturating_add(CELLS_PER_FRAME);
    if !draft.needs_review {
        return;
    }

    // Keeps the frames coming until the review is done.
    redraws.write(RequestRedraw);
    if *cells_allowed >= draft.symbols.len() {
        *cells_allowed = 0;
        commands.run_system_cached(review_now);
    }
}

/// Reviews and stores the draft, if it has changed. Run this before relying on the [`Review`].
pub fn review_now(mut draft: ResMut<Draft>, mut review: ResMut<Review>, store: Res<SharedStore>) {
    if !draft.needs_review {
        return;
    }
    // This is no change to the level, so the screens that follow it need not be filled again.
    draft.bypass_change_detection().needs_review = false;

    *review = Review::of(&draft);
    store.lock().keep_draft(draft.saved());
}
