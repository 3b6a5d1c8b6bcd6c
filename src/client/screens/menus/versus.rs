//! Setting up a match.

use bevy::{
    prelude::*,
    ui::InteractionDisabled,
    ui_widgets::{Activate, ValueChange},
};

use super::{saved_game, twists};
use crate::{
    client::{
        launch::Launch,
        navigation::{Navigate, Screen},
        notice::Notice,
        platform::Host,
        run::StartRun,
        screens::parts::menu_card::Menu,
        settings::Settings,
        storage::{SavedRun, SavedRuns, SharedStore},
        ui::{Tone, Widgets, row},
    },
    i18n::{Phrase, phrase},
    level::{
        Level,
        built_in::{self, ARENAS},
    },
    pilot::Skill,
    versus::{Lineup, Match, Player, ROUNDS_TO_WIN},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Versus), spawn);
}

/// Those that come with the game and those of the library, each after what the settings call it.
fn arenas(store: &SharedStore) -> Vec<(String, Level)> {
    let own = store
        .lock()
        .levels()
        .into_iter()
        .filter_map(|file| Some((file.key, file.level.ok()?)));
    let ours = ARENAS.map(|name| (name.to_owned(), built_in::named(name)));
    ours.into_iter()
        .chain(own.filter(|(_, level)| level.board.starts.len() > 1))
        .collect()
}

pub fn chosen_arena(settings: &Settings, store: &SharedStore) -> Level {
    let own = || store.lock().level_file(&settings.arena)?.level.ok();
    let chosen = built_in::find(&settings.arena)
        .or_else(own)
        .filter(|level| level.board.starts.len() > 1);
    chosen.unwrap_or_else(|| built_in::named(ARENAS[0]))
}

/// Seats beyond the arena's starts stay empty.
fn seated_players(lineup: Lineup, arena: &Level) -> Vec<Player> {
    lineup
        .players()
        .into_iter()
        .take(arena.board.starts.len())
        .collect()
}

/// The saved match in this arena or, failing that, the one that was played last.
fn match_to_continue<'a>(saved_runs: &'a SavedRuns, arena: &Level) -> Option<&'a SavedRun> {
    let matches = || saved_runs.iter().filter(|run| run.contest.is_some());
    matches()
        .find(|run| run.replay.level.id() == arena.id())
        .or_else(|| matches().next())
}

fn spawn(
    mut menu: Menu,
    settings: Res<Settings>,
    store: Res<SharedStore>,
    saved_runs: Res<SavedRuns>,
    host: Res<Host>,
    launch: Res<Launch>,
) {
    let lineup = settings.lineup.among(launch.bots.len());
    let (arena, arenas) = (chosen_arena(&settings, &store), arenas(&store));
    let twisted = arena.with_fitting_twists(settings.versus_twists);
    menu.commands
        .preview(twisted.clone(), seated_players(lineup, &arena).len().max(1));
    menu.beside_board("versus-title", |card| {
        card.text(phrase!("versus-about", rounds = ROUNDS_TO_WIN), Tone::Note);
        card.spawn(row()).with_children(|row| {
            if let Some(run) = match_to_continue(&saved_runs, &twisted) {
                let note = Phrase::list(
                    [
                        run.replay.level.title_with_twists(),
                        saved_game::standing(run),
                    ],
                    " · ",
                );
                saved_game::continue_button(row, run, note);
            }
            row.big_button("play").observe(start);
        });
        let index = arenas
            .iter()
            .position(|(name, _)| *name == settings.arena)
            .unwrap_or(0);
        card.choice(
            "versus-arena",
            arenas.iter().map(|(_, level)| level.title()).collect(),
            index,
        )
        .observe(
            move |change: On<ValueChange<usize>>,
                  mut commands: Commands,
                  mut settings: ResMut<Settings>| {
                settings.arena.clone_from(&arenas[change.value].0);
                commands.set_state(Screen::Versus);
            },
        );
        for (seat, player) in lineup.0.into_iter().enumerate() {
            // Empty seats are skipped in the game, so they take no number.
            let number = lineup.0[..seat].iter().flatten().count() + 1;
            let label = player.map_or("versus-add".into(), |_| {
                phrase!("snake-number", number = number)
            });
            if number > arena.board.starts.len() {
                let mut row = card.blank_button(label.clone(), false);
                row.insert(InteractionDisabled)
                    .with_children(|row| row.line(label, "versus-no-start", Tone::Dull));
                continue;
            }
            let choices = lineup.choices(seat, launch.bots.len());
            let name = |choice: &Option<Player>| {
                choice.map_or("versus-empty".into(), |player| {
                    player_name(player, &settings, &host)
                })
            };
            let index = choices
                .iter()
                .position(|&choice| choice == player)
                .unwrap_or(0);
            card.choice(label, choices.iter().map(name).collect(), index)
                .observe(
                    move |change: On<ValueChange<usize>>,
                          mut commands: Commands,
                          mut settings: ResMut<Settings>| {
                        settings.lineup.0[seat] = choices[change.value];
                        commands.set_state(Screen::Versus);
                    },
                );
        }
        twists::summary(card, twisted.rules.twists, Screen::VersusTwists);
        card.text("versus-own", Tone::Note);
    });
}

pub fn player_name(player: Player, settings: &Settings, host: &Host) -> Phrase {
    match player {
        Player::Arrows | Player::Wasd | Player::Ijkl if host.lacks_keyboard() => {
            "versus-touch".into()
        }
        Player::Arrows => settings.keys.steering_label(0),
        Player::Wasd => settings.keys.steering_label(1),
        Player::Ijkl => Phrase::verbatim("IJKL"),
        Player::Gamepad => "versus-gamepad".into(),
        Player::Rival(Skill::Easy) => "rival-easy".into(),
        Player::Rival(Skill::Normal) => "rival-normal".into(),
        Player::Rival(Skill::Hard) => "rival-hard".into(),
        Player::Bot(index) => phrase!("bot-number", number = u32::from(index) + 1),
    }
}

fn start(
    _: On<Activate>,
    mut commands: Commands,
    settings: Res<Settings>,
    store: Res<SharedStore>,
    host: Res<Host>,
    launch: Res<Launch>,
    gamepads: Query<(), With<Gamepad>>,
) {
    let arena = chosen_arena(&settings, &store).with_fitting_twists(settings.versus_twists);
    let players = seated_players(settings.lineup.among(launch.bots.len()), &arena);
    let seated = |wanted: Player| players.iter().filter(|&&player| player == wanted).count();
    let people = players.iter().filter(|player| player.is_person()).count();
    let key_sets = [Player::Arrows, Player::Wasd]
        .into_iter()
        .enumerate()
        .filter(|&(_, keys)| seated(keys) > 0);
    let lacks_key = key_sets
        .clone()
        .any(|(slot, _)| !settings.keys.is_steering_complete(slot));
    let clash = key_sets
        .filter_map(|(slot, _)| settings.keys.ijkl_clash(slot))
        .next();
    let obstacle = match clash.filter(|_| seated(Player::Ijkl) > 0) {
        _ if people > 1 && seated(Player::Gamepad) > gamepads.iter().len() => {
            Some("versus-no-gamepad".into())
        }
        _ if people - seated(Player::Gamepad) > 1 && host.lacks_keyboard() => {
            Some("versus-no-keyboard".into())
        }
        _ if people > 1 && lacks_key => Some("keys-incomplete".into()),
        Some(key) => Some(phrase!("versus-key-shared", key = key.label())),
        None => arena.check_seats(players.len()).err(),
    };
    match obstacle {
        Some(obstacle) => _ = commands.write_message(Notice::News(obstacle)),
        None => commands.play(StartRun::versus(arena, Match::new(players))),
    }
}
