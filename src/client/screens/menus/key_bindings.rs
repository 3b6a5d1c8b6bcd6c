//! Rebinding keys, and removing them.

use bevy::{prelude::*, ui_widgets::Activate};

use crate::{
    client::{
        art::SpriteName,
        frame::Frame,
        input::{ActionPressed, Rebinding},
        navigation::Screen,
        notice::Notice,
        screens::parts::menu_card::Menu,
        settings::{Action, Keystroke, SLOTS, Settings},
        ui::{Caption, CardShape, Control, Paint, Tone, Widgets, centred_row, column, columns},
    },
    i18n::Phrase,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Keys), spawn);
    app.add_systems(OnExit(Screen::Keys), |mut commands: Commands| {
        commands.remove_resource::<Rebinding>()
    });
    app.add_systems(
        Update,
        show_keys
            .run_if(in_state(Screen::Keys))
            .in_set(Frame::Screens),
    );
    // Other screens paint icons too, and no order may be left to chance.
    app.add_systems(
        Update,
        show_crosses
            .run_if(in_state(Screen::Keys))
            .after(Frame::Screens)
            .before(Frame::View),
    );
    app.add_observer(bind)
        .add_observer(cancel.run_if(resource_exists::<Rebinding>));
}

/// A caption that follows the bindings.
#[derive(Component)]
enum KeyCaption {
    /// Says what to do.
    Advice,
    /// Shows the key in this slot.
    Slot(Rebinding),
}

/// The button that empties a slot.
#[derive(Component)]
struct Cross(Rebinding);

fn spawn(mut menu: Menu) {
    menu.over_demo("keys-title", Screen::Settings, CardShape::List, |card| {
        card.spawn(Node {
            height: px(38),
            ..column(0.0)
        })
        .with_children(|advice| {
            advice
                .text("keys-about", Tone::Note)
                .insert(KeyCaption::Advice);
        });
        card.spawn(column(2.0)).with_children(|list| {
            for action in Action::BINDABLE {
                list.spawn(columns(&[0.7, 1.0, 1.0])).with_children(|row| {
                    row.spawn(column(0.0))
                        .with_child((Caption(action.name()), Tone::Note));
                    for slot in 0..SLOTS {
                        slot_buttons(row, Rebinding { action, slot });
                    }
                });
            }
        });
        card.small_button("keys-reset")
            .observe(|_: On<Activate>, mut settings: ResMut<Settings>| settings.keys = default());
    });
}

/// Spawns the button that changes a slot's key, and the cross beside it.
fn slot_buttons(row: &mut ChildSpawnerCommands, slot: Rebinding) {
    let grid_template_columns = vec![GridTrack::flex(1.0), GridTrack::px(30.0)];
    row.spawn(Node {
        grid_template_columns,
        column_gap: px(2),
        ..columns(&[])
    })
    .with_children(|pair| {
        pair.blank_button(slot.action.name(), true)
            .with_child((
                Caption(Phrase::verbatim("")),
                Tone::Small,
                KeyCaption::Slot(slot),
            ))
            .observe(move |_: On<Activate>, mut commands: Commands| commands.insert_resource(slot));
        pair.blank_button("keys-remove", true)
            .insert(Cross(slot))
            .observe(unbind)
            .with_children(|cross| {
                cross.spawn(centred_row()).with_children(|middle| {
                    middle.icon(SpriteName::Cross, 16.0, Paint::Text);
                });
            });
    });
}

fn key_label(settings: &Settings, Rebinding { action, slot }: Rebinding) -> Option<Phrase> {
    settings.keys.keys(action)[slot]
        .as_ref()
        .map(|key| key.label())
}

fn show_keys(
    settings: Res<Settings>,
    awaited: Option<Res<Rebinding>>,
    mut captions: Query<(&KeyCaption, &mut Caption)>,
) {
    let awaited = awaited.as_deref().copied();
    for (shown, mut caption) in &mut captions {
        caption.set_if_neq(Caption(match *shown {
            KeyCaption::Advice if awaited.is_some() => "keys-waiting".into(),
            KeyCaption::Advice => "keys-about".into(),
            KeyCaption::Slot(slot) if awaited == Some(slot) => "keys-press".into(),
            KeyCaption::Slot(slot) => key_label(&settings, slot).unwrap_or(Phrase::verbatim("")),
        }));
    }
}

/// Dulls the crosses of empty slots, and tells screen readers which key each of the others removes.
fn show_crosses(
    settings: Res<Settings>,
    mut crosses: Query<(Entity, &Cross, &mut Control)>,
    children: Query<&Children>,
    mut icons: Query<&mut Paint>,
) {
    for (entity, &Cross(slot), mut control) in &mut crosses {
        let key = key_label(&settings, slot);
        for part in children.iter_descendants(entity) {
            if let Ok(mut paint) = icons.get_mut(part) {
                paint.set_if_neq(if key.is_some() {
                    Paint::Text
                } else {
                    Paint::Faint
                });
            }
        }
        control.0 = Phrase::list(
            ["keys-remove".into(), slot.action.name()]
                .into_iter()
                .chain(key),
            " · ",
        );
    }
}

fn unbind(
    activate: On<Activate>,
    mut commands: Commands,
    crosses: Query<&Cross>,
    mut settings: ResMut<Settings>,
    mut notices: MessageWriter<Notice>,
) -> Result {
    let &Cross(Rebinding { action, slot }) = crosses.get(activate.entity)?;
    commands.remove_resource::<Rebinding>();
    notices.write(Notice::Clear);
    match settings.keys.unbind(action, slot) {
        Err(refusal) => {
            notices.write(Notice::News(refusal));
        }
        Ok(()) if action.steers() && !settings.keys.is_steering_complete(slot) => {
            notices.write(Notice::News("keys-incomplete".into()));
        }
        Ok(()) => {}
    }
    Ok(())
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
    let bound = if stroke.code == KeyCode::Escape {
        Ok(())
    } else {
        settings
            .keys
            .bind(rebinding.action, rebinding.slot, &stroke)
    };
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
