//! The buttons on a game's panel, for the pointer: the pad's switch, the speed, and pausing or leaving.

use bevy::{prelude::*, ui::InteractionDisabled, ui_widgets::Activate};

use super::shown_run::ShownRun;
use super::{
    pad,
    playing::{pause, unpause},
};
use crate::{
    client::{
        input::{ActionPressed, Device},
        navigation::leave_game,
        platform::Host,
        run::Phase,
        settings::{Action, Settings},
        ui::{Caption, Layout, Shortcut, Tone, Widgets, row},
    },
    game::Pace,
    i18n::Phrase,
};

/// Holds the present phase's buttons.
#[derive(Component)]
pub struct ButtonSlot;

pub fn spawn(
    mut commands: Commands,
    slot: Single<Entity, With<ButtonSlot>>,
    phase: Res<State<Phase>>,
    pace: Res<Pace>,
    run: Single<ShownRun>,
    layout: Res<Layout>,
    settings: Res<Settings>,
    host: Res<Host>,
) {
    let phase = *phase.get();
    // One line has no room for these beside the seats.
    let has_extras = !layout.is_small || run.current_match.is_none();
    let has_speed = has_extras && matches!(*pace, Pace::Adjustable(_));
    let has_pad = has_extras && host.has_touch && run.seats.has_people();
    let squares = GridTrack::px::<RepeatedGridTrack>(if layout.is_stacked() { 42.0 } else { 34.0 });
    let mut grid_template_columns =
        vec![squares; 2 * usize::from(has_speed) + usize::from(has_pad)];
    grid_template_columns.push(if layout.is_stacked() {
        GridTrack::px(84.0)
    } else {
        GridTrack::flex(1.0)
    });
    let node = Node {
        grid_template_columns,
        column_gap: px(4),
        ..row()
    };

    commands
        .spawn((node, DespawnOnExit(phase), ChildOf(*slot)))
        .with_children(|buttons| {
            if has_pad {
                pad::toggle(buttons, settings.pad);
            }
            if has_speed {
                speed_buttons(
                    buttons,
                    matches!(phase, Phase::Waiting | Phase::Countdown | Phase::Running),
                );
            }
            match phase {
                Phase::Running | Phase::Countdown if run.tests_draft => {
                    buttons
                        .small_button("edit")
                        .insert(Shortcut(&[Action::Back]))
                        .observe(leave_game);
                    buttons
                        .spawn(Shortcut(&[Action::Pause, Action::Interrupt]))
                        .observe(pause);
                }
                Phase::Running | Phase::Countdown => {
                    let shortcut = match !run.pauses_when_interrupted {
                        true => Shortcut(&[Action::Pause, Action::Back]),
                        false => Shortcut(&[Action::Pause, Action::Back, Action::Interrupt]),
                    };
                    buttons
                        .small_button("action-pause")
                        .insert(shortcut)
                        .observe(pause);
                }
                Phase::Paused => _ = buttons.small_button("resume").observe(unpause),
                Phase::Waiting | Phase::Loading => {
                    buttons
                        .small_button(run.leave_label())
                        .insert(Shortcut(&[Action::Back]))
                        .observe(leave_game);
                }
                Phase::Ended => _ = buttons.small_button(run.leave_label()).observe(leave_game),
            }
        });
}

fn speed_buttons(buttons: &mut ChildSpawnerCommands, is_live: bool) {
    for (symbol, action) in [("−", Action::Slower), ("+", Action::Faster)] {
        let pressed = ActionPressed {
            action,
            device: Device::Other,
            is_repeat: false,
            is_space: false,
        };
        buttons
            .blank_button(action.name(), false)
            .with_child((
                Caption(Phrase::verbatim(symbol)),
                if is_live { Tone::Body } else { Tone::Dull },
            ))
            .insert_if(InteractionDisabled, || !is_live)
            .observe(move |_: On<Activate>, mut commands: Commands| commands.trigger(pressed));
    }
}
