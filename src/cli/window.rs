//! Plain `snake`: works out what to show, then opens the window.
//!
//! A bad file or link is refused before there is a window, so that scripts get the exit status.

use std::{
    net::{SocketAddr, ToSocketAddrs},
    path::{Path, PathBuf},
    time::Duration,
};

use clap::{Args, builder::NonEmptyStringValueParser};

use super::{
    Failure, GameArguments, game_arguments::print_warnings, online_bot::parse_server,
    serve::check_site, verify::verify,
};
use crate::{
    client::{
        app::desktop::{self, ErrorDialog, HostingOptions},
        launch::{Launch, Opening},
        platform::FileOpened,
    },
    files::{FileKind, disk},
    i18n::{Language, Phrase, phrase},
    level::{Level, built_in},
    net::{Invite, ServerAddress},
    pilot::Skill,
    replay::Link,
    versus::{MatchOptions, Player},
};

/// The first line of `--help`.
pub(super) const ABOUT: &str = "The classic game. With no command, opens the window";

/// A replay that takes longer than this to verify is left to the window, which shows its progress.
const LONGEST_WAIT: Duration = Duration::from_millis(500);

/// The options for when no command is given.
#[derive(Args)]
pub(super) struct WindowArguments {
    #[command(flatten)]
    game: GameArguments,
    /// Keep scores, settings and replays here instead of in the system's data folder
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// en, zh-Hans or zh-Hant [default: from the settings, else the system's]
    #[arg(long, value_parser = parse_language)]
    lang: Option<Language>,
    /// Add a bot that uses the protocol of `snake bot` (can be repeated)
    #[arg(long, value_name = "COMMAND", value_parser = NonEmptyStringValueParser::new())]
    bot: Vec<String>,
    /// Add a CPU snake to play against the bots, or against you (can be repeated)
    #[arg(long, value_name = "SKILL", value_enum, ignore_case = true)]
    rival: Vec<Skill>,
    /// The server for online play [default: from the settings]
    #[arg(long, value_name = "URL", value_parser = parse_server)]
    server: Option<ServerAddress>,
    /// Host a room on this network, go to its lobby, and print its code and link
    #[arg(long, conflicts_with_all = ["server", "file", "level", "twist", "seed", "bot", "rival"])]
    host: bool,
    /// Where to listen when hosting. If the port is in use, a free one is picked
    #[arg(long, value_name = "ADDRESS", default_value = "0.0.0.0:8000")]
    #[arg(value_parser = parse_listen)]
    listen: SocketAddr,
    /// The folder with the browser version, to serve when hosting [default: `site` beside the program]
    #[arg(long, value_name = "FOLDER")]
    site: Option<PathBuf>,
    /// The address to use in a hosted room's link, if players connect through a tunnel or a proxy
    #[arg(long, value_name = "URL", value_parser = parse_server)]
    public_url: Option<ServerAddress>,
    /// A level to play, a replay to watch, exported data to import, a shared link or code, or an
    /// invitation to a room
    #[arg(conflicts_with = "level")]
    file: Option<PathBuf>,
}

impl WindowArguments {
    /// Whether the command line says who plays.
    fn names_players(&self) -> bool {
        !self.bot.is_empty() || !self.rival.is_empty()
    }
}

fn parse_language(tag: &str) -> Result<Language, &'static str> {
    Language::from_tag(tag).ok_or("expected en, zh-Hans or zh-Hant")
}

fn parse_listen(typed: &str) -> Result<SocketAddr, &'static str> {
    let address = typed.to_socket_addrs().ok().and_then(|mut all| all.next());
    address.ok_or("expected an address and a port, such as 0.0.0.0:8000")
}

/// Opens the window, and returns when it has been closed.
pub(super) fn run(arguments: &WindowArguments) -> Result<(), Failure> {
    let dialog = ErrorDialog::prepare(arguments.lang);
    let result = open(arguments, dialog);
    match &result {
        Ok(()) | Err(Failure::Reported) => {}
        Err(Failure::Refused(cause)) => dialog.show(cause),
        Err(other) => dialog.show(&Phrase::verbatim(other)),
    }
    result
}

/// Tells a player who has no console, and has dropped two files on the program, say, what is wrong.
pub(super) fn show_wrong_usage(error: &clap::Error) {
    let cause = phrase!("failure-usage", detail = error.to_string());
    ErrorDialog::prepare(None).show(&cause);
}

fn open(arguments: &WindowArguments, dialog: ErrorDialog) -> Result<(), Failure> {
    check_site(arguments.site.as_deref())?;
    let mut opening = opening(arguments)?;
    if arguments.names_players() {
        opening = seat_players(arguments, opening)?;
    }
    let launch = Launch {
        opening,
        bots: arguments.bot.clone(),
        seed: arguments.game.seed,
        language: arguments.lang,
        server: arguments.server.clone(),
        hosts: arguments.host,
        twists: arguments.game.twists()?,
        ..Launch::default()
    };
    let hosting = HostingOptions {
        listen: arguments.listen,
        site: arguments.site.clone(),
        public_url: arguments.public_url.clone(),
    };

    let exit = desktop::run(launch, arguments.data_dir.clone(), hosting, dialog)?;
    if exit.is_success() {
        Ok(())
    } else {
        Err(Failure::Reported)
    }
}

/// Works out what the window shows first: a link, a file, a level or the welcome screen.
fn opening(arguments: &WindowArguments) -> Result<Opening, Failure> {
    if let Some(path) = &arguments.file {
        if !path.exists()
            && let Some(invite) = Invite::find(&path.to_string_lossy())
        {
            return Ok(Opening::Room(invite));
        }
        if !path.exists()
            && let Some(fragment) = Link::find(&path.to_string_lossy())
        {
            return link_opening(arguments, &fragment);
        }
        return file_opening(arguments, path);
    }

    if let Some(name_or_path) = &arguments.game.level {
        let level = arguments.game.level()?;
        let file = if name_or_path.is_file() {
            Some(name_or_path.clone())
        } else {
            None
        };
        return Ok(Opening::Level { level, file });
    }
    Ok(Opening::Welcome)
}

/// Opens a shared link or code as if it had been pasted into the window.
fn link_opening(arguments: &WindowArguments, fragment: &str) -> Result<Opening, Failure> {
    if arguments.names_players() || !arguments.game.twist.is_empty() {
        return Err(Failure::usage(
            "a link opens as it is: --bot, --rival and --twist need a level's name or file",
        ));
    }
    Ok(Opening::File(FileOpened::linked(fragment)?))
}

/// Opens a level, a replay or exported data.
fn file_opening(arguments: &WindowArguments, path: &Path) -> Result<Opening, Failure> {
    let name = path.display().to_string();
    let text = disk::read_any(path)?;
    let kind = FileKind::of_text(&name, &text);

    if kind == FileKind::Level {
        let opened = Level::open(&name, &text)?;
        print_warnings(path, &opened);
        return Ok(Opening::Level {
            level: arguments.game.add_twists(&opened.level)?,
            file: Some(path.to_owned()),
        });
    }

    if !arguments.game.twist.is_empty() {
        return Err(Failure::usage("--twist needs a level to change"));
    }
    if kind == FileKind::Replay {
        let verified =
            verify(&text, Some(LONGEST_WAIT)).map_err(|cause| disk::refusal(path, cause))?;
        if let Some(replay) = verified {
            return Ok(Opening::Replay(Box::new(replay)));
        }
    }
    Ok(Opening::File(FileOpened {
        name,
        text: Ok(text),
        path: None,
        is_link: false,
    }))
}

/// Seats the bots or else a person, and then the rivals, on the level that would have opened.
fn seat_players(arguments: &WindowArguments, opening: Opening) -> Result<Opening, Failure> {
    let mut players = Vec::new();
    if arguments.bot.is_empty() {
        players.push(Player::Arrows);
    }
    for number in (0..=u8::MAX).take(arguments.bot.len()) {
        players.push(Player::Bot(number));
    }
    for &skill in &arguments.rival {
        players.push(Player::Rival(skill));
    }

    let is_match = players.len() > 1;
    let level = match opening {
        Opening::Level { level, .. } => level,
        Opening::Welcome if is_match => arguments.game.level_or(usual_arena(&players)?)?,
        Opening::Welcome => arguments.game.level()?,
        _ if arguments.bot.is_empty() => {
            return Err(Failure::usage("--rival needs a level to play"));
        }
        _ => return Err(Failure::usage("--bot needs a level to play")),
    };

    // A lone bot in an arena plays against a person.
    if !is_match && level.board.starts.len() > 1 {
        players.insert(0, Player::Arrows);
    }
    level.check_seats(players.len()).map_err(Failure::usage)?;
    Ok(Opening::Seated { level, players })
}

/// The level for a match that names none. Bots get a race, and a person gets a battle.
fn usual_arena(players: &[Player]) -> Result<Level, Failure> {
    let arena = built_in::arena_for(players.len());
    if !players[0].is_person() {
        return Ok(arena);
    }
    Ok(MatchOptions::default().level(&arena)?)
}
