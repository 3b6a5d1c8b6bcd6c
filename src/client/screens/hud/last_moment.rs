//! The small card that stands under a round's last moment while that is shown again.

use bevy::{prelude::*, ui_widgets::Activate};

use super::{PlayPhase, over_board::OverBoard, result::INPUT_DELAY_SECONDS};
use crate::client::{
    run::{EndLastMoment, LastMoment, Phase},
    settings::Action,
    ui::{Floating, InputDelay, Shortcut, Tone, Widgets, spread},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        OnEnter(PlayPhase(Phase::Ended)),
        spawn.run_if(any_with_component::<LastMoment>),
    );
}

/// Spawns the card, which says what is being shown and offers to skip it.
fn spawn(mut over: OverBoard) {
    over.commands.spawn((
        InputDelay::lasting(INPUT_DELAY_SECONDS),
        DespawnOnExit(Phase::Ended),
    ));

    let card = over.card("Last moment", Floating::over_board(1.0), ());
    card.fill(&mut over.commands, |card| {
        card.spawn(spread()).with_children(|line| {
            line.text("versus-last-moment", Tone::Cheer);
            line.button("versus-skip-moment")
                .insert(Shortcut(&[Action::Yes, Action::Back]))
                .observe(skip);
        });
    });
}

/// Goes on to the round's result.
fn skip(_: On<Activate>, mut commands: Commands) {
    commands.queue(EndLastMoment);
}
