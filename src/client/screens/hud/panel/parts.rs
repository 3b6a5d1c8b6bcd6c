//! The pieces that the panel has both as a column and as a bar.

use bevy::prelude::*;

use crate::{
    client::{run::Run, screens::hud::panel_values::GoalBar, ui::Widgets},
    i18n::Phrase,
    level::Level,
};

/// The level's title, cut short if need be. A player's level may have a name of sixty characters.
pub(super) fn level_title(level: &Level, max_length: usize) -> Phrase {
    if level.name.chars().count() <= max_length {
        level.title()
    } else {
        Phrase::verbatim(shortened(&level.name, max_length))
    }
}

/// The text itself if it has at most this many characters, and otherwise its start with an
/// ellipsis.
pub(super) fn shortened(text: &str, max_length: usize) -> String {
    if text.chars().count() <= max_length {
        return text.to_owned();
    }
    let start: String = text.chars().take(max_length).collect();
    format!("{}…", start.trim_end())
}

/// Spawns the bar that fills up towards the level's goal, if it has one.
pub(super) fn spawn_goal_bar(parent: &mut ChildSpawnerCommands, run: &Run) {
    if let Some(goal) = run.level.rules.goal {
        parent.bar(0.0).insert(GoalBar(goal));
    }
}
