//! The panel as a column beside the board, in a wide window.

use bevy::prelude::*;

use super::{Panel, figures::FigureList, padded_column, parts};
use crate::{
    client::{
        platform::Host,
        screens::{
            hud::{panel_values::LiveValue, shown_run::ShownRunItem},
            menus::versus::player_name,
            parts::badges,
        },
        settings::Settings,
        ui::{PANEL_WIDTH, Tone, Widgets, column, growing, spread},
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
            spawn_seats(contents, &panel.run, &panel.settings, &panel.host);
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

/// Spawns a line for each of several snakes.
fn spawn_seats(
    parent: &mut ChildSpawnerCommands,
    run: &ShownRunItem,
    settings: &Settings,
    host: &Host,
) {
    for seat in parts::all_seats(run) {
        // A match knows who steers each snake, but its replay does not.
        let name = run
            .current_match
            .map(|standings| player_name(standings.players[seat.index()], settings, host));

        parent.spawn(spread()).with_children(|line| {
            parts::spawn_seat_label(line, seat, true, name);
            parts::spawn_seat_score(line, seat, run);
        });
    }
}
