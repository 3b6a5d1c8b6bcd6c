//! The line that says what was removed, and offers to bring it back.

use bevy::{ecs::system::IntoObserverSystem, prelude::*, ui_widgets::Activate};

use crate::{
    client::{
        settings::Action,
        ui::{InputDelay, Shortcut, Tone, Widgets, column, columns},
    },
    i18n::Phrase,
};

/// How soon after a press another is taken for a slip of the finger.
const SECOND_PRESS_SECONDS: f32 = 0.4;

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

/// Ignores input for a moment. A button that removes something goes with it, and a second press
/// would reach whatever has taken its place.
pub fn ignore_second_press(commands: &mut Commands) {
    commands.spawn(InputDelay::lasting(SECOND_PRESS_SECONDS));
}
