//! The screen on which a replay or the autopilot is watched, with controls to pause, step and
//! fast-forward.

use bevy::prelude::*;

use super::{
    over_board::OverBoard,
    panel::{Panel, padded_column},
    playhead::{self, PlaybackText, Playhead, Timeline},
    playing::pause,
    shown_run::ShownRunItem,
};
use crate::{
    client::{
        frame::Frame,
        navigation::{Screen, leave_game},
        platform::Host,
        run::{LastRun, Phase, Recording},
        screens::{
            menus::offer,
            parts::share_buttons::{self, RaceButton},
        },
        settings::{Action, Settings},
        ui::{
            Caption, Floating, Paint, RefreshScreen, Shortcut, Tone, Widgets, column, row, spread,
        },
    },
    i18n::Phrase,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Watch), spawn);
    app.add_systems(
        RefreshScreen,
        fill_key_list.run_if(resource_changed::<Settings>),
    );
    app.add_systems(
        Update,
        (
            show_or_hide_end_card,
            go_to_result.run_if(in_state(Phase::Ended)),
        )
            .run_if(in_state(Screen::Watch))
            .in_set(Frame::Screens),
    );
}

/// Marks the node that lists the keys.
#[derive(Component)]
struct KeyList {
    /// Whether the key for racing is among them.
    can_race: bool,
}

/// Marks the card at the end of a replay.
#[derive(Component)]
struct EndCard;

/// Spawns the panel, and the controls under the board.
fn spawn(mut panel: Panel, last: Option<Res<LastRun>>) {
    let slots = panel.spawn();
    let lists_keys = panel.lists_keys() && !panel.layout.is_tall;
    let run: &ShownRunItem = &panel.run;
    let raceable = raceable_replay(run, last.as_deref());

    if lists_keys {
        let list = KeyList {
            can_race: raceable.is_some(),
        };
        panel
            .commands
            .spawn((list, column(0.0), ChildOf(slots.buttons)));
        panel.commands.run_system_cached(fill_key_list);
    }

    let mut footer = panel.commands.spawn((
        Name::new("Footer"),
        Paint::Card,
        padded_column(),
        ChildOf(slots.under_board),
    ));
    footer.with_children(|footer| {
        footer.spawn(spread()).with_children(|line| {
            line.spawn(PlaybackText::Position.text(Tone::Note));
            line.spawn(PlaybackText::Speed.text(Tone::Body));
        });
        if let Some(replay) = run.recording {
            footer
                .bare_slider("replay-timeline", 0..=replay.result.ticks as u32, 0)
                .insert(Timeline)
                .observe(playhead::drag_timeline);
        }
        footer
            .spawn(row())
            .with_children(|row| spawn_buttons(row, run));

        // These have no button.
        if run.pauses_when_interrupted {
            footer.spawn(Shortcut(&[Action::Interrupt])).observe(pause);
        }
        if let Some(Recording(replay)) = raceable {
            footer.spawn((Shortcut(&[Action::Restart]), RaceButton(replay.clone())));
        }
    });
}

/// The replay that is being watched, if the player may race its ghost.
fn raceable_replay<'a>(run: &'a ShownRunItem, last: Option<&LastRun>) -> Option<&'a Recording> {
    if run.snakes == 1 && run.can_be_raced(last) {
        run.recording
    } else {
        None
    }
}

/// Lists the keys that work on this screen, as they are bound now.
fn fill_key_list(
    mut commands: Commands,
    list: Single<(Entity, &KeyList)>,
    settings: Res<Settings>,
) {
    let (entity, &KeyList { can_race }) = *list;
    let keys = &settings.keys;

    commands.entity(entity).despawn_related::<Children>();
    commands.entity(entity).with_children(|list| {
        list.line("action-pause", keys.label(Action::Pause), Tone::Note);
        list.line("speed", Phrase::verbatim("↑ ↓"), Tone::Note);
        list.line("replay-step", Phrase::verbatim("← →"), Tone::Note);
        if can_race {
            list.line("race", keys.label(Action::Restart), Tone::Note);
        }
        list.line("leave", "key-escape", Tone::Note);
    });
}

/// Spawns the buttons that leave, step, pause and change the speed.
fn spawn_buttons(buttons: &mut ChildSpawnerCommands, run: &ShownRunItem) {
    buttons
        .button(run.leave_label())
        .insert(Shortcut(&[Action::Back]))
        .observe(leave_game);

    buttons.spawn(row()).with_children(|pair| {
        // The autopilot has no past to go back to.
        if run.recording.is_some() {
            symbol_button(pair, "←", "previous")
                .insert(Shortcut(&[Action::Left]))
                .observe(playhead::step_back);
        }
        symbol_button(pair, "→", "next")
            .insert(Shortcut(&[Action::Right]))
            .observe(playhead::step_forward);
    });

    buttons
        .empty_button("action-pause")
        .with_child(PlaybackText::PauseLabel.text(Tone::Body))
        .insert(Shortcut(&[Action::Pause, Action::Confirm]))
        .observe(playhead::toggle_pause);

    buttons.spawn(row()).with_children(|pair| {
        symbol_button(pair, "−", "action-slower")
            .insert(Shortcut(&[Action::Slower, Action::Down]))
            .observe(playhead::slow_down);
        symbol_button(pair, "+", "action-faster")
            .insert(Shortcut(&[Action::Faster, Action::Up]))
            .observe(playhead::speed_up);
    });
}

/// Spawns a button that shows a symbol. Its label is for screen readers.
fn symbol_button<'a>(
    row: &'a mut ChildSpawnerCommands,
    symbol: &str,
    label: &'static str,
) -> EntityCommands<'a> {
    let mut button = row.small_empty_button(label);
    button.with_child(Caption(Phrase::verbatim(symbol)));
    button
}

/// Shows a card at a replay's end, which offers what else can be done with it. It goes when the
/// replay is wound back.
fn show_or_hide_end_card(
    mut over: OverBoard,
    playhead: Playhead,
    shown_card: Option<Single<Entity, With<EndCard>>>,
    last: Option<Res<LastRun>>,
    host: Res<Host>,
) {
    if let Some(card) = shown_card {
        if !playhead.shows_end() {
            over.commands.entity(*card).despawn();
        }
        return;
    }
    let Some(Recording(replay)) = playhead.run.recording else {
        return;
    };
    if !playhead.shows_end() {
        return;
    }

    let can_race = playhead.run.can_be_raced(last.as_deref());
    let card = over.card("End of replay", Floating::over_board(1.0), EndCard);
    card.fill(&mut over.commands, |card| {
        card.text("replay-ended", Tone::Body);
        card.text(offer::verdict(replay, &playhead.progress), Tone::Cheer);
        card.spawn(row())
            .with_children(|row| share_buttons::replay_buttons(row, replay, can_race, &host));
    });
}

/// Goes to the Play screen when the autopilot's game has ended, as it has a result like any other.
fn go_to_result(mut commands: Commands) {
    commands.set_state(Screen::Play);
}
