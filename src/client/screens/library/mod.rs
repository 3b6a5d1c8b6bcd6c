//! The screens that list, start and share the player's own levels.

pub mod list;
mod rows;
mod share_level;
pub mod templates;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((share_level::plugin, list::plugin, templates::plugin));
}
