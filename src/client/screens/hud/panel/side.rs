//! The panel as a column beside the board, in a wide window.

use bevy::prelude::*;

use super::{Panel, figures::FigureList, news, padded_column, parts, seats};
use crate::{
    client::{
        screens::{
            hud::{panel_values::LiveValue, shown_run::ShownRunItem},
            parts::badges,
        },
        ui::{PANEL_WIDTH, Tone, Widgets, column, growing},
    },
    game::Seat,
    i18n::phrase,
};

/// How many characters of the level's name, and of its author's, are shown.
const MAX_NAME_LENGTH: usize = 30;
/// The width that the twists' icons may take.
const TWISTS_WIDTH: f32 = PANEL_WIDTH - 46.0;

/// Spawns the panel, with `buttons` at its foot.
pub(super) fn spawn(panel: &mut Panel, buttons: Entity) -> Entity {
    // In a low window the last figures are cut off, so that the buttons under them stay in reach.
    let contents_node = Node {
        overflow: Overflow::clip(),
        justify_content: JustifyContent::Start,
        row_gap: px(4),
        ..growing()
    };
    let mut contents = panel.commands.spawn(contents_node);
    contents.with_children(|contents| {
        spawn_level_heading(contents, &panel.run);
        if panel.run.snakes == 1 {
            spawn_score(contents);
        } else {
            news::spawn(contents, &panel.run, 2.0);
            seats::spawn_lines(contents, &panel.run, &panel.settings, &panel.host);
        }
        contents.spawn((FigureList, column(4.0)));
        parts::spawn_goal_bar(contents, &panel.run);
    });
    let contents = contents.id();

    let panel_node = Node {
        width: px(PANEL_WIDTH),
        overflow: Overflow::clip(),
        ..padded_column()
    };
    panel
        .commands
        .spawn(panel_node)
        .add_children(&[contents, buttons])
        .id()
}

/// Spawns the level's name, its author and its twists.
fn spawn_level_heading(parent: &mut ChildSpawnerCommands, run: &ShownRunItem) {
    let level = &run.level;
    parent.text(parts::level_title(level, MAX_NAME_LENGTH), Tone::Cheer);

    if let Some(author) = &level.author {
        let author = parts::shortened(author, MAX_NAME_LENGTH);
        parent.text(phrase!("by-author", author = author), Tone::Note);
    }
    if run.is_assisted() {
        parent.text("assisted", Tone::Note);
    }
    if !level.rules.twists.is_empty() {
        badges::twists(parent, level.rules.twists, 30.0, TWISTS_WIDTH);
    }
}

/// Spawns a lone snake's score, in large figures.
fn spawn_score(parent: &mut ChildSpawnerCommands) {
    parent.spawn(column(0.0)).with_children(|score| {
        score.text("score", Tone::Note);
        score.spawn(LiveValue::Score(Seat::FIRST).text(Tone::Logo));
    });
}
