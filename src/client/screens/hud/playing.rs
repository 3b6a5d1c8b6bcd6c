//! The board in play: waiting, counting down, running and paused.

use bevy::{prelude::*, state::state::StateTransitionSystems, ui_widgets::Activate};

use super::shown_run::ShownRun;
use super::{
    introductions,
    over_board::OverBoard,
    pad,
    panel::{Panel, strip},
    panel_buttons::{self, ButtonSlot},
};
use crate::{
    client::{
        frame::Frame,
        navigation::{Navigate, Screen, leave_game},
        notice::Notice,
        platform::Host,
        run::{
            Countdown, EndRun, GiveUpRun, PauseRun, Phase, Seek, SkipRound, Skippable, StartRun,
            UnpauseRun,
        },
        screens::{
            menus::{help::list_keys, saved_game, versus::player_name},
            parts::badges,
        },
        settings::{Action, Settings},
        storage::SavedRuns,
        ui::{Caption, Floating, Shortcut, Tone, Widgets, centred_row, column, row},
    },
    game::{Pace, Progress},
    i18n::{Phrase, phrase},
};

pub(super) fn plugin(app: &mut App) {
    let is_new = on_message::<StateTransitionEvent<Screen>>
        .or_eager(on_message::<StateTransitionEvent<Phase>>);
    app.configure_sets(
        StateTransition,
        PhaseCards
            .run_if(is_new)
            .run_if(in_state(Screen::Play))
            .after(StateTransitionSystems::EnterSchedules),
    );
    app.add_systems(OnEnter(Screen::Play), spawn).add_systems(
        StateTransition,
        (
            panel_buttons::spawn,
            waiting.run_if(in_state(Phase::Waiting)),
            loading.run_if(in_state(Phase::Loading)),
            countdown.run_if(in_state(Phase::Countdown)),
            offer_skip.run_if(in_state(Phase::Running)),
            paused.run_if(in_state(Phase::Paused)),
        )
            .in_set(PhaseCards),
    );
    app.add_systems(
        OnTransition {
            exited: Phase::Waiting,
            entered: Phase::Running,
        },
        clear_notices,
    );
    app.add_systems(
        Update,
        (
            show_count,
            show_loading,
            offer_skip
                .run_if(in_state(Screen::Play))
                .run_if(in_state(Phase::Running)),
        )
            .in_set(Frame::Screens),
    );
}

/// Spawns what a phase adds to the screen, whenever either is entered.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct PhaseCards;

const PAD_WIDTH: f32 = 250.0;

#[derive(Component)]
struct Count;

#[derive(Component)]
struct LoadingText;

#[derive(Component)]
struct SkipOffer;

fn spawn(mut panel: Panel) {
    let (slots, keys, layout) = (panel.spawn(), &panel.settings.keys, &panel.layout);
    let is_adjustable = matches!(panel.run.level.rules.pace, Pace::Adjustable(_));
    match (panel.lists_keys(), layout.is_tall) {
        (false, _) => {}
        (true, true) => {
            let node = Node {
                padding: UiRect::all(px(6)),
                column_gap: px(24),
                ..centred_row()
            };
            panel
                .commands
                .spawn((node, ChildOf(slots.under_board)))
                .with_children(|line| {
                    line.line("action-steer", keys.all_steering_label(), Tone::Note);
                    line.line("action-pause", keys.label(Action::Pause), Tone::Note);
                });
        }
        (true, false) => {
            let speed = [Action::Faster, Action::Slower]
                .into_iter()
                .filter(|_| is_adjustable);
            let actions = speed.chain([Action::Pause, Action::Mute]);
            panel
                .commands
                .entity(slots.buttons)
                .with_children(|foot| list_keys(foot, keys, actions));
        }
    }
    panel
        .commands
        .spawn((ButtonSlot, column(0.0), ChildOf(slots.buttons)));
    if panel.host.has_touch && panel.settings.pad && panel.run.seats.has_people() {
        let (slot, width) = if layout.is_stacked() {
            (slots.under_board, auto())
        } else {
            (slots.beside_board, px(PAD_WIDTH))
        };
        panel
            .commands
            .spawn((Node { width, ..strip() }, ChildOf(slot)))
            .with_children(pad::spawn);
    }
}

pub fn pause(_: On<Activate>, mut commands: Commands) {
    commands.queue(PauseRun);
}

pub fn unpause(_: On<Activate>, mut commands: Commands) {
    commands.queue(UnpauseRun);
}

fn waiting(mut over: OverBoard, run: Single<ShownRun>, settings: Res<Settings>, host: Res<Host>) {
    let hint = if host.has_touch {
        phrase!("start-touch")
    } else {
        phrase!("start-keys", keys = settings.keys.all_steering_label())
    };
    over.hint(0.8, |card| {
        introductions::lines(card, &run, &settings);
        card.text(hint, Tone::Body);
    });
}

fn loading(mut over: OverBoard) {
    over.hint(0.5, |card| {
        card.text("loading", Tone::Body).insert(LoadingText);
    });
}

fn show_loading(
    seek: If<Res<Seek>>,
    progress: Res<Progress>,
    mut caption: Single<&mut Caption, With<LoadingText>>,
) {
    caption.set_if_neq(Caption(phrase!(
        "loading-share",
        percent = seek.percent_done(&progress)
    )));
}

fn countdown(
    mut over: OverBoard,
    run: Single<ShownRun>,
    progress: Res<Progress>,
    settings: Res<Settings>,
    host: Res<Host>,
) {
    let Some(contest) = run.current_match.filter(|_| progress.ticks == 0) else {
        // A game that goes on needs its board in sight.
        return over.hint(0.0, |card| {
            card.text("get-ready", Tone::Body);
            card.text(Phrase::verbatim(""), Tone::Title).insert(Count);
        });
    };
    let tone = if over.layout.is_short {
        Tone::Logo
    } else {
        Tone::Countdown
    };
    over.hint(0.5, |card| {
        card.text(
            phrase!("versus-round", number = contest.rounds_played + 1),
            Tone::Body,
        );
        card.text(Phrase::verbatim(""), tone).insert(Count);
        introductions::lines(card, &run, &settings);
        for (seat, player) in contest.seats().filter(|(_, player)| player.is_person()) {
            card.spawn(Node {
                margin: UiRect::bottom(px(4)),
                ..centred_row()
            })
            .with_children(|line| {
                badges::seat(line, seat, 24.0);
                line.text(player_name(player, &settings, &host), Tone::Small);
            });
        }
    });
}

fn show_count(countdown: Res<Countdown>, mut caption: Single<&mut Caption, With<Count>>) {
    caption.set_if_neq(Caption(Phrase::verbatim(countdown.number)));
}

/// Once only rivals are left in a round.
fn offer_skip(
    mut over: OverBoard,
    _round: Single<(), With<Skippable>>,
    offers: Query<(), With<SkipOffer>>,
) {
    if offers.is_empty() {
        over.card("Skip", Floating::under_board(), ())
            .fill(&mut over.commands, |card| {
                let skip = |_: On<Activate>, mut commands: Commands| commands.queue(SkipRound);
                card.button("versus-skip").insert(SkipOffer).observe(skip);
            });
    }
}

fn paused(mut over: OverBoard, run: Single<ShownRun>, settings: Res<Settings>, host: Res<Host>) {
    let keys = |keys: Phrase| Some(keys).filter(|_| !host.has_touch);
    over.card("Paused", Floating::over_board(0.5), ())
        .fill(&mut over.commands, |card| {
            card.text("paused", Tone::Title);
            card.spawn(row()).with_children(|row| {
                keyed(
                    row,
                    "resume",
                    &[Action::Pause],
                    keys(settings.keys.label(Action::Pause)),
                )
                .observe(unpause);
                keyed(
                    row,
                    "action-restart",
                    &[Action::Restart],
                    keys(settings.keys.label(Action::Restart)),
                )
                .observe(restart);
                let escape = keys("key-escape".into());
                if run.is_saved || run.tests_draft {
                    keyed(row, run.leave_label(), &[Action::Back], escape).observe(leave_game);
                } else {
                    // A game of bots or rivals cannot be continued, so leaving it ends it.
                    keyed(row, "leave", &[Action::Back], escape).observe(end_run);
                }
            });
            if run.is_saved {
                card.small_button("end-game").observe(end_run);
            }
        });
}

/// A button with a shortcut, and the names of its keys.
fn keyed<'a>(
    row: &'a mut ChildSpawnerCommands,
    label: &'static str,
    shortcut: &'static [Action],
    keys: Option<Phrase>,
) -> EntityCommands<'a> {
    let mut button = row.button(label);
    button.insert(Shortcut(shortcut));
    if let Some(keys) = keys {
        button.with_child((Caption(keys), Tone::Note));
    }
    button
}

/// Goes to the result. A match would lose its standings, so it is ended only after a question.
fn end_run(
    _: On<Activate>,
    mut commands: Commands,
    run: Single<ShownRun>,
    saved_runs: Res<SavedRuns>,
) {
    let run_id = run.id;
    if run.current_match.is_some() && saved_runs.iter().any(|saved| saved.id == run_id) {
        commands.queue(saved_game::AskAboutSavedRun::new(run_id));
    } else {
        commands.queue(EndRun);
    }
}

/// The same level from the start; in versus a new match, and for a daily challenge today's.
pub fn restart(_: On<Activate>, mut commands: Commands) {
    commands.queue(|world: &mut World| {
        if let Some(again) = StartRun::again(world) {
            GiveUpRun.apply(world);
            world.commands().play(again);
        }
    });
}

fn clear_notices(run: Single<ShownRun>, mut notices: MessageWriter<Notice>) {
    notices.write_batch(run.seats.is_person_alone().then_some(Notice::Clear));
}
