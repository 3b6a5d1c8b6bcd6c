//! Carrying a level's scores along when it gets another id, but still plays the same.
//!
//! A level's name and par are part of its id, and so of where its scores are filed.

use super::Store;
use crate::{
    client::storage::keys::replay_key,
    i18n::Phrase,
    level::{Level, custom},
    replay::Replay,
};

impl Replay {
    /// The same game on a level that plays like its own, but may have another name, author or par.
    pub fn moved_to(mut self, level: &Level) -> Self {
        self.level = level.clone();
        self.result.level.clone_from(&level.name);
        self
    }
}

impl Store {
    /// Has the scores of `old` follow `new`, which has replaced it in the library, if they should.
    pub(super) fn note_renaming(&mut self, old: Level, new: &Level) {
        if old.id() != new.id() && old.plays_like(new) && !self.can_still_be_played(&old) {
            self.unsaved_renamings.push((old, new.clone()));
        }
    }

    /// Writes the renamings that wait, oldest first, once the levels themselves are stored.
    pub(super) fn write_renamings(&mut self) -> Result<(), Phrase> {
        if !self.unsaved_files.is_empty() {
            return Ok(());
        }
        while let Some((old, new)) = self.unsaved_renamings.first().cloned() {
            self.carry_scores(&old, &new)?;
            self.unsaved_renamings.remove(0);
        }
        Ok(())
    }

    /// Files the scores, replays and saved runs of `old` under `new`.
    fn carry_scores(&mut self, old: &Level, new: &Level) -> Result<(), Phrase> {
        let old_id = old.id();
        let new_id = new.id();
        let runs = self.open_runs();
        let _lock = self.lock_backend()?;
        self.read_scores()?;
        let records = self.records.clone();

        for entry in records.entries_on(&old_id) {
            if let Some(replay) = self.replay_of(entry) {
                self.write_replay(&replay_key(entry.id), &replay.moved_to(new))?;
            }
        }
        for mut run in runs {
            if run.replay.level.id() == old_id {
                run.replay = run.replay.moved_to(new);
                self.write_run(&run)?;
            }
        }
        self.change_records(|records| records.move_level(&old_id, &new_id))
    }

    /// Whether a level is still there to own its scores: in the game itself, or in another file.
    fn can_still_be_played(&self, level: &Level) -> bool {
        if !level.is_player_made() || level.name == custom::NAME {
            return true;
        }
        let id = level.id();
        self.levels().into_iter().any(|file| match file.level {
            // The name is quicker to compare than the id is to work out.
            Ok(other) => other.name == level.name && other.id() == id,
            Err(_) => false,
        })
    }
}
