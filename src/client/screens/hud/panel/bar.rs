//! The panel as a bar above the board, in a tall or small window. In a small one it is a single
//! line.

use bevy::prelude::*;

use super::{
    Panel,
    figures::{Figure, FigureList},
    news, padded_column, parts, seats,
};
use crate::{
    client::{
        art::SpriteName,
        screens::{
            hud::{panel_values::LiveValue, shown_run::ShownRunItem},
            parts::badges,
        },
        settings::Settings,
        ui::{Paint, Tone, Widgets, centred_row, centred_row_with_gap, column, growing, spread},
    },
    game::Seat,
};

/// How many characters of the level's name are shown, above a lone snake's score and above several
/// snakes.
const MAX_SOLO_TITLE_LENGTH: usize = 20;
const MAX_MATCH_TITLE_LENGTH: usize = 16;

/// Spawns the bar, with `buttons` at the end of its first line.
pub(super) fn spawn(panel: &mut Panel, buttons: Entity) -> Entity {
    let run: &ShownRunItem = &panel.run;
    let is_one_line = panel.layout.is_small;

    let bar_node = Node {
        padding: UiRect::axes(px(10), px(5)),
        ..padded_column()
    };
    let first_line_node = Node {
        min_height: px(42),
        ..spread()
    };

    let mut bar = panel.commands.spawn(bar_node);
    bar.with_children(|bar| {
        bar.spawn(first_line_node)
            .with_children(|line| spawn_heading(line, run, &panel.settings, is_one_line))
            .add_child(buttons);

        if !is_one_line {
            if run.snakes > 1 {
                seats::spawn_grid(bar, run, true);
                news::spawn(bar, run, 1.0);
            }
            bar.spawn((FigureList, column(0.0)));
        } else if run.is_online {
            // A lost connection must be told in any window.
            news::spawn(bar, run, 1.0);
        }
        parts::spawn_goal_bar(bar, run);
    });
    bar.id()
}

/// Spawns what stands before the buttons in the first line.
fn spawn_heading(
    line: &mut ChildSpawnerCommands,
    run: &ShownRunItem,
    settings: &Settings,
    is_one_line: bool,
) {
    let heading_node = Node {
        overflow: Overflow::clip_x(),
        ..growing()
    };
    line.spawn(heading_node).with_children(|heading| {
        if run.snakes == 1 {
            if !is_one_line {
                spawn_title_and_twists(heading, run);
            }
            spawn_score(heading, run, is_one_line && settings.live_splits);
        } else if is_one_line {
            seats::spawn_grid(heading, run, false);
        } else {
            let title = parts::level_title(&run.level, MAX_MATCH_TITLE_LENGTH);
            heading
                .text(title, Tone::Cheer)
                .insert(TextLayout::no_wrap());
        }
    });
}

/// Spawns the level's name, followed by its twists.
fn spawn_title_and_twists(heading: &mut ChildSpawnerCommands, run: &ShownRunItem) {
    let line = Node {
        justify_content: JustifyContent::Start,
        ..centred_row_with_gap(5.0)
    };
    heading.spawn(line).with_children(|line| {
        let title = parts::level_title(&run.level, MAX_SOLO_TITLE_LENGTH);
        line.text(title, Tone::Heading)
            .insert(TextLayout::no_wrap());
        badges::twists(line, run.level.rules.twists, 17.0, 70.0);
    });
}

/// Spawns a lone snake's score. A scored run has room for one figure beside it: the best score, or
/// the latest split.
fn spawn_score(heading: &mut ChildSpawnerCommands, run: &ShownRunItem, prefers_split: bool) {
    let line = Node {
        justify_content: JustifyContent::Start,
        ..centred_row()
    };
    heading.spawn(line).with_children(|line| {
        line.spawn(LiveValue::Score(Seat::FIRST).text(Tone::Title));
        if !run.is_scored {
            return;
        }

        if prefers_split {
            Figure::latest_split(run).spawn_stacked(line);
        } else {
            let trophy = Node {
                margin: UiRect::left(px(6)),
                width: px(16),
                height: px(16),
                ..default()
            };
            line.icon(SpriteName::Trophy, 16.0, Paint::Star)
                .insert(trophy);
            let table_id = run.table_id();
            line.spawn(LiveValue::Best { table_id }.text(Tone::Dull));
        }
    });
}
