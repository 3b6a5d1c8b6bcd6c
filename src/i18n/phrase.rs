//! Something to say, before a language is chosen. Errors are phrases, so screens can show them
//! translated.

use std::{borrow::Cow, fmt};

use super::{Language, Translator};

/// A message's id, with values for its variables. Make one with [`phrase!`].
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub struct Phrase {
    pub id: Cow<'static, str>,
    pub arguments: Vec<(&'static str, Argument)>,
}

/// The value of one of a message's variables.
#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    Text(String),
    Number(u64),
    Phrase(Phrase),
    /// Several phrases, and the separator that goes between them.
    List(Vec<Phrase>, &'static str),
}

/// Makes a [`Phrase`], as in `phrase!("message-id", name = value, …)`.
macro_rules! phrase {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::i18n::Phrase {
            id: $id.into(),
            arguments: vec![$((stringify!($name), $value.into())),*],
        }
    };
}
pub(crate) use phrase;

impl Phrase {
    /// Makes a phrase of text that is the same in every language.
    pub fn verbatim(text: impl ToString) -> Self {
        phrase!("verbatim", text = text.to_string())
    }

    /// Joins several phrases into one.
    pub fn list(items: impl IntoIterator<Item = Self>, separator: &'static str) -> Self {
        let list = Argument::List(items.into_iter().collect(), separator);
        phrase!("verbatim", text = list)
    }

    /// Makes the refusal of a file that is larger than `max_bytes`.
    pub fn too_large(max_bytes: usize) -> Self {
        const MEBIBYTE: usize = 1 << 20;
        phrase!("refused-large", mib = max_bytes / MEBIBYTE)
    }
}

/// Makes the phrase for a message that takes no arguments, from its id.
impl From<&'static str> for Phrase {
    fn from(id: &'static str) -> Self {
        phrase!(id)
    }
}

/// Writes the phrase in English, for the terminal.
impl fmt::Display for Phrase {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&Translator::new(Language::English).say(self))
    }
}

impl Argument {
    /// Quotes a piece of untrusted input: short, and with nothing invisible that a terminal would
    /// obey.
    pub fn excerpt(text: &str) -> Self {
        const MAX_CHARACTERS: usize = 60;
        let mut shown = String::new();
        for character in text.chars().take(MAX_CHARACTERS) {
            match character {
                '"' | '\'' | '\\' => shown.push(character),
                _ => shown.extend(character.escape_debug()),
            }
        }
        if text.chars().nth(MAX_CHARACTERS).is_some() {
            shown.push('…');
        }
        Self::Text(shown)
    }
}

impl From<Phrase> for Argument {
    fn from(phrase: Phrase) -> Self {
        Self::Phrase(phrase)
    }
}

/// Shows the character itself, or its code point if there would be nothing to see.
impl From<char> for Argument {
    fn from(character: char) -> Self {
        // Rust's debug format escapes whatever does not print, and also quotes and the backslash.
        let prints_as_itself = character.escape_debug().len() == 1 && character != ' ';
        if character.is_ascii_graphic() || prints_as_itself {
            Self::Text(character.to_string())
        } else {
            Self::Text(format!("U+{:04X}", u32::from(character)))
        }
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

/// Lets numbers of each of these types be arguments.
macro_rules! number_arguments {
    ($($number:ty),*) => {$(
        impl From<$number> for Argument {
            fn from(number: $number) -> Self {
                Self::Number(number as u64)
            }
        }
    )*};
}
number_arguments!(u8, u16, u32, u64, usize);
