//! Things to tell the player, over whatever screen is showing.

use bevy::prelude::*;

use crate::i18n::Phrase;

pub fn plugin(app: &mut App) {
    app.add_message::<Notice>();
}

/// A line of text that shows for a while. Any system may write one.
#[derive(Message, Clone, Debug)]
pub enum Notice {
    /// Something went well.
    News(Phrase),
    /// Something went wrong. It stays longer, and is printed as well.
    Problem(Phrase),
    /// Takes down what came before, except a problem from the same frame, which the player has yet
    /// to see.
    Clear,
}
