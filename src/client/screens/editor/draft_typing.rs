//! Typing one of the draft's names or numbers.

use std::sync::Arc;

use bevy::{prelude::*, ui_widgets::Activate};

use crate::{
    client::{
        editor::{Draft, Field},
        navigation::Screen,
        screens::typing::{AnswerKind, Question},
    },
    i18n::Phrase,
};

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
        kind: AnswerKind::DraftField(field),
        label: field.label(),
        text: field.text(&draft),
        asked_on: *screen.get(),
        on_answer: Arc::new(move |world, text| enter_text(world, field, text)),
    });
    Ok(())
}

/// Puts an entered text into the draft, or says why it is refused.
fn enter_text(world: &mut World, field: Field, text: &str) -> Result<(), Phrase> {
    let mut outcome = Ok(());
    if let Some(mut draft) = world.get_resource_mut::<Draft>() {
        draft.change(|sketch| outcome = field.enter(sketch, text));
    }
    outcome
}
