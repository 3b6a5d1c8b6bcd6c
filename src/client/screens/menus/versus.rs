//! The screen on which a match is set up: its arena, its players and its twists.

use bevy::{
    prelude::*,
    ui::InteractionDisabled,
    ui_widgets::{Activate, ValueChange},
};

use super::{saved_game, twists};
use crate::{
    client::{
        launch::Launch,
        library::{self, Library},
        navigation::{Navigate, Screen},
        notice::Notice,
        platform::Host,
        run::StartRun,
        screens::parts::menu_card::Menu,
        settings::Settings,
        storage::{SavedRun, SavedRuns},
        ui::{Refill, RefreshScreen, Tone, Widgets, row},
    },
    i18n::{Phrase, phrase},
    level::{
        Level,
        built_in::{self, ARENAS},
    },
    pilot::Skill,
    versus::{Lineup, Match, Player, ROUNDS_TO_WIN},
};

/// The players who steer with keys that can be rebound, each with its slot in the bindings.
const BOUND_KEY_SETS: [(Player, usize); 2] = [(Player::Arrows, 0), (Player::Wasd, 1)];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Versus), (library::reload, spawn).chain());

    let is_outdated = resource_changed::<Settings>
        .or_eager(resource_changed::<SavedRuns>)
        .or_eager(resource_changed::<Library>);
    app.add_systems(RefreshScreen, fill_options.run_if(is_outdated));
}

/// Marks the section that holds the screen's controls.
#[derive(Component)]
struct MatchOptions;

/// An arena that can be chosen.
struct Arena {
    /// What the settings call it: a built-in level's name, or the key of a file in the library.
    key: String,
    level: Level,
}

/// Spawns the screen.
fn spawn(mut menu: Menu) {
    menu.beside_board("versus-title", |card| {
        card.text(phrase!("versus-about", rounds = ROUNDS_TO_WIN), Tone::Note);
        card.section(MatchOptions);
        card.commands().run_system_cached(fill_options);
        card.text("versus-own", Tone::Note);
    });
}

/// Shows the match as it is set up now: in the controls, and on the board beside them.
fn fill_options(
    mut commands: Commands,
    section: Single<Entity, With<MatchOptions>>,
    settings: Res<Settings>,
    library: Res<Library>,
    saved_runs: Res<SavedRuns>,
    host: Res<Host>,
    launch: Res<Launch>,
) {
    let bot_count = launch.bots.len();
    let lineup = settings.lineup.with_available_bots(bot_count);
    let arena = chosen_arena(&settings, &library).with_fitting_twists(settings.versus_twists);

    let snakes = seated_players(lineup, &arena).len().max(1);
    commands.preview(arena.clone(), snakes);

    commands.refill(*section, |card| {
        spawn_start_buttons(card, match_to_continue(&saved_runs, &arena));
        spawn_arena_choice(card, all_arenas(&library), &settings.arena);

        let mut players_above = 0;
        for (seat, player) in lineup.0.into_iter().enumerate() {
            // Empty seats are skipped in the game, so they take no number.
            let number = players_above + 1;
            let label = match player {
                Some(_) => phrase!("snake-number", number = number),
                None => "versus-add".into(),
            };
            if player.is_some() {
                players_above += 1;
            }

            if number > arena.board.starts.len() {
                spawn_unavailable_seat(card, label);
            } else {
                let choices = lineup.choices(seat, bot_count);
                spawn_seat_choice(card, label, seat, player, choices, &settings, &host);
            }
        }

        twists::summary(card, arena.rules.twists, Screen::VersusTwists);
    });
}

/// Spawns Play, and before it Continue if there is a saved match.
fn spawn_start_buttons(card: &mut ChildSpawnerCommands, saved_match: Option<&SavedRun>) {
    card.spawn(row()).with_children(|row| {
        if let Some(saved) = saved_match {
            let title = saved.replay.level.title_with_twists();
            let note = Phrase::list([title, saved_game::standing(saved)], " · ");
            saved_game::continue_button(row, saved, note);
        }
        row.big_button("play").observe(start_match);
    });
}

/// Spawns the control that steps through the arenas.
fn spawn_arena_choice(card: &mut ChildSpawnerCommands, arenas: Vec<Arena>, chosen_key: &str) {
    let titles = arenas.iter().map(|arena| arena.level.title()).collect();
    let chosen = arenas.iter().position(|arena| arena.key == chosen_key);

    let choose = move |change: On<ValueChange<usize>>, mut settings: ResMut<Settings>| {
        settings.arena = arenas[change.value].key.clone();
    };
    card.choice("versus-arena", titles, chosen.unwrap_or(0))
        .observe(choose);
}

/// Spawns the control that steps through those who may take a seat.
fn spawn_seat_choice(
    card: &mut ChildSpawnerCommands,
    label: Phrase,
    seat: usize,
    player: Option<Player>,
    choices: Vec<Option<Player>>,
    settings: &Settings,
    host: &Host,
) {
    let mut names = Vec::new();
    for &choice in &choices {
        names.push(match choice {
            Some(player) => player_name(player, settings, host),
            None => "versus-empty".into(),
        });
    }
    let chosen = choices.iter().position(|&choice| choice == player);

    let choose = move |change: On<ValueChange<usize>>, mut settings: ResMut<Settings>| {
        settings.lineup.0[seat] = choices[change.value];
    };
    card.choice(label, names, chosen.unwrap_or(0))
        .observe(choose);
}

/// Spawns a disabled row for a seat that the arena has no start for.
fn spawn_unavailable_seat(card: &mut ChildSpawnerCommands, label: Phrase) {
    card.empty_button(label.clone())
        .insert(InteractionDisabled)
        .with_children(|row| row.line(label, "versus-no-start", Tone::Dull));
}

/// The arenas that come with the game, and then the player's own levels that have several starts.
fn all_arenas(library: &Library) -> Vec<Arena> {
    let mut arenas = Vec::new();
    for name in ARENAS {
        arenas.push(Arena {
            key: name.to_owned(),
            level: built_in::named(name),
        });
    }
    for file in &library.levels {
        if let Ok(level) = &file.level
            && is_arena(level)
        {
            arenas.push(Arena {
                key: file.key.clone(),
                level: level.clone(),
            });
        }
    }
    arenas
}

/// Whether a level has room for a match.
fn is_arena(level: &Level) -> bool {
    level.board.starts.len() > 1
}

/// The arena that the settings name, or the first built-in one if that is gone.
pub fn chosen_arena(settings: &Settings, library: &Library) -> Level {
    if let Some(level) = built_in::find(&settings.arena)
        && is_arena(&level)
    {
        return level;
    }
    for file in &library.levels {
        if file.key == settings.arena
            && let Ok(level) = &file.level
            && is_arena(level)
        {
            return level.clone();
        }
    }
    built_in::named(ARENAS[0])
}

/// The players of a lineup for whom the arena has a start.
fn seated_players(lineup: Lineup, arena: &Level) -> Vec<Player> {
    let mut players = lineup.players();
    players.truncate(arena.board.starts.len());
    players
}

/// The saved match in this arena or, failing that, the one that was played last.
fn match_to_continue<'a>(saved_runs: &'a SavedRuns, arena: &Level) -> Option<&'a SavedRun> {
    let matches: Vec<&SavedRun> = saved_runs
        .iter()
        .filter(|saved| saved.contest.is_some())
        .collect();
    for &saved in &matches {
        if saved.replay.level.id() == arena.id() {
            return Some(saved);
        }
    }
    matches.first().copied()
}

/// What a player is called on screen. People go by what they steer with.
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

/// Starts the match that is set up, or says why it cannot be played.
fn start_match(
    _: On<Activate>,
    mut commands: Commands,
    settings: Res<Settings>,
    library: Res<Library>,
    host: Res<Host>,
    launch: Res<Launch>,
    gamepads: Query<(), With<Gamepad>>,
) {
    let arena = chosen_arena(&settings, &library).with_fitting_twists(settings.versus_twists);
    let lineup = settings.lineup.with_available_bots(launch.bots.len());
    let players = seated_players(lineup, &arena);

    if let Err(refusal) = check_controls(&players, gamepads.iter().len(), &settings, &host) {
        commands.write_message(Notice::News(refusal));
    } else if let Err(refusal) = arena.check_seats(players.len()) {
        commands.write_message(Notice::News(refusal));
    } else {
        commands.play(StartRun::versus(arena, Match::new(players)));
    }
}

/// Checks that each person has something of their own to steer with.
fn check_controls(
    players: &[Player],
    connected_gamepads: usize,
    settings: &Settings,
    host: &Host,
) -> Result<(), Phrase> {
    // A lone person may use any device.
    let people = players.iter().filter(|player| player.is_person()).count();
    if people <= 1 {
        return Ok(());
    }

    let people_on_gamepads = players
        .iter()
        .filter(|&&player| player == Player::Gamepad)
        .count();
    if people_on_gamepads > connected_gamepads {
        return Err("versus-no-gamepad".into());
    }

    // A touch screen can stand in for one set of keys.
    let people_on_keys = people - people_on_gamepads;
    if people_on_keys > 1 && host.lacks_keyboard() {
        return Err("versus-no-keyboard".into());
    }

    for (player, slot) in BOUND_KEY_SETS {
        if players.contains(&player) && !settings.keys.is_steering_complete(slot) {
            return Err("keys-incomplete".into());
        }
    }
    for (player, slot) in BOUND_KEY_SETS {
        if players.contains(&player)
            && players.contains(&Player::Ijkl)
            && let Some(key) = settings.keys.ijkl_clash(slot)
        {
            return Err(phrase!("versus-key-shared", key = key.label()));
        }
    }
    Ok(())
}
