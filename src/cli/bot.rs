//! `snake bot`: presses in and states out, one line a tick.

use std::io::{self, StdinLock, StdoutLock};

use clap::Args;

use super::{Failure, GameArguments, Series};
use crate::{
    bot_protocol::{self, StateLine},
    game::{Game, Outcome, Seat},
    level::built_in,
    pilot::{Pilots, Skill},
};

/// The options that say who plays.
#[derive(Args)]
pub(super) struct Seats {
    /// How many snakes the bot steers; each input line holds one word for each. With 0,
    /// only CPU snakes play, and no input is read
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(0..=8))]
    snakes: u8,
    /// Add a CPU snake after the bot's snakes (can be repeated)
    #[arg(long, value_name = "SKILL", value_enum, ignore_case = true)]
    pub rival: Vec<Skill>,
}

impl Seats {
    /// The rivals, in the seats after the bot's.
    fn rivals(&self) -> impl Iterator<Item = (Seat, Skill)> {
        let seats = (self.snakes..).map(Seat);
        seats.zip(self.rival.iter().copied())
    }
}

/// Plays the games with the program that is on standard input and output.
pub(super) fn run(
    arguments: &GameArguments,
    seats: &Seats,
    series: &Series,
) -> Result<(), Failure> {
    let snakes = usize::from(seats.snakes) + seats.rival.len();
    if snakes == 0 {
        return Err(Failure::usage("--snakes 0 needs at least one --rival"));
    }
    let level = if seats.rival.is_empty() {
        arguments.level()?
    } else {
        arguments.level_or(built_in::arena_for(snakes))?
    };
    level.check_seats(snakes).map_err(Failure::usage)?;

    let mut bot = Bot {
        input: io::stdin().lock(),
        output: io::stdout().lock(),
        snakes: seats.snakes.into(),
        lines_read: 0,
    };
    let mut seeds = series.seeds(arguments.seed(&level)).peekable();
    while let Some(seed) = seeds.next() {
        let mut game = Game::new(&level.setup(seed, snakes));
        let rivals = Pilots::rivals(game.view(), seats.rivals(), seed);
        let ending = bot.play(&mut game, rivals, series);

        let has_next_game = matches!(ending, Ok(Ending::GameOver)) && seeds.peek().is_some();
        if !has_next_game {
            // A game that failed is recorded too, as it is the one that the bot's author wants to
            // see.
            series.record(&game, &level, seed)?;
            ending?;
            break;
        }
    }
    Ok(())
}

/// Why a game with the bot stopped.
enum Ending {
    GameOver,
    EndOfInput,
}

/// The connection to the program that plays.
struct Bot {
    input: StdinLock<'static>,
    output: StdoutLock<'static>,
    /// How many snakes it steers.
    snakes: usize,
    lines_read: u64,
}

impl Bot {
    /// Plays one game. Each round sends the state, waits for a line of presses, and runs a tick.
    fn play(
        &mut self,
        game: &mut Game,
        mut rivals: Pilots,
        series: &Series,
    ) -> Result<Ending, Failure> {
        loop {
            let mut state = StateLine::of(game.view());
            if game.is_playing() {
                let goes_on = series.has_time(game) && rivals.steer(&mut game.world);
                if !goes_on {
                    state.outcome = Outcome::Quit;
                }
            }
            state.send(&mut self.output)?;
            if state.outcome != Outcome::Playing {
                return Ok(Ending::GameOver);
            }

            if self.snakes == 0 {
                game.tick();
                continue;
            }

            let Some(line) = bot_protocol::read_line(&mut self.input)? else {
                return Ok(Ending::EndOfInput);
            };
            self.lines_read += 1;
            let presses = bot_protocol::read_presses(&line, self.snakes).map_err(|cause| {
                Failure::Usage(format!("input line {}: {cause}", self.lines_read))
            })?;

            for (seat, press) in presses {
                game.press(seat, press);
            }
            game.tick();
        }
    }
}
