//! Watching a replay or the autopilot: pause, step, speed and the timeline.

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    ui_widgets::{Activate, SliderValue, ValueChange},
};

use super::shown_run::ShownRun;
use super::{
    over_board::OverBoard,
    panel::{Panel, strip},
    playing::pause,
};
use crate::{
    client::{
        frame::Frame,
        navigation::{Screen, leave_game},
        platform::Host,
        run::{LastRun, Phase, Playback, Seek},
        screens::{
            menus::offer,
            parts::share_buttons::{self, Races},
        },
        settings::Action,
        ui::{Caption, Floating, Paint, Shortcut, Tone, Widgets, column, row, spread},
    },
    game::Progress,
    i18n::{Phrase, phrase},
};

/// While it runs, left and right jump by this share of a replay, or by this many of the autopilot's ticks.
const JUMP_DIVISOR: u64 = 20;
const AUTOPILOT_JUMP: u64 = 1000;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Watch), spawn);
    app.add_systems(
        Update,
        (show_position, show_end_card)
            .run_if(in_state(Screen::Watch))
            .in_set(Frame::Screens),
    );
}

#[derive(Component)]
enum Reading {
    Position,
    Speed,
    PauseLabel,
}

#[derive(Component)]
struct Timeline;

#[derive(Component)]
struct EndCard;

/// Where in the game the viewer is.
#[derive(SystemParam)]
struct Playhead<'w, 's> {
    run: Single<'w, 's, ShownRun>,
    progress: Res<'w, Progress>,
    phase: Res<'w, State<Phase>>,
    seek: Option<Res<'w, Seek>>,
}

impl Playhead<'_, '_> {
    /// The tick on show, or the one being sought.
    fn tick(&self) -> u64 {
        self.seek
            .as_ref()
            .map_or(self.progress.ticks, |seek| seek.tick)
    }

    fn last_tick(&self) -> Option<u64> {
        self.run
            .recording
            .map(|recording| &recording.0)
            .map(|replay| replay.result.ticks)
    }

    fn is_paused(&self) -> bool {
        *self.phase == Phase::Paused
    }

    fn is_at_end(&self) -> bool {
        self.is_paused() && self.last_tick().is_some_and(|last| self.tick() >= last)
    }
}

fn spawn(mut panel: Panel, last: Option<Res<LastRun>>) {
    let (slots, lists_keys) = (panel.spawn(), panel.lists_keys() && !panel.layout.is_tall);
    let (replay, keys) = (
        panel.run.recording.map(|recording| &recording.0),
        &panel.settings.keys,
    );
    let raced =
        replay.filter(|replay| replay.snakes == 1 && panel.run.can_be_raced(last.as_deref()));
    let way_out = panel.run.leave_label();
    if lists_keys {
        panel
            .commands
            .spawn((column(0.0), ChildOf(slots.buttons)))
            .with_children(|list| {
                list.line("action-pause", keys.label(Action::Pause), Tone::Note);
                list.line("speed", Phrase::verbatim("↑ ↓"), Tone::Note);
                list.line("replay-step", Phrase::verbatim("← →"), Tone::Note);
                if raced.is_some() {
                    list.line("race", keys.label(Action::Restart), Tone::Note);
                }
                list.line("leave", "key-escape", Tone::Note);
            });
    }
    panel
        .commands
        .spawn((
            Name::new("Footer"),
            Paint::Card,
            strip(),
            ChildOf(slots.under_board),
        ))
        .with_children(|footer| {
            let reading =
                |reading: Reading, tone: Tone| (Caption(Phrase::verbatim("")), reading, tone);
            footer.spawn((
                spread(),
                children![
                    reading(Reading::Position, Tone::Note),
                    reading(Reading::Speed, Tone::Body)
                ],
            ));
            if let Some(replay) = replay {
                footer
                    .bare_slider("replay-timeline", 0..=replay.result.ticks as u32, 0)
                    .insert(Timeline)
                    .observe(drag_timeline);
            }
            footer.spawn(row()).with_children(|buttons| {
                buttons
                    .button(way_out)
                    .insert(Shortcut(&[Action::Back]))
                    .observe(leave_game);
                buttons.spawn(row()).with_children(|pair| {
                    // The autopilot has no past to go back to.
                    if replay.is_some() {
                        symbol(pair, "←", "previous", &[Action::Left]).observe(step(-1));
                    }
                    symbol(pair, "→", "next", &[Action::Right]).observe(step(1));
                });
                let shortcut = Shortcut(&[Action::Pause, Action::Confirm]);
                buttons
                    .blank_button("action-pause", false)
                    .with_child(reading(Reading::PauseLabel, Tone::Body))
                    .insert(shortcut)
                    .observe(toggle);
                buttons.spawn(row()).with_children(|pair| {
                    symbol(pair, "−", "action-slower", &[Action::Slower, Action::Down])
                        .observe(scale(0.5));
                    symbol(pair, "+", "action-faster", &[Action::Faster, Action::Up])
                        .observe(scale(2.0));
                });
            });
            footer.spawn(Shortcut(&[Action::Interrupt])).observe(pause);
            if let Some(replay) = raced {
                footer.spawn((Shortcut(&[Action::Restart]), Races(replay.clone())));
            }
        });
}

fn symbol<'a>(
    row: &'a mut ChildSpawnerCommands,
    symbol: &str,
    label: &'static str,
    shortcut: &'static [Action],
) -> EntityCommands<'a> {
    let mut button = row.blank_button(label, true);
    button
        .with_child(Caption(Phrase::verbatim(symbol)))
        .insert(Shortcut(shortcut));
    button
}

fn show_position(
    mut commands: Commands,
    playhead: Playhead,
    playback: Single<&Playback>,
    mut captions: Query<(&Reading, &mut Caption)>,
    timelines: Query<(Entity, &SliderValue), With<Timeline>>,
) {
    // The autopilot's game ends in a result like any other.
    if *playhead.phase == Phase::Ended {
        commands.set_state(Screen::Play);
    }
    let tick = playhead.tick();
    for (reading, mut caption) in &mut captions {
        caption.set_if_neq(Caption(match (reading, playhead.last_tick()) {
            (Reading::Position, Some(_)) if let Some(seek) = &playhead.seek => {
                phrase!(
                    "replay-seeking",
                    tick = tick,
                    percent = seek.percent_done(&playhead.progress)
                )
            }
            (Reading::Position, Some(last)) => {
                phrase!("replay-position", tick = tick, ticks = last)
            }
            (Reading::Position, None) => phrase!("autopilot-position", tick = tick),
            (Reading::Speed, _) => Phrase::verbatim(format!("{}×", playback.speed)),
            (Reading::PauseLabel, _) if playhead.is_at_end() => "watch".into(),
            (Reading::PauseLabel, _) => if playhead.is_paused() {
                "resume"
            } else {
                "action-pause"
            }
            .into(),
        }));
    }
    for (timeline, _) in timelines.iter().filter(|(_, value)| value.0 != tick as f32) {
        commands.entity(timeline).insert(SliderValue(tick as f32));
    }
}

/// At its end, a card offers what else can be done with a replay. It comes and goes as the timeline is dragged.
fn show_end_card(
    mut over: OverBoard,
    playhead: Playhead,
    last: Option<Res<LastRun>>,
    host: Res<Host>,
    cards: Query<Entity, With<EndCard>>,
) {
    let has_arrived = playhead.is_at_end() && playhead.seek.is_none();
    let can_race = playhead.run.can_be_raced(last.as_deref());
    match (
        playhead
            .run
            .recording
            .map(|recording| &recording.0)
            .filter(|_| has_arrived),
        cards.single(),
    ) {
        (Some(replay), Err(_)) => {
            over.card("End of replay", Floating::over_board(1.0), EndCard)
                .fill(&mut over.commands, |card| {
                    card.text("replay-ended", Tone::Body);
                    card.text(offer::verdict(replay, &playhead.progress), Tone::Cheer);
                    card.spawn(row()).with_children(|row| {
                        share_buttons::replay_buttons(row, replay, can_race, &host)
                    });
                });
        }
        (None, Ok(card)) => over.commands.entity(card).despawn(),
        _ => {}
    }
}

fn drag_timeline(change: On<ValueChange<f32>>, mut commands: Commands) {
    commands.insert_resource(Seek {
        tick: change.value as u64,
    });
}

/// One tick while paused; a jump while running.
fn step(sign: i64) -> impl Fn(On<Activate>, Commands, Playhead) {
    move |_, mut commands, playhead| {
        let last = playhead.last_tick();
        let stride = if playhead.is_paused() {
            1
        } else {
            last.map_or(AUTOPILOT_JUMP, |last| last.div_ceil(JUMP_DIVISOR))
        };
        commands.insert_resource(Seek {
            tick: playhead
                .tick()
                .saturating_add_signed(sign * stride as i64)
                .min(last.unwrap_or(u64::MAX)),
        });
    }
}

fn toggle(_: On<Activate>, mut commands: Commands, playhead: Playhead) {
    if playhead.is_at_end() {
        commands.insert_resource(Seek { tick: 0 });
    }
    commands.set_state(if playhead.is_paused() {
        Phase::Running
    } else {
        Phase::Paused
    });
}

fn scale(factor: f32) -> impl Fn(On<Activate>, Single<&mut Playback>) {
    move |_, mut playback| playback.scale(factor)
}
