//! Asking the player to type one line. The answer comes as a `TextEntered` message.
//!
//! The desktop has a screen for typing. In a browser the web page shows a field of its own, which
//! brings up a phone's keyboard.

#[cfg(not(target_family = "wasm"))]
mod text_field;

use bevy::prelude::*;

use crate::{
    client::{
        editor::Field,
        frame::Frame,
        navigation::{OpenSystems, Screen},
        notice::Notice,
        platform::{Host, Request},
    },
    i18n::Phrase,
};

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(
        PreUpdate,
        AnswerSystems
            .run_if(resource_exists::<Question>)
            .before(OpenSystems)
            .in_set(Frame::Navigate),
    );
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(text_field::plugin);
}

/// The systems that take an answer, each to the questions of its own [`Subject`].
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct AnswerSystems;

/// What a typed line is for.
#[derive(Clone, Copy)]
pub enum Subject {
    DraftField(Field),
    /// The name of the person in this row of the lineup.
    PlayerName(usize),
    /// The name that the player shows to friends.
    OwnName,
    /// The player's own name, which a run is waiting for in order to be shared.
    SharersName,
    /// A room's code, or a whole link to it.
    RoomCode,
    Server,
}

/// What the player was last asked to type. As a command, it asks.
#[derive(Resource)]
pub struct Question {
    pub subject: Subject,
    pub label: Phrase,
    /// The text as typed so far.
    pub text: String,
    /// The screen to go back to.
    pub asked_on: Screen,
}

impl Command for Question {
    type Out = ();

    fn apply(self, world: &mut World) {
        let (typing_screen, is_number) = match self.subject {
            Subject::DraftField(field) => (Screen::TextField, field.range().is_some()),
            Subject::PlayerName(_)
            | Subject::OwnName
            | Subject::SharersName
            | Subject::RoomCode
            | Subject::Server => (Screen::NameField, false),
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

impl Question {
    /// Says why an answer is refused, and lets the player correct it.
    pub fn refuse(&self, commands: &mut Commands, host: &Host, answer: &str, cause: Phrase) {
        if !host.is_browser {
            commands.write_message(Notice::News(cause));
            return;
        }
        // The page's field has closed by now.
        commands.queue(Self {
            label: cause,
            text: answer.to_owned(),
            ..*self
        });
    }

    /// Leaves the desktop's typing screen, once an answer has been accepted.
    pub fn close(&self, commands: &mut Commands, screen: &State<Screen>) {
        if *screen != self.asked_on {
            commands.set_state(self.asked_on);
        }
    }
}
