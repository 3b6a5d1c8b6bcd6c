//! Pieces that several screens are built from.

pub mod amounts;
pub mod badges;
pub mod crowns;
pub mod demo;
pub mod friends;
pub mod menu_card;
pub mod players;
pub mod race;
pub mod share_buttons;
pub mod share_links;
pub mod share_run;
pub mod times;
pub mod twist_rules;
pub mod undo_offer;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        demo::plugin,
        menu_card::plugin,
        share_buttons::plugin,
        share_run::plugin,
    ));
}
