//! Versioned JSON documents on a [`Backend`]: damaged ones are set aside, and newer ones left alone.

use std::io;

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Backend, fields::Fields};
use crate::i18n::{Argument, Phrase, phrase};

/// Of settings, scores, saved runs and exports. Replays and levels have their own.
pub(super) const FORMAT: u64 = 1;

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

    /// `None` if the key is absent, or was damaged. An error means that it must not be written to.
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
                let aside = self
                    .unused_key(|number| format!("{key}.damaged-{number}"))
                    .map_err(cannot_save)?;
                self.backend.rename(key, &aside).map_err(cannot_save)?;
                self.report(phrase!("stored-damaged", file = key, aside = aside));
                Ok(None)
            }
        }
    }

    pub fn unused_key(&self, numbered: impl Fn(u32) -> String) -> io::Result<String> {
        let mut keys = (1..1000).map(numbered);
        keys.find(|key| matches!(self.backend.read(key), Ok(None)))
            .ok_or(io::ErrorKind::AlreadyExists.into())
    }
}

pub(super) fn decode(text: &str) -> Result<Fields, Phrase> {
    let mut fields: Fields = serde_json::from_str(text).map_err(malformed)?;
    match fields.remove("format").and_then(|format| format.as_u64()) {
        Some(format) if format > FORMAT => {
            Err(phrase!("refused-newer", format = format.to_string()))
        }
        _ => Ok(fields),
    }
}

pub(super) fn encode(mut fields: Fields) -> String {
    fields.insert("format".to_owned(), FORMAT.into());
    Value::Object(fields).to_string()
}

pub(super) fn parse<D: DeserializeOwned>(fields: Fields) -> Result<D, Phrase> {
    serde_json::from_value(fields.into()).map_err(malformed)
}

fn malformed(error: serde_json::Error) -> Phrase {
    phrase!(
        "refused-damaged",
        detail = Argument::excerpt(&error.to_string())
    )
}

/// By kind alone: the full text names temporary files, so the same problem would look new each time.
pub(super) fn cannot_save(error: io::Error) -> Phrase {
    phrase!("cannot-save", detail = error.kind().to_string())
}
