//! Asking the player to type one of the draft's names or numbers, and taking the answer.
//!
//! The desktop has a screen for typing. In a browser the web page shows a field of its own, which
//! brings up a phone's keyboard.

use bevy::{prelude::*, ui_widgets::Activate};

use crate::client::{
    editor::{Draft, Field},
    frame::Frame,
    navigation::{OpenSystems, Screen},
    notice::Notice,
    platform::{Host, Request, TextEntered},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        take_answer
            .run_if(resource_exists::<Question>)
            .before(OpenSystems)
            .in_set(Frame::Navigate),
    );
}

/// What the player was last asked to type.
#[derive(Resource)]
#[cfg_attr(
    target_family = "wasm",
    expect(dead_code, reason = "a page keeps its own text")
)]
pub struct Question {
    pub field: Field,
    /// The text as typed so far.
    pub text: String,
    /// The screen to go back to.
    pub asked_on: Screen,
}

/// Asks for a new value of the [`Field`] whose row was activated.
pub fn ask_for_text(
    activate: On<Activate>,
    mut commands: Commands,
    fields: Query<&Field>,
    draft: Res<Draft>,
    screen: Res<State<Screen>>,
    host: Res<Host>,
) -> Result {
    let field = *fields.get(activate.entity)?;
    let text = field.text(&draft);
    commands.insert_resource(Question {
        field,
        text: text.clone(),
        asked_on: *screen.get(),
    });

    if host.is_browser {
        commands.write_message(Request::AskText {
            label: field.label(),
            text,
            is_number: field.range().is_some(),
        });
    } else {
        commands.set_state(Screen::TextField);
    }
    Ok(())
}

/// Puts an entered text into the draft and leaves the typing screen, or says why it is refused.
fn take_answer(
    mut commands: Commands,
    mut answers: MessageReader<TextEntered>,
    question: Res<Question>,
    screen: Res<State<Screen>>,
    mut draft: ResMut<Draft>,
) {
    for TextEntered(text) in answers.read() {
        commands.write_message(Notice::Clear);

        let mut outcome = Ok(());
        draft.change(|sketch| outcome = question.field.enter(sketch, text));

        if let Err(refusal) = outcome {
            commands.write_message(Notice::News(refusal));
        } else if *screen != question.asked_on {
            commands.set_state(question.asked_on);
        }
    }
}
