//! Levels and replays that many tests use.

use super::*;
use crate::game::{Game, twists::Twists};

/// A level called "test" in which going right meets two foods and then a wall, in four ticks.
pub fn corridor() -> Level {
    level("", "######## #o>**.## #*.....# ########")
}

/// The [`corridor`] under another name.
pub fn corridor_named(name: &str) -> Level {
    Level {
        name: name.to_owned(),
        ..corridor()
    }
}

/// Another version of the [`corridor`], which differs only in its par.
pub fn corridor_with_par(par: u16) -> Level {
    Level {
        par: Some(par.into()),
        ..corridor()
    }
}

/// A level in which going right meets ten foods and then a wall.
pub fn lane() -> Level {
    level(
        "name = 'lane'",
        "################ #o>**********.## #*.............# ################",
    )
}

/// An arena in which, with no steering, the first snake crashes and the second scores 20 points.
pub fn uneven_arena() -> Level {
    level("", "####### #>.#### ####### #>**..# #######")
}

pub fn arcade() -> Level {
    built_in::named("arcade")
}

/// The twists with these names, which are separated by spaces.
pub fn twists(names: &str) -> Twists {
    Twists::named(names.split_whitespace()).unwrap()
}

/// A level with the twists of these names, which are separated by spaces.
pub fn twisted(level: Level, names: &str) -> Level {
    level.twisted(twists(names)).unwrap()
}

/// The replay of a game in which nobody steers, up to a tick or to its end.
pub fn unsteered_replay(level: &Level, seed: u64, snakes: usize, ticks: u64) -> Replay {
    let mut game = Game::new(&level.setup(seed, snakes));
    while game.is_playing() && game.view().progress().ticks < ticks {
        game.tick();
    }
    Replay::record(&game.world, level, seed)
}

/// The replay of a lone snake's game, with a word of presses for each tick, as in `+R . D`.
pub fn scripted_replay(level: &Level, seed: u64, ticks: &str) -> Replay {
    let mut game = Game::new(&level.setup(seed, 1));
    crate::game::tests::run(&mut game, ticks);
    Replay::record(&game.world, level, seed)
}

/// The text of a replay that wins the first maze.
pub const MAZE_WIN: &str = include_str!("../../../../tests/replays/maze-01.replay");

/// Plays a replay through without the app, and returns its game as it ends.
pub fn play_back(replay: &Replay) -> Game {
    let mut game = Game::new(&replay.setup());
    while replay.advance(&mut game) {}
    game
}

/// The rows of a map with no walls, on which a snake of one cell heads right from `head`.
pub fn open_field(width: usize, height: usize, head: Cell) -> String {
    let mut rows = vec![vec!['.'; width]; height];
    rows[usize::from(head.y)][usize::from(head.x)] = '>';
    let rows: Vec<String> = rows.into_iter().map(String::from_iter).collect();
    rows.join(" ")
}
