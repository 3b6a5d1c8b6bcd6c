//! The menus: each file is one screen, or one part of a large screen.

pub mod awards;
mod calendar;
pub mod campaign;
pub mod checking;
mod custom_game;
pub mod daily;
pub mod help;
mod key_bindings;
mod modes;
pub mod offer;
mod player_data;
pub mod saved_game;
mod saved_games;
mod scores;
pub mod settings;
pub mod twists;
pub mod versus;
mod welcome;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        awards::plugin,
        campaign::plugin,
        checking::plugin,
        custom_game::plugin,
        daily::plugin,
        player_data::plugin,
        help::plugin,
        key_bindings::plugin,
        modes::plugin,
        offer::plugin,
        saved_game::plugin,
        saved_games::plugin,
        scores::plugin,
        settings::plugin,
        twists::plugin,
    ));
    app.add_plugins((versus::plugin, welcome::plugin));
}
