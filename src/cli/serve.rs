//! `snake serve`: rooms for online play, and the site.

use std::{
    io,
    net::TcpListener,
    path::{Path, PathBuf},
};

use clap::Args;

use super::{Failure, online_bot::parse_server};
use crate::{
    net::{RoomCode, ServerAddress},
    server::{self, Options},
};

/// The options of `serve`.
#[derive(Args)]
pub(super) struct ServeArguments {
    /// Where to listen. 0.0.0.0:8000 lets other machines in, and port 0 picks a free port
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8000")]
    listen: String,
    /// Also serve the browser version from this folder
    #[arg(long, value_name = "FOLDER")]
    site: Option<PathBuf>,
    /// The address to use in links, if players connect through a tunnel or a proxy
    #[arg(long, value_name = "URL", value_parser = parse_server)]
    public_url: Option<ServerAddress>,
    /// Take clients' addresses from X-Forwarded-For. Make sure that only the proxy can reach the server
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

/// Refuses a `--site` that is none.
pub(super) fn check_site(folder: Option<&Path>) -> Result<(), Failure> {
    match folder {
        Some(folder) if !folder.join("index.html").is_file() => {
            let folder = folder.display();
            Err(Failure::Usage(format!(
                "--site: {folder} holds no index.html"
            )))
        }
        _ => Ok(()),
    }
}

/// Serves until the process is told to stop.
pub(super) fn run(arguments: &ServeArguments) -> Result<(), Failure> {
    check_site(arguments.site.as_deref())?;
    let listener = TcpListener::bind(&arguments.listen).map_err(|error| {
        io::Error::other(format!("cannot listen on {}: {error}", arguments.listen))
    })?;

    let options = Options {
        site: arguments.site.clone(),
        letter: arguments.letter,
        is_behind_proxy: arguments.behind_proxy,
        public_url: arguments.public_url.clone(),
        is_embedded: false,
    };
    Ok(server::run(listener, options)?)
}
