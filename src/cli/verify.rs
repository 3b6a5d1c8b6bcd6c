//! `snake verify`: does a replay really end as it says?

use std::{
    io::{self, Write},
    path::Path,
};

use super::Failure;
use crate::{
    game::Game,
    platform::files,
    replay::{self, Replay},
    words::{Phrase, phrase},
};

pub(super) fn rerun(path: &Path) -> Result<(), Failure> {
    let replay = verified(path, &files::read_text(path, replay::MAX_FILE_BYTES)?)?;
    Ok(writeln!(io::stdout(), "{}", replay.result)?)
}

pub(super) fn verified(path: &Path, text: &str) -> Result<Replay, Phrase> {
    let refuse = |cause: Phrase| phrase!("refused-file", file = path.display().to_string(), cause = cause);
    let replay = Replay::decode(text).map_err(refuse)?;
    let mut game = Game::new(&replay.setup());
    while replay.advance(&mut game) {}
    replay.confirm(&game).map_err(refuse)?;
    Ok(replay)
}
