//! The command line: its arguments, and the commands that need no window.

mod bot;
mod check;
mod failure;
mod solve;
mod verify;
mod window;

use std::{
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::{Args, Parser, Subcommand};

use self::failure::Failure;
use crate::{
    game::{random_seed, twists::Twists},
    level::{Level, built_in, twisting},
    platform::files,
    replay::Replay,
    words::{Language, Phrase, phrase},
};

/// The classic game. With no command, opens the window.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, after_help = EXIT_STATUS)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    game: GameArguments,
    /// Keep scores, settings and replays here instead of in the system's data folder
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// en, zh-Hans or zh-Hant [default: from the settings, else the system's]
    #[arg(long, value_parser = language)]
    lang: Option<Language>,
    /// A level to play, a replay to watch, or exported data to import
    #[arg(conflicts_with = "level")]
    file: Option<PathBuf>,
}

const DEFAULT_LEVEL: &str = "classic";
const EXIT_STATUS: &str = "Exit status: 0 done, 1 a file was refused or did not verify, 2 wrong usage.";

#[derive(Subcommand)]
enum Command {
    /// Let a program play: prints the state, then runs one tick for each line of presses (U D L R + - or .)
    Bot {
        #[command(flatten)]
        game: GameArguments,
        /// How many snakes play; each input line holds one word for each
        #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=8))]
        snakes: u8,
        /// Write a replay of the game, finished or not
        #[arg(long, value_name = "FILE")]
        record: Option<PathBuf>,
    },
    /// Say of each level file that it is fine, or why it is not
    #[command(after_help = format!("A level's keys: {}", crate::level::key_names()))]
    Check {
        #[arg(value_name = "FILE", required = true)]
        files: Vec<PathBuf>,
    },
    /// Let the autopilot play, and print one summary line a game
    Solve {
        #[command(flatten)]
        game: GameArguments,
        /// How many games to play, on consecutive seeds
        #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
        games: u64,
        /// Write a replay of the last game
        #[arg(long, value_name = "FILE")]
        record: Option<PathBuf>,
    },
    /// Re-run a replay and print its summary line; fails if the file claims another result
    Verify { file: PathBuf },
}

#[derive(Args)]
struct GameArguments {
    /// arcade, classic, steady, pocket, sprint, zen, maze-01 to maze-30, twist-01 to twist-24, an arena, or a level file
    #[arg(long)]
    level: Option<PathBuf>,
    /// Decides where food appears [default: random, or in the window a maze's own]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    #[arg(help = format!("Adds a twist to the level, and can be repeated: {}", twisting::names()))]
    twist: Vec<String>,
}

impl GameArguments {
    fn twists(&self) -> Result<Twists, Failure> {
        twisting::parse(&self.twist).map_err(Failure::usage)
    }

    fn twisted(&self, level: &Level) -> Result<Level, Failure> {
        level.twisted(self.twists()?).map_err(Failure::usage)
    }

    fn level(&self) -> Result<Level, Failure> {
        self.twisted(&self.plain_level()?)
    }

    fn plain_level(&self) -> Result<Level, Phrase> {
        let path = self.level.as_deref().unwrap_or(Path::new(DEFAULT_LEVEL));
        if let Some(level) = path.to_str().and_then(built_in::find) {
            return Ok(level);
        }
        if path.extension().is_none() && !path.exists() {
            return Err(built_in::unknown(&path.to_string_lossy()));
        }
        let opened = files::read_level(path)?;
        opened.warnings.iter().for_each(|warning| files::complain(format_args!("{}: {warning}", path.display())));
        Ok(opened.level)
    }

    fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(random_seed)
    }
}

fn language(tag: &str) -> Result<Language, &'static str> {
    Language::from_tag(tag).ok_or("expected en, zh-Hans or zh-Hant")
}

pub fn run() -> ExitCode {
    let arguments = Arguments::parse();
    let done = match &arguments.command {
        None => window::open(&arguments),
        Some(Command::Bot { game, snakes, record }) => bot::play(game, usize::from(*snakes), record.as_deref()),
        Some(Command::Check { files }) => check::report(files),
        Some(Command::Solve { game, games, record }) => solve::play(game, *games, record.as_deref()),
        Some(Command::Verify { file }) => verify::rerun(file),
    };
    done.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn write_replay(path: &Path, replay: &Replay) -> Result<(), Phrase> {
    let refuse = |cause: Phrase| phrase!("refused-file", file = path.display().to_string(), cause = cause);
    let text = replay.encode().map_err(refuse)?;
    std::fs::write(path, text).map_err(|error| refuse(phrase!("cannot-write", detail = error.to_string())))
}
