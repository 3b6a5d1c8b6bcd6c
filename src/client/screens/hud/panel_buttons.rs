//! The buttons on a game's panel, for the pointer: the pad's switch, the speed, and pausing or leaving.

use bevy::{prelude::*, ui::InteractionDisabled, ui_widgets::Activate};

use super::{pad, playing::enter};
use crate::{
    client::{
        input::{ActionPressed, Device},
        navigation::{leave_game, leave_label},
        platform::Host,
        run::{Phase, Run},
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
    run: Res<Run>,
    layout: Res<Layout>,
    settings: Res<Settings>,
    host: Res<Host>,
) {
    let phase = *phase.get();
    // One line has no room for these beside the seats.
    let has_extras = !layout.is_small || run.versus().is_none();
    let has_speed = has_extras && matches!(*pace, Pace::Adjustable(_));
    let has_pad = has_extras && host.has_touch && run.has_people();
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
                Phase::Running | Phase::Countdown if run.is_trial() => {
                    buttons
                        .small_button("edit")
                        .insert(Shortcut(&[Action::Back]))
                        .observe(leave_game);
                    buttons
                        .spawn(Shortcut(&[Action::Pause, Action::Interrupt]))
                        .observe(enter(Phase::Paused));
                }
                Phase::Running | Phase::Countdown => {
                    // Whoever watches a bot may well turn to its log meanwhile.
                    let shortcut = match run.has_bots() && !run.has_people() {
                        true => Shortcut(&[Action::Pause, Action::Back]),
                        false => Shortcut(&[Action::Pause, Action::Back, Action::Interrupt]),
                    };
                    buttons
                        .small_button("action-pause")
                        .insert(shortcut)
                        .observe(enter(Phase::Paused));
                }
                Phase::Paused => {
                    _ = buttons
                        .small_button("resume")
                        .observe(enter(Phase::Countdown))
                }
                Phase::Waiting | Phase::Loading => {
                    buttons
                        .small_button(leave_label(&run))
                        .insert(Shortcut(&[Action::Back]))
                        .observe(leave_game);
                }
                Phase::Ended => _ = buttons.small_button(leave_label(&run)).observe(leave_game),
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
