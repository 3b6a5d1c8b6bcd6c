//! What surrounds and covers a game: the panel, the hints, the pause card, the result and the
//! timeline.
//!
//! `playing.rs` and `watching.rs` are the two screens. The other files are their parts.

mod headlines;
mod hints;
mod introductions;
mod key_legend;
mod last_moment;
mod over_board;
mod pad;
mod panel;
pub mod panel_values;
mod pause_card;
mod playhead;
mod playing;
mod podium;
mod pointer_steering;
mod report;
mod result;
mod result_buttons;
mod shown_run;
mod skip_offer;
mod watching;

use bevy::prelude::*;

use crate::client::{navigation::Screen, run::Phase, ui::RefreshScreen};

pub(super) fn plugin(app: &mut App) {
    app.add_computed_state::<PlayPhase>();
    app.add_systems(RefreshScreen, enter_play_phase_again);

    app.add_plugins((
        playing::plugin,
        watching::plugin,
        playhead::plugin,
        pointer_steering::plugin,
    ));

    // Beside the board.
    app.add_plugins((
        panel::plugin,
        panel_values::plugin,
        pad::plugin,
        key_legend::plugin,
    ));

    // Over the board.
    app.add_plugins((
        hints::plugin,
        introductions::plugin,
        last_moment::plugin,
        pause_card::plugin,
        skip_offer::plugin,
        result::plugin,
    ));
}

/// The run's phase, while the Play screen shows it.
///
/// Bevy computes this state from the other two. So a card needs only one `OnEnter`, whether the
/// phase comes to the screen or the screen to the phase.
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

/// Spawns the phase's card afresh when the screen or the phase is entered again, as either removes
/// the old card.
///
/// For a state that is computed from several others, Bevy reports such a transition but runs no
/// `OnEnter`.
fn enter_play_phase_again(
    mut commands: Commands,
    mut transitions: MessageReader<StateTransitionEvent<PlayPhase>>,
) {
    let Some(transition) = transitions.read().last() else {
        return;
    };
    if let Some(phase) = transition.entered
        && transition.exited == Some(phase)
    {
        commands.queue(move |world: &mut World| {
            // A phase with no card has no such schedule.
            _ = world.try_run_schedule(OnEnter(phase));
        });
    }
}
