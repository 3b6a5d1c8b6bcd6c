//! `snake serve`: rooms for online play, and the site.

use std::path::PathBuf;

use clap::Args;

use super::Failure;
use crate::{
    net::RoomCode,
    server::{self, Options},
};

/// The options of `serve`.
#[derive(Args)]
pub(super) struct ServeArguments {
    /// Where to listen. 0.0.0.0:8000 lets other machines in, and port 0 takes any that is free
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8000")]
    listen: String,
    /// Also serve the browser version from this folder
    #[arg(long, value_name = "FOLDER")]
    site: Option<PathBuf>,
    /// Take clients' addresses from X-Forwarded-For. Only the proxy may be able to reach the server
    #[arg(long)]
    behind_proxy: bool,
    /// Begin every room's code with this letter, so that a proxy can tell several servers apart
    #[arg(long, value_parser = parse_letter)]
    letter: Option<char>,
}

fn parse_letter(typed: &str) -> Result<char, String> {
    match typed.to_ascii_uppercase().parse() {
        Ok(letter) if RoomCode::LETTERS.contains(letter) => Ok(letter),
        _ => Err(format!("expected one of {}", RoomCode::LETTERS)),
    }
}

/// Serves until the process is told to stop.
pub(super) fn run(arguments: &ServeArguments) -> Result<(), Failure> {
    if let Some(folder) = &arguments.site
        && !folder.join("index.html").is_file()
    {
        let folder = folder.display();
        return Err(Failure::Usage(format!(
            "--site: {folder} holds no index.html"
        )));
    }

    let options = Options {
        listen: arguments.listen.clone(),
        site: arguments.site.clone(),
        letter: arguments.letter,
        is_behind_proxy: arguments.behind_proxy,
    };
    server::run(options).map_err(|error| {
        let message = format!("cannot listen on {}: {error}", arguments.listen);
        Failure::Io(std::io::Error::other(message))
    })
}
