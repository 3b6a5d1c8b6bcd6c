//! Arrows on a touch screen, for those who prefer them to swiping.

use bevy::{prelude::*, ui_widgets::Activate};

use super::refresh;
use crate::{
    controls::{ActionQueue, Device},
    game::Heading,
    settings::{Action, Settings},
    ui::{Paint, Widgets, column, row},
};

const KEY_HEIGHT: f32 = 58.0;

/// Up and down lie between left and right, so that two thumbs reach all four.
pub(super) fn spawn(parent: &mut ChildSpawnerCommands) {
    parent.spawn((Name::new("Pad"), row())).with_children(|pad| {
        arrow(pad, Heading::Left);
        pad.spawn(column(8.0))
            .with_children(|middle| [Heading::Up, Heading::Down].into_iter().for_each(|way| arrow(middle, way)));
        arrow(pad, Heading::Right);
    });
}

fn arrow(parent: &mut ChildSpawnerCommands, way: Heading) {
    let action = Action::towards(way);
    let turn = UiTransform::from_rotation(Rot2::radians(way.offset().as_vec2().to_angle()));
    let face = Node { height: px(KEY_HEIGHT - 12.0), align_items: AlignItems::Center, ..column(0.0) };
    parent
        .blank_button(action.name(), false)
        .with_children(|key| {
            _ = key.spawn(face).with_children(|face| _ = face.icon("chevron", 30.0, Paint::Text).insert(turn))
        })
        // On the way down: waiting for the finger to lift would lose a tick.
        .observe(move |_: On<Pointer<Press>>, mut queue: ResMut<ActionQueue>| queue.send_from(Device::Touch, action));
}

pub(super) fn toggle(parent: &mut ChildSpawnerCommands, is_on: bool) {
    let face = Node { align_items: AlignItems::Center, ..column(0.0) };
    let paint = if is_on { Paint::Gold } else { Paint::Text };
    parent
        .blank_button("settings-pad", false)
        .with_children(|button| _ = button.spawn(face).with_children(|face| _ = face.icon("pad", 22.0, paint)))
        .observe(|_: On<Activate>, mut commands: Commands, mut settings: ResMut<Settings>| {
            settings.pad = !settings.pad;
            commands.run_system_cached(refresh);
        });
}
