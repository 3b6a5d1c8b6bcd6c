//! Why a level is refused, and where.

use crate::i18n::{Phrase, phrase};

#[derive(Debug)]
pub(super) struct Fault {
    /// In bytes from the start of the text.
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

    pub fn in_file(self, file: &str, text: &str) -> Phrase {
        let Some(before) = self.offset.and_then(|offset| text.get(..offset)) else {
            return phrase!("refused-file", file = file, cause = self.cause);
        };
        let line = before.matches('\n').count() + 1;
        let column = before
            .chars()
            .rev()
            .take_while(|&character| character != '\n')
            .count()
            + 1;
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
