//! Checking the draft as `snake check` would, and handing it to storage.

use bevy::{prelude::*, window::RequestRedraw};

use super::Draft;
use crate::{
    client::storage::SharedStore,
    game::Cell,
    i18n::{Phrase, phrase},
    level::{Flaw, Level, Sketch},
};

/// A review is a pass over the whole map, so a larger map waits longer for one, and costs a frame no more.
const CELLS_A_FRAME: usize = 1024;

#[derive(Resource)]
pub struct Review {
    pub level: Result<Level, Flaw>,
    pub traps: Vec<Cell>,
    pub warning: Option<Phrase>,
}

impl Default for Review {
    fn default() -> Self {
        Self::of(&Sketch::blank(String::new()))
    }
}

impl Review {
    pub fn of(sketch: &Sketch) -> Self {
        let level = sketch.level().map_err(|flaw| Flaw {
            cause: without_symbols(flaw.cause),
            ..flaw
        });
        let traps = level.as_ref().map_or(Vec::new(), Level::traps);
        let warnings = level.iter().flat_map(Level::warnings).map(without_symbols);
        let warning = warnings
            .chain((!traps.is_empty()).then(|| "editor-traps".into()))
            .next();
        Self {
            level,
            traps,
            warning,
        }
    }
}

/// A file's refusals speak of its characters and keys, which nobody sees here.
fn without_symbols(cause: Phrase) -> Phrase {
    let id = match &*cause.id {
        "refused-no-head" => "editor-no-snake",
        "refused-sealed-food" => "editor-sealed-food",
        "refused-portal-count" => "editor-lone-portal",
        "refused-portal-beside" => "editor-portals-touch",
        "refused-branched-body" | "refused-stray-body" => "editor-bodies-touch",
        "warning-goal" => "editor-high-goal",
        _ => return cause,
    };
    Phrase {
        arguments: cause.arguments,
        ..phrase!(id)
    }
}

pub(super) fn keep_up(
    mut commands: Commands,
    draft: Res<Draft>,
    mut allowance: Local<usize>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    *allowance = allowance.saturating_add(CELLS_A_FRAME);
    if draft.is_unreviewed {
        redraws.write(RequestRedraw);
        if *allowance >= draft.symbols.len() {
            *allowance = 0;
            commands.run_system_cached(review_now);
        }
    }
}

/// Run this before relying on the [`Review`].
pub fn review_now(mut draft: ResMut<Draft>, mut review: ResMut<Review>, store: Res<SharedStore>) {
    if std::mem::take(&mut draft.is_unreviewed) {
        *review = Review::of(&draft);
        store.lock().keep_draft(draft.saved());
    }
}
