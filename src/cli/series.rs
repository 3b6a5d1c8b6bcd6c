//! The options for playing games in a row: `--games`, `--max-ticks` and `--record`.

use std::path::PathBuf;

use clap::Args;

use crate::{
    files::disk,
    game::Game,
    i18n::{Phrase, phrase},
    level::Level,
    replay::Replay,
};

/// The options that `bot` and `solve` share.
#[derive(Args)]
pub(super) struct Series {
    /// How many games to play, on consecutive seeds
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// End a game as `quit` after this many ticks
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    max_ticks: Option<u64>,
    /// Write a replay of the last game, finished or not
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

impl Series {
    /// The seed of each game.
    pub fn seeds(&self, first: u64) -> impl Iterator<Item = u64> {
        (0..self.games).map(move |index| first.wrapping_add(index))
    }

    /// How many games are to be played.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// Whether `--max-ticks` allows the game another tick.
    pub fn has_time(&self, game: &Game) -> bool {
        match self.max_ticks {
            Some(limit) => game.view().progress().ticks < limit,
            None => true,
        }
    }

    /// Writes a replay of the game, if `--record` asks for one.
    pub fn record(&self, game: &Game, level: &Level, seed: u64) -> Result<(), Phrase> {
        let Some(path) = &self.record else {
            return Ok(());
        };
        let text = Replay::record(&game.world, level, seed)
            .encode()
            .map_err(|cause| disk::refusal(path, cause))?;
        std::fs::write(path, text).map_err(|error| {
            disk::refusal(path, phrase!("cannot-write", detail = error.to_string()))
        })
    }
}
