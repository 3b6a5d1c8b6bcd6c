//! The calendar on the daily challenge's screen: a month of days, each with its medal.

use bevy::{prelude::*, ui_widgets::ValueChange};
use chrono::{Datelike, Months, NaiveDate};

use crate::{
    client::{
        art::SpriteName,
        navigation::Screen,
        platform::Today,
        screens::parts::badges,
        storage::Records,
        ui::{Paint, Refill, RefreshScreen, Spoken, Tone, Widgets, centred_row_with_gap, grid},
    },
    i18n::Phrase,
    level::daily::Challenge,
};

/// The ids of the columns' headings.
const WEEKDAYS: [&str; 7] = [
    "monday",
    "tuesday",
    "wednesday",
    "thursday",
    "friday",
    "saturday",
    "sunday",
];
/// Enough for any month. Every month gets as many rows, so that the card holds still.
const WEEKS: usize = 6;
/// How far back the player can page.
const MOST_MONTHS: u32 = 120;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MonthsBack>();
    app.add_systems(OnEnter(Screen::Welcome), return_to_this_month);

    let is_outdated = resource_changed::<MonthsBack>
        .or_eager(resource_changed::<Records>)
        .or_eager(resource_changed::<Today>);
    app.add_systems(RefreshScreen, fill_calendar.run_if(is_outdated));
}

/// How many months before this one the calendar shows.
#[derive(Resource, Default)]
struct MonthsBack(usize);

/// Marks the section with the choice of month and its days.
#[derive(Component)]
struct Calendar;

/// Spawns the calendar.
pub(super) fn spawn(card: &mut ChildSpawnerCommands) {
    card.section(Calendar);
    card.commands().run_system_cached(fill_calendar);
}

/// Makes the calendar open at the present month next time.
fn return_to_this_month(mut months_back: ResMut<MonthsBack>) {
    months_back.0 = 0;
}

/// Spawns the choice of month, and the days of the chosen one.
fn fill_calendar(
    mut commands: Commands,
    section: Single<Entity, With<Calendar>>,
    today: Res<Today>,
    records: Res<Records>,
    months_back: Res<MonthsBack>,
) {
    let months = months_since_first_game(today.0, &records);
    let latest_index = months.len() - 1;
    let shown_index = latest_index.saturating_sub(months_back.0);

    let mut names = Vec::new();
    for month in &months {
        let name = format!("{}-{:02}", month.year(), month.month());
        names.push(Phrase::verbatim(name));
    }
    let choose_month = move |change: On<ValueChange<usize>>, mut back: ResMut<MonthsBack>| {
        back.0 = latest_index - change.value;
    };

    commands.refill(*section, |section| {
        section
            .choice("daily-month", names, shown_index)
            .observe(choose_month);
        spawn_month(section, months[shown_index], today.0, &records);
    });
}

/// Returns the first day of each month, from that of the first challenge played to this one.
fn months_since_first_game(today: NaiveDate, records: &Records) -> Vec<NaiveDate> {
    let this_month = start_of_month(today);
    let first_day = records.daily.keys().next().copied().unwrap_or(today);
    let first_month = start_of_month(first_day);

    let mut months = vec![this_month];
    for back in 1..MOST_MONTHS {
        match this_month.checked_sub_months(Months::new(back)) {
            Some(month) if month >= first_month => months.push(month),
            _ => break,
        }
    }
    months.reverse();
    months
}

/// Returns the first day of a day's month.
fn start_of_month(day: NaiveDate) -> NaiveDate {
    day.with_day(1).expect("every month has a first day")
}

/// Spawns the grid of the month that begins on `first_day`.
fn spawn_month(
    parent: &mut ChildSpawnerCommands,
    first_day: NaiveDate,
    today: NaiveDate,
    records: &Records,
) {
    let days: Vec<NaiveDate> = first_day
        .iter_days()
        .take_while(|day| day.month() == first_day.month())
        .collect();
    let blanks_before = first_day.weekday().num_days_from_monday() as usize;
    let blanks_after = WEEKS * WEEKDAYS.len() - blanks_before - days.len();

    parent
        .spawn(grid(WEEKDAYS.len(), 2.0))
        .with_children(|grid| {
            for weekday in WEEKDAYS {
                grid.text(weekday, Tone::Note);
            }
            for _ in 0..blanks_before {
                grid.spawn(day_node());
            }
            for day in days {
                spawn_day(grid, day, today, records);
            }
            for _ in 0..blanks_after {
                grid.spawn(day_node());
            }
        });
}

/// Spawns a day's number, with its crown or its medal, or a tick if it was played for less.
fn spawn_day(grid: &mut ChildSpawnerCommands, day: NaiveDate, today: NaiveDate, records: &Records) {
    let mut square = grid.spawn(day_node());
    let mut tone = Tone::Note;
    if day == today {
        square.insert(Paint::Focus);
        tone = Tone::Small;
    } else if day < today {
        square.insert(Paint::Plate);
    }

    square.with_children(|square| {
        square.text(Phrase::verbatim(day.day()), tone);
        spawn_reward(square, records, day, 20.0, Paint::Text);
    });
}

/// Spawns a day's crown or medal, or a tick if it was played for less.
pub(super) fn spawn_reward(
    parent: &mut ChildSpawnerCommands,
    records: &Records,
    day: NaiveDate,
    size: f32,
    tick_paint: Paint,
) {
    let has_crown = records.has_crown(&Challenge::Maze.level_name(day));
    if !has_crown && !records.has_played_daily(day) {
        return;
    }
    let mut picture = parent.spawn(centred_row_with_gap(0.0));
    if has_crown {
        picture
            .insert(Spoken("crown".into()))
            .with_children(|picture| {
                picture.icon(SpriteName::Crown, size, Paint::Plain);
            });
    } else if let Some(medal) = records.daily_standing(day).earned() {
        picture
            .insert(Spoken(medal.spoken_name()))
            .with_children(|picture| {
                badges::medal(picture, medal, size);
            });
    } else {
        picture
            .insert(Spoken("daily-played".into()))
            .with_children(|picture| {
                picture.icon(SpriteName::Check, 0.7 * size, tick_paint);
            });
    }
}

/// One square of the grid.
fn day_node() -> Node {
    Node {
        height: px(24),
        border_radius: BorderRadius::all(px(6)),
        ..centred_row_with_gap(2.0)
    }
}
