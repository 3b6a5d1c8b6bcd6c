//! The pieces that the panel has both as a column and as a bar.

use bevy::prelude::*;

use crate::{
    client::{
        art::SpriteName,
        run::Run,
        screens::{
            hud::{
                panel_values::{DeathMark, GoalBar, LiveValue, Wins},
                shown_run::ShownRunItem,
            },
            parts::badges,
        },
        ui::{Paint, Tone, Widgets, centred_row_with_gap, column},
    },
    game::Seat,
    i18n::Phrase,
    level::Level,
};

/// The colour of the cross over a dead snake's badge, in every theme.
const DEATH_MARK_COLOR: Color = Color::srgb_u8(224, 36, 36);
const DEATH_MARK_SIZE: f32 = 28.0;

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

/// The seats of the run's snakes, in order.
pub(super) fn all_seats(run: &Run) -> impl Iterator<Item = Seat> {
    (0..run.snakes as u8).map(Seat)
}

/// Spawns a snake's badge, which is crossed out when it dies, with its number and its player's name
/// if wanted.
pub(super) fn spawn_seat_label(
    parent: &mut ChildSpawnerCommands,
    seat: Seat,
    shows_number: bool,
    name: Option<Phrase>,
) {
    let mut label = parent.spawn(centred_row_with_gap(5.0));
    label.with_children(|label| {
        if shows_number {
            label.text(Phrase::verbatim(seat.0 + 1), Tone::Note);
        }

        badges::seat(label, seat, 26.0).with_children(|badge| {
            let paint = Paint::Fixed(DEATH_MARK_COLOR);
            badge
                .icon(SpriteName::Cross, DEATH_MARK_SIZE, paint)
                .insert((DeathMark(seat), badges::layer(DEATH_MARK_SIZE)));
        });

        if let Some(name) = name {
            label.text(name, Tone::Note);
        }
    });
}

/// Spawns a snake's score and, in a match, a star for each round that it has won.
pub(super) fn spawn_seat_score(parent: &mut ChildSpawnerCommands, seat: Seat, run: &ShownRunItem) {
    parent.spawn(column(0.0)).with_children(|standing| {
        standing.spawn(LiveValue::Score(seat).text(Tone::Body));
        if run.current_match.is_some() {
            standing.stars(0, 11.0).insert(Wins(seat));
        }
    });
}

/// Spawns the bar that fills up towards the level's goal, if it has one.
pub(super) fn spawn_goal_bar(parent: &mut ChildSpawnerCommands, run: &Run) {
    if let Some(goal) = run.level.rules.goal {
        parent.bar(0.0).insert(GoalBar(goal));
    }
}
