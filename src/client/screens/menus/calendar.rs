//! The calendar on the daily challenge's screen: a month of days, each with its medal. Any day
//! up to today can be played.

use bevy::{
    prelude::*,
    ui_widgets::{Activate, ValueChange},
};
use chrono::{Datelike, Months, NaiveDate};

use crate::{
    client::{
        art::SpriteName,
        navigation::{Navigate, Screen},
        platform::Today,
        run::StartRun,
        screens::parts::{badges, menu_card::Previews},
        storage::Records,
        ui::{Paint, Refill, RefreshScreen, Spoken, Tone, Widgets, centred_row_with_gap, grid},
    },
    i18n::{Phrase, phrase},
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
/// How far back a new player can page.
const FEWEST_MONTHS: u32 = 12;
/// How far back anybody can.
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
    let months = offered_months(today.0, &records);
    let latest_index = months.len() - 1;
    let shown_index = latest_index.saturating_sub(months_back.0);

    let mut names = Vec::new();
    for month in &months {
        names.push(phrase!(
            "month-and-year",
            month = month_name(*month),
            year = month.year().to_string()
        ));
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

fn month_name(day: NaiveDate) -> Phrase {
    phrase!(format!("month-{}", day.month()))
}

/// Returns the first day of each month up to this one: for a year, or since the first day played.
fn offered_months(today: NaiveDate, records: &Records) -> Vec<NaiveDate> {
    let this_month = start_of_month(today);
    let first_day = records.daily_days().first().copied().unwrap_or(today);
    let first_month = start_of_month(first_day);

    let mut months = vec![this_month];
    for back in 1..MOST_MONTHS {
        match this_month.checked_sub_months(Months::new(back)) {
            Some(month) if back < FEWEST_MONTHS || month >= first_month => months.push(month),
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

/// Spawns a day's number and what it has earned. Unless the day is still to come, that is a button.
fn spawn_day(grid: &mut ChildSpawnerCommands, day: NaiveDate, today: NaiveDate, records: &Records) {
    let number = Phrase::verbatim(day.day());
    if day > today {
        grid.spawn(day_node()).with_children(|square| {
            square.text(number, Tone::Note);
        });
        return;
    }

    let play = move |_: On<Activate>, mut commands: Commands| {
        commands.play(StartRun::solo(Challenge::Maze.level(day)));
    };
    let tone = if day == today {
        Tone::Heading
    } else {
        Tone::Small
    };
    let label = phrase!("day-and-month", day = day.day(), month = month_name(day));
    grid.small_empty_button(label)
        .insert((day_node(), Previews(Challenge::Maze.level(day))))
        .observe(play)
        .with_children(|square| {
            square.text(number, tone);
            spawn_reward(square, records, day, 18.0, Paint::Text);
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
        height: px(30),
        border: UiRect::all(px(2)),
        border_radius: BorderRadius::all(px(6)),
        ..centred_row_with_gap(1.0)
    }
}
