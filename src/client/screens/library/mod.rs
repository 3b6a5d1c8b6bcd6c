//! The screens that list, start and share the player's own levels.

pub mod level_sharing;
pub mod library_rows;
pub mod own_levels;
pub mod templates;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((level_sharing::plugin, own_levels::plugin, templates::plugin));
}
