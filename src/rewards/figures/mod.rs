//! How hard the medals and crowns are for the model player, and how a maze's crown run is chosen.
//!
//! `benches/rewards.rs` runs these, and `scripts/figures` puts the table into `docs/rewards.md`.

mod model_player;

use std::ops::Range;

use chrono::NaiveDate;

use self::model_player::{Attempt, attempt};
use super::{Crown, Medal, Targets};
use crate::{
    game::{Outcome, Twist},
    level::{
        Level, built_in,
        campaign::{Campaign, Maze},
        daily,
    },
};

/// The tries from which the mazes' crown runs are chosen.
const TRIES_TO_CHOOSE_FROM: Range<u64> = 0..400;
/// How many of those tries should beat the chosen run.
const TRIES_THAT_BEAT_IT: usize = 60;
/// The tries that measure those runs. They must be other ones.
const TRIES_TO_MEASURE: Range<u64> = 1000..1030;
const TWIST_SEEDS: Range<u64> = 100..110;
const DAYS: usize = 60;

/// Prints how often the model player earns each reward: a line for each, with a tab in the middle.
pub fn print_reward_figures() {
    print_daily_figures();
    print_maze_figures();
    print_twist_figures();
    print_mix_figures();
}

/// Prints the lines of `crown_runs.txt`. Only a new maze's line may be taken over, as the others
/// are released.
pub fn print_crown_runs() {
    for maze in all_mazes() {
        let par = u64::from(maze.level().par.expect("every maze has a par"));
        let mut wins = try_maze(maze, TRIES_TO_CHOOSE_FROM);
        wins.retain(|win| win.result.outcome == Outcome::Won && win.result.ticks <= par + 1);
        wins.sort_by_key(|win| win.result.ticks);

        let to_outdo = wins[wins.len().min(TRIES_THAT_BEAT_IT) - 1].result.ticks;
        let slower = wins.iter().find(|win| win.result.ticks > to_outdo);
        let chosen = slower.unwrap_or(&wins[wins.len() - 1]);
        println!("{} {}", maze.name(), chosen.steps);
    }
}

fn print_daily_figures() {
    let mut golds = 0;
    let mut crowns = 0;
    for day in days() {
        let level = daily::level(day);
        let crown = Crown::of(&level).expect("every day has a crown");
        let result = attempt(&level, daily::seed(day), 0, crown.run.result.score).result;
        golds += u32::from(Targets::DAILY.medal_for(result.score) == Some(Medal::Gold));
        crowns += u32::from(crown.is_beaten_by(&result));
    }
    println!("the daily's gold\t{golds} of {DAYS} days");
    println!("the daily's crown\t{crowns} of {DAYS} days");
}

fn print_maze_figures() {
    let mut tries = 0;
    let mut crowns = 0;
    let mut easy_mazes = 0;
    let mut beaten_mazes = 0;
    for maze in all_mazes() {
        let crown = Crown::of(&maze.level()).expect("every maze has a crown");
        let mut attempts = try_maze(maze, TRIES_TO_MEASURE);
        let tries_here = attempts.len();
        attempts.retain(|attempt| crown.is_beaten_by(&attempt.result));

        tries += tries_here;
        crowns += attempts.len();
        easy_mazes += u32::from(2 * attempts.len() > tries_here);
        beaten_mazes += u32::from(!attempts.is_empty());
    }
    let mazes = all_mazes().count();
    println!("a maze's crown\t{crowns} of {tries} tries");
    println!("a maze's crown, in most tries\t{easy_mazes} of {mazes} mazes");
    println!("a maze's crown, at least once\t{beaten_mazes} of {mazes} mazes");
}

fn print_twist_figures() {
    let mut tries = 0;
    let mut golds = 0;
    for &twist in Twist::ALL.iter().filter(|twist| twist.works_alone()) {
        let level = built_in::named("arcade").with_fitting_twists(twist.into());
        for seed in TWIST_SEEDS {
            tries += 1;
            golds += u32::from(takes_gold(&level, seed, Targets::of_twist(twist)));
        }
    }
    println!("a twist's gold\t{golds} of {tries} tries");
}

fn print_mix_figures() {
    let mut golds = 0;
    for day in days() {
        let level = daily::Challenge::Mix.level(day);
        let targets = Targets::of_mix(level.rules.twists);
        golds += u32::from(takes_gold(&level, daily::seed(day), targets));
    }
    println!("the mix's gold\t{golds} of {DAYS} days");
}

/// The days whose challenges are tried.
fn days() -> impl Iterator<Item = NaiveDate> {
    let first = NaiveDate::from_ymd_opt(2027, 1, 1).expect("it is a date");
    first.iter_days().take(DAYS)
}

fn all_mazes() -> impl Iterator<Item = Maze> {
    Campaign::ALL.into_iter().flat_map(Campaign::mazes)
}

/// Has the model player try a maze, once for each of these numbers.
fn try_maze(maze: Maze, numbers: Range<u64>) -> Vec<Attempt> {
    let level = maze.level();
    numbers
        .map(|number| attempt(&level, maze.seed(), number, u64::MAX))
        .collect()
}

fn takes_gold(level: &Level, seed: u64, targets: Targets) -> bool {
    let gold = targets.points_for(Medal::Gold);
    attempt(level, seed, 0, gold).result.score >= gold
}
