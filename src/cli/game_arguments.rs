//! The options that choose a game: `--level`, `--seed` and `--twist`.

use std::path::{Path, PathBuf};

use chrono::Utc;
use clap::Args;

use super::Failure;
use crate::{
    files::disk,
    game::{random_seed, twists::Twists},
    i18n::Phrase,
    level::{Level, Opened, built_in, daily, twisting},
};

const DEFAULT_SOLO_LEVEL: &str = "classic";

/// The options that the window, `bot` and `solve` share.
#[derive(Args)]
pub(super) struct GameArguments {
    /// arcade, classic, steady, pocket, sprint, zen, maze-01 to maze-30, twist-01 to twist-24, an
    /// arena, battle, daily, daily-YYYY-MM-DD, or a level file
    #[arg(long)]
    pub level: Option<PathBuf>,
    /// Decides where apples appear [default: random, but daily challenges have a fixed seed, and so do
    /// campaign mazes in the window]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub seed: Option<u64>,
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    #[arg(help = format!("Add a twist to the level (can be repeated): {}", twisting::names()))]
    pub twist: Vec<String>,
}

impl GameArguments {
    /// Finds the level for a lone snake, with its twists.
    pub fn level(&self) -> Result<Level, Failure> {
        self.level_or(built_in::named(DEFAULT_SOLO_LEVEL))
    }

    /// Finds the level of `--level` or else takes `usual`, and adds the twists.
    pub fn level_or(&self, usual: Level) -> Result<Level, Failure> {
        let level = match &self.level {
            Some(name_or_path) => find_level(name_or_path)?,
            None => usual,
        };
        self.add_twists(&level)
    }

    pub fn twists(&self) -> Result<Twists, Failure> {
        twisting::parse(&self.twist).map_err(Failure::usage)
    }

    /// Returns the level with the twists of `--twist` besides its own.
    pub fn add_twists(&self, level: &Level) -> Result<Level, Failure> {
        level.twisted(self.twists()?).map_err(Failure::usage)
    }

    /// The seed of the first game.
    pub fn seed(&self, level: &Level) -> u64 {
        self.seed.or(level.daily_seed()).unwrap_or_else(random_seed)
    }
}

/// Finds a built-in level, a daily challenge or a file, in that order.
fn find_level(name_or_path: &Path) -> Result<Level, Phrase> {
    let name = name_or_path.to_string_lossy();
    if let Some(level) = built_in::find(&name) {
        return Ok(level);
    }

    let looks_like_file = name_or_path.extension().is_some() || name_or_path.is_file();
    if !looks_like_file {
        if let Some(level) = daily::find(&name, Utc::now().date_naive()) {
            return Ok(level);
        }
        if !name_or_path.exists() {
            return Err(built_in::unknown(&name));
        }
    }

    let opened = disk::read_level(name_or_path)?;
    print_warnings(name_or_path, &opened);
    Ok(opened.level)
}

/// Prints what a level file's author may not have meant.
pub(super) fn print_warnings(path: &Path, opened: &Opened) {
    for warning in &opened.warnings {
        disk::print_error(format_args!("{}: {warning}", path.display()));
    }
}
