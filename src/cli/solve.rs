//! `snake solve`: the autopilot, without a window.

use std::{
    io::{self, Write},
    path::Path,
};

use super::{Failure, GameArguments, write_replay};
use crate::{game::Game, pilot::Pilots, replay::Replay};

pub(super) fn play(arguments: &GameArguments, games: u64, record: Option<&Path>) -> Result<(), Failure> {
    let (level, first_seed) = (arguments.level()?, arguments.seed());
    for index in 0..games {
        let seed = first_seed.wrapping_add(index);
        let mut game = Game::new(&level.setup(seed, 1));
        let mut pilots = Pilots::autopilot(game.view());
        while game.is_playing() && pilots.steer(&mut game.world) {
            game.tick();
        }
        let replay = Replay::record(&game.world, &level, seed);
        writeln!(io::stdout(), "{}", replay.result)?;
        if let Some(path) = record.filter(|_| index + 1 == games) {
            write_replay(path, &replay)?;
        }
    }
    Ok(())
}
