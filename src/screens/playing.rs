//! The board in play: waiting, counting down, running and paused.

use bevy::{prelude::*, state::state::StateTransitionSystems, ui::InteractionDisabled, ui_widgets::Activate};

use super::{Navigate, Screen, daily, help::list_keys, leave_game, over_board::OverBoard, panel::Panel};
use crate::{
    controls::{ActionPressed, Device},
    frame::Frame,
    game::{GameEvent, Outcome, Pace, Progress},
    notice::Notice,
    platform::{Host, Today},
    play::{Countdown, Phase, Run, RunKind, Seek, StartRun},
    settings::{Action, Settings},
    ui::{Caption, Shortcut, Tone, Widgets, centred_row, column, row},
    versus::Match,
    words::{Phrase, phrase},
};

pub(super) fn plugin(app: &mut App) {
    let is_new = on_message::<StateTransitionEvent<Screen>>.or_eager(on_message::<StateTransitionEvent<Phase>>);
    app.configure_sets(
        StateTransition,
        PhaseCards.run_if(is_new).run_if(in_state(Screen::Play)).after(StateTransitionSystems::EnterSchedules),
    );
    app.add_systems(OnEnter(Screen::Play), spawn).add_systems(
        StateTransition,
        (
            spawn_buttons,
            waiting.run_if(in_state(Phase::Waiting)),
            loading.run_if(in_state(Phase::Loading)),
            countdown.run_if(in_state(Phase::Countdown)),
            offer_skip.run_if(in_state(Phase::Running)),
            paused.run_if(in_state(Phase::Paused)),
        )
            .in_set(PhaseCards),
    );
    app.add_systems(OnTransition { exited: Phase::Waiting, entered: Phase::Running }, clear_notices);
    app.add_systems(
        Update,
        (
            show_count,
            offer_skip.run_if(on_message::<GameEvent>).run_if(in_state(Screen::Play)).run_if(in_state(Phase::Running)),
        )
            .in_set(Frame::Screens),
    );
}

/// Spawns what a phase adds to the screen, whenever either is entered.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct PhaseCards;

#[derive(Component)]
struct ButtonSlot;

#[derive(Component)]
struct Count;

#[derive(Component)]
struct SkipOffer;

fn spawn(mut panel: Panel) {
    let (is_tall, lists_keys) = (panel.layout.is_tall, panel.lists_keys());
    let slots = panel.spawn(is_tall);
    let keys = &panel.settings.keys;
    let is_adjustable = matches!(panel.run.level.rules.pace, Pace::Adjustable(_));
    panel.commands.entity(if is_tall { slots.footer } else { slots.panel }).with_children(|foot| {
        if lists_keys && is_tall {
            foot.spawn(centred_row()).with_children(|line| {
                line.line("action-steer", keys.all_steering_label(), Tone::Note);
                line.line("action-pause", keys.label(Action::Pause), Tone::Note);
            });
        } else if lists_keys {
            let speed = [Action::Faster, Action::Slower].into_iter().filter(|_| is_adjustable);
            list_keys(foot, keys, speed.chain([Action::Pause, Action::Mute]));
        }
        foot.spawn((ButtonSlot, column(0.0)));
    });
}

fn spawn_buttons(
    mut commands: Commands,
    slot: Single<Entity, With<ButtonSlot>>,
    phase: Res<State<Phase>>,
    pace: Res<Pace>,
) {
    let phase = *phase.get();
    commands.spawn((row(), DespawnOnExit(phase), ChildOf(*slot))).with_children(|buttons| {
        match phase {
            Phase::Running | Phase::Countdown => {
                let shortcut = Shortcut(&[Action::Pause, Action::Back, Action::Interrupt]);
                buttons.button("action-pause").insert(shortcut).observe(enter(Phase::Paused));
            }
            Phase::Paused => _ = buttons.button("resume").observe(enter(Phase::Countdown)),
            Phase::Waiting => _ = buttons.button("menu").insert(Shortcut(&[Action::Back])).observe(leave_game),
            Phase::Loading => _ = buttons.button("menu").insert(InteractionDisabled),
            Phase::Ended => _ = buttons.button("menu").observe(leave_game),
        }
        if matches!(*pace, Pace::Adjustable(_)) {
            let is_live = matches!(phase, Phase::Waiting | Phase::Countdown | Phase::Running);
            buttons.spawn(row()).with_children(|speed| {
                for (symbol, action) in [("−", Action::Slower), ("+", Action::Faster)] {
                    let pressed = ActionPressed { action, device: Device::Other, is_repeat: false, is_space: false };
                    speed
                        .blank_button(action.name(), false)
                        .with_child((Caption(Phrase::verbatim(symbol)), if is_live { Tone::Body } else { Tone::Dull }))
                        .insert_if(InteractionDisabled, || !is_live)
                        .observe(move |_: On<Activate>, mut commands: Commands| commands.trigger(pressed));
                }
            });
        }
    });
}

/// A click comes before the frame's state changes, and must not undo one that a tick asked for.
pub(super) fn enter(phase: Phase) -> impl Fn(On<Activate>, ResMut<NextState<Phase>>) {
    move |_, mut next| {
        if matches!(*next, NextState::Unchanged) {
            next.set(phase);
        }
    }
}

fn waiting(mut over: OverBoard, settings: Res<Settings>, host: Res<Host>) {
    let hint = if host.has_touch {
        phrase!("start-touch")
    } else {
        phrase!("start-keys", keys = settings.keys.all_steering_label())
    };
    over.hint(|card| _ = card.text(hint, Tone::Body));
}

fn loading(mut over: OverBoard) {
    over.hint(|card| _ = card.text("loading", Tone::Body));
}

fn countdown(mut over: OverBoard, run: Res<Run>) {
    let round = run.versus().map(|contest| phrase!("versus-round", number = contest.rounds_played + 1));
    // One above the other, or round 1 at the count of 1 reads as round 11.
    over.hint(|card| {
        card.text(round.unwrap_or("get-ready".into()), Tone::Body);
        card.text(Phrase::verbatim(""), Tone::Title).insert(Count);
    });
}

fn show_count(countdown: Res<Countdown>, mut caption: Single<&mut Caption, With<Count>>) {
    caption.set_if_neq(Caption(Phrase::verbatim(countdown.number)));
}

/// Once no person is left in a round.
fn offer_skip(mut over: OverBoard, run: Res<Run>, progress: Res<Progress>, offers: Query<(), With<SkipOffer>>) {
    let is_person_alive =
        over.snakes.iter().any(|snake| snake.crash().is_none() && run.is_steered_by_person(snake.seat()));
    if run.versus().is_some() && progress.outcome == Outcome::Playing && !is_person_alive && offers.is_empty() {
        over.card("Skip", |card| {
            let skip = |_: On<Activate>, mut commands: Commands| commands.insert_resource(Seek { tick: u64::MAX });
            card.button("versus-skip").insert(SkipOffer).observe(skip);
        });
    }
}

fn paused(mut over: OverBoard, settings: Res<Settings>, host: Res<Host>) {
    let keys = |keys: Phrase| Some(keys).filter(|_| !host.has_touch);
    over.card("Paused", |card| {
        card.text("paused", Tone::Title);
        card.spawn(row()).with_children(|row| {
            keyed(row, "resume", &[Action::Pause], keys(settings.keys.label(Action::Pause)))
                .observe(enter(Phase::Countdown));
            keyed(row, "action-restart", &[Action::Restart], keys(settings.keys.label(Action::Restart)))
                .observe(restart);
            keyed(row, "leave", &[Action::Back], keys("key-escape".into())).observe(end_run);
        });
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

fn end_run(_: On<Activate>, mut run: ResMut<Run>, mut phase: ResMut<NextState<Phase>>) {
    run.was_left = true;
    phase.set(Phase::Ended);
}

/// The same level from the start; in versus a new match, and for a daily challenge today's.
pub(super) fn restart(_: On<Activate>, mut commands: Commands, run: Res<Run>, today: Res<Today>) {
    let kind = run.versus().map_or(run.kind.clone(), |contest| RunKind::Versus(Match::new(contest.players.clone())));
    let again = StartRun { file: run.file.clone(), ..StartRun::new(run.level.clone(), kind) };
    commands.play(if daily::is_challenge(&run) { daily::challenge(&today) } else { again });
}

fn clear_notices(run: Res<Run>, mut notices: MessageWriter<Notice>) {
    notices.write_batch(run.is_scored().then_some(Notice::Clear));
}
