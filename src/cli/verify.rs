//! `snake verify`: does a replay really end as it says?

use std::{
    io::{self, Write},
    path::Path,
    time::{Duration, Instant},
};

use indicatif::ProgressBar;

use super::Failure;
use crate::{
    files::disk,
    game::Game,
    i18n::{Phrase, phrase},
    replay::{self, Replay},
};

/// Drawing the bar, or reading the clock, would cost more than a tick.
const TICKS_AT_A_TIME: u64 = 1000;

pub(super) fn rerun(path: &Path) -> Result<(), Failure> {
    let text = disk::read_text(path, replay::MAX_FILE_BYTES)?;
    let replay = Replay::decode(&text).map_err(|cause| refusal(path, cause))?;
    let mut game = Game::new(&replay.setup());
    // It shows only on a terminal.
    let bar = ProgressBar::new(replay.result.ticks);
    while play_some(&replay, &mut game) {
        bar.inc(TICKS_AT_A_TIME);
    }
    bar.finish_and_clear();
    replay
        .confirm(&game)
        .map_err(|cause| refusal(path, cause))?;
    Ok(writeln!(io::stdout(), "{}", replay.result)?)
}

/// The replay in `text`, verified; or nothing, if that would take longer than `limit`.
pub(super) fn verified_within(
    limit: Duration,
    path: &Path,
    text: &str,
) -> Result<Option<Replay>, Phrase> {
    let started = Instant::now();
    let replay = Replay::decode(text).map_err(|cause| refusal(path, cause))?;
    let mut game = Game::new(&replay.setup());
    while play_some(&replay, &mut game) {
        if started.elapsed() > limit {
            return Ok(None);
        }
    }
    replay
        .confirm(&game)
        .map_err(|cause| refusal(path, cause))?;
    Ok(Some(replay))
}

/// Plays the next ticks, and returns whether more may follow.
fn play_some(replay: &Replay, game: &mut Game) -> bool {
    (0..TICKS_AT_A_TIME).all(|_| replay.advance(game))
}

fn refusal(path: &Path, cause: Phrase) -> Phrase {
    phrase!(
        "refused-file",
        file = path.display().to_string(),
        cause = cause
    )
}
