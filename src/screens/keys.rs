//! Rebinding keys.

use bevy::{prelude::*, ui_widgets::Activate};

use super::{Screen, menu::Menu};
use crate::{
    controls::{ActionPressed, Rebinding},
    frame::Frame,
    notice::Notice,
    settings::{Action, Keystroke, SLOTS, Settings},
    ui::{Caption, CardShape, Tone, Widgets, column, row},
    words::Phrase,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Keys), spawn);
    app.add_systems(OnExit(Screen::Keys), |mut commands: Commands| commands.remove_resource::<Rebinding>());
    app.add_systems(Update, show_keys.run_if(in_state(Screen::Keys)).in_set(Frame::Screens));
    app.add_observer(bind).add_observer(cancel.run_if(resource_exists::<Rebinding>));
}

/// Shows the key in this slot or, with none, what to do.
#[derive(Component)]
struct KeyCaption(Option<Rebinding>);

fn spawn(mut menu: Menu) {
    menu.over_demo("keys-title", Screen::Settings, CardShape::List, |card| {
        card.spawn(Node { height: px(38), ..column(0.0) }).with_child((
            Caption("keys-about".into()),
            Tone::Note,
            KeyCaption(None),
        ));
        card.spawn(column(2.0)).with_children(|list| {
            for action in Action::BINDABLE {
                list.spawn(row()).with_children(|row| {
                    row.spawn(column(0.0)).with_child((Caption(action.name()), Tone::Note));
                    for slot in (0..SLOTS).map(|slot| Rebinding { action, slot }) {
                        row.blank_button(action.name(), true)
                            .with_child((Caption(Phrase::verbatim("")), Tone::Small, KeyCaption(Some(slot))))
                            .observe(move |_: On<Activate>, mut commands: Commands| commands.insert_resource(slot));
                    }
                });
            }
        });
        card.small_button("keys-reset")
            .observe(|_: On<Activate>, mut settings: ResMut<Settings>| settings.keys = default());
    });
}

fn show_keys(
    settings: Res<Settings>,
    awaited: Option<Res<Rebinding>>,
    mut captions: Query<(&KeyCaption, &mut Caption)>,
) {
    let awaited = awaited.as_deref().copied();
    for (&KeyCaption(place), mut caption) in &mut captions {
        caption.set_if_neq(Caption(match place {
            None => if awaited.is_some() { "keys-waiting" } else { "keys-about" }.into(),
            _ if place == awaited => "keys-press".into(),
            Some(Rebinding { action, slot }) => {
                settings.keys.keys(action)[slot].as_ref().map_or(Phrase::verbatim(""), |key| key.label())
            }
        }));
    }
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
    let bound =
        if stroke.code == "Escape" { Ok(()) } else { settings.keys.bind(rebinding.action, rebinding.slot, &stroke) };
    match bound {
        Ok(()) => commands.remove_resource::<Rebinding>(),
        Err(conflict) => _ = notices.write(Notice::News(conflict)),
    }
}

/// While a key is awaited, only a gamepad or a swipe can press an action.
fn cancel(pressed: On<ActionPressed>, mut commands: Commands) {
    if pressed.action.steers() {
        commands.remove_resource::<Rebinding>();
    }
}
