//! The fonts for names in other scripts. The text engine turns to them for a character that a text's
//! own font lacks.

use std::ops::RangeInclusive;

use bevy::{prelude::*, text::FontCx};
use fontique::{FallbackKey, GenericFamily, Script};

/// A font for one script, or for emoji.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fallback {
    Greek,
    Arabic,
    Hangul,
    Emoji,
}

/// The Unicode blocks that each font is for.
const BLOCKS: [(RangeInclusive<char>, Fallback); 6] = [
    ('\u{370}'..='\u{3ff}', Fallback::Greek),
    ('\u{600}'..='\u{6ff}', Fallback::Arabic),
    ('\u{2300}'..='\u{2bff}', Fallback::Emoji),
    ('\u{3130}'..='\u{318f}', Fallback::Hangul),
    ('\u{ac00}'..='\u{d7a3}', Fallback::Hangul),
    ('\u{1f000}'..='\u{1faff}', Fallback::Emoji),
];

impl Fallback {
    /// The font that may have this character.
    pub fn for_character(character: char) -> Option<Self> {
        let (_, fallback) = BLOCKS
            .iter()
            .find(|(block, _)| block.contains(&character))?;
        Some(*fallback)
    }

    pub fn path(self) -> &'static str {
        match self {
            Self::Greek => "fallback/snake-greek.ttf",
            Self::Arabic => "fallback/snake-arabic.ttf",
            Self::Hangul => "fallback/snake-hangul.ttf",
            Self::Emoji => "fallback/snake-emoji.ttf",
        }
    }

    /// Tells the text engine what a font that has arrived is for.
    pub fn register(self, font: &Font, engine: &mut FontCx) {
        let collection = &mut engine.collection;
        let registered = collection.register_fonts(font.data.clone(), None);
        let families = registered.into_iter().map(|(family, _)| family);
        let script = match self {
            Self::Greek => b"Grek",
            Self::Arabic => b"Arab",
            Self::Hangul => b"Hang",
            Self::Emoji => return collection.set_generic_families(GenericFamily::Emoji, families),
        };
        collection.set_fallbacks(
            FallbackKey::new(Script::from_bytes(*script), None),
            families,
        );
    }
}

/// Keeps an Arabic name from turning round the sentence that it is in.
///
/// A line takes its direction from its first letter, and numbers take theirs from the word before.
pub(super) fn left_to_right(text: String) -> String {
    const LEFT_TO_RIGHT_MARK: char = '\u{200e}';

    let is_arabic = |character| Fallback::for_character(character) == Some(Fallback::Arabic);
    let Some((before, last)) = text.rmatch_indices(is_arabic).next() else {
        return text;
    };
    let (start, rest) = text.split_at(before + last.len());
    format!("{LEFT_TO_RIGHT_MARK}{start}{LEFT_TO_RIGHT_MARK}{rest}")
}
