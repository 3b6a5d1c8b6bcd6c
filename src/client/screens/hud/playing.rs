//! The screen on which a game is played, and what its buttons do.

use bevy::{prelude::*, ui_widgets::Activate};

use super::{
    pad::PadSlot,
    panel::{Panel, buttons::ButtonSlot},
    shown_run::ShownRun,
};
use crate::{
    client::{
        navigation::{Navigate, Screen},
        notice::Notice,
        run::{GiveUpRun, PauseRun, Phase, Seats, StartRun, UnpauseRun},
        screens::menus::help::list_keys,
        settings::{Action, Settings},
        ui::{Layout, RefreshScreen, Tone, Widgets, centred_row_with_gap, column},
    },
    game::Pace,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Play), spawn);
    app.add_systems(
        RefreshScreen,
        fill_key_list.run_if(resource_changed::<Settings>),
    );
    app.add_systems(
        OnTransition {
            exited: Phase::Waiting,
            entered: Phase::Running,
        },
        clear_notices,
    );
}

/// Marks the node that lists the keys.
#[derive(Component)]
struct KeyList;

/// Spawns the panel, and marks the places in it that other systems fill.
fn spawn(mut panel: Panel) {
    let slots = panel.spawn();

    if panel.lists_keys() {
        let parent = if panel.layout.is_tall {
            slots.under_board
        } else {
            slots.buttons
        };
        panel
            .commands
            .spawn((KeyList, column(0.0), ChildOf(parent)));
        panel.commands.run_system_cached(fill_key_list);
    }

    panel
        .commands
        .spawn((ButtonSlot, column(0.0), ChildOf(slots.buttons)));

    if panel.host.has_touch && panel.run.seats.has_people() {
        let pad_slot = if panel.layout.is_stacked() {
            slots.under_board
        } else {
            slots.beside_board
        };
        panel.commands.entity(pad_slot).insert(PadSlot);
    }
}

/// Lists the keys as they are bound now. Under a tall window's board there is room for one line
/// only.
fn fill_key_list(
    mut commands: Commands,
    list: Single<Entity, With<KeyList>>,
    run: Single<ShownRun>,
    settings: Res<Settings>,
    layout: Res<Layout>,
) {
    let keys = &settings.keys;
    let mut list = commands.entity(*list);
    list.despawn_related::<Children>();

    if layout.is_tall {
        let line = Node {
            padding: UiRect::all(px(6)),
            ..centred_row_with_gap(24.0)
        };
        list.with_children(|list| {
            list.spawn(line).with_children(|line| {
                line.line("action-steer", keys.all_steering_label(), Tone::Note);
                if !run.is_online {
                    line.line("action-pause", keys.label(Action::Pause), Tone::Note);
                }
            });
        });
        return;
    }

    let mut actions = Vec::new();
    if run.takes_speed_keys && matches!(run.level.rules.pace, Pace::Adjustable(_)) {
        actions.extend([Action::Faster, Action::Slower]);
    }
    if !run.is_online {
        actions.push(Action::Pause);
    }
    actions.push(Action::Mute);
    list.with_children(|list| list_keys(list, keys, actions.into_iter()));
}

/// Takes the notices off the board when a lone player sets off.
fn clear_notices(seats: Single<&Seats>, mut notices: MessageWriter<Notice>) {
    if seats.is_person_alone() {
        notices.write(Notice::Clear);
    }
}

/// Pauses the run.
pub fn pause(_: On<Activate>, mut commands: Commands) {
    commands.queue(PauseRun);
}

/// Goes on with a paused run.
pub fn unpause(_: On<Activate>, mut commands: Commands) {
    commands.queue(UnpauseRun);
}

/// Plays the run again from its start. One that is under way is given up, and keeps its score.
pub fn restart(_: On<Activate>, mut commands: Commands) {
    commands.queue(|world: &mut World| {
        if let Some(again) = StartRun::again(world) {
            GiveUpRun.apply(world);
            world.commands().play(again);
        }
    });
}
