//! Something to say, before a language is chosen. Errors are phrases, so screens can show them translated.

use std::{borrow::Cow, fmt};

use super::{Language, Translator};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub struct Phrase {
    pub id: Cow<'static, str>,
    pub arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    Text(String),
    Number(u64),
    Phrase(Phrase),
    /// With what goes between them.
    List(Vec<Phrase>, &'static str),
}

/// `phrase!("message-id", name = value, …)`
macro_rules! phrase {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::i18n::Phrase { id: $id.into(), arguments: vec![$((stringify!($name), $value.into())),*] }
    };
}
pub(crate) use phrase;

impl Phrase {
    /// The same in every language.
    pub fn verbatim(text: impl ToString) -> Self {
        phrase!("verbatim", text = text.to_string())
    }

    pub fn list(items: impl IntoIterator<Item = Self>, separator: &'static str) -> Self {
        phrase!(
            "verbatim",
            text = Argument::List(items.into_iter().collect(), separator)
        )
    }
}

/// A message that takes no arguments, by its id.
impl From<&'static str> for Phrase {
    fn from(id: &'static str) -> Self {
        phrase!(id)
    }
}

/// In English, for the terminal.
impl fmt::Display for Phrase {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&Translator::new(Language::English).say(self))
    }
}

impl Argument {
    /// Quotes a piece of untrusted input: short, and with nothing invisible that a terminal would obey.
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

/// The character itself, or its code point if there would be nothing to see.
impl From<char> for Argument {
    fn from(character: char) -> Self {
        let is_visible = character.is_ascii_graphic()
            || (character.escape_debug().len() == 1 && character != ' ');
        Self::Text(if is_visible {
            character.to_string()
        } else {
            format!("U+{:04X}", u32::from(character))
        })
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
