//! Pieces that several screens are built from.

pub mod badges;
pub mod menu;
pub mod sharing;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((menu::plugin, sharing::plugin));
}
