//! Levels and replays that many tests use.

use super::*;

/// Two foods and then a wall, in four ticks.
pub fn corridor() -> Level {
    level("", "######## #o>**.## #*.....# ########")
}

pub fn named(name: &str) -> Level {
    Level {
        name: name.to_owned(),
        ..corridor()
    }
}

pub fn arcade() -> Level {
    built_in::named("arcade")
}

/// Ten foods in a row, and then a wall.
pub fn lane() -> Level {
    level(
        "name = 'lane'",
        "################ #o>**********.## #*.............# ################",
    )
}

pub fn in_the_dark(level: Level) -> Level {
    level.twisted(Twists::named(["dark"]).unwrap()).unwrap()
}

pub fn replay_of(level: &Level, seed: u64, snakes: usize, ticks: u64) -> Replay {
    let mut game = Game::new(&level.setup(seed, snakes));
    while game.is_playing() && game.view().progress().ticks < ticks {
        game.tick();
    }
    Replay::record(&game.world, level, seed)
}

pub fn twists(names: &str) -> Twists {
    Twists::named(names.split_whitespace()).unwrap()
}

pub fn twisted_arcade(names: &str) -> Level {
    built_in::named("arcade").twisted(twists(names)).unwrap()
}
