//! How hard the crowns are, and how those of the mazes were chosen.

use super::{
    days,
    model_player::{Attempt, attempt},
};
use crate::{
    game::Outcome,
    level::{
        campaign::{Campaign, Maze},
        daily,
    },
    rewards::{Crown, Medal, Targets},
};

fn all_mazes() -> impl Iterator<Item = Maze> {
    Campaign::ALL.into_iter().flat_map(Campaign::mazes)
}

/// Has the model player try a maze, once for each of these numbers.
fn try_maze(maze: Maze, numbers: std::ops::Range<u64>) -> Vec<Attempt> {
    let level = maze.level();
    numbers
        .map(|number| attempt(&level, maze.seed(), number, u64::MAX))
        .collect()
}

#[test]
fn each_mazes_run_wins_and_beating_it_takes_three_stars_and_more() {
    for maze in all_mazes() {
        let level = maze.level();
        let run = Crown::of(&level).unwrap().run;
        assert_eq!(run.result.outcome, Outcome::Won, "{}", level.name);
        assert_eq!(level.stars(run.result.ticks - 1), Some(3), "{}", level.name);
        assert!(Crown::is_run(&run) && !Crown::is_earned_by(&run));
    }
}

#[test]
fn the_model_player_needs_several_tries_for_a_mazes_crown() {
    // The runs were chosen from other tries than these.
    let numbers = 1000..1030;
    let mut tries = 0;
    let mut easy_mazes = 0;
    let mut crowns = 0;
    for maze in all_mazes() {
        let crown = Crown::of(&maze.level()).unwrap();
        let mut attempts = try_maze(maze, numbers.clone());
        tries += attempts.len();
        attempts.retain(|attempt| crown.is_beaten_by(&attempt.result));
        assert!(!attempts.is_empty(), "{} was never beaten", maze.name());
        crowns += attempts.len();
        easy_mazes += usize::from(2 * attempts.len() > numbers.clone().count());
    }
    println!("mazes: {crowns} crowns in {tries} tries, {easy_mazes} taken more often than not");
    assert!((tries / 10..tries / 3).contains(&crowns));
}

#[test]
fn the_model_player_mostly_takes_the_dailys_gold_and_seldom_its_crown() {
    let mut golds = 0;
    let mut crowns = 0;
    for day in days(60) {
        let level = daily::level(day);
        let crown = Crown::of(&level).unwrap();
        let to_beat = crown.run.result.score;
        assert!(Crown::is_run(&crown.run), "it is below gold on {day}");

        let result = attempt(&level, daily::seed(day), 0, to_beat).result;
        golds += u32::from(Targets::DAILY.medal_for(result.score) == Some(Medal::Gold));
        crowns += u32::from(crown.is_beaten_by(&result));
    }
    println!("60 dailies: {golds} golds, {crowns} crowns");
    assert!((45..=57).contains(&golds));
    assert!((6..=20).contains(&crowns));
}

#[test]
fn a_game_with_other_food_earns_no_crown() {
    let maze = Campaign::Mazes.maze(2);
    let crown = Crown::of(&maze.level()).unwrap();
    let mut result = crown.run.result.clone();
    result.ticks -= 1;
    assert!(crown.is_beaten_by(&result));
    result.seed += 1;
    assert!(!crown.is_beaten_by(&result));
}

/// Picks for each maze the quickest win that at least 15 of 100 tries are quicker than.
#[test]
#[ignore = "prints the lines of `crown_runs.txt`, for a new maze"]
fn choose_the_mazes_runs() {
    for maze in all_mazes() {
        let par = u64::from(maze.level().par.unwrap());
        let mut wins = try_maze(maze, 0..400);
        wins.retain(|win| win.result.outcome == Outcome::Won && win.result.ticks <= par + 1);
        wins.sort_by_key(|win| win.result.ticks);

        let to_outdo = wins[wins.len().min(60) - 1].result.ticks;
        let slower = wins.iter().find(|win| win.result.ticks > to_outdo);
        println!("{} {}", maze.name(), slower.or(wins.last()).unwrap().steps);
    }
}
