//! Typing one of the draft's names or numbers.

use bevy::{prelude::*, ui_widgets::Activate};

use crate::client::{
    editor::{Draft, Field},
    navigation::Screen,
    notice::Notice,
    platform::TextEntered,
    screens::typing::{AnswerSystems, Question, Subject},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, take_answer.in_set(AnswerSystems));
}

/// Asks for a new value of the [`Field`] whose row was activated.
pub fn ask_for_text(
    activate: On<Activate>,
    mut commands: Commands,
    fields: Query<&Field>,
    draft: Res<Draft>,
    screen: Res<State<Screen>>,
) -> Result {
    let field = *fields.get(activate.entity)?;
    commands.queue(Question {
        subject: Subject::DraftField(field),
        label: field.label(),
        text: field.text(&draft),
        asked_on: *screen.get(),
    });
    Ok(())
}

/// Puts an entered text into the draft and leaves the typing screen, or says why it is refused.
fn take_answer(
    mut commands: Commands,
    mut answers: MessageReader<TextEntered>,
    question: Res<Question>,
    screen: Res<State<Screen>>,
    mut draft: If<ResMut<Draft>>,
) {
    for TextEntered(text) in answers.read() {
        let Subject::DraftField(field) = question.subject else {
            continue;
        };
        commands.write_message(Notice::Clear);

        let mut outcome = Ok(());
        draft.change(|sketch| outcome = field.enter(sketch, text));

        if let Err(refusal) = outcome {
            commands.write_message(Notice::News(refusal));
        } else {
            question.close(&mut commands, &screen);
        }
    }
}
