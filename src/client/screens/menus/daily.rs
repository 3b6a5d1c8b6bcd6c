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
            badges, crowns, friends,
            menu_card::{Menu, Previews},
            share_run::ShareRunButton,
        },
        storage::{MedalStanding, Records, SharedStore, TableId},
        ui::{
            Caption, Paint, Refill, RefreshScreen, Tone, Widgets, centred_row_with_gap, column,
            columns, growing, row, spread,
        },
    },
    i18n::{Phrase, Translator, phrase},
    level::{
        Level,
        daily::{self, Challenge},
        twisting,
    },
    replay::Replay,
    rewards::Medal,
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
}

/// Marks the section with today's figures and the buttons that start its challenges.
#[derive(Component)]
struct Challenges;

/// Marks the caption that explains the challenge and gives its date.
#[derive(Component)]
struct DateNote;

/// Spawns the screen, and has a screen reader say what today's maze has earned.
fn spawn(mut menu: Menu, today: Res<Today>, records: Res<Records>, translator: Res<Translator>) {
    if let Some(medal) = records.daily_standing(today.0).earned() {
        let mut spoken = vec!["daily-best".into(), medal.spoken_name()];
        if records.has_crown(&Challenge::Maze.level_name(today.0)) {
            spoken.push("crown".into());
        }
        let announcement = translator.say(&Phrase::list(spoken, " · "));
        menu.commands.write_message(Request::Announce(announcement));
    }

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
    store: Res<SharedStore>,
) {
    let today = today.0;
    let maze = daily::level(today);
    let best_run = best_run(&maze, &records, &store);
    let best = records.daily.get(&today).copied();
    let best_text = match best {
        Some(score) => Phrase::verbatim(score),
        None => Phrase::verbatim("–"),
    };
    let streak_text = Phrase::verbatim(records.streak(today));

    commands.preview(maze.clone(), 1);
    commands.refill(*section, |section| {
        section.spawn(row()).with_children(|figures| {
            figures.figure("daily-best", best_text, Tone::Body);
            figures.figure("daily-streak", streak_text, Tone::Body);
        });
        section.spawn(row()).with_children(|targets| {
            for medal in Medal::ALL {
                spawn_medal_target(targets, medal, records.daily_standing(today));
            }
        });
        spawn_maze_buttons(section, today, best_run);
        if records.is_crown_next(&maze) {
            crowns::spawn_offer(section, &maze);
        }
        spawn_friends(section, &maze, &records);

        spawn_mix_button(section, today, &records);
        spawn_friends(section, &Challenge::Mix.level(today), &records);
    });
}

/// Returns the player's best run on a level. An assisted one counts only if there is no other.
fn best_run(level: &Level, records: &Records, store: &SharedStore) -> Option<Replay> {
    for table_id in TableId::both(&level.id()) {
        if let Some(entry) = records.table(&table_id).first() {
            return store.lock().replay_of(entry);
        }
    }
    None
}

/// Spawns a challenge's tables of friends, where they have any.
fn spawn_friends(parent: &mut ChildSpawnerCommands, level: &Level, records: &Records) {
    for table_id in TableId::both(&level.id()) {
        friends::spawn_table(parent, records, &table_id);
    }
}

/// Spawns a medal with the score that it takes, and a tick if that has been reached.
fn spawn_medal_target(row: &mut ChildSpawnerCommands, medal: Medal, standing: MedalStanding) {
    let is_earned = standing.earned() >= Some(medal);

    row.spawn(centred_row_with_gap(4.0))
        .with_children(|target| {
            badges::medal(target, medal, 36.0);
            target.spawn(column(0.0)).with_children(|texts| {
                texts.text(
                    Phrase::verbatim(standing.targets.points_for(medal)),
                    Tone::Body,
                );
                texts.text(medal.name(), Tone::Note);
            });
            if is_earned {
                target.icon(SpriteName::Check, 16.0, Paint::Gold);
            }
        });
}

/// Spawns Play for today's maze and, once that has a score, Share.
fn spawn_maze_buttons(
    parent: &mut ChildSpawnerCommands,
    today: NaiveDate,
    best_run: Option<Replay>,
) {
    let widths: &[f32] = if best_run.is_some() {
        &[2.2, 1.0]
    } else {
        &[1.0]
    };

    parent.spawn(columns(widths)).with_children(|row| {
        row.big_button("play")
            .insert(Previews(daily::level(today)))
            .observe(play_maze);
        if let Some(run) = best_run {
            row.button("share").insert(ShareRunButton {
                run: run.into(),
                answers: None,
            });
        }
    });
}

/// Spawns the button for today's mix of twists, with its medals and the best score in it.
fn spawn_mix_button(parent: &mut ChildSpawnerCommands, today: NaiveDate, records: &Records) {
    let level = Challenge::Mix.level(today);
    let twists = level.rules.twists;
    let standing = records.mix_standing(today, twists);

    let mut button = parent.empty_button("mix-title");
    button.insert(Previews(level)).observe(play_mix);
    button.with_children(|button| {
        button.spawn(spread()).with_children(|line| {
            badges::twists(line, twists, 36.0, 108.0);
            line.spawn(growing()).with_children(|texts| {
                texts.text("mix-title", Tone::Body);
                texts.text(twisting::titles(twists), Tone::Note);
            });
            line.spawn(column(0.0)).with_children(|progress| {
                badges::medals(progress, standing.earned(), 18.0);
                if standing.best_score > 0 {
                    progress.text(Phrase::verbatim(standing.best_score), Tone::Heading);
                }
            });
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
