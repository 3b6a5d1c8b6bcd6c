//! The desktop's screen for typing one line. It uses Bevy's text field, which works with input
//! methods.

use accesskit::Role;
use bevy::{
    input::{
        InputSystems,
        keyboard::{Key, KeyboardInput, NativeKeyCode},
    },
    input_focus::{InputFocusSystems, dispatch_focused_input},
    prelude::*,
    text::{EditableText, EditableTextSystems, TextCursorStyle, TextEdit},
    ui_widgets::{Activate, EditableTextInputPlugin},
    window::{RequestRedraw, WindowEvent},
};

use super::{AnswerKind, Question};
use crate::{
    client::{
        frame::Frame,
        input::{TakesTyping, is_typing},
        navigation::{GoTo, Screen},
        platform::TextEntered,
        screens::parts::menu_card::Menu,
        settings::Action,
        theme::Theme,
        ui::{CardShape, Fonts, Shortcut, Widgets, row},
    },
    i18n::Translator,
    level,
    names::MAX_PLAYER_NAME_CHARACTERS,
};

/// The most of the window's height that the card takes when it lies under the board.
const CARD_HEIGHT_PERCENT: f32 = 78.0;
const MAX_LINK_CHARACTERS: usize = 400;
const FONT_SIZE: FontSize = FontSize::Px(19.0);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(EditableTextInputPlugin);
    // They differ only in what the board shows beside them.
    for screen in [Screen::TextField, Screen::NameField] {
        app.add_systems(OnEnter(screen), spawn);
    }

    app.add_systems(
        First,
        hide_input_method_keys
            .run_if(is_typing)
            .in_set(Frame::Receive),
    );
    // Bevy's own dispatch serves only this field. Every other control gets its keys from `ui`.
    app.add_systems(
        PreUpdate,
        dispatch_focused_input::<KeyboardInput>
            .run_if(is_typing)
            .after(InputSystems)
            .in_set(InputFocusSystems::Dispatch),
    );
    app.add_systems(
        Update,
        (keep_cursor_blinking, choose_font)
            .run_if(any_with_component::<EditableText>)
            .in_set(Frame::Screens),
    );
    app.add_systems(
        Last,
        read_text
            .run_if(any_with_component::<EditableText>)
            .after(EditableTextSystems)
            .in_set(Frame::AfterLayout),
    );
}

/// Marks a field in which Enter was pressed. The keys before that reach its text only later in
/// the frame, so it cannot be read at once.
#[derive(Component)]
struct Submitted;

/// Spawns the screen.
fn spawn(
    mut menu: Menu,
    question: Res<Question>,
    theme: Res<Theme>,
    mut keys: ResMut<Messages<KeyboardInput>>,
) {
    // The Space that opened the screen must not be typed into it.
    keys.clear();

    let label = question.label.clone();
    let node = Node {
        padding: UiRect::all(px(10)),
        ..default()
    };
    menu.split(CardShape::Menu, CARD_HEIGHT_PERCENT)
        .title(&mut menu.commands, label.clone())
        .fill(&mut menu.commands, |card| {
            card.bare_control(label, Role::TextInput, node)
                .insert(editable_text(&question, &theme))
                .observe(submit);
            card.spawn(row()).with_children(|row| {
                row.button("cancel")
                    .insert((GoTo(question.asked_on), Shortcut(&[Action::Back])));
                row.primary_button("ok").observe(submit);
            });
        });
}

/// Returns the components of a text field. Its text starts out selected, so typing replaces it.
fn editable_text(question: &Question, theme: &Theme) -> impl Bundle {
    let max_characters = match question.kind {
        AnswerKind::DraftField(_) => level::MAX_NAME_CHARACTERS,
        AnswerKind::Name => MAX_PLAYER_NAME_CHARACTERS,
        AnswerKind::Address => MAX_LINK_CHARACTERS,
    };
    let mut text = EditableText {
        max_characters: Some(max_characters),
        ..EditableText::new(&question.text)
    };
    text.queue_edit(TextEdit::SelectAll);

    let cursor = TextCursorStyle {
        color: *theme.palette.text,
        selection_color: *theme.palette.focus,
        unfocused_selection_color: *theme.palette.focus,
        ..default()
    };
    (text, TakesTyping, cursor, TextColor(*theme.palette.text))
}

/// Has the text entered at the end of this frame.
fn submit(_: On<Activate>, mut commands: Commands, field: Single<Entity, With<EditableText>>) {
    commands.entity(*field).insert(Submitted);
}

/// Asks for every frame to be drawn, as the text's cursor blinks.
fn keep_cursor_blinking(mut redraws: MessageWriter<RequestRedraw>) {
    redraws.write(RequestRedraw);
}

/// Stops the Enter, Esc or Tab that an input method has used from also leaving the field.
///
/// Windows still reports those keys, with the logical key `Process`, and `input` would know them
/// by their codes.
fn hide_input_method_keys(mut events: MessageMutator<WindowEvent>) {
    for event in events.read() {
        if let WindowEvent::KeyboardInput(key) = event
            && key.logical_key == Key::Process
        {
            key.key_code = KeyCode::Unidentified(NativeKeyCode::Unidentified);
        }
    }
}

/// Gives the field a font that has the characters which were typed.
fn choose_font(
    field: Single<(&EditableText, &mut TextFont)>,
    mut fonts: Fonts,
    translator: Res<Translator>,
) {
    let (text, mut font) = field.into_inner();
    let chosen = fonts.for_text(text.editor.raw_text(), translator.language);
    font.set_if_neq(TextFont {
        font: chosen.into(),
        font_size: FONT_SIZE,
        ..default()
    });
}

/// Keeps the typed text in the [`Question`], and sends it on once it is submitted.
fn read_text(
    mut commands: Commands,
    field: Single<(Entity, &EditableText, Has<Submitted>)>,
    mut question: ResMut<Question>,
    mut answers: MessageWriter<TextEntered>,
) {
    let (entity, text, is_submitted) = *field;
    // If the window changes shape, the screen is spawned again from this.
    question.text = text.value().to_string();

    if is_submitted {
        answers.write(TextEntered(question.text.clone()));
        commands.entity(entity).remove::<Submitted>();
    }
}
