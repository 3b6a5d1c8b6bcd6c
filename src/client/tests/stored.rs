//! What the tests read from a player's data folder, and how they make it fail.

use std::fs;

use serde_json::Value;

use super::*;
use crate::client::storage::Store;

impl Player {
    /// The data folder as the next launch would find it.
    pub(super) fn on_disk(&self) -> Store {
        Store::new(Folder::open(Some(self.folder.path().to_owned())))
    }

    /// The scores in a level's stored table.
    pub(super) fn scores_on(&self, level: &Level) -> Vec<u64> {
        let (records, _) = self.on_disk().load_progress();
        records
            .table(&level.id())
            .iter()
            .map(|entry| entry.score)
            .collect()
    }

    /// The level's name and the score of each stored run that can be continued.
    pub(super) fn saved_runs(&self) -> Vec<(String, u64)> {
        let (_, runs) = self.on_disk().load_progress();
        runs.into_iter()
            .map(|run| (run.replay.level.name, run.replay.result.score))
            .collect()
    }

    pub(super) fn edit_json(&self, file: &str, change: impl FnOnce(&mut Value)) {
        let mut document = serde_json::from_slice(&fs::read(self.path(file)).unwrap()).unwrap();
        change(&mut document);
        fs::write(self.path(file), document.to_string()).unwrap();
    }

    /// Makes every write fail, or work again. A folder cannot be locked as a file.
    pub(super) fn set_disk_broken(&mut self, is_broken: bool) -> &mut Self {
        _ = fs::remove_file(self.path("lock"));
        _ = fs::remove_dir(self.path("lock"));
        if is_broken {
            fs::create_dir(self.path("lock")).unwrap();
        }
        self
    }

    /// Presses Esc until the welcome screen shows.
    pub(super) fn go_home(&mut self) -> &mut Self {
        for _ in 0..10 {
            if self.frame(200).frame(200).frame(200).page() == "Welcome" {
                return self;
            }
            self.keys(&[Escape]);
        }
        panic!("Esc leads no further than {}", self.page());
    }

    /// Exports through the menus, and returns the file's text.
    pub(super) fn export(&mut self) -> String {
        self.go_home()
            .click("Settings")
            .click("Your data")
            .click("Export");
        match self
            .requests
            .iter()
            .rfind(|request| matches!(request, Request::SaveFile { .. }))
        {
            Some(Request::SaveFile { text, .. }) => text.clone(),
            _ => panic!("nothing was exported"),
        }
    }

    pub(super) fn import(&mut self, export: &str) -> &mut Self {
        self.drop_file("mine.snakedata", export, false)
    }

    /// Pauses a running game, and ends it from the pause card.
    pub(super) fn end_game(&mut self) -> &mut Self {
        self.keys(&[Escape]).click("End game")
    }
}
