//! The screen for rebinding keys, and for removing them.
//!
//! Each action has two slots for keys. Pressing a slot's button inserts [`Rebinding`], and while
//! that exists the next key arrives here as a [`Keystroke`].

use bevy::{prelude::*, ui_widgets::Activate};

use crate::{
    client::{
        art::SpriteName,
        input::{ActionPressed, Rebinding},
        navigation::Screen,
        notice::Notice,
        screens::parts::menu_card::Menu,
        settings::{Action, Keystroke, SLOTS, Settings},
        ui::{
            Caption, CardShape, Control, Paint, RefreshScreen, Tone, Widgets, centred_row, column,
            columns,
        },
    },
    i18n::Phrase,
};

/// The shares of a row's width for the action's name and its two slots.
const COLUMN_WIDTHS: [f32; 3] = [0.7, 1.0, 1.0];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Keys), spawn);
    app.add_systems(OnExit(Screen::Keys), stop_rebinding);

    let is_outdated =
        resource_changed::<Settings>.or_eager(resource_changed_or_removed::<Rebinding>);
    app.add_systems(
        RefreshScreen,
        (show_advice, show_keys, show_remove_buttons).run_if(is_outdated),
    );

    app.add_observer(bind_key);
    app.add_observer(cancel_on_steering.run_if(resource_exists::<Rebinding>));
}

/// Marks the caption that says what to do.
#[derive(Component)]
struct Advice;

/// A caption that shows the key in a slot.
#[derive(Component)]
struct KeyCaption(Rebinding);

/// A button that empties a slot.
#[derive(Component)]
struct RemoveButton(Rebinding);

/// The cross on a [`RemoveButton`].
#[derive(Component)]
struct RemoveIcon(Rebinding);

/// Spawns the screen.
fn spawn(mut menu: Menu) {
    // Of a fixed height, so that the list holds still when the advice changes.
    let advice_node = Node {
        height: px(38),
        ..column(0.0)
    };

    menu.over_demo("keys-title", Screen::Settings, CardShape::List, |card| {
        card.spawn(advice_node).with_children(|advice| {
            advice.text("keys-about", Tone::Note).insert(Advice);
        });
        card.spawn(column(2.0)).with_children(|list| {
            for action in Action::BINDABLE {
                spawn_action_row(list, action);
            }
        });
        card.small_button("keys-reset").observe(reset_keys);
    });
    menu.commands.run_system_cached(show_keys);
    menu.commands.run_system_cached(show_remove_buttons);
}

/// Spawns an action's name and its slots.
fn spawn_action_row(list: &mut ChildSpawnerCommands, action: Action) {
    list.spawn(columns(&COLUMN_WIDTHS)).with_children(|row| {
        row.spawn(column(0.0))
            .with_child((Caption(action.name()), Tone::Note));
        for slot in 0..SLOTS {
            spawn_slot(row, Rebinding { action, slot });
        }
    });
}

/// Spawns the button that changes a slot's key, and the one beside it that removes the key.
fn spawn_slot(row: &mut ChildSpawnerCommands, slot: Rebinding) {
    let node = Node {
        grid_template_columns: vec![GridTrack::flex(1.0), GridTrack::px(30.0)],
        column_gap: px(2),
        ..columns(&[])
    };
    let start_rebinding = move |_: On<Activate>, mut commands: Commands| {
        commands.insert_resource(slot);
    };

    row.spawn(node).with_children(|pair| {
        pair.small_empty_button(slot.action.name())
            .with_child((KeyCaption(slot), Caption(Phrase::verbatim("")), Tone::Small))
            .observe(start_rebinding);

        pair.small_empty_button("keys-remove")
            .insert(RemoveButton(slot))
            .observe(remove_key)
            .with_children(|button| {
                button.spawn(centred_row()).with_children(|middle| {
                    middle
                        .icon(SpriteName::Cross, 16.0, Paint::Text)
                        .insert(RemoveIcon(slot));
                });
            });
    });
}

/// Returns the name of the key in a slot, or `None` if the slot is empty.
fn key_label(settings: &Settings, Rebinding { action, slot }: Rebinding) -> Option<Phrase> {
    let keys = settings.keys.keys(action);
    let key = keys[slot].as_ref()?;
    Some(key.label())
}

/// Tells the player to pick a slot or, once they have, to press a key.
fn show_advice(rebinding: Option<Res<Rebinding>>, mut advice: Single<&mut Caption, With<Advice>>) {
    let text = if rebinding.is_some() {
        "keys-waiting"
    } else {
        "keys-about"
    };
    advice.set_if_neq(Caption(text.into()));
}

/// Writes each slot's key on its button, or a prompt on the one that is being rebound.
fn show_keys(
    settings: Res<Settings>,
    rebinding: Option<Res<Rebinding>>,
    mut captions: Query<(&KeyCaption, &mut Caption)>,
) {
    for (&KeyCaption(slot), mut caption) in &mut captions {
        let text = if rebinding.as_deref() == Some(&slot) {
            "keys-press".into()
        } else {
            key_label(&settings, slot).unwrap_or(Phrase::verbatim(""))
        };
        caption.set_if_neq(Caption(text));
    }
}

/// Dulls the crosses of empty slots, and tells screen readers which key each other one removes.
fn show_remove_buttons(
    settings: Res<Settings>,
    mut buttons: Query<(&RemoveButton, &mut Control)>,
    mut icons: Query<(&RemoveIcon, &mut Paint)>,
) {
    for (&RemoveButton(slot), mut control) in &mut buttons {
        let mut parts = vec!["keys-remove".into(), slot.action.name()];
        if let Some(key) = key_label(&settings, slot) {
            parts.push(key);
        }
        control.0 = Phrase::list(parts, " · ");
    }

    for (&RemoveIcon(slot), mut paint) in &mut icons {
        let has_key = key_label(&settings, slot).is_some();
        paint.set_if_neq(if has_key { Paint::Text } else { Paint::Faint });
    }
}

/// Binds the key that was pressed to the slot that waits for one. Esc cancels instead.
fn bind_key(
    stroke: On<Keystroke>,
    mut commands: Commands,
    rebinding: Res<Rebinding>,
    mut settings: ResMut<Settings>,
    mut notices: MessageWriter<Notice>,
) {
    if stroke.is_repeat {
        return;
    }
    notices.write(Notice::Clear);
    if stroke.code == KeyCode::Escape {
        commands.remove_resource::<Rebinding>();
        return;
    }

    let Rebinding { action, slot } = *rebinding;
    match settings.keys.bind(action, slot, &stroke) {
        Ok(()) => commands.remove_resource::<Rebinding>(),
        // The slot goes on waiting, for another key.
        Err(conflict) => {
            notices.write(Notice::News(conflict));
        }
    }
}

/// Empties a button's slot, and warns if that leaves a set of steering keys incomplete.
fn remove_key(
    activate: On<Activate>,
    mut commands: Commands,
    buttons: Query<&RemoveButton>,
    mut settings: ResMut<Settings>,
    mut notices: MessageWriter<Notice>,
) -> Result {
    let &RemoveButton(Rebinding { action, slot }) = buttons.get(activate.entity)?;
    commands.remove_resource::<Rebinding>();
    notices.write(Notice::Clear);

    if let Err(refusal) = settings.keys.unbind(action, slot) {
        notices.write(Notice::News(refusal));
    } else if action.steers() && !settings.keys.is_steering_complete(slot) {
        notices.write(Notice::News("keys-incomplete".into()));
    }
    Ok(())
}

/// Gives every action its default keys.
fn reset_keys(_: On<Activate>, mut settings: ResMut<Settings>) {
    settings.keys = default();
}

/// Stops waiting for a key when a gamepad or a swipe moves on. Keys press no actions meanwhile.
fn cancel_on_steering(pressed: On<ActionPressed>, mut commands: Commands) {
    if pressed.action.steers() {
        commands.remove_resource::<Rebinding>();
    }
}

/// Stops waiting for a key.
fn stop_rebinding(mut commands: Commands) {
    commands.remove_resource::<Rebinding>();
}
