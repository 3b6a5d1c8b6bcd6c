//! Loading, saving and importing the settings, field by field.

use std::collections::BTreeSet;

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
        theme::THEMES,
    },
    i18n::{Argument, Phrase, phrase},
    versus::VersusMode,
};

/// The field of the settings file that lists the settings which the player has ever changed.
const CHOSEN: &str = "chosen";

impl Store {
    /// Reads the settings. A field that makes no sense gets its default, and the player is told.
    pub fn load_settings(&mut self) -> Settings {
        let mut stored = self
            .attempt(|store| store.documents.read(SETTINGS, documents::decode))
            .flatten()
            .unwrap_or_default();
        // A file from before there were ways to play belongs to a player who has been racing.
        let has_been_racing = !stored.is_empty() && !stored.contains_key("versus");
        migrate(&mut stored);

        let (mut settings, refused_fields) = fields::salvage::<Settings>(&stored);
        if !refused_fields.is_empty() {
            let names = Argument::excerpt(&refused_fields.join(", "));
            let problem = phrase!("stored-bad-fields", file = SETTINGS, fields = names);
            self.documents.report(problem);
        }

        if has_been_racing {
            settings.versus.mode = VersusMode::Race;
        }

        self.chosen_settings = chosen_in(&stored);
        self.saved_settings = settings.clone();
        self.settings = settings.clone();
        settings
    }

    /// Has the settings written with the next save.
    pub fn set_settings(&mut self, settings: &Settings) {
        if self.settings == *settings {
            return;
        }
        let before = fields::of(&self.settings);
        for (name, value) in fields::of(settings) {
            if before.get(&name) != Some(&value) {
                self.chosen_settings.insert(name);
            }
        }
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
        migrate(&mut stored);
        fields::apply_changes(&mut stored, &before, &after);
        self.chosen_settings.extend(chosen_in(&stored));
        stored.insert(
            CHOSEN.to_owned(),
            Value::from_iter(self.chosen_settings.clone()),
        );

        let text = documents::encode(stored);
        self.write_making_room(SETTINGS, &text)?;
        self.saved_settings = self.settings.clone();
        Ok(())
    }

    /// Returns the settings as their file would hold them.
    pub(super) fn settings_for_export(&self, settings: &Settings) -> Fields {
        let mut exported = fields::of(settings);
        let chosen = Value::from_iter(self.chosen_settings.clone());
        exported.insert(CHOSEN.to_owned(), chosen);
        exported
    }

    /// Takes over each of an export's settings that the player has never chosen, even to go back to
    /// its default. Returns how many changed.
    pub(super) fn import_settings(&self, settings: &mut Settings, mut theirs: Fields) -> usize {
        migrate(&mut theirs);
        let (their_settings, _refused) = fields::salvage::<Settings>(&theirs);
        let defaults = fields::of(&Settings::default());
        let mut ours = fields::of(settings);

        let mut changed = 0;
        for (name, value) in fields::of(&their_settings) {
            // Earlier releases kept no list of what was chosen.
            let is_chosen =
                self.chosen_settings.contains(&name) || ours.get(&name) != defaults.get(&name);
            if !is_chosen && ours.get(&name) != Some(&value) {
                ours.insert(name, value);
                changed += 1;
            }
        }

        let (merged, _refused) = fields::salvage(&ours);
        *settings = merged;
        changed
    }
}

/// Reads the names of the settings that the player has chosen.
fn chosen_in(stored: &Fields) -> BTreeSet<String> {
    let list = stored.get(CHOSEN).cloned().unwrap_or_default();
    serde_json::from_value(list).unwrap_or_default()
}

/// Brings the settings of an earlier release up to date.
fn migrate(stored: &mut Fields) {
    separate_own_name(stored);
    // The default theme used to be stored by its name, as if the player had chosen it.
    if stored.get("theme") == Some(&THEMES[0].into()) && !chosen_in(stored).contains("theme") {
        stored.insert("theme".to_owned(), Value::Null);
    }
}

/// Moves the player's own name out of the first row of the lineup, where earlier releases kept it.
fn separate_own_name(stored: &mut Fields) {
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
