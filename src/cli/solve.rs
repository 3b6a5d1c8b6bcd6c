//! `snake solve`: the autopilot, without a window.

use std::{
    io::{self, Write},
    time::Duration,
};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::{Failure, GameArguments, Series, write_replay};
use crate::{
    game::{Game, GameView, Seat},
    pilot::Pilots,
    replay::Replay,
};

/// A game that is over sooner shows no progress bar.
const QUIET_START: Duration = Duration::from_millis(300);

pub(super) fn play(arguments: &GameArguments, series: &Series) -> Result<(), Failure> {
    let level = arguments.level(false)?;
    let mut last = None;
    for seed in series.seeds(arguments.seed(&level)) {
        let mut game = Game::new(&level.setup(seed, 1));
        solve(&mut game, series);
        let replay = last.insert(Replay::record(&game.world, &level, seed));
        writeln!(io::stdout(), "{}", replay.result)?;
    }
    if let Some((path, replay)) = series.record.as_ref().zip(last) {
        write_replay(path, &replay)?;
    }
    Ok(())
}

fn solve(game: &mut Game, series: &Series) {
    let (mut pilots, bar) = (Pilots::autopilot(game.view()), progress_bar(game.view()));
    while game.is_playing() && series.has_time(game) && pilots.steer(&mut game.world) {
        game.tick();
        let eaten = game.view().snake(Seat::FIRST).score().eaten.into();
        if eaten != bar.position() && bar.elapsed() > QUIET_START {
            bar.set_position(eaten);
        }
    }
}

/// It draws on standard error, and only if that is a terminal.
fn progress_bar(view: GameView) -> ProgressBar {
    let room = view
        .grid()
        .open_floor()
        .len()
        .saturating_sub(view.snake(Seat::FIRST).length());
    let style = ProgressStyle::with_template("{wide_bar} {pos} of {len} foods, {elapsed}");
    ProgressBar::new(view.rules().goal.map_or(room as u64, u64::from))
        .with_style(style.expect("the template is well formed"))
        .with_finish(ProgressFinish::AndClear)
}
