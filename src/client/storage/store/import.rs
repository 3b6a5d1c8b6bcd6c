//! Adding an export to what is stored. An import replaces nothing of the player's, and is whole or
//! refused.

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
            documents, fields,
            keys::{self, SCORES, draft_key, numbered, replay_id, replay_key, run_key},
        },
    },
    i18n::{Argument, Phrase, phrase},
    level::Level,
    replay::Replay,
};

/// The most that an import may make the scores, which is over 150,000 rows.
/// They are read at each change of screen, so they must stay quick to read.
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
    /// Whether it raised any stars, crowns, daily bests or feats, or unlocked a maze.
    pub has_raised_records: bool,
}

impl Imported {
    /// Makes the message that tells the player what was added.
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
        let mut export: Export = documents::parse(documents::decode(text)?)?;
        let mut runs = Vec::new();
        for fields in export.runs {
            runs.push(SavedRun::decode(fields)?);
        }
        if let Some(key) = export.files.keys().find(|key| !is_plain_key(key)) {
            return Err(phrase!("refused-damaged", detail = Argument::excerpt(key)));
        }

        export.scores.complete_old_entries(|entry| {
            let replay = Replay::decode(export.files.get(&replay_key(entry.id))?).ok()?;
            entry.ends_like(&replay).then_some(replay)
        });

        self.save();
        let _lock = self.backend().lock().map_err(import_failed)?;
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

        let mut imported = self
            .write_import(&export.files, &runs, &merged, &scores_text)
            .map_err(import_failed)?;
        imported.has_raised_records = merged.stars != self.records.stars
            || merged.daily != self.records.daily
            || merged.late_daily != self.records.late_daily
            || merged.feats != self.records.feats
            || merged.mixes != self.records.mixes
            || merged.crowns != self.records.crowns
            || merged.skipped != self.records.skipped;
        self.records = merged;
        self.remove_replays(&pushed_out);
        imported.settings = self.import_settings(settings, export.settings);
        Ok(imported)
    }

    /// Writes all of an import, or nothing. `merged` is the records with the export's in them.
    fn write_import(
        &self,
        files: &BTreeMap<String, String>,
        runs: &[SavedRun],
        merged: &Records,
        scores_text: &str,
    ) -> io::Result<Imported> {
        let mut imported = Imported::default();
        let mut batch = Batch::new(self.backend());

        let new_keys = self.import_named_files(&mut batch, files, &mut imported)?;
        import_drafts(&mut batch, files, &new_keys, &mut imported)?;
        self.import_runs(&mut batch, runs, merged, &mut imported)?;
        self.import_replays(&mut batch, files, merged, &mut imported)?;
        // The scores come last, so that a kill leaves no row without its replay.
        batch.write(SCORES, scores_text)?;

        batch.commit();
        Ok(imported)
    }

    /// Adds the levels, and the replays that were saved by hand. Returns the key that each now has,
    /// by its old one.
    fn import_named_files(
        &self,
        batch: &mut Batch,
        files: &BTreeMap<String, String>,
        imported: &mut Imported,
    ) -> io::Result<BTreeMap<String, String>> {
        let mut new_keys = BTreeMap::new();
        for (key, text) in files {
            let count = if keys::is_in(keys::LEVELS, key) {
                &mut imported.levels
            } else if keys::is_in(keys::SAVED_REPLAYS, key) {
                &mut imported.replays
            } else {
                continue;
            };
            if let Ok(Some(stored)) = batch.read(key)
                && stored == *text
            {
                continue;
            }

            // It takes the first key that is free, unless an earlier import has put it under one
            // already.
            for new_key in numbered(&self.backend().safe_key(key)) {
                let text = with_same_level_name(key, &new_key, text);
                let stored = batch.read(&new_key)?;
                if stored.is_none() {
                    batch.write(&new_key, &text)?;
                    *count += 1;
                }
                if stored.is_none() || stored == Some(text) {
                    new_keys.insert(key.clone(), new_key);
                    break;
                }
            }
        }
        Ok(new_keys)
    }

    /// Adds the runs that can be continued. Of two copies of one, that which got further is kept.
    fn import_runs(
        &self,
        batch: &mut Batch,
        runs: &[SavedRun],
        merged: &Records,
        imported: &mut Imported,
    ) -> io::Result<()> {
        for run in runs {
            let is_further = match self.stored_run(run.id) {
                Some(ours) => run.is_further_than(&ours),
                None => true,
            };
            let is_over = merged.has_ended(run) || merged.is_entered_from(run);
            if is_further
                && !is_over
                && let Ok(text) = run.to_text()
            {
                batch.write(&run_key(run.id), &text)?;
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
            if is_new {
                imported.scores += 1;
            }
            if let Some(text) = files.get(&replay_key(id))
                && (is_new || self.replay_of(entry).is_none())
            {
                batch.write(&replay_key(id), text)?;
                imported.replays += 1;
            }
        }

        // Other replays, such as the latest game's, are added only where we have none.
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

/// Adds the drafts. `level_keys` says where the levels that they began as are now.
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
        if add_draft(batch, draft)? {
            imported.drafts += 1;
        }
    }
    Ok(())
}

/// Writes a draft under the first free id from its own on. Returns false if it meets a copy of the
/// draft first.
fn add_draft(batch: &mut Batch, mut draft: SavedDraft) -> io::Result<bool> {
    loop {
        let key = draft_key(draft.id);
        let Some(stored) = batch.read(&key)? else {
            batch.write(&key, &draft.text())?;
            return Ok(true);
        };
        if SavedDraft::decode(&key, &stored).as_ref() == Some(&draft) {
            return Ok(false);
        }
        draft.id = draft.id.wrapping_add(1);
    }
}

/// Returns a level's text for a file with another name, such that the level's own name stays.
///
/// A level without a `name` is called after its file, and its scores are filed under that. So it is
/// written in.
fn with_same_level_name(old_key: &str, new_key: &str, text: &str) -> String {
    if old_key != new_key
        && let Ok(old) = Level::open(old_key, text)
        && let Ok(new) = Level::open(new_key, text)
        && old.level.name != new.level.name
    {
        let quoted_name = serde_json::Value::from(old.level.name.as_str());
        let named = format!("name = {quoted_name}\n{text}");
        if Level::open(new_key, &named).is_ok_and(|opened| opened.level == old.level) {
            return named;
        }
    }
    text.to_owned()
}

fn import_failed(error: io::Error) -> Phrase {
    phrase!("import-failed", detail = error.kind().to_string())
}
