//! Every visible string, looked up in the Fluent files under `assets/locales`.
//!
//! Code makes a [`Phrase`], which names a message. The [`Translator`] turns it into text in the
//! player's language.

mod language;
mod phrase;
#[cfg(test)]
mod tests;
mod translator;

pub use language::Language;
pub(crate) use phrase::phrase;
pub use phrase::{Argument, Phrase};
pub use translator::Translator;
