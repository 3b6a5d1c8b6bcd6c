//! `snake verify`: plays a replay again, to see that it really ends as it says.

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
    i18n::Phrase,
    replay::{self, Replay},
};

/// Drawing the bar, or reading the clock, would cost more than a tick. So both are done only this
/// often.
const TICKS_BETWEEN_LOOKS: u64 = 1000;

/// Verifies a file, however long that takes, and prints its summary line.
pub(super) fn run(path: &Path) -> Result<(), Failure> {
    let text = disk::read_text(path, replay::MAX_FILE_BYTES)?;
    let replay = verify(&text, None)
        .map_err(|cause| disk::refusal(path, cause))?
        .expect("only a time limit leaves a replay undecided");
    writeln!(io::stdout(), "{}", replay.result)?;
    Ok(())
}

/// Decodes a replay, plays it and confirms its result. Returns `None` if the time ran out first.
pub(super) fn verify(text: &str, time_limit: Option<Duration>) -> Result<Option<Replay>, Phrase> {
    let started = Instant::now();
    let replay = Replay::decode(text)?;
    let mut game = Game::new(&replay.setup());

    // A wait without a limit gets a bar. It shows only on a terminal.
    let bar = match time_limit {
        Some(_) => ProgressBar::hidden(),
        None => ProgressBar::new(replay.result.ticks),
    };
    let mut ticks: u64 = 0;
    while replay.advance(&mut game) {
        ticks += 1;
        if ticks.is_multiple_of(TICKS_BETWEEN_LOOKS) {
            bar.set_position(ticks);
            if time_limit.is_some_and(|limit| started.elapsed() > limit) {
                return Ok(None);
            }
        }
    }
    bar.finish_and_clear();

    replay.confirm(&game)?;
    Ok(Some(replay))
}
