//! A month of daily challenges, each with its medal.

use bevy::prelude::*;
use chrono::{Datelike, NaiveDate};

use crate::{
    client::{
        art::SpriteName,
        screens::parts::badges,
        storage::Records,
        ui::{Paint, Tone, Widgets, centred_row, columns},
    },
    i18n::Phrase,
    level::daily::Medal,
};

const WEEKDAYS: [&str; 7] = [
    "monday",
    "tuesday",
    "wednesday",
    "thursday",
    "friday",
    "saturday",
    "sunday",
];
/// Enough for any month, so that the card holds still.
const WEEKS: usize = 6;

pub fn spawn(
    card: &mut ChildSpawnerCommands,
    month: NaiveDate,
    today: NaiveDate,
    records: &Records,
) {
    let blanks = std::iter::repeat_n(None, month.weekday().num_days_from_monday() as usize);
    let days = month
        .iter_days()
        .map(|day| Some(day).filter(|day| day.month() == month.month()));
    card.spawn(Node {
        row_gap: px(2),
        column_gap: px(2),
        ..columns(&[1.0; 7])
    })
    .with_children(|grid| {
        WEEKDAYS
            .into_iter()
            .for_each(|weekday| _ = grid.text(weekday, Tone::Note));
        for day in blanks.chain(days).take(7 * WEEKS) {
            let node = Node {
                height: px(24),
                column_gap: px(2),
                border_radius: BorderRadius::all(px(6)),
                ..centred_row()
            };
            let mut square = grid.spawn(node);
            let Some(day) = day else { continue };
            square
                .insert_if(
                    if day == today {
                        Paint::Focus
                    } else {
                        Paint::Plate
                    },
                    || day <= today,
                )
                .with_children(|square| {
                    square.text(
                        Phrase::verbatim(day.day()),
                        if day == today {
                            Tone::Small
                        } else {
                            Tone::Note
                        },
                    );
                    match records
                        .daily
                        .get(&day)
                        .map(|&score| Medal::for_score(score))
                    {
                        Some(Some(medal)) => _ = badges::medal(square, medal, 20.0),
                        Some(None) => _ = square.icon(SpriteName::Check, 12.0, Paint::Text),
                        None => {}
                    }
                });
        }
    });
}
