//! The daily challenge's screen: today's maze and mix, the medals, and a calendar.

use bevy::{prelude::*, ui_widgets::Activate};
use chrono::NaiveDate;

use super::calendar;
use crate::{
    client::{
        art::SpriteName,
        navigation::{Navigate, Screen},
        platform::{Request, Today},
        run::StartRun,
        screens::parts::{
            badges,
            menu_card::{Menu, Previews},
        },
        storage::Records,
        ui::{
            Caption, Paint, Refill, RefreshScreen, Tone, Widgets, centred_row_with_gap, column,
            columns, growing, row, spread,
        },
    },
    i18n::{Phrase, Translator, phrase},
    level::{
        daily::{self, Challenge, Medal},
        twisting,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Daily), spawn);
    app.add_systems(
        RefreshScreen,
        (
            fill_challenges.run_if(resource_changed::<Today>.or_eager(resource_changed::<Records>)),
            show_date.run_if(resource_changed::<Today>),
        ),
    );
    app.add_observer(copy_result);
}

/// Marks the section with today's figures and the buttons that start its challenges.
#[derive(Component)]
struct Challenges;

/// Marks the caption that explains the challenge and gives its date.
#[derive(Component)]
struct DateNote;

/// Makes a button copy a line about the player's best on this day.
#[derive(Component)]
pub struct Shares(pub NaiveDate);

/// Spawns the screen.
fn spawn(mut menu: Menu, today: Res<Today>) {
    menu.beside_board("daily-title", |card| {
        card.section(Challenges);
        card.commands().run_system_cached(fill_challenges);
        calendar::spawn(card);
        card.text(date_note(today.0), Tone::Note).insert(DateNote);
    });
}

/// Spawns today's best and the streak, the medals' targets, and the buttons of both challenges.
fn fill_challenges(
    mut commands: Commands,
    section: Single<Entity, With<Challenges>>,
    today: Res<Today>,
    records: Res<Records>,
) {
    let today = today.0;
    let best = records.daily.get(&today).copied();
    let best_text = match best {
        Some(score) => Phrase::verbatim(score),
        None => Phrase::verbatim("–"),
    };
    let streak_text = Phrase::verbatim(records.streak(today));

    commands.preview(daily::level(today), 1);
    commands.refill(*section, |section| {
        section.spawn(row()).with_children(|figures| {
            figures.figure("daily-best", best_text, Tone::Body);
            figures.figure("daily-streak", streak_text, Tone::Body);
        });
        section.spawn(row()).with_children(|targets| {
            for medal in Medal::ALL {
                spawn_medal_target(targets, medal, best);
            }
        });
        spawn_maze_buttons(section, today, best.is_some());
        spawn_mix_button(section, today, &records);
    });
}

/// Spawns a medal with the score that it takes, and a tick if `best` has reached that.
fn spawn_medal_target(row: &mut ChildSpawnerCommands, medal: Medal, best: Option<u64>) {
    let is_earned = best.is_some_and(|best| best >= medal.target());

    row.spawn(centred_row_with_gap(4.0))
        .with_children(|target| {
            badges::medal(target, medal, 36.0);
            target.spawn(column(0.0)).with_children(|texts| {
                texts.text(Phrase::verbatim(medal.target()), Tone::Body);
                texts.text(medal.name(), Tone::Note);
            });
            if is_earned {
                target.icon(SpriteName::Check, 16.0, Paint::Gold);
            }
        });
}

/// Spawns Play for today's maze and, once that has a score, Share.
fn spawn_maze_buttons(parent: &mut ChildSpawnerCommands, today: NaiveDate, has_score: bool) {
    let widths: &[f32] = if has_score { &[2.2, 1.0] } else { &[1.0] };

    parent.spawn(columns(widths)).with_children(|row| {
        row.big_button("play")
            .insert(Previews(daily::level(today)))
            .observe(play_maze);
        if has_score {
            row.button("daily-share").insert(Shares(today));
        }
    });
}

/// Spawns the button for today's mix of twists, with the best score in it.
fn spawn_mix_button(parent: &mut ChildSpawnerCommands, today: NaiveDate, records: &Records) {
    let level = Challenge::Mix.level(today);
    let twists = level.rules.twists;
    let best = records.mix_best(today);

    let mut button = parent.empty_button("mix-title");
    button.insert(Previews(level)).observe(play_mix);
    button.with_children(|button| {
        button.spawn(spread()).with_children(|line| {
            badges::twists(line, twists, 36.0, 108.0);
            line.spawn(growing()).with_children(|texts| {
                texts.text("mix-title", Tone::Body);
                texts.text(twisting::titles(twists), Tone::Note);
            });
            if best > 0 {
                line.text(Phrase::verbatim(best), Tone::Heading);
            }
        });
    });
}

/// Returns the text at the bottom of the card.
fn date_note(today: NaiveDate) -> Phrase {
    phrase!("daily-about", date = today.to_string())
}

/// Writes the new date after midnight.
fn show_date(today: Res<Today>, mut caption: Single<&mut Caption, With<DateNote>>) {
    caption.0 = date_note(today.0);
}

/// Starts today's maze.
fn play_maze(_: On<Activate>, mut commands: Commands, today: Res<Today>) {
    commands.play(StartRun::solo(Challenge::Maze.level(today.0)));
}

/// Starts today's mix.
fn play_mix(_: On<Activate>, mut commands: Commands, today: Res<Today>) {
    commands.play(StartRun::solo(Challenge::Mix.level(today.0)));
}

/// Copies a line with a day's best score, its medal and the streak, when a [`Shares`] is pressed.
fn copy_result(
    activate: On<Activate>,
    buttons: Query<&Shares>,
    records: Res<Records>,
    today: Res<Today>,
    translator: Res<Translator>,
    mut requests: MessageWriter<Request>,
) {
    let Ok(&Shares(day)) = buttons.get(activate.entity) else {
        return;
    };
    let score = records.daily_best(day);
    // These emoji only go to the clipboard, so our font needs none.
    let medal = match Medal::for_score(score) {
        Some(Medal::Gold) => " \u{1f947}",
        Some(Medal::Silver) => " \u{1f948}",
        Some(Medal::Bronze) => " \u{1f949}",
        None => "",
    };
    let streak = phrase!("daily-days", days = records.streak(today.0));

    let line = phrase!(
        "daily-line",
        date = day.to_string(),
        score = score,
        medal = medal,
        streak = streak
    );
    requests.write(Request::CopyText(translator.say(&line)));
}
