//! The card over a paused game. It has the rule of each twist that is on.

use bevy::{prelude::*, ui_widgets::Activate};

use super::{
    PlayPhase,
    over_board::OverBoard,
    playing::{restart, unpause},
    shown_run::ShownRun,
};
use crate::{
    client::{
        navigation::leave_game,
        platform::Host,
        run::{EndRun, Phase},
        screens::{menus::saved_game::AskAboutSavedRun, parts::twist_rules},
        settings::{Action, Settings},
        storage::SavedRuns,
        ui::{Caption, Floating, RefreshScreen, Shortcut, Tone, Widgets, row},
    },
    i18n::Phrase,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PlayPhase(Phase::Paused)), spawn);
    app.add_systems(
        RefreshScreen,
        show_key_names.run_if(resource_changed::<Settings>),
    );
}

/// Makes a text name the keys of this action.
#[derive(Component)]
struct KeyLabel(Action);

/// Spawns the card.
fn spawn(mut over: OverBoard, run: Single<ShownRun>, settings: Res<Settings>, host: Res<Host>) {
    let card = over.card("Paused", Floating::over_board(0.5), ());
    // The buttons are pinned, so that many twists' rules scroll above them.
    let card = card.pin(&mut over.commands, |card| {
        card.spawn(row()).with_children(|row| {
            button_with_keys(row, "resume", Action::Pause, &settings, &host)
                .insert(Shortcut(&[Action::Pause]))
                .observe(unpause);
            button_with_keys(row, "action-restart", Action::Restart, &settings, &host)
                .insert(Shortcut(&[Action::Restart]))
                .observe(restart);

            if run.is_saved || run.tests_draft {
                button_with_keys(row, run.leave_label(), Action::Back, &settings, &host)
                    .insert(Shortcut(&[Action::Back]))
                    .observe(leave_game);
            } else {
                // A game of bots or rivals cannot be continued, so leaving it ends it.
                button_with_keys(row, "leave", Action::Back, &settings, &host)
                    .insert(Shortcut(&[Action::Back]))
                    .observe(end_run);
            }
        });

        if run.is_saved {
            card.small_button("end-game").observe(end_run);
        }
    });
    card.fill(&mut over.commands, |card| {
        card.text("paused", Tone::Title);
        twist_rules::spawn(card, run.level.rules.twists.iter());
    });
}

/// Spawns a button that names its keys under its label, except on a touch screen.
fn button_with_keys<'a>(
    row: &'a mut ChildSpawnerCommands,
    label: &'static str,
    action: Action,
    settings: &Settings,
    host: &Host,
) -> EntityCommands<'a> {
    let mut button = row.button(label);
    if !host.has_touch {
        let caption = Caption(key_names(action, settings));
        button.with_child((caption, KeyLabel(action), Tone::Note));
    }
    button
}

/// The names of an action's keys. Back cannot be rebound.
fn key_names(action: Action, settings: &Settings) -> Phrase {
    if action == Action::Back {
        "key-escape".into()
    } else {
        settings.keys.label(action)
    }
}

/// Keeps the names of the keys in step with the bindings, which an import may change.
fn show_key_names(mut texts: Query<(&KeyLabel, &mut Caption)>, settings: Res<Settings>) {
    for (&KeyLabel(action), mut caption) in &mut texts {
        caption.set_if_neq(Caption(key_names(action, &settings)));
    }
}

/// Ends the run, and goes to its result. A saved match would lose its standings, so the player is
/// asked first.
fn end_run(
    _: On<Activate>,
    mut commands: Commands,
    run: Single<ShownRun>,
    saved_runs: Res<SavedRuns>,
) {
    let is_in_a_slot = saved_runs.iter().any(|saved| saved.id == run.id);
    if run.current_match.is_some() && is_in_a_slot {
        commands.queue(AskAboutSavedRun::new(run.id));
    } else {
        commands.queue(EndRun);
    }
}
