//! What surrounds and covers a game: the panel, the hints, the pause card, the result and the timeline.
//!
//! `playing.rs` and `watching.rs` are the two screens. The other files are their parts.

mod headlines;
mod hints;
mod introductions;
mod over_board;
mod pad;
mod panel;
pub mod panel_values;
mod pause_card;
mod playhead;
mod playing;
mod report;
mod result;
mod shown_run;
mod skip_offer;
mod watching;

use bevy::prelude::*;

use crate::client::{navigation::Screen, run::Phase};

pub(super) fn plugin(app: &mut App) {
    app.add_computed_state::<PlayPhase>();

    app.add_plugins((playing::plugin, watching::plugin, playhead::plugin));

    // Beside the board.
    app.add_plugins((panel::plugin, panel_values::plugin, pad::plugin));

    // Over the board.
    app.add_plugins((
        hints::plugin,
        introductions::plugin,
        pause_card::plugin,
        skip_offer::plugin,
        result::plugin,
    ));
}

/// The run's phase, while the Play screen shows it.
///
/// Bevy computes this state from the other two, and enters it again whenever either of them is entered. So a card
/// needs one `OnEnter`, whether the phase comes to the screen or the screen to the phase.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct PlayPhase(Phase);

impl ComputedStates for PlayPhase {
    type SourceStates = (Screen, Phase);

    fn compute((screen, phase): (Screen, Phase)) -> Option<Self> {
        if screen == Screen::Play {
            Some(Self(phase))
        } else {
            None
        }
    }
}
