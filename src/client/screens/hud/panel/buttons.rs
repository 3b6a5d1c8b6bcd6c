//! The buttons on the Play screen's panel: the pad's switch, the speed, and pausing or leaving.

use bevy::{prelude::*, ui::InteractionDisabled, ui_widgets::Activate};

use crate::{
    client::{
        input::{ActionPressed, Device},
        navigation::leave_game,
        platform::Host,
        run::Phase,
        screens::hud::{
            PlayPhase, pad,
            playing::{pause, unpause},
            shown_run::{ShownRun, ShownRunItem},
        },
        settings::{Action, Settings},
        ui::{Caption, Layout, RefreshScreen, Shortcut, Tone, Widgets, row},
    },
    game::{Pace, Twist},
    i18n::Phrase,
};

/// The width of a button with a symbol, in the bar and in the panel at the side.
const SYMBOL_WIDTH_IN_BAR: f32 = 42.0;
const SYMBOL_WIDTH_AT_SIDE: f32 = 34.0;
/// The width of the button with a word in the bar. At the side it takes the rest of the row.
const WORD_WIDTH_IN_BAR: f32 = 84.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        RefreshScreen,
        fill_buttons.run_if(on_message::<StateTransitionEvent<PlayPhase>>),
    );
}

/// Marks the node that holds the present phase's buttons.
#[derive(Component)]
pub struct ButtonSlot;

/// Replaces the buttons by those of the phase that has just been entered.
fn fill_buttons(
    mut commands: Commands,
    slot: Single<Entity, With<ButtonSlot>>,
    run: Single<ShownRun>,
    phase: Res<State<Phase>>,
    layout: Res<Layout>,
    settings: Res<Settings>,
    host: Res<Host>,
) {
    // A one-line bar has no room for symbols beside the seats of a match.
    let has_room = !layout.is_small || run.current_match.is_none();
    let has_pad_switch = has_room && host.has_touch && run.seats.has_people();
    let has_speed_buttons =
        run.takes_speed_keys && matches!(run.level.rules.pace, Pace::Adjustable(_));
    // A rush takes the speed over from its first meal on.
    let is_rushing = run.level.rules.twists.has(Twist::Rush) && *phase != Phase::Waiting;
    let can_change_speed = phase.takes_presses() && !is_rushing;

    let mut symbol_count = 0;
    if has_pad_switch {
        symbol_count += 1;
    }
    if has_speed_buttons {
        symbol_count += 2;
    }

    commands.entity(*slot).despawn_related::<Children>();
    let mut row = commands.spawn((button_row(symbol_count, &layout), ChildOf(*slot)));
    row.with_children(|row| {
        if has_pad_switch {
            pad::spawn_switch(row, &settings);
        }
        if has_speed_buttons {
            spawn_speed_button(row, "−", Action::Slower, can_change_speed);
            spawn_speed_button(row, "+", Action::Faster, can_change_speed);
        }
        spawn_phase_button(row, *phase.get(), &run);
    });
}

/// A grid for some buttons with symbols, followed by one with a word.
fn button_row(symbol_count: usize, layout: &Layout) -> Node {
    let mut tracks: Vec<RepeatedGridTrack>;
    if layout.is_stacked() {
        tracks = vec![GridTrack::px(SYMBOL_WIDTH_IN_BAR); symbol_count];
        tracks.push(GridTrack::px(WORD_WIDTH_IN_BAR));
    } else {
        tracks = vec![GridTrack::px(SYMBOL_WIDTH_AT_SIDE); symbol_count];
        tracks.push(GridTrack::flex(1.0));
    }
    Node {
        grid_template_columns: tracks,
        column_gap: px(4),
        ..row()
    }
}

/// Spawns a button that does what a speed key does.
fn spawn_speed_button(
    row: &mut ChildSpawnerCommands,
    symbol: &str,
    action: Action,
    is_enabled: bool,
) {
    let caption = Caption(Phrase::verbatim(symbol));
    let mut button = row.empty_button(action.name());
    if is_enabled {
        button.with_child((caption, Tone::Body));
    } else {
        button.with_child((caption, Tone::Dull));
        button.insert(InteractionDisabled);
    }

    button.observe(move |_: On<Activate>, mut commands: Commands| {
        commands.trigger(ActionPressed::new(action, Device::Other));
    });
}

/// Spawns the button that pauses, goes on or leaves. The cards of a pause and of a result have the
/// keys for theirs.
fn spawn_phase_button(row: &mut ChildSpawnerCommands, phase: Phase, run: &ShownRunItem) {
    match phase {
        Phase::Waiting | Phase::Loading => spawn_leave_button(row, run),
        Phase::Countdown | Phase::Running if !run.can_pause => spawn_leave_button(row, run),
        Phase::Countdown | Phase::Running => spawn_buttons_under_way(row, run),
        Phase::Paused => {
            row.small_button("resume").observe(unpause);
        }
        Phase::Ended => {
            row.small_button(run.leave_label()).observe(leave_game);
        }
    }
}

/// Spawns a button that leaves the game, which Escape presses too.
fn spawn_leave_button(row: &mut ChildSpawnerCommands, run: &ShownRunItem) {
    row.small_button(run.leave_label())
        .insert(Shortcut(&[Action::Back]))
        .observe(leave_game);
}

/// Spawns the button and the shortcuts that stop a game which is under way.
fn spawn_buttons_under_way(row: &mut ChildSpawnerCommands, run: &ShownRunItem) {
    if run.tests_draft {
        // Escape goes straight back to the editor, and only keys pause.
        spawn_leave_button(row, run);
        row.spawn(Shortcut(&[Action::Pause])).observe(pause);
    } else {
        row.small_button("action-pause")
            .insert(Shortcut(&[Action::Pause, Action::Back]))
            .observe(pause);
    }

    if run.pauses_when_interrupted {
        row.spawn(Shortcut(&[Action::Interrupt])).observe(pause);
    }
}
