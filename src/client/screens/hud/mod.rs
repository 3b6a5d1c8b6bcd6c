//! What surrounds and covers a game: the panel, the pause card, the result and the timeline.

pub mod introductions;
pub mod over_board;
pub mod pad;
pub mod panel;
pub mod panel_buttons;
pub mod panel_values;
pub mod playing;
pub mod report;
pub mod result;
mod shown_run;
pub mod watching;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        introductions::plugin,
        pad::plugin,
        panel::plugin,
        panel_values::plugin,
        playing::plugin,
        result::plugin,
        watching::plugin,
    ));
}
