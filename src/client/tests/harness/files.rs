//! The player's data folder, and the files and links that come and go.

use std::{fs, path::PathBuf};

use super::*;
use crate::client::{
    platform::FileOpened,
    storage::{Folder, Records, SharedStore, Store},
};

/// The data folder.
impl Player {
    /// The path of a file in the data folder.
    pub fn path(&self, file: &str) -> PathBuf {
        self.folder.path().join(file)
    }

    /// The scores, stars and days that the app has in memory.
    pub fn records(&self) -> &Records {
        self.app.world().resource()
    }

    /// The app's own store, with whatever it has not been able to write yet.
    pub fn store(&self) -> &SharedStore {
        self.app.world().resource()
    }

    /// The data folder as the next launch would find it.
    pub fn on_disk(&self) -> Store {
        Store::new(Folder::open(Some(self.folder.path().to_owned())))
    }

    /// A JSON file of the data folder, or `null` if there is none.
    pub fn stored_json(&self, file: &str) -> Value {
        match fs::read(self.path(file)) {
            Ok(bytes) => serde_json::from_slice(&bytes).unwrap(),
            Err(_) => Value::Null,
        }
    }

    /// Changes a JSON file of the data folder behind the app's back.
    pub fn edit_json(&self, file: &str, change: impl FnOnce(&mut Value)) {
        let mut document = self.stored_json(file);
        assert!(!document.is_null(), "there is no {file}");
        change(&mut document);
        fs::write(self.path(file), document.to_string()).unwrap();
    }

    /// The scores in a level's table, as the next launch would find them.
    pub fn scores_on(&self, level: &Level) -> Vec<u64> {
        let (records, _) = self.on_disk().load_progress();
        records
            .table(&TableId::usual(level))
            .iter()
            .map(|entry| entry.score)
            .collect()
    }

    /// The scores in the [`corridor`]'s table, exactly as the file has them.
    pub fn corridor_scores_in_file(&self) -> Vec<u64> {
        let scores = self.stored_json("scores.json");
        let Some(table) = scores["tables"][corridor().id()].as_array() else {
            return Vec::new();
        };
        table
            .iter()
            .map(|row| row["score"].as_u64().unwrap())
            .collect()
    }

    /// The level's name and the score of each stored run that can be continued.
    pub fn saved_runs(&self) -> Vec<(String, u64)> {
        let (_, runs) = self.on_disk().load_progress();
        runs.into_iter()
            .map(|run| (run.replay.level.name, run.replay.result.score))
            .collect()
    }

    /// Makes every write fail, or work again, by putting a folder where the lock file belongs.
    pub fn set_disk_broken(&mut self, is_broken: bool) -> &mut Self {
        let lock = self.path("lock");
        if lock.is_dir() {
            fs::remove_dir(&lock).unwrap();
        } else if lock.exists() {
            fs::remove_file(&lock).unwrap();
        }
        if is_broken {
            fs::create_dir(&lock).unwrap();
        }
        self
    }

    /// Writes a file into the library's folder, as the player might by hand.
    pub fn put_in_library(&mut self, name: &str, text: &str) -> &mut Self {
        fs::create_dir_all(self.path("levels")).unwrap();
        fs::write(self.path("levels").join(name), text).unwrap();
        self
    }

    /// The levels of the library, without its broken files.
    pub fn library(&self) -> Vec<Level> {
        let files = self.store().lock().levels();
        files
            .into_iter()
            .filter_map(|file| file.level.ok())
            .collect()
    }
}

/// A file as it arrives when it is dropped on a browser's page.
pub fn dropped_file(name: &str, text: &str) -> FileOpened {
    FileOpened {
        name: name.to_owned(),
        text: Ok(text.to_owned()),
        path: None,
        is_link: false,
    }
}

/// The same file as it arrives in a link.
pub fn linked_file(name: &str, text: &str) -> FileOpened {
    FileOpened {
        is_link: true,
        ..dropped_file(name, text)
    }
}

/// Files and links.
impl Player {
    /// Hands the app a file, and gives it three frames to open that.
    pub fn open(&mut self, file: FileOpened) -> &mut Self {
        self.world().write_message(file);
        self.wait(3 * FRAME_MS)
    }

    pub fn drop_file(&mut self, name: &str, text: &str) -> &mut Self {
        self.open(dropped_file(name, text))
    }

    pub fn open_level_link(&mut self, level: &Level) -> &mut Self {
        self.open(linked_file("link.toml", &level.to_toml()))
    }

    pub fn open_replay_link(&mut self, replay: &Replay) -> &mut Self {
        self.open(linked_file("link.replay", &replay.encode().unwrap()))
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.open(FileOpened::pasted(text).unwrap())
    }

    /// The name and the text of the last file that the app asked to save.
    #[track_caller]
    pub fn saved_file(&self) -> (String, String) {
        for request in self.requests.iter().rev() {
            if let Request::SaveFile { name, text, .. } = request {
                return (name.clone(), text.clone());
            }
        }
        panic!("no file was saved");
    }

    /// The line and the link that the app last asked to share, as one message.
    #[track_caller]
    pub fn shared_message(&self) -> String {
        for request in self.requests.iter().rev() {
            if let Request::Share { text, link } = request {
                return format!("{text} {link}");
            }
        }
        panic!("nothing was shared");
    }

    /// The link or code that the app last asked to have copied.
    #[track_caller]
    pub fn copied_code(&self) -> String {
        for request in self.requests.iter().rev() {
            if let Request::Copy { text, .. } = request {
                return text.clone();
            }
        }
        panic!("no link was copied");
    }

    /// Whether the app has told the terminal or the console of a problem.
    pub fn has_printed_a_problem(&self) -> bool {
        self.requests
            .iter()
            .any(|request| matches!(request, Request::PrintProblem(_)))
    }
}

/// The Your data page.
impl Player {
    #[track_caller]
    pub fn go_to_your_data(&mut self) -> &mut Self {
        self.go_home().click("Settings").click("Your data")
    }

    /// Exports through the menus, and returns the file's text.
    #[track_caller]
    pub fn export(&mut self) -> String {
        let (_, text) = self.go_to_your_data().click("Export").saved_file();
        text
    }

    pub fn import(&mut self, export: &str) -> &mut Self {
        self.drop_file("mine.snakedata", export)
    }

    #[track_caller]
    pub fn clear_scores(&mut self) -> &mut Self {
        self.go_to_your_data()
            .click("Clear scores…")
            .click("Clear them")
    }
}
