//! Versioned JSON documents on a [`Backend`]: damaged ones are set aside, and newer ones left
//! alone.

use std::io;

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Backend, fields::Fields};
use crate::i18n::{Argument, Phrase, phrase};

/// The format number of settings, scores, saved runs and exports. Replays and levels have their
/// own.
pub(super) const FORMAT: u64 = 1;

/// The most damaged copies of one document that are kept.
const MAX_DAMAGED_COPIES: u32 = 999;

/// A backend, and the problems that it has given.
pub(super) struct Documents {
    pub backend: Box<dyn Backend>,
    /// What the player knows already, or is about to be told.
    known_problems: Vec<Phrase>,
    untold_problems: Vec<Phrase>,
}

impl Documents {
    pub fn new(backend: Box<dyn Backend>) -> Self {
        Self {
            backend,
            known_problems: Vec::new(),
            untold_problems: Vec::new(),
        }
    }

    /// Remembers a problem for the player, unless it is known already.
    pub fn report(&mut self, problem: Phrase) {
        if !self.known_problems.contains(&problem) {
            self.known_problems.push(problem.clone());
            self.untold_problems.push(problem);
        }
    }

    /// Remembers a problem that answers something the player just did, and so is told every time.
    pub fn report_again(&mut self, problem: Phrase) {
        self.untold_problems.push(problem);
    }

    /// Makes the next failure to save news again.
    pub fn forget_failed_saves(&mut self) {
        self.known_problems
            .retain(|problem| problem.id != "cannot-save");
    }

    pub fn take_problems(&mut self) -> Vec<Phrase> {
        std::mem::take(&mut self.untold_problems)
    }

    /// Reads a document. It returns `None` if the key is absent, or was damaged and has been set
    /// aside.
    ///
    /// An error means that the key must not be written to.
    pub fn read<D>(
        &mut self,
        key: &str,
        decode: impl FnOnce(&str) -> Result<D, Phrase>,
    ) -> Result<Option<D>, Phrase> {
        let Some(text) = self.backend.read(key).map_err(cannot_save)? else {
            return Ok(None);
        };
        match decode(&text) {
            Ok(document) => Ok(Some(document)),
            Err(cause) if cause.id.starts_with("refused-newer") => {
                Err(phrase!("stored-newer", file = key))
            }
            Err(_) => {
                let aside = self.set_aside(key).map_err(cannot_save)?;
                self.report(phrase!("stored-damaged", file = key, aside = aside));
                Ok(None)
            }
        }
    }

    /// Moves a damaged document to a key of its own, and returns that.
    fn set_aside(&self, key: &str) -> io::Result<String> {
        for number in 1..=MAX_DAMAGED_COPIES {
            let aside = format!("{key}.damaged-{number}");
            if let Ok(None) = self.backend.read(&aside) {
                self.backend.rename(key, &aside)?;
                return Ok(aside);
            }
        }
        Err(io::ErrorKind::AlreadyExists.into())
    }
}

/// Reads a document's fields, without its format number. It refuses a format that is newer than
/// ours.
pub(super) fn decode(text: &str) -> Result<Fields, Phrase> {
    let mut fields: Fields = serde_json::from_str(text).map_err(malformed)?;
    let format = fields.remove("format").and_then(|format| format.as_u64());
    if let Some(format) = format
        && format > FORMAT
    {
        return Err(phrase!("refused-newer", format = format.to_string()));
    }
    Ok(fields)
}

/// Writes a document's text, with our format number.
pub(super) fn encode(mut fields: Fields) -> String {
    fields.insert("format".to_owned(), FORMAT.into());
    Value::Object(fields).to_string()
}

/// Makes a value of a document's fields.
pub(super) fn parse<D: DeserializeOwned>(fields: Fields) -> Result<D, Phrase> {
    serde_json::from_value(fields.into()).map_err(malformed)
}

fn malformed(error: serde_json::Error) -> Phrase {
    phrase!(
        "refused-damaged",
        detail = Argument::excerpt(&error.to_string())
    )
}

/// Makes the problem for a failed read or write.
///
/// It names only the kind of error. The full text names temporary files, so the same problem would
/// look new each time.
pub(super) fn cannot_save(error: io::Error) -> Phrase {
    phrase!("cannot-save", detail = error.kind().to_string())
}
