//! The edge of the game. The rest sends [`Request`]s and receives [`FileOpened`]s, and never asks where it runs.

#[cfg(not(target_family = "wasm"))]
pub mod files;

use std::{fs, path::PathBuf};

use bevy::prelude::*;

use chrono::{NaiveDate, Utc};

use crate::{
    level,
    replay::{self, Summary},
    words::Phrase,
};

pub fn plugin(app: &mut App) {
    app.add_message::<Request>().add_message::<FileOpened>().init_resource::<Host>();
    app.insert_resource(Today(Utc::now().date_naive()));
}

/// The date in UTC, which decides the daily challenge.
#[derive(Resource, Clone, Copy, PartialEq, Deref)]
pub struct Today(pub NaiveDate);

pub fn keep_calendar(mut today: ResMut<Today>) {
    today.set_if_neq(Today(Utc::now().date_naive()));
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FileKind {
    Level,
    Replay,
    /// An export of all of a player's data.
    Data,
}

impl FileKind {
    pub fn of(file: &str) -> Self {
        match file.to_ascii_lowercase().rsplit_once('.') {
            Some((_, "replay")) => Self::Replay,
            Some((_, "snakedata")) => Self::Data,
            _ => Self::Level,
        }
    }

    pub fn max_bytes(self) -> usize {
        match self {
            Self::Level => level::MAX_FILE_BYTES,
            Self::Replay => replay::MAX_FILE_BYTES,
            Self::Data => 256 << 20,
        }
    }
}

/// What the surroundings are like.
#[derive(Resource, Default)]
pub struct Host {
    pub is_browser: bool,
    pub has_touch: bool,
    /// Only a key being pressed shows that a touch screen has a keyboard too.
    pub has_seen_keys: bool,
    pub prefers_reduced_motion: bool,
    /// Where a player's own levels are looked for.
    pub level_folder: Option<PathBuf>,
}

impl Host {
    pub fn lacks_keyboard(&self) -> bool {
        self.has_touch && !self.has_seen_keys
    }

    pub fn level_files(&self) -> Vec<PathBuf> {
        let Some(folder) = &self.level_folder else { return Vec::new() };
        // Made now so that the player finds the folder that the screen names. If that fails, the list is empty.
        _ = fs::create_dir_all(folder);
        let is_level = |path: &PathBuf| {
            path.extension()
                .is_some_and(|found| level::EXTENSIONS.iter().any(|known| found.eq_ignore_ascii_case(known)))
        };
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).filter(is_level).collect();
        paths.sort();
        paths
    }
}

// Each platform leaves the requests that make no sense there unread.
#[allow(dead_code)]
#[derive(Message, Clone, Debug)]
pub enum Request {
    PrintSummary(Summary),
    /// For the terminal or the console.
    PrintProblem(Phrase),
    /// For screen readers.
    Announce(String),
    /// The focused control in words, and how many controls Tab has left to visit on either side of it.
    Focus {
        description: String,
        before: usize,
        after: usize,
    },
    SaveFile {
        kind: FileKind,
        name: String,
        text: String,
    },
    CopyLink {
        fragment: String,
    },
    /// A browser adds the site's address.
    CopyText(String),
    /// The link that opened the page has served its purpose, and a reload should not open it again.
    ForgetLink,
    /// Whether the browser's Back button has somewhere to go within the game.
    AllowBack(bool),
    ChooseFile,
    OpenFile(PathBuf),
}

/// A file from outside: untrusted, and not yet parsed.
#[derive(Message, Clone, Debug)]
pub struct FileOpened {
    pub name: String,
    pub text: Result<String, Phrase>,
    /// Where it can be read again.
    pub path: Option<PathBuf>,
    pub is_link: bool,
}
