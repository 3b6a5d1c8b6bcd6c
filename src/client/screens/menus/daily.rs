//! Today's challenge, its medals, and a calendar of the days played.

use bevy::{
    prelude::*,
    ui_widgets::{Activate, ValueChange},
};
use chrono::{Datelike, Months, NaiveDate};

use super::calendar;
use crate::{
    client::{
        art::SpriteName,
        frame::Frame,
        launch::Launch,
        navigation::{Navigate, OpenSystems, Screen},
        platform::{Request, Today},
        run::{Phase, Run, StartRun},
        screens::parts::{
            badges,
            menu_card::{Menu, Previews},
        },
        storage::Records,
        ui::{Paint, Tone, Widgets, centred_row, column, columns, growing, row, spread},
    },
    i18n::{Phrase, Translator, phrase},
    level::{
        daily::{self, Challenge, Medal},
        twisting,
    },
};

const MONTHS_KEPT_IN_VIEW: u32 = 120;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MonthsBack>()
        .add_observer(share)
        .add_systems(OnEnter(Screen::Daily), spawn);
    app.add_systems(OnEnter(Screen::Welcome), |mut back: ResMut<MonthsBack>| {
        back.0 = 0
    });
    app.add_systems(
        PreUpdate,
        (
            renew_launch_level,
            renew_waiting_board.run_if(in_state(Phase::Waiting)),
        )
            .chain()
            .run_if(resource_changed::<Today>)
            .before(OpenSystems)
            .in_set(Frame::Open),
    );
}

/// How many months before this one the calendar shows.
#[derive(Resource, Default)]
struct MonthsBack(usize);

/// A button that copies a line about the player's best on this day.
#[derive(Component)]
pub struct Shares(pub NaiveDate);

fn spawn(mut menu: Menu, today: Res<Today>, records: Res<Records>, back: Res<MonthsBack>) {
    let (today, best) = (**today, records.daily.get(&**today).copied());
    let first_day = records
        .daily
        .keys()
        .next()
        .map_or(today, |&first| first.min(today));
    let months = (0..MONTHS_KEPT_IN_VIEW)
        .rev()
        .filter_map(|back| today.with_day(1)?.checked_sub_months(Months::new(back)));
    let months: Vec<NaiveDate> = months
        .filter(|&month| Some(month) >= first_day.with_day(1))
        .collect();
    let (latest, shown) = (months.len() - 1, (months.len() - 1).saturating_sub(back.0));

    menu.commands.preview(daily::level(today), 1);
    menu.beside_board("daily-title", |card| {
        card.spawn(row()).with_children(|row| {
            row.figure(
                "daily-best",
                best.map_or(Phrase::verbatim("–"), Phrase::verbatim),
                Tone::Body,
            );
            row.figure(
                "daily-streak",
                Phrase::verbatim(records.streak(today)),
                Tone::Body,
            );
        });
        card.spawn(row()).with_children(|row| {
            Medal::ALL
                .into_iter()
                .for_each(|medal| target(row, medal, best))
        });
        card.spawn(columns(if best.is_some() { &[2.2, 1.0] } else { &[1.0] }))
            .with_children(|row| {
                row.big_button("play")
                    .insert(Previews(daily::level(today)))
                    .observe(play(Challenge::Maze));
                if best.is_some() {
                    row.button("daily-share").insert(Shares(today));
                }
            });
        mix(card, today, &records);
        let names = months
            .iter()
            .map(|month| Phrase::verbatim(format!("{}-{:02}", month.year(), month.month())));
        card.choice("daily-month", names.collect(), shown).observe(
            move |change: On<ValueChange<usize>>, mut commands: Commands| {
                commands.insert_resource(MonthsBack(latest - change.value));
                commands.set_state(Screen::Daily);
            },
        );
        calendar::spawn(card, months[shown], today, &records);
        card.text(phrase!("daily-about", date = today.to_string()), Tone::Note);
    });
}

fn mix(card: &mut ChildSpawnerCommands, today: NaiveDate, records: &Records) {
    let level = Challenge::Mix.level(today);
    let (twists, best) = (level.rules.twists, records.mix_best(today));
    let mut button = card.blank_button("mix-title", false);
    button
        .insert(Previews(level))
        .observe(play(Challenge::Mix))
        .with_children(|button| {
            button.spawn(spread()).with_children(|line| {
                badges::twists(line, twists, 36.0, 108.0);
                line.spawn(growing()).with_children(|words| {
                    words.text("mix-title", Tone::Body);
                    words.text(twisting::titles(twists), Tone::Note);
                });
                if best > 0 {
                    line.text(Phrase::verbatim(best), Tone::Heading);
                }
            });
        });
}

fn target(row: &mut ChildSpawnerCommands, medal: Medal, best: Option<u64>) {
    row.spawn(Node {
        column_gap: px(4),
        ..centred_row()
    })
    .with_children(|target| {
        badges::medal(target, medal, 36.0);
        target.spawn(column(0.0)).with_children(|words| {
            words.text(Phrase::verbatim(medal.target()), Tone::Body);
            words.text(medal.name(), Tone::Note);
        });
        if best >= Some(medal.target()) {
            target.icon(SpriteName::Check, 16.0, Paint::Gold);
        }
    });
}

fn share(
    activate: On<Activate>,
    mut commands: Commands,
    buttons: Query<&Shares>,
    records: Res<Records>,
    today: Res<Today>,
    words: Res<Translator>,
) {
    let Ok(&Shares(day)) = buttons.get(activate.entity) else {
        return;
    };
    let score = records.daily_best(day);
    // The emoji for the third, second and first place. They go to the clipboard, so our font needs none.
    let medal = Medal::for_score(score).map_or("", |medal| {
        [" \u{1f949}", " \u{1f948}", " \u{1f947}"][medal as usize]
    });
    let streak = phrase!("daily-days", days = records.streak(**today));
    let line = phrase!(
        "daily-line",
        date = day.to_string(),
        score = score,
        medal = medal,
        streak = streak
    );
    commands.write_message(Request::CopyText(words.say(&line)));
}

fn play(challenge: Challenge) -> impl Fn(On<Activate>, Commands, Res<Today>) {
    move |_, mut commands, today| commands.play(StartRun::solo(challenge.level(**today)))
}

/// An address that asked for the day's challenge means the new day's after midnight.
fn renew_launch_level(
    mut launch: ResMut<Launch>,
    today: Res<Today>,
    mut previous_day: Local<Option<NaiveDate>>,
) {
    if let Some(previous_day) = previous_day.replace(**today)
        && let Some(level) = launch
            .level
            .as_ref()
            .and_then(|level| level.daily_moved_on(previous_day, **today))
    {
        launch.level = Some(level);
    }
}

/// A challenge that nobody has begun gives way to the new day's.
fn renew_waiting_board(
    mut commands: Commands,
    screen: Res<State<Screen>>,
    run: Single<(&Run, &StartRun)>,
    today: Res<Today>,
) {
    let (run, start) = *run;
    if *screen == Screen::Play
        && run.day != **today
        && let Some(renewed) = start.moved_to_day(run.day, **today)
    {
        commands.play(renewed);
    }
}
