//! Crowns: each maze and each daily challenge has a run of the autopilot's to beat.

use std::sync::Mutex;

use super::{Medal, Targets};
use crate::{
    game::{self, Game, GamePress, Outcome, Seat},
    level::{Level, campaign::Maze},
    pilot::Pilots,
    replay::{Performance, Replay, Summary},
};

/// A line for each maze: its name, and a letter or a full stop for each step of the run.
const MAZE_RUNS: &str = include_str!("crown_runs.txt");
/// On a daily challenge the autopilot stops as soon as it has this many points, if it lives so long.
const DAILY_POINTS: u64 = 1400;

/// The run that must be beaten for a level's crown.
#[derive(Clone)]
pub struct Crown {
    pub run: Replay,
}

impl Crown {
    /// Returns a level's crown, if it has one.
    pub fn of(level: &Level) -> Option<Self> {
        // One game asks several times: for the offer, the ghost and the result.
        static LATEST: Mutex<Option<Crown>> = Mutex::new(None);

        let latest = LATEST.lock().unwrap().clone();
        if latest
            .as_ref()
            .is_some_and(|crown| crown.run.level == *level)
        {
            return latest;
        }
        let crown = Self::play(level)?;
        *LATEST.lock().unwrap() = Some(crown.clone());
        Some(crown)
    }

    /// Plays the run of a level's crown, if it has one.
    fn play(level: &Level) -> Option<Self> {
        if let Some(maze) = level.maze() {
            let run = play_stored_run(level, maze);
            return Some(Self { run });
        }
        level.daily_date()?;
        let run = play_daily_run(level, level.daily_seed()?);
        Some(Self { run })
    }

    /// Whether a run earns its level's crown. An assisted one never does.
    pub fn is_earned_by(replay: &Replay) -> bool {
        if replay.is_assisted || !is_worth_comparing(&replay.result) {
            return false;
        }
        Self::of(&replay.level).is_some_and(|crown| crown.is_beaten_by(&replay.result))
    }

    /// Whether a replay is that of its level's crown.
    pub fn is_run(replay: &Replay) -> bool {
        if !is_worth_comparing(&replay.result) {
            return false;
        }
        // A saved race may have its ghost from an earlier revision of the rules.
        Self::of(&replay.level).is_some_and(|crown| {
            crown.run.result == replay.result && crown.run.presses == replay.presses
        })
    }

    /// Whether a game with the same food has done better.
    pub fn is_beaten_by(&self, result: &Summary) -> bool {
        let performance = Performance::of(result, &self.run.level);
        result.seed == self.run.result.seed && performance.beats(self.run.performance())
    }
}

/// Whether a game is a win or has gold, as each crown's run has. Others need not wait for that run
/// to be played.
fn is_worth_comparing(result: &Summary) -> bool {
    result.outcome == Outcome::Won || result.score >= Targets::DAILY.points_for(Medal::Gold)
}

fn play_stored_run(level: &Level, maze: Maze) -> Replay {
    let name = maze.name();
    let mut lines = MAZE_RUNS.lines();
    let steps = lines.find_map(|line| line.strip_prefix(&name));
    let steps = steps.expect("the tests play every maze's run");

    let mut game = Game::new(&level.setup(maze.seed(), 1));
    for letter in steps.trim().chars() {
        if let Some(press) = GamePress::from_letter(letter) {
            game::press(&mut game.world, Seat::FIRST, press);
        }
        game.tick();
    }
    Replay::record(&game.world, level, maze.seed())
}

fn play_daily_run(level: &Level, seed: u64) -> Replay {
    let mut game = Game::new(&level.setup(seed, 1));
    let mut autopilot = Pilots::autopilot(game.view());
    while game.is_playing()
        && game.view().snake(Seat::FIRST).score().points < DAILY_POINTS
        && autopilot.steer(&mut game.world)
    {
        game.tick();
    }
    Replay::record(&game.world, level, seed)
}
