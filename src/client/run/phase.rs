//! Where the run stands, and how to move it on.

use bevy::prelude::*;

use crate::game::Progress;

/// Where the run on the board stands. The game ticks only while it is `Running`.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Phase {
    /// The board waits for the first steering key. This is also the phase while there is no run.
    #[default]
    Waiting,
    /// A saved run is being played through, up to the tick at which it was left.
    Loading,
    /// "3, 2, 1", before a round or after a pause.
    Countdown,
    Running,
    Paused,
    Ended,
}

impl Phase {
    /// Whether a player's presses reach the game in this phase.
    pub fn takes_presses(self) -> bool {
        matches!(self, Self::Waiting | Self::Countdown | Self::Running)
    }
}

/// Asks for a change of phase, which Bevy applies at its next state transition.
pub(super) fn set_phase(world: &mut World, phase: Phase) {
    world.resource_mut::<NextState<Phase>>().set(phase);
}

/// Insert this resource to move the run to a tick. It is removed once the run is there.
#[derive(Resource)]
pub struct Seek {
    pub tick: u64,
}

impl Seek {
    /// Returns how much of the way from the game's start to the target has been covered, in
    /// percent.
    pub fn percent_done(&self, progress: &Progress) -> u64 {
        (100 * progress.ticks / self.tick.max(1)).min(100)
    }
}
