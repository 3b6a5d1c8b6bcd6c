//! The level editor's screens.

pub mod draft_rules;
pub mod draft_saving;
pub mod editing;
pub mod key_drawing;
#[cfg(not(target_family = "wasm"))]
pub mod text_field;
pub mod typing;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        draft_rules::plugin,
        draft_saving::plugin,
        editing::plugin,
        key_drawing::plugin,
        typing::plugin,
    ));
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(text_field::plugin);
}
