//! The command line: its arguments, and one file for each command.

mod bot;
mod check;
mod failure;
mod game_arguments;
#[cfg(not(feature = "window"))]
mod no_window;
#[cfg(feature = "online")]
mod online_bot;
mod series;
#[cfg(feature = "online")]
mod serve;
mod solve;
mod verify;
#[cfg(feature = "window")]
mod window;

use std::{path::PathBuf, process::ExitCode};

use clap::{Parser, Subcommand};

#[cfg(not(feature = "window"))]
use self::no_window as window;
use self::{failure::Failure, game_arguments::GameArguments, series::Series};
use crate::level;

const EXIT_STATUS: &str = "Exit status: 0 on success, 1 if a file is refused or fails verification, 2 for incorrect usage.";

/// The whole command line. Clap makes `--help` from the doc comments of the commands and their
/// fields.
#[derive(Parser)]
#[command(version, about = window::ABOUT, after_help = EXIT_STATUS)]
#[command(args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    window: window::WindowArguments,
}

/// The commands, none of which needs a window.
#[derive(Subcommand)]
enum Command {
    /// Let a program play: prints the state, then runs one tick for each line of presses (U D L R +
    /// - or .)
    Bot {
        #[command(flatten)]
        game: GameArguments,
        #[command(flatten)]
        seats: bot::Seats,
        #[command(flatten)]
        series: Series,
        #[cfg(feature = "online")]
        #[command(flatten)]
        room: Box<online_bot::RoomArguments>,
    },
    /// Check level files, and report any mistakes
    #[command(after_help = format!("A level's keys: {}", level::key_names()))]
    Check {
        #[arg(value_name = "FILE", required = true)]
        files: Vec<PathBuf>,
    },
    /// Run a server for online play, and serve the browser version
    #[cfg(feature = "online")]
    Serve(serve::ServeArguments),
    /// Let the autopilot play, and print one summary line per game
    Solve {
        #[command(flatten)]
        game: GameArguments,
        #[command(flatten)]
        series: Series,
    },
    /// Re-run a replay and print its summary line; fails if the file claims another result
    Verify { file: PathBuf },
}

/// Does what the command line asks, and returns the exit status.
pub fn run() -> ExitCode {
    let arguments = Arguments::try_parse().unwrap_or_else(|error| {
        #[cfg(feature = "window")]
        if error.use_stderr() && !names_command() {
            window::show_wrong_usage(&error);
        }
        error.exit()
    });
    let result = match &arguments.command {
        None => window::run(&arguments.window),
        #[cfg(feature = "online")]
        Some(Command::Bot {
            game,
            seats,
            series,
            room,
        }) if room.server.is_some() => online_bot::run(room, game, &seats.rival, series),
        Some(Command::Bot {
            game,
            seats,
            series,
            ..
        }) => bot::run(game, seats, series),
        #[cfg(feature = "online")]
        Some(Command::Serve(arguments)) => serve::run(arguments),
        Some(Command::Check { files }) => check::run(files),
        Some(Command::Solve { game, series }) => solve::run(game, series),
        Some(Command::Verify { file }) => verify::run(file),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

/// Whether the command line asks for a command, and not for the window.
#[cfg(feature = "window")]
fn names_command() -> bool {
    let first = std::env::args_os().nth(1).unwrap_or_default();
    Command::has_subcommand(&first.to_string_lossy())
}
