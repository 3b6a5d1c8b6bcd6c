//! `snake bot`: presses in and states out, one line a tick.

use std::io::{self, StdinLock, StdoutLock};

use clap::Args;

use super::{Failure, GameArguments, Series, write_replay};
use crate::{
    bot_protocol::{self, StateLine},
    game::{Game, Outcome, Seat},
    pilot::{Pilots, Skill},
    replay::Replay,
};

#[derive(Args)]
pub(super) struct Seats {
    /// How many snakes the bot steers; each input line holds one word for each
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=8))]
    snakes: u8,
    /// Seats a rival after the bot's snakes, and can be repeated
    #[arg(long, value_name = "SKILL", value_enum, ignore_case = true)]
    rival: Vec<Skill>,
}

pub(super) fn play(
    arguments: &GameArguments,
    seats: &Seats,
    series: &Series,
) -> Result<(), Failure> {
    let level = arguments.level(!seats.rival.is_empty())?;
    let snakes = usize::from(seats.snakes) + seats.rival.len();
    level.check_seats(snakes).map_err(Failure::usage)?;
    let mut bot = Bot {
        input: io::stdin().lock(),
        output: io::stdout().lock(),
        snakes: seats.snakes,
        lines_read: 0,
    };
    let mut seeds = series.seeds(arguments.seed(&level)).peekable();
    while let Some(seed) = seeds.next() {
        let mut game = Game::new(&level.setup(seed, snakes));
        let rivals = Pilots::rivals(
            game.view(),
            (seats.snakes..).map(Seat).zip(seats.rival.iter().copied()),
            seed,
        );
        let ending = bot.play(&mut game, rivals, series);
        if seeds.peek().is_none() || !matches!(ending, Ok(Ending::GameOver)) {
            if let Some(path) = &series.record {
                write_replay(path, &Replay::record(&game.world, &level, seed))?;
            }
            return ending.map(drop);
        }
    }
    Ok(())
}

enum Ending {
    GameOver,
    EndOfInput,
}

struct Bot {
    input: StdinLock<'static>,
    output: StdoutLock<'static>,
    snakes: u8,
    lines_read: u64,
}

impl Bot {
    fn play(
        &mut self,
        game: &mut Game,
        mut rivals: Pilots,
        series: &Series,
    ) -> Result<Ending, Failure> {
        loop {
            let mut state = StateLine::of(game.view());
            if game.is_playing() && !(series.has_time(game) && rivals.steer(&mut game.world)) {
                state.outcome = Outcome::Quit;
            }
            state.send(&mut self.output)?;
            if state.outcome != Outcome::Playing {
                return Ok(Ending::GameOver);
            }
            let Some(line) = bot_protocol::read_line(&mut self.input)? else {
                return Ok(Ending::EndOfInput);
            };
            self.lines_read += 1;
            let refuse =
                |cause: String| Failure::Usage(format!("input line {}: {cause}", self.lines_read));
            for (seat, press) in
                bot_protocol::read_presses(&line, self.snakes.into()).map_err(refuse)?
            {
                game.press(seat, press);
            }
            game.tick();
        }
    }
}
