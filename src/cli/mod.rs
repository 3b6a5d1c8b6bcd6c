//! The command line: its arguments, and the commands that need no window.

mod bot;
mod check;
mod failure;
#[cfg(feature = "window")]
mod link;
mod solve;
mod verify;
#[cfg(feature = "window")]
mod window;

use std::{
    path::{Path, PathBuf},
    process::ExitCode,
};

use chrono::Utc;
use clap::{Args, Parser, Subcommand};

use self::failure::Failure;
use crate::{
    files::disk,
    game::{Game, random_seed, twists::Twists},
    i18n::{Language, Phrase, phrase},
    level::{Level, built_in, daily, twisting},
    pilot::Skill,
    replay::Replay,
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
    /// Seats a program, which speaks as with `snake bot`, and can be repeated
    #[arg(long, value_name = "COMMAND", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    bot: Vec<String>,
    /// Seats a rival after the bots, and can be repeated
    #[arg(
        long,
        value_name = "SKILL",
        value_enum,
        ignore_case = true,
        requires = "bot"
    )]
    rival: Vec<Skill>,
    /// A level to play, a replay to watch, exported data to import, or a shared link or code
    #[arg(conflicts_with = "level")]
    file: Option<PathBuf>,
}

const DEFAULT_LEVEL: &str = "classic";
const EXIT_STATUS: &str =
    "Exit status: 0 done, 1 a file was refused or did not verify, 2 wrong usage.";

#[derive(Subcommand)]
enum Command {
    /// Let a program play: prints the state, then runs one tick for each line of presses (U D L R + - or .)
    Bot {
        #[command(flatten)]
        game: GameArguments,
        #[command(flatten)]
        seats: bot::Seats,
        #[command(flatten)]
        series: Series,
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
        #[command(flatten)]
        series: Series,
    },
    /// Re-run a replay and print its summary line; fails if the file claims another result
    Verify { file: PathBuf },
}

#[derive(Args)]
struct Series {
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
    fn seeds(&self, first: u64) -> impl Iterator<Item = u64> {
        (0..self.games).map(move |index| first.wrapping_add(index))
    }

    fn has_time(&self, game: &Game) -> bool {
        self.max_ticks
            .is_none_or(|limit| game.view().progress().ticks < limit)
    }
}

#[derive(Args)]
struct GameArguments {
    /// arcade, classic, steady, pocket, sprint, zen, maze-01 to maze-30, twist-01 to twist-24, an arena,
    /// daily, daily-YYYY-MM-DD, or a level file
    #[arg(long)]
    level: Option<PathBuf>,
    /// Decides where food appears [default: a daily's own, in the window a maze's own, or else random]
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

    fn level(&self, is_match: bool) -> Result<Level, Failure> {
        let default = if is_match {
            built_in::ARENAS[0]
        } else {
            DEFAULT_LEVEL
        };
        self.twisted(&Self::find(
            self.level.as_deref().unwrap_or(Path::new(default)),
        )?)
    }

    fn find(path: &Path) -> Result<Level, Phrase> {
        let name = path.to_string_lossy();
        if let Some(level) = built_in::find(&name) {
            return Ok(level);
        }
        if path.extension().is_none() && !path.is_file() {
            match daily::find(&name, Utc::now().date_naive()) {
                Some(level) => return Ok(level),
                None if !path.exists() => return Err(built_in::unknown(&name)),
                None => {}
            }
        }
        let opened = disk::read_level(path)?;
        opened
            .warnings
            .iter()
            .for_each(|warning| disk::print_error(format_args!("{}: {warning}", path.display())));
        Ok(opened.level)
    }

    fn seed(&self, level: &Level) -> u64 {
        self.seed.or(level.daily_seed()).unwrap_or_else(random_seed)
    }
}

fn language(tag: &str) -> Result<Language, &'static str> {
    Language::from_tag(tag).ok_or("expected en, zh-Hans or zh-Hant")
}

pub fn run() -> ExitCode {
    let arguments = Arguments::parse();
    let done = match &arguments.command {
        #[cfg(not(feature = "window"))]
        None => Err(Failure::usage(
            "this build has no window: use bot, check, solve or verify",
        )),
        #[cfg(feature = "window")]
        None => match link::find(&arguments) {
            Some(fragment) => link::open(&arguments, &fragment),
            None => window::open(&arguments),
        },
        Some(Command::Bot {
            game,
            seats,
            series,
        }) => bot::play(game, seats, series),
        Some(Command::Check { files }) => check::report(files),
        Some(Command::Solve { game, series }) => solve::play(game, series),
        Some(Command::Verify { file }) => verify::rerun(file),
    };
    done.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn write_replay(path: &Path, replay: &Replay) -> Result<(), Phrase> {
    let refuse = |cause: Phrase| {
        phrase!(
            "refused-file",
            file = path.display().to_string(),
            cause = cause
        )
    };
    let text = replay.encode().map_err(refuse)?;
    std::fs::write(path, text)
        .map_err(|error| refuse(phrase!("cannot-write", detail = error.to_string())))
}
