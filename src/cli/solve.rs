//! `snake solve`: the autopilot, without a window.

use std::{
    io::{self, Write},
    time::Duration,
};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::{Failure, GameArguments, Series};
use crate::{
    game::{Game, GameView, Seat},
    pilot::Pilots,
    replay::Summary,
};

/// A game that is over sooner than this shows no progress bar.
const QUIET_START: Duration = Duration::from_millis(300);

/// Plays the games, and prints a summary line for each.
pub(super) fn run(arguments: &GameArguments, series: &Series) -> Result<(), Failure> {
    let level = arguments.level()?;
    let mut seeds = series.seeds(arguments.seed(&level)).peekable();

    while let Some(seed) = seeds.next() {
        let mut game = Game::new(&level.setup(seed, 1));
        play(&mut game, series);
        let summary = Summary::of(game.view(), &level.name, seed);
        writeln!(io::stdout(), "{summary}")?;

        let is_last_game = seeds.peek().is_none();
        if is_last_game {
            series.record(&game, &level, seed)?;
        }
    }
    Ok(())
}

/// Lets the autopilot play until the game ends, the time is up, or it gives up.
fn play(game: &mut Game, series: &Series) {
    let mut pilots = Pilots::autopilot(game.view());
    let bar = progress_bar(game.view());

    while game.is_playing() && series.has_time(game) && pilots.steer(&mut game.world) {
        game.tick();
        let eaten = u64::from(game.view().snake(Seat::FIRST).score().eaten);
        if eaten != bar.position() && bar.elapsed() > QUIET_START {
            bar.set_position(eaten);
        }
    }
}

/// Makes a bar that counts foods. It draws on standard error, and only if that is a terminal.
fn progress_bar(view: GameView) -> ProgressBar {
    let foods_to_win = match view.rules().goal {
        Some(goal) => u64::from(goal),
        None => {
            let floor = view.grid().open_floor().len();
            floor.saturating_sub(view.snake(Seat::FIRST).length()) as u64
        }
    };
    let style = ProgressStyle::with_template("{wide_bar} {pos} of {len} foods, {elapsed}")
        .expect("the template is well formed");
    ProgressBar::new(foods_to_win)
        .with_style(style)
        .with_finish(ProgressFinish::AndClear)
}
