//! The screen on which a game is played, and what its buttons do.

use bevy::{prelude::*, ui_widgets::Activate};

use super::{
    key_legend,
    pad::PadSlot,
    panel::{Panel, buttons::ButtonSlot},
};
use crate::client::{
    navigation::{Navigate, Screen},
    notice::Notice,
    run::{GiveUpRun, PauseRun, Phase, Seats, StartRun, UnpauseRun},
    ui::column,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Play), spawn);
    app.add_systems(
        OnTransition {
            exited: Phase::Waiting,
            entered: Phase::Running,
        },
        clear_notices,
    );
}

/// Spawns the panel, and marks the places in it that other systems fill.
fn spawn(mut panel: Panel) {
    let slots = panel.spawn();

    if panel.lists_keys() {
        let parent = if panel.layout.is_tall {
            slots.under_board
        } else {
            slots.buttons
        };
        key_legend::spawn(&mut panel.commands, parent);
    }

    panel
        .commands
        .spawn((ButtonSlot, column(0.0), ChildOf(slots.buttons)));

    if panel.host.has_touch && panel.run.seats.has_people() {
        let pad_slot = if panel.layout.is_stacked() {
            slots.under_board
        } else {
            slots.beside_board
        };
        panel.commands.entity(pad_slot).insert(PadSlot);
    }
}

/// Takes the notices off the board when a lone player sets off.
fn clear_notices(seats: Single<&Seats>, mut notices: MessageWriter<Notice>) {
    if seats.is_person_alone() {
        notices.write(Notice::Clear);
    }
}

/// Pauses the run.
pub fn pause(_: On<Activate>, mut commands: Commands) {
    commands.queue(PauseRun);
}

/// Goes on with a paused run.
pub fn unpause(_: On<Activate>, mut commands: Commands) {
    commands.queue(UnpauseRun);
}

/// Plays the run again from its start. One that is under way is given up, and keeps its score.
pub fn restart(_: On<Activate>, mut commands: Commands) {
    commands.queue(|world: &mut World| {
        if let Some(again) = StartRun::again(world) {
            GiveUpRun.apply(world);
            world.commands().play(again);
        }
    });
}
