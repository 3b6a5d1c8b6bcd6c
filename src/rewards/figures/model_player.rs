//! A stand-in for a good player, by whom medals and crowns are set.
//!
//! It steers as the autopilot does, but takes about 250 ms to see where the next food is, and now
//! and then makes a turn a step late.

use crate::{
    game::{self, Dice, Game, GamePress, Seat, Stream},
    level::Level,
    pilot::Pilots,
    replay::Summary,
};

const QUICKEST_REACTION_MS: usize = 150;
const REACTION_SPREAD_MS: usize = 200;
/// How many turns in a thousand come late. With this many it takes the daily's gold in about six
/// tries of seven.
const LATE_TURNS: usize = 6;
const MOST_TICKS: usize = 10_000;

/// One game of the model player's.
pub struct Attempt {
    pub result: Summary,
    /// A turn's letter or a full stop, for each step.
    pub steps: String,
}

/// Plays until the game ends or has more than `enough` points. Each `number` is another try.
pub fn attempt(level: &Level, seed: u64, number: u64, enough: u64) -> Attempt {
    let mut game = Game::new(&level.setup(seed, 1));
    let mut autopilot = Pilots::autopilot(game.view());
    let mut dice = Dice::new(seed, Stream::Pilot, number);
    let mut steps = String::new();
    let mut blind_ticks = 0;

    while game.is_playing() && steps.len() < MOST_TICKS {
        let score = game.view().snake(Seat::FIRST).score();
        let Some(turns) = autopilot.choose_turns(game.view()) else {
            break;
        };
        if score.points > enough {
            break;
        }

        let mut letter = '.';
        let mut has_missed_turn = false;
        if let Some(&(seat, heading)) = turns.first() {
            let is_still_looking = blind_ticks > 0 && !game::is_doomed(&mut game.world, seat);
            if is_still_looking || dice.below(1000) < LATE_TURNS {
                has_missed_turn = true;
            } else {
                game.press(seat, GamePress::Turn(heading));
                letter = GamePress::Turn(heading).letter();
            }
        }
        game.tick();
        if has_missed_turn {
            // Its plan has gone wrong.
            autopilot = Pilots::autopilot(game.view());
        }
        steps.push(letter);

        blind_ticks = usize::saturating_sub(blind_ticks, 1);
        if game.view().snake(Seat::FIRST).score().eaten > score.eaten {
            let reaction_ms = QUICKEST_REACTION_MS + dice.below(REACTION_SPREAD_MS);
            blind_ticks = reaction_ms / game.view().pace().step_ms() as usize;
        }
    }
    let result = Summary::of(game.view(), &level.name, seed);
    Attempt { result, steps }
}
