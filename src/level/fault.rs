//! Why a level is refused, and where.

use crate::i18n::{Phrase, phrase};

/// A mistake in a level's text.
#[derive(Debug)]
pub(super) struct Fault {
    /// Where it is, in bytes from the start of the text, if it has a place.
    pub offset: Option<usize>,
    pub cause: Phrase,
}

impl Fault {
    pub fn at(offset: usize, cause: Phrase) -> Self {
        Self {
            offset: Some(offset),
            cause,
        }
    }

    /// Makes the refusal that names the file, and the line and column if it has a place.
    pub fn in_file(self, file: &str, text: &str) -> Phrase {
        let Some(before) = self.offset.and_then(|offset| text.get(..offset)) else {
            return phrase!("refused-file", file = file, cause = self.cause);
        };
        let line = before.matches('\n').count() + 1;
        let line_so_far = before.rsplit('\n').next().unwrap_or_default();
        let column = line_so_far.chars().count() + 1;
        phrase!(
            "refused-place",
            file = file,
            line = line,
            column = column,
            cause = self.cause
        )
    }
}

impl From<Phrase> for Fault {
    fn from(cause: Phrase) -> Self {
        Self {
            offset: None,
            cause,
        }
    }
}
