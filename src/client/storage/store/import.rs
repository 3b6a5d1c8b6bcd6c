//! Adding an export to what is stored. An import replaces nothing of the player's, and is whole or refused.

use std::{collections::BTreeMap, io};

use super::{
    SavedDraft, Store,
    export::{Export, is_plain_key},
};
use crate::{
    client::{
        settings::Settings,
        storage::{
            Records, SavedRun,
            batch::Batch,
            documents,
            fields::{self, Fields},
            keys::{self, SCORES, draft_key, numbered, replay_id, replay_key, run_key},
        },
    },
    i18n::{Argument, Phrase, phrase},
    level::Level,
};

/// The scores are read at each change of screen, so they must stay quick to read. This holds over 150,000 rows.
const MAX_SCORES_BYTES: usize = 16 << 20;

/// How many things of each kind an import added.
#[derive(Debug, Default, PartialEq)]
pub struct Imported {
    pub scores: usize,
    pub runs: usize,
    pub levels: usize,
    pub drafts: usize,
    pub replays: usize,
    pub settings: usize,
    /// Whether it raised any stars, daily bests or feats.
    pub has_raised_records: bool,
}

impl Imported {
    /// What to tell the player.
    pub fn report(&self) -> Phrase {
        let counts = [
            ("import-scores", self.scores),
            ("import-runs", self.runs),
            ("import-levels", self.levels),
            ("import-drafts", self.drafts),
            ("import-replays", self.replays),
            ("import-settings", self.settings),
        ];
        let mut added = Vec::new();
        for (id, count) in counts {
            if count > 0 {
                added.push(phrase!(id, count = count));
            }
        }
        if self.has_raised_records {
            added.push("import-records".into());
        }
        if added.is_empty() {
            return "import-nothing-new".into();
        }
        phrase!("data-imported", added = Phrase::list(added, " · "))
    }
}

impl Store {
    /// Adds an export to what is stored, and to `settings`. After an error, nothing has changed.
    pub fn import(&mut self, text: &str, settings: &mut Settings) -> Result<Imported, Phrase> {
        let export: Export = documents::parse(documents::decode(text)?)?;
        let runs: Vec<SavedRun> = export
            .runs
            .into_iter()
            .map(SavedRun::decode)
            .collect::<Result<_, _>>()?;
        if let Some(key) = export.files.keys().find(|key| !is_plain_key(key)) {
            return Err(phrase!("refused-damaged", detail = Argument::excerpt(key)));
        }

        self.save();
        let _lock = self.backend().lock().map_err(no_room)?;
        let mut scores_document = self.read_scores()?;
        let mut merged = self.records.clone();
        let pushed_out = merged.merge(export.scores);
        scores_document.extend(fields::of(&merged));
        let scores_text = documents::encode(scores_document);
        if scores_text.len() > MAX_SCORES_BYTES {
            return Err(phrase!(
                "import-too-many-scores",
                mib = MAX_SCORES_BYTES >> 20
            ));
        }

        let mut imported = Imported::default();
        let mut batch = Batch::new(self.backend());
        let level_keys = self
            .import_levels(&mut batch, &export.files, &mut imported)
            .map_err(no_room)?;
        import_drafts(&mut batch, &export.files, &level_keys, &mut imported).map_err(no_room)?;
        self.import_runs(&mut batch, &runs, &merged, &mut imported)
            .map_err(no_room)?;
        self.import_replays(&mut batch, &export.files, &merged, &mut imported)
            .map_err(no_room)?;
        // Last, so that a kill leaves no row without its replay.
        batch.write(SCORES, &scores_text).map_err(no_room)?;
        batch.commit();

        imported.has_raised_records = merged.stars != self.records.stars
            || merged.daily != self.records.daily
            || merged.feats != self.records.feats
            || merged.mixes != self.records.mixes;
        self.records = merged;
        self.remove_replays(&pushed_out);
        imported.settings = import_settings(settings, &export.settings);
        Ok(imported)
    }

    /// Adds the levels and the replays that were saved by hand. Returns the key that each now has, by its old one.
    fn import_levels(
        &self,
        batch: &mut Batch,
        files: &BTreeMap<String, String>,
        imported: &mut Imported,
    ) -> io::Result<BTreeMap<String, String>> {
        let mut new_keys = BTreeMap::new();
        for (key, text) in files {
            let is_level = keys::is_in(keys::LEVELS, key);
            if !is_level && !keys::is_in(keys::SAVED_REPLAYS, key) {
                continue;
            }
            if batch
                .read(key)
                .is_ok_and(|stored| stored.as_ref() == Some(text))
            {
                continue;
            }
            for new_key in numbered(&self.backend().safe_key(key)) {
                let text = with_same_level_name(key, &new_key, text);
                match batch.read(&new_key)? {
                    Some(stored) if stored != text => continue,
                    Some(_) => {}
                    None => {
                        batch.write(&new_key, &text)?;
                        if is_level {
                            imported.levels += 1;
                        } else {
                            imported.replays += 1;
                        }
                    }
                }
                new_keys.insert(key.clone(), new_key);
                break;
            }
        }
        Ok(new_keys)
    }

    /// Of two copies of a run, the one that got further is kept.
    fn import_runs(
        &self,
        batch: &mut Batch,
        runs: &[SavedRun],
        merged: &Records,
        imported: &mut Imported,
    ) -> io::Result<()> {
        for run in runs {
            let is_further = self
                .stored_run(run.id)
                .is_none_or(|ours| run.is_further_than(&ours));
            let is_over = merged.has_outrun(run) || merged.is_entered_from(run);
            if is_further
                && !is_over
                && let Ok(fields) = run.encode()
            {
                batch.write(&run_key(run.id), &documents::encode(fields))?;
                imported.runs += 1;
            }
        }
        Ok(())
    }

    /// Gives each row of the `merged` tables the replay of the copy that it came from.
    fn import_replays(
        &self,
        batch: &mut Batch,
        files: &BTreeMap<String, String>,
        merged: &Records,
        imported: &mut Imported,
    ) -> io::Result<()> {
        let our_rows = self.records.entries_by_id();
        for (id, entry) in merged.entries_by_id() {
            let is_new = our_rows.get(&id) != Some(&entry);
            imported.scores += usize::from(is_new);
            if let Some(text) = files.get(&replay_key(id))
                && (is_new || self.replay_of(entry).is_none())
            {
                batch.write(&replay_key(id), text)?;
                imported.replays += 1;
            }
        }
        // Such as the latest game, of which ours is the one to keep.
        for (key, text) in files {
            if keys::is_in(keys::REPLAYS, key) && replay_id(key).is_none() {
                let key = self.backend().safe_key(key);
                if batch.read(&key)?.is_none() {
                    batch.write(&key, text)?;
                    imported.replays += 1;
                }
            }
        }
        Ok(())
    }
}

/// A draft whose id is taken by a different one gets the next id that is free.
fn import_drafts(
    batch: &mut Batch,
    files: &BTreeMap<String, String>,
    level_keys: &BTreeMap<String, String>,
    imported: &mut Imported,
) -> io::Result<()> {
    for (key, text) in files {
        if !keys::is_in(keys::DRAFTS, key) {
            continue;
        }
        let Some(mut draft) = SavedDraft::decode(key, text) else {
            // A newer version may understand it.
            if batch.read(key)?.is_none() {
                batch.write(key, text)?;
                imported.drafts += 1;
            }
            continue;
        };
        if let Some(original) = &mut draft.original
            && let Some(new_key) = level_keys.get(&original.key)
        {
            original.key.clone_from(new_key);
        }
        loop {
            let key = draft_key(draft.id);
            match batch.read(&key)? {
                Some(stored) if SavedDraft::decode(&key, &stored).as_ref() == Some(&draft) => break,
                Some(_) => draft.id = draft.id.wrapping_add(1),
                None => {
                    batch.write(&key, &draft.text())?;
                    imported.drafts += 1;
                    break;
                }
            }
        }
    }
    Ok(())
}

/// Takes over each setting that the player has left at its default. Returns how many changed.
fn import_settings(settings: &mut Settings, theirs: &Fields) -> usize {
    let defaults = fields::of(&Settings::default());
    let theirs = fields::of(&fields::salvage::<Settings>(theirs).0);
    let mut ours = fields::of(settings);
    let mut changed = 0;
    for (name, value) in theirs {
        if ours.get(&name) == defaults.get(&name) && ours.get(&name) != Some(&value) {
            ours.insert(name, value);
            changed += 1;
        }
    }
    *settings = fields::salvage(&ours).0;
    changed
}

/// A level without a `name` is called after its file, and its scores are filed under that name.
/// So if the file has to take another name, the old one is written into it.
fn with_same_level_name(old_key: &str, new_key: &str, text: &str) -> String {
    if old_key != new_key
        && let (Ok(old), Ok(new)) = (Level::open(old_key, text), Level::open(new_key, text))
        && old.level.name != new.level.name
    {
        let named = format!(
            "name = {}\n{text}",
            serde_json::Value::from(old.level.name.as_str())
        );
        if Level::open(new_key, &named).is_ok_and(|opened| opened.level == old.level) {
            return named;
        }
    }
    text.to_owned()
}

fn no_room(error: io::Error) -> Phrase {
    phrase!("import-failed", detail = error.kind().to_string())
}
