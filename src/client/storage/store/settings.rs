//! Loading and saving the settings, field by field.

use serde_json::Value;

use super::Store;
use crate::{
    client::{
        settings::Settings,
        storage::{
            documents,
            fields::{self, Fields},
            keys::SETTINGS,
        },
    },
    i18n::{Argument, Phrase, phrase},
    versus::Way,
};

impl Store {
    /// Reads the settings. A field that makes no sense gets its default, and the player is told.
    pub fn load_settings(&mut self) -> Settings {
        let mut stored = self
            .attempt(|store| store.documents.read(SETTINGS, documents::decode))
            .flatten()
            .unwrap_or_default();
        // A file from before there were ways to play belongs to a player who has been racing.
        let has_been_racing = !stored.is_empty() && !stored.contains_key("versus");
        separate_own_name(&mut stored);

        let (mut settings, refused_fields) = fields::salvage::<Settings>(&stored);
        if !refused_fields.is_empty() {
            let names = Argument::excerpt(&refused_fields.join(", "));
            let problem = phrase!("stored-bad-fields", file = SETTINGS, fields = names);
            self.documents.report(problem);
        }

        if has_been_racing {
            settings.versus.way = Way::Race;
        }

        self.saved_settings = settings.clone();
        self.settings = settings.clone();
        settings
    }

    /// Has the settings written with the next save.
    pub fn set_settings(&mut self, settings: &Settings) {
        self.settings.clone_from(settings);
    }

    /// Writes the fields that this window has changed, and leaves the others as they are stored.
    pub(super) fn write_settings(&mut self) -> Result<(), Phrase> {
        if self.settings == self.saved_settings {
            return Ok(());
        }
        let before = fields::of(&self.saved_settings);
        let after = fields::of(&self.settings);
        let stored = self.documents.read(SETTINGS, documents::decode)?;
        let mut stored = stored.unwrap_or_else(|| before.clone());
        separate_own_name(&mut stored);
        fields::apply_changes(&mut stored, &before, &after);

        let text = documents::encode(stored);
        self.write_making_room(|backend| backend.write(SETTINGS, &text))?;
        self.saved_settings = self.settings.clone();
        Ok(())
    }
}

/// Moves the player's own name out of the first row of the lineup, where earlier releases kept it.
pub(super) fn separate_own_name(stored: &mut Fields) {
    if stored.contains_key("name") {
        return;
    }
    let mut name = Value::Null;
    if let Some(Value::Array(names)) = stored.get_mut("names")
        && let Some(Value::String(first)) = names.first_mut()
        && !first.is_empty()
    {
        name = std::mem::take(first).into();
    }
    stored.insert("name".to_owned(), name);
}
