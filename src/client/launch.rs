//! What the command line, or the page's address, asked for.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::{
    client::platform::FileOpened, game::twists::Twists, i18n::Language, level::Level,
    replay::Replay, versus::Player,
};

#[derive(Resource, Default)]
pub struct Launch {
    pub opening: Opening,
    pub seed: Option<u64>,
    pub language: Option<Language>,
    /// From the command line: for its level, also when that is reloaded, or else for the chosen mode.
    pub twists: Twists,
    /// What Play starts in place of the chosen mode, when the address names a level.
    pub level: Option<Level>,
    /// The commands that start bots.
    pub bots: Vec<String>,
}

#[derive(Default)]
#[cfg_attr(
    target_family = "wasm",
    expect(dead_code, reason = "a page's files arrive after the launch")
)]
pub enum Opening {
    #[default]
    Welcome,
    Level {
        level: Level,
        file: Option<PathBuf>,
    },
    /// A bot alone, or a match with bots in it.
    Seated {
        level: Level,
        players: Vec<Player>,
    },
    /// One that has been verified.
    Replay(Replay),
    /// An export, a link, or a replay that takes too long to verify before there is a window.
    File(FileOpened),
}
