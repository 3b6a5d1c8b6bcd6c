//! Rebinding keys.

use bevy::prelude::*;

use super::{Screen, widgets::*};
use crate::{
    controls::{Action, Input, Intent, Keystroke, Rebinding, SLOTS},
    storage::Settings,
    ui::{Button, Frame, Notice, Page, Stale, Tone, Widget},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(bind).add_observer(cancel.run_if(resource_exists::<Rebinding>));
    app.add_systems(OnExit(Screen::Keys), |mut commands: Commands| commands.remove_resource::<Rebinding>());
}

pub(super) fn page(world: &World) -> Page {
    let rebinding = world.get_resource::<Rebinding>().map(|rebinding| (rebinding.action, rebinding.slot));
    let line = |action: Action| {
        let keys = world.resource::<Settings>().keys.keys(action);
        let slots = (0..SLOTS).map(|slot| {
            let label = match &keys[slot] {
                _ if rebinding == Some((action, slot)) => word(world, "keys-press"),
                Some(key) => say(world, key.label()),
                None => String::new(),
            };
            Button::new(label, move |world| world.insert_resource(Rebinding { action, slot })).small().into()
        });
        Widget::Row(
            std::iter::once(Widget::Column(vec![Widget::Text(say(world, action.name()), Tone::Note)]))
                .chain(slots)
                .collect(),
        )
    };
    let card = vec![
        text(world, if rebinding.is_some() { "keys-waiting" } else { "keys-about" }, Tone::Note),
        Widget::List(Action::ALL.map(line).into()),
        button(world, "keys-reset", |world| world.resource_mut::<Settings>().keys = default()).into(),
    ];
    menu(world, "keys-title", Frame::Backdrop, Screen::Settings, card)
}

fn bind(
    stroke: On<Keystroke>,
    rebinding: Res<Rebinding>,
    mut settings: ResMut<Settings>,
    mut notices: MessageWriter<Notice>,
    mut commands: Commands,
) {
    if stroke.is_repeat {
        return;
    }
    notices.write(Notice::Clear);
    settings.set_changed();
    let bound =
        if stroke.code == "Escape" { Ok(()) } else { settings.keys.bind(rebinding.action, rebinding.slot, &stroke) };
    match bound {
        Ok(()) => commands.remove_resource::<Rebinding>(),
        Err(conflict) => _ = notices.write(Notice::News(conflict)),
    }
}

/// Only a gamepad's input gets here while a key is awaited.
fn cancel(input: On<Input>, mut stale: ResMut<Stale>, mut commands: Commands) {
    if matches!(input.intent, Intent::Steer(_)) {
        commands.remove_resource::<Rebinding>();
        stale.set_changed();
    }
}
