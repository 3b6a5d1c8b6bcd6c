//! Every visible string, looked up in the Fluent files under `assets/locales`.

mod language;
mod phrase;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

pub use language::Language;
pub(crate) use phrase::phrase;
pub use phrase::{Argument, Phrase};

#[derive(Resource)]
pub struct Translator {
    pub language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Translator {
    pub fn new(language: Language) -> Self {
        let source = crate::assets::text(&format!("locales/{}.ftl", language.tag()));
        let messages =
            FluentResource::try_new(source.to_owned()).expect("the tests parse every locale");
        let mut bundle =
            FluentBundle::new_concurrent(vec![language.tag().parse().expect("our tags are valid")]);
        // Isolation marks matter only beside right-to-left text, and the font has no glyph for them.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(messages);
        Self { language, bundle }
    }

    pub fn get(&self, id: &str) -> String {
        self.format(id, None)
    }

    pub fn say(&self, phrase: &Phrase) -> String {
        let arguments = phrase
            .arguments
            .iter()
            .map(|(name, argument)| match argument {
                Argument::Text(text) => (*name, fluent_bundle::FluentValue::from(text.as_str())),
                Argument::Number(number) => (*name, number.into()),
                Argument::Phrase(inner) => (*name, self.say(inner).into()),
                Argument::List(items, separator) => (
                    *name,
                    items
                        .iter()
                        .map(|item| self.say(item))
                        .collect::<Vec<_>>()
                        .join(separator)
                        .into(),
                ),
            });
        self.format(&phrase.id, Some(&arguments.collect()))
    }

    fn format(&self, id: &str, arguments: Option<&FluentArgs>) -> String {
        let mut errors = Vec::new();
        let pattern = self
            .bundle
            .get_message(id)
            .and_then(|message| message.value());
        let text = pattern.map(|pattern| {
            self.bundle
                .format_pattern(pattern, arguments, &mut errors)
                .into_owned()
        });
        debug_assert!(
            text.is_some() && errors.is_empty(),
            "cannot say `{id}`: {errors:?}"
        );
        text.unwrap_or_else(|| id.to_owned())
    }
}
