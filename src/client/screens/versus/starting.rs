//! The buttons that start and continue a match, and the checks before it starts.

use bevy::{prelude::*, ui_widgets::Activate};

use crate::{
    client::{
        navigation::Navigate,
        notice::Notice,
        platform::Host,
        run::StartRun,
        screens::{match_setup::MatchSetup, menus::saved_game, online},
        settings::{ExtraKeys, Settings},
        storage::{SavedRun, SavedRuns},
        ui::{Widgets, row},
    },
    i18n::{Phrase, phrase},
    level::Level,
    versus::Player,
};

/// The players who steer with keys that can be rebound, each with its slot in the bindings.
const BOUND_KEY_SETS: [(Player, usize); 2] = [(Player::Arrows, 0), (Player::Wasd, 1)];
/// The players whose keys are fixed.
const FIXED_KEY_SETS: [(Player, ExtraKeys); 2] = [
    (Player::Ijkl, ExtraKeys::Ijkl),
    (Player::Numpad, ExtraKeys::NumberPad),
];

/// Spawns Play, and before it Continue if there is a saved match. Under them are the ways to play
/// online.
pub(super) fn spawn_buttons(
    card: &mut ChildSpawnerCommands,
    saved_runs: &SavedRuns,
    level: &Level,
) {
    card.spawn(row()).with_children(|row| {
        if let Some(saved) = match_to_continue(saved_runs, level) {
            let title = saved.replay.level.title_with_twists();
            let note = Phrase::list([title, saved_game::standing(saved)], " · ");
            saved_game::continue_button(row, saved, note);
        }
        row.big_button("play").observe(start_match);
    });

    let online_row = Node {
        margin: UiRect::top(px(6)),
        ..row()
    };
    card.spawn(online_row).with_children(|row| {
        row.small_button("online-invite").observe(online::invite);
        row.small_button("online-join-by-code")
            .observe(online::ask_for_code);
    });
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

/// Starts the match that is set up, or says why it cannot be played.
fn start_match(
    _: On<Activate>,
    mut commands: Commands,
    setup: MatchSetup,
    host: Res<Host>,
    gamepads: Query<(), With<Gamepad>>,
) {
    match request(&setup, gamepads.iter().len(), &host) {
        Ok(start) => commands.play(start),
        Err(refusal) => {
            commands.write_message(Notice::News(refusal));
        }
    }
}

/// Makes the request for the match's first round.
fn request(setup: &MatchSetup, connected_gamepads: usize, host: &Host) -> Result<StartRun, Phrase> {
    let level = setup.level()?;
    let new_match = setup.new_match();
    if new_match.players.len() < 2 {
        return Err("versus-too-few".into());
    }
    check_controls(
        &new_match.players,
        connected_gamepads,
        &setup.settings,
        host,
    )?;
    Ok(StartRun::versus(level, new_match))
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
        for (other, keys) in FIXED_KEY_SETS {
            if players.contains(&player)
                && players.contains(&other)
                && let Some(key) = settings.keys.clash_with(slot, keys)
            {
                return Err(phrase!("versus-key-shared", key = key.label()));
            }
        }
    }
    Ok(())
}
