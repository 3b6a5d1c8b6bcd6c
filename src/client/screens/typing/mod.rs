//! Asking the player to type one line. A [`Question`] says what is done with the answer.
//!
//! The desktop has a screen for typing. In a browser the web page shows a field of its own, which
//! brings up a phone's keyboard.

pub mod names;
#[cfg(not(target_family = "wasm"))]
mod text_field;

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    client::{
        editor::Field,
        frame::Frame,
        navigation::{OpenSystems, Screen},
        notice::Notice,
        platform::{Host, Request, TextEntered},
    },
    i18n::Phrase,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        read_answers.before(OpenSystems).in_set(Frame::Navigate),
    );
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(text_field::plugin);
}

/// What kind of line is typed. It decides how long that may be, and what is shown beside it.
#[derive(Clone, Copy)]
pub enum AnswerKind {
    DraftField(Field),
    Name,
    /// A room's code, a link, or a server's address.
    Address,
}

/// What the player was last asked to type. As a command, it asks.
#[derive(Resource, Clone)]
pub struct Question {
    pub kind: AnswerKind,
    pub label: Phrase,
    /// The text as typed so far.
    pub text: String,
    /// The screen to go back to.
    pub asked_on: Screen,
    /// Acts on an answer, or says why it is refused.
    pub on_answer: Arc<dyn Fn(&mut World, &str) -> Result<(), Phrase> + Send + Sync>,
}

impl Command for Question {
    type Out = ();

    fn apply(self, world: &mut World) {
        let (typing_screen, is_number) = match self.kind {
            AnswerKind::DraftField(field) => (Screen::TextField, field.range().is_some()),
            AnswerKind::Name | AnswerKind::Address => (Screen::NameField, false),
        };

        if world.resource::<Host>().is_browser {
            world.write_message(Request::AskText {
                label: self.label.clone(),
                text: self.text.clone(),
                is_number,
            });
        } else {
            world.resource_mut::<NextState<Screen>>().set(typing_screen);
        }
        world.insert_resource(self);
    }
}

fn read_answers(mut commands: Commands, mut answers: MessageReader<TextEntered>) {
    for TextEntered(text) in answers.read() {
        commands.run_system_cached_with(take_answer, text.clone());
    }
}

/// Has the question act on its answer. The player goes back, or gets to correct the answer.
fn take_answer(In(answer): In<String>, world: &mut World) {
    let Some(question) = world.get_resource::<Question>().cloned() else {
        return;
    };
    world.write_message(Notice::Clear);
    if let Err(cause) = (question.on_answer)(world, &answer) {
        refuse(world, question, answer, cause);
        return;
    }

    // Any commands that the answer has queued run after this, and may lead somewhere else.
    if *world.resource::<State<Screen>>() != question.asked_on {
        let mut next = world.resource_mut::<NextState<Screen>>();
        next.set(question.asked_on);
    }
}

/// Says why an answer is refused.
fn refuse(world: &mut World, mut question: Question, answer: String, cause: Phrase) {
    // The page's field has closed by now. The editor's row for it is still there to be pressed.
    let is_for_draft = matches!(question.kind, AnswerKind::DraftField(_));
    if world.resource::<Host>().is_browser && !is_for_draft {
        question.label = cause;
        question.text = answer;
        question.apply(world);
    } else {
        world.write_message(Notice::News(cause));
    }
}
