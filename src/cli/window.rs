//! Plain `snake`: working out what to show, then opening the window.

use std::time::Duration;

use super::{Arguments, Failure, verify};
use crate::{
    client::{
        app::desktop,
        launch::{Launch, Opening},
        platform::FileOpened,
    },
    files::{FileKind, disk},
    level::Level,
    versus::Player,
};

/// A replay that takes longer than this to verify is left to the window, which shows its progress.
const LONGEST_WAIT: Duration = Duration::from_millis(500);

pub(super) fn open(arguments: &Arguments) -> Result<(), Failure> {
    let launch = Launch {
        opening: if arguments.bot.is_empty() {
            opening(arguments)?
        } else {
            seated(arguments)?
        },
        bots: arguments.bot.clone(),
        seed: arguments.game.seed,
        language: arguments.lang,
        twists: arguments.game.twists()?,
        ..Launch::default()
    };
    if desktop::run(launch, arguments.data_dir.clone()).is_success() {
        Ok(())
    } else {
        Err(Failure::Reported)
    }
}

/// A bad file is refused before there is a window, so that scripts get the exit status.
fn opening(arguments: &Arguments) -> Result<Opening, Failure> {
    match (&arguments.file, &arguments.game.level) {
        (Some(path), _) => {
            let (name, text) = (path.display().to_string(), disk::read_any(path)?);
            let opened = match FileKind::of_text(&name, &text) {
                FileKind::Level => Level::open(&name, &text)?,
                _ if !arguments.game.twist.is_empty() => {
                    return Err(Failure::usage("--twist needs a level to change"));
                }
                FileKind::Replay
                    if let Some(replay) = verify::verified_within(LONGEST_WAIT, path, &text)? =>
                {
                    return Ok(Opening::Replay(replay));
                }
                FileKind::Replay | FileKind::Data => {
                    return Ok(Opening::File(FileOpened {
                        name,
                        text: Ok(text),
                        path: None,
                        is_link: false,
                    }));
                }
            };
            opened
                .warnings
                .iter()
                .for_each(|warning| disk::print_error(format_args!("{name}: {warning}")));
            Ok(Opening::Level {
                level: arguments.game.twisted(&opened.level)?,
                file: Some(path.clone()),
            })
        }
        (None, Some(path)) => {
            let level = arguments.game.level(false)?;
            Ok(Opening::Level {
                level,
                file: path.is_file().then(|| path.clone()),
            })
        }
        (None, None) => Ok(Opening::Welcome),
    }
}

/// The bots, then the rivals. A lone bot in an arena plays against a person.
fn seated(arguments: &Arguments) -> Result<Opening, Failure> {
    let bots = (0..=u8::MAX).take(arguments.bot.len()).map(Player::Bot);
    let mut players: Vec<Player> = bots
        .chain(arguments.rival.iter().copied().map(Player::Rival))
        .collect();
    let level = match opening(arguments)? {
        Opening::Level { level, .. } => level,
        Opening::Welcome => arguments.game.level(players.len() > 1)?,
        _ => return Err(Failure::usage("--bot needs a level to play")),
    };
    if players.len() == 1 && level.board.starts.len() > 1 {
        players.insert(0, Player::Arrows);
    }
    level.check_seats(players.len()).map_err(Failure::usage)?;
    Ok(Opening::Seated { level, players })
}
