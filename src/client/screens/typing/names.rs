//! Asking for a person's name.

use std::sync::Arc;

use bevy::{prelude::*, ui_widgets::Activate};

use super::{AnswerKind, Question};
use crate::{
    client::{navigation::Screen, settings::Settings},
    i18n::{Phrase, phrase},
    level,
    names::MAX_PLAYER_NAME_CHARACTERS,
};

/// Asks for the name that the player shows to friends, when a button is activated.
pub fn ask_own_name(
    _: On<Activate>,
    mut commands: Commands,
    settings: Res<Settings>,
    screen: Res<State<Screen>>,
) {
    commands.queue(Question {
        kind: AnswerKind::Name,
        label: "versus-your-name".into(),
        text: settings.own_name(),
        asked_on: *screen.get(),
        on_answer: Arc::new(keep_own_name),
    });
}

pub fn keep_own_name(world: &mut World, text: &str) -> Result<(), Phrase> {
    let name = checked_name(text)?;
    world.resource_mut::<Settings>().name = Some(name);
    Ok(())
}

/// Tidies a typed name. One that is too long is refused, as cutting it would change it unasked.
pub fn checked_name(text: &str) -> Result<String, Phrase> {
    let name = level::tidy_name(text);
    if name.chars().count() > MAX_PLAYER_NAME_CHARACTERS {
        return Err(phrase!(
            "versus-long-name",
            max = MAX_PLAYER_NAME_CHARACTERS
        ));
    }
    Ok(name)
}
