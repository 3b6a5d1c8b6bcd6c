//! The rows in which the players of a match are chosen.

use bevy::{prelude::*, ui::InteractionDisabled, ui_widgets::ValueChange};

use crate::{
    client::{
        platform::Host,
        screens::{
            match_setup::MatchSetup,
            parts::{badges, players::describe_player},
        },
        settings::Settings,
        ui::{Control, Tone, Widgets, columns},
    },
    game::Seat,
    i18n::{Phrase, phrase},
    level::MAX_STARTS,
};

const BADGE_SIZE: f32 = 34.0;

/// Spawns a row for each player, and one more in which another can be added.
pub(super) fn spawn_rows(card: &mut ChildSpawnerCommands, setup: &MatchSetup, host: &Host) {
    let lineup = setup.lineup();
    let seated = setup.seated();
    let new_match = setup.new_match();
    let is_arena_full = seated.len() == setup.arena().board.starts.len();

    for row in 0..MAX_STARTS.min(lineup.rows_in_use() + 1) {
        let index = seated.iter().position(|&(other, _)| other == row);
        if let Some(seat) = index.map(|index| Seat(index as u8)) {
            card.spawn(badge_and_control()).with_children(|line| {
                badges::seat(line, seat, BADGE_SIZE);
                spawn_choice(line, new_match.name(seat), row, setup, host);
            });
        } else if !is_arena_full {
            spawn_choice(card, "versus-add".into(), row, setup, host);
        } else if lineup.0[row].is_some() {
            // Those who have no start are kept for a larger arena. One row speaks for them all.
            spawn_unavailable_row(card);
            break;
        }
    }
}

/// A row with a badge, and a control that takes the rest of the width.
fn badge_and_control() -> Node {
    Node {
        grid_template_columns: vec![GridTrack::px(BADGE_SIZE), GridTrack::flex(1.0)],
        align_items: AlignItems::Center,
        ..columns(&[])
    }
}

/// Spawns the control that steps through those who may be in a row.
fn spawn_choice(
    parent: &mut ChildSpawnerCommands,
    label: Phrase,
    row: usize,
    setup: &MatchSetup,
    host: &Host,
) {
    let lineup = setup.lineup();
    let choices = lineup.choices(row, setup.launch.bots.len());
    let chosen = choices.iter().position(|&choice| choice == lineup.0[row]);

    let mut descriptions = Vec::new();
    for &choice in &choices {
        descriptions.push(match choice {
            Some(player) => describe_player(player, &setup.settings, host),
            None => "versus-empty".into(),
        });
    }

    let choose = move |change: On<ValueChange<usize>>, mut settings: ResMut<Settings>| {
        settings.lineup.0[row] = choices[change.value];
    };
    // Names move from row to row as the lineup changes, and the focus must not follow them.
    parent
        .choice(label, descriptions, chosen.unwrap_or(0))
        .insert(Control(phrase!("versus-row", number = row + 1)))
        .observe(choose);
}

/// Spawns a disabled row, which says that the arena has no further start.
fn spawn_unavailable_row(card: &mut ChildSpawnerCommands) {
    card.empty_button("versus-add")
        .insert(InteractionDisabled)
        .with_children(|row| row.line("versus-add", "versus-no-start", Tone::Dull));
}
