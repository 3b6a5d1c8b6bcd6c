//! The line that says what was removed, and offers to bring it back.

use bevy::{ecs::system::IntoObserverSystem, prelude::*, ui_widgets::Activate};

use crate::{
    client::{
        settings::Action,
        ui::{Shortcut, Tone, Widgets, column, columns},
    },
    i18n::Phrase,
};

/// Spawns the line, whose button runs `undo`.
pub fn spawn<M>(
    parent: &mut ChildSpawnerCommands,
    message: Phrase,
    undo: impl IntoObserverSystem<Activate, (), M>,
) {
    parent.spawn(columns(&[2.4, 1.0])).with_children(|line| {
        line.spawn(column(0.0)).with_children(|cell| {
            cell.text(message, Tone::Note);
        });
        line.small_button("undo")
            .insert(Shortcut(&[Action::Undo]))
            .observe(undo);
    });
}
