//! The offer to skip the rest of a round in which only rivals are left.

use bevy::{prelude::*, ui_widgets::Activate};

use super::{PlayPhase, over_board::OverBoard};
use crate::client::{
    frame::Frame,
    run::{Phase, SkipRound, Skippable},
    ui::{Floating, Widgets},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        spawn_offer
            .run_if(in_state(PlayPhase(Phase::Running)))
            .run_if(any_with_component::<Skippable>)
            .run_if(not(any_with_component::<SkipOffer>))
            .in_set(Frame::Screens),
    );
}

/// Marks the offer, so that there is only one.
#[derive(Component)]
struct SkipOffer;

/// Spawns the offer. It goes under the board, as there is a game to watch.
fn spawn_offer(mut over: OverBoard) {
    let card = over.card("Skip", Floating::under_board(), SkipOffer);
    card.fill(&mut over.commands, |card| {
        card.button("versus-skip").observe(skip);
    });
}

/// Skips to the end of the round.
fn skip(_: On<Activate>, mut commands: Commands) {
    commands.queue(SkipRound);
}
