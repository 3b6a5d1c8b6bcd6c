//! The menus: each file is one screen, or one part of a large screen.

mod assists;
pub mod awards;
mod calendar;
pub mod campaign;
pub mod checking;
mod credits;
mod custom_game;
mod daily;
pub mod help;
mod key_bindings;
mod modes;
pub mod offer;
mod offer_friends;
mod player_data;
pub mod saved_game;
mod saved_games;
mod score_levels;
mod scores;
mod settings;
mod welcome;
mod welcome_tiles;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(assists::plugin);
    app.add_plugins(awards::plugin);
    app.add_plugins(calendar::plugin);
    app.add_plugins(campaign::plugin);
    app.add_plugins(checking::plugin);
    app.add_plugins(credits::plugin);
    app.add_plugins(custom_game::plugin);
    app.add_plugins(daily::plugin);
    app.add_plugins(help::plugin);
    app.add_plugins(key_bindings::plugin);
    app.add_plugins(modes::plugin);
    app.add_plugins(offer::plugin);
    app.add_plugins(offer_friends::plugin);
    app.add_plugins(player_data::plugin);
    app.add_plugins(saved_game::plugin);
    app.add_plugins(saved_games::plugin);
    app.add_plugins(score_levels::plugin);
    app.add_plugins(scores::plugin);
    app.add_plugins(settings::plugin);
    app.add_plugins(welcome::plugin);
    app.add_plugins(welcome_tiles::plugin);
}
