//! The menus: each file is one screen, or one part of a large screen.

pub mod awards;
pub mod calendar;
pub mod campaign;
pub mod checking;
pub mod custom;
pub mod daily;
pub mod data;
pub mod help;
pub mod keys;
pub mod modes;
pub mod offer;
pub mod saved_game;
pub mod saved_games;
pub mod scores;
pub mod settings;
pub mod twists;
pub mod versus;
pub mod welcome;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        awards::plugin,
        campaign::plugin,
        checking::plugin,
        custom::plugin,
        daily::plugin,
        data::plugin,
        help::plugin,
        keys::plugin,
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
