//! The edge of the game. The rest sends [`Request`]s and receives [`Arrival`]s, and never asks where it runs.
//!
//! A platform brackets the frame, so it needs no order among the game's systems: things come in during `First` and go
//! out during `Last`.

#[cfg(target_family = "wasm")]
pub mod browser;
#[cfg(not(target_family = "wasm"))]
pub mod desktop;
#[cfg(not(target_family = "wasm"))]
pub mod files;
#[cfg(not(target_family = "wasm"))]
pub mod level_files;
#[cfg(not(target_family = "wasm"))]
mod startup_failure;

use std::path::PathBuf;

use bevy::prelude::*;

use crate::{
    replay::{Link, Summary},
    words::Phrase,
};

pub fn plugin(app: &mut App) {
    app.add_message::<Request>().add_message::<Arrival>().init_resource::<Host>();
}

/// What the surroundings are like.
#[derive(Resource, Default)]
pub struct Host {
    pub is_browser: bool,
    pub has_touch: bool,
    pub prefers_reduced_motion: bool,
    /// Where a player's own levels are looked for, and the files that were found there.
    pub level_folder: Option<PathBuf>,
    pub level_files: Vec<PathBuf>,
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
    SaveFile {
        kind: Link,
        name: String,
        text: String,
    },
    CopyLink {
        fragment: String,
    },
    ChooseFile,
    ListLevelFiles,
    OpenFile(PathBuf),
}

/// A level or a replay from outside: untrusted, and not yet parsed.
#[derive(Message, Clone, Debug)]
pub struct Arrival {
    pub name: String,
    pub text: Result<String, Phrase>,
    /// Where it can be read again.
    pub path: Option<PathBuf>,
    pub is_link: bool,
}
