//! The list of keys beside a game. It goes once the player has used them, and returns in a pause.

use bevy::prelude::*;

use super::shown_run::ShownRun;
use crate::{
    client::{
        input::{ActionPressed, Device},
        run::Phase,
        screens::menus::help::list_keys,
        settings::{Action, Settings},
        ui::{Layout, RefreshScreen, Tone, Widgets, centred_row_with_gap, column},
    },
    game::Pace,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        RefreshScreen,
        (
            fill_key_list.run_if(resource_changed::<Settings>),
            show_or_hide,
        ),
    );
    app.add_observer(note_use_of_keys);
}

/// Marks the node that lists the keys.
#[derive(Component)]
#[require(Name::new("Key legend"))]
struct KeyList;

/// Spawns the list into a slot of the panel.
pub fn spawn(commands: &mut Commands, slot: Entity) {
    commands.spawn((KeyList, column(0.0), ChildOf(slot)));
    commands.run_system_cached(fill_key_list);
}

/// Remembers that the player has steered a moving snake with the keys.
fn note_use_of_keys(
    pressed: On<ActionPressed>,
    _list: Single<(), With<KeyList>>,
    phase: Res<State<Phase>>,
    mut settings: ResMut<Settings>,
) {
    let is_key = matches!(pressed.device, Device::FirstKeys | Device::SecondKeys);
    if is_key && pressed.action.steers() && *phase == Phase::Running && !settings.has_used_keys {
        settings.has_used_keys = true;
    }
}

/// Hides the list while it is not needed. It keeps its room, so that the board holds still.
fn show_or_hide(
    mut list: Single<&mut Visibility, With<KeyList>>,
    phase: Res<State<Phase>>,
    settings: Res<Settings>,
) {
    if settings.has_used_keys && *phase != Phase::Paused {
        list.set_if_neq(Visibility::Hidden);
    } else {
        list.set_if_neq(Visibility::Inherited);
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
                if run.can_pause {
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
    if run.can_pause {
        actions.push(Action::Pause);
    }
    actions.push(Action::Mute);
    list.with_children(|list| list_keys(list, keys, actions.into_iter()));
}
