//! Turning phrases into text in one language.

use bevy::prelude::*;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use super::{Argument, Language, Phrase};

/// The messages of one language.
#[derive(Resource)]
pub struct Translator {
    pub language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Translator {
    /// Parses the language's Fluent file, which is compiled in.
    pub fn new(language: Language) -> Self {
        let source = crate::assets::text(&format!("locales/{}.ftl", language.tag()));
        let messages =
            FluentResource::try_new(source.to_owned()).expect("the tests parse every locale");
        let locale = language.tag().parse().expect("our tags are valid");

        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // Isolation marks matter only beside right-to-left text, and the font has no glyph for
        // them.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(messages);
        Self { language, bundle }
    }

    /// Returns the text of a message that takes no arguments.
    pub fn get(&self, id: &str) -> String {
        self.format(id, None)
    }

    /// Returns the text of a phrase, with its arguments filled in.
    pub fn say(&self, phrase: &Phrase) -> String {
        let mut arguments = FluentArgs::new();
        for (name, argument) in &phrase.arguments {
            arguments.set(*name, self.value_of(argument));
        }
        self.format(&phrase.id, Some(&arguments))
    }

    fn value_of<'a>(&self, argument: &'a Argument) -> FluentValue<'a> {
        match argument {
            Argument::Text(text) => text.as_str().into(),
            Argument::Number(number) => number.into(),
            Argument::Phrase(inner) => self.say(inner).into(),
            Argument::List(items, separator) => {
                let texts: Vec<String> = items.iter().map(|item| self.say(item)).collect();
                texts.join(separator).into()
            }
        }
    }

    /// Formats a message. A mistake fails the tests, but a player only sees the message's id.
    fn format(&self, id: &str, arguments: Option<&FluentArgs>) -> String {
        let message = self.bundle.get_message(id);
        let pattern = message.and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "there is no message `{id}`");
        let Some(pattern) = pattern else {
            return id.to_owned();
        };

        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, arguments, &mut errors);
        debug_assert!(errors.is_empty(), "cannot say `{id}`: {errors:?}");
        text.into_owned()
    }
}
