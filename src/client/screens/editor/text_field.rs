//! The desktop's page for typing one line, in Bevy's text field, which speaks to input methods.

use accesskit::Role;
use bevy::{
    input::{
        InputSystems,
        keyboard::{Key, KeyboardInput, NativeKeyCode},
    },
    input_focus::{InputFocus, InputFocusSystems, dispatch_focused_input},
    prelude::*,
    text::{EditableText, EditableTextSystems, TextCursorStyle, TextEdit},
    ui_widgets::{Activate, EditableTextInputPlugin},
    window::{RequestRedraw, WindowEvent},
};

use super::{
    editing::{put_draft_away, show_draft},
    typing::Question,
};
use crate::{
    client::{
        frame::Frame,
        input::Typing,
        navigation::{GoTo, Screen},
        platform::TextEntered,
        screens::parts::menu_card::Menu,
        settings::Action,
        theme::Theme,
        ui::{CardShape, Fonts, Shortcut, Widgets, row},
    },
    i18n::Translator,
    level::MAX_NAME_CHARACTERS,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(EditableTextInputPlugin);
    app.add_systems(OnEnter(Screen::TextField), (show_draft(false), spawn));
    app.add_systems(
        OnExit(Screen::TextField),
        (put_draft_away, |mut commands: Commands| {
            commands.remove_resource::<Typing>()
        }),
    );
    // Only for the field: every other control gets its keys from `controls`.
    let dispatch = dispatch_focused_input::<KeyboardInput>.run_if(resource_exists::<Typing>);
    app.add_systems(
        PreUpdate,
        dispatch
            .after(InputSystems)
            .in_set(InputFocusSystems::Dispatch),
    );
    app.add_systems(
        First,
        hide_input_method_keys
            .run_if(resource_exists::<Typing>)
            .in_set(Frame::Receive),
    );
    app.add_systems(
        Update,
        (claim_keys, choose_font)
            .run_if(in_state(Screen::TextField))
            .in_set(Frame::Screens),
    );
    app.add_systems(
        Last,
        read.run_if(in_state(Screen::TextField))
            .after(EditableTextSystems)
            .before(Frame::Save),
    );
}

/// Enter was pressed, but the keys before it reach the text only later in the frame.
#[derive(Component)]
struct Submitted;

fn spawn(
    mut menu: Menu,
    question: Res<Question>,
    theme: Res<Theme>,
    mut keys: ResMut<Messages<KeyboardInput>>,
) {
    // The Space that opened the page must not be typed into it.
    keys.clear();
    let mut text = EditableText {
        max_characters: Some(MAX_NAME_CHARACTERS),
        ..EditableText::new(&question.text)
    };
    text.queue_edit(TextEdit::SelectAll);
    let (ink, selection_color) = (*theme.palette.text, *theme.palette.focus);
    let cursor = TextCursorStyle {
        color: ink,
        selection_color,
        unfocused_selection_color: selection_color,
        ..default()
    };
    let node = Node {
        padding: UiRect::all(px(10)),
        ..default()
    };

    let card = menu
        .split(CardShape::Menu, 78.0)
        .title(&mut menu.commands, question.field.label());
    card.fill(&mut menu.commands, |card| {
        card.bare_control(question.field.label(), Role::TextInput, node)
            .insert((text, cursor, TextColor(ink)))
            .observe(submit);
        card.spawn(row()).with_children(|row| {
            row.button("cancel")
                .insert((GoTo(question.asked_on), Shortcut(&[Action::Back])));
            row.primary_button("ok").observe(submit);
        });
    });
}

fn submit(_: On<Activate>, mut commands: Commands, field: Single<Entity, With<EditableText>>) {
    commands.entity(*field).insert(Submitted);
}

fn claim_keys(
    mut commands: Commands,
    focus: Res<InputFocus>,
    field: Single<Entity, With<EditableText>>,
) {
    match focus.get() == Some(*field) {
        true => commands.insert_resource(Typing),
        false => commands.remove_resource::<Typing>(),
    }
    // For the cursor's blinking.
    commands.write_message(RequestRedraw);
}

/// Stops the Enter, Esc or Tab that an input method has used from also leaving the field.
/// Windows still reports those keys, with the logical key `Process`, and `controls` would know them by their codes.
fn hide_input_method_keys(mut events: MessageMutator<WindowEvent>) {
    for event in events.read() {
        if let WindowEvent::KeyboardInput(key) = event
            && key.logical_key == Key::Process
        {
            key.key_code = KeyCode::Unidentified(NativeKeyCode::Unidentified);
        }
    }
}

fn choose_font(
    field: Single<(&EditableText, &mut TextFont)>,
    mut fonts: Fonts,
    words: Res<Translator>,
) {
    let (text, mut font) = field.into_inner();
    let chosen = fonts.for_text(text.editor.raw_text(), words.language);
    font.set_if_neq(TextFont {
        font: chosen.into(),
        font_size: FontSize::Px(19.0),
        ..default()
    });
}

fn read(
    mut commands: Commands,
    field: Single<(Entity, &EditableText, Has<Submitted>)>,
    mut question: ResMut<Question>,
    mut entered: MessageWriter<TextEntered>,
) {
    let (entity, text, is_submitted) = *field;
    question.text = text.value().to_string();
    if is_submitted {
        entered.write(TextEntered(question.text.clone()));
        commands.entity(entity).remove::<Submitted>();
    }
}
