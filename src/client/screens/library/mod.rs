//! The screens that list, start and share the player's own levels.

mod bin;
pub mod list;
mod rows;
mod share_level;
pub mod templates;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        bin::plugin,
        list::plugin,
        share_level::plugin,
        templates::plugin,
    ));
}
