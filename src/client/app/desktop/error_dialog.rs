//! Telling of a failure in a dialog, when nobody would see it printed.

use rfd::{MessageDialog, MessageLevel};

use super::console;
use crate::i18n::{Language, Phrase, Translator};

/// Shows failures to a player who started the game with a double click.
#[derive(Clone, Copy)]
pub struct ErrorDialog {
    language: Language,
}

impl ErrorDialog {
    /// Also closes the console that Windows opens after a double click.
    pub fn prepare(language: Option<Language>) -> Self {
        #[cfg(windows)]
        console::close_own_console();
        Self {
            language: language.unwrap_or_else(Language::of_system),
        }
    }

    /// Waits until the player has read it. With a console, or under a script, it does nothing.
    pub fn show(self, cause: &Phrase) {
        if console::are_errors_seen() {
            return;
        }
        let translator = Translator::new(self.language);
        MessageDialog::new()
            .set_level(MessageLevel::Error)
            .set_title(translator.get("failure-title"))
            .set_description(translator.say(cause))
            .show();
    }
}
