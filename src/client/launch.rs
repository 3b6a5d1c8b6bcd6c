//! What the command line, or the page's address, asked for.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::{
    client::platform::FileOpened,
    game::twists::Twists,
    i18n::Language,
    level::Level,
    net::{Invite, ServerAddress},
    replay::Replay,
    versus::Player,
};

/// The choices that hold from the start of the program to its end.
#[derive(Resource, Default)]
pub struct Launch {
    pub opening: Opening,
    /// The seed of every game, in place of a random one.
    pub seed: Option<u64>,
    /// The language, in place of the one in the settings.
    pub language: Option<Language>,
    /// The command line's twists. They go on its level, also when that is reloaded, or else on the
    /// chosen mode.
    pub twists: Twists,
    /// What Play starts in place of the chosen mode, when the address names a level.
    pub level: Option<Level>,
    /// The commands that start bots.
    pub bots: Vec<String>,
    /// The server for online play, in place of the one in the settings.
    pub server: Option<ServerAddress>,
    /// Whether the game hosts a room from the start, and prints its link.
    pub hosts: bool,
}

/// What the window shows first.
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
    /// A bot alone, or a match whose players the command line has named.
    Seated {
        level: Level,
        players: Vec<Player>,
    },
    /// A replay that has been verified.
    Replay(Box<Replay>),
    /// An export, a link, or a replay that takes too long to verify before there is a window.
    File(FileOpened),
    Room(Invite),
}
