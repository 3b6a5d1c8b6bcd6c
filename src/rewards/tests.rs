//! Tests of the runs that must be beaten for a crown.

use chrono::NaiveDate;

use super::Crown;
use crate::{
    game::Outcome,
    level::{campaign::Campaign, daily},
};

fn days(count: usize) -> impl Iterator<Item = NaiveDate> {
    let first = NaiveDate::from_ymd_opt(2027, 1, 1).unwrap();
    first.iter_days().take(count)
}

#[test]
fn each_mazes_run_wins_and_beating_it_takes_three_stars_and_more() {
    for maze in Campaign::ALL.into_iter().flat_map(Campaign::mazes) {
        let level = maze.level();
        let run = Crown::of(&level).unwrap().run;
        assert_eq!(run.result.outcome, Outcome::Won, "{}", level.name);
        assert_eq!(level.stars(run.result.ticks - 1), Some(3), "{}", level.name);
        assert!(Crown::is_run(&run) && !Crown::is_earned_by(&run));
    }
}

#[test]
fn each_days_run_has_gold() {
    for day in days(60) {
        let crown = Crown::of(&daily::level(day)).unwrap();
        assert!(Crown::is_run(&crown.run), "it is below gold on {day}");
    }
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

/// The autopilot plays these runs afresh. A change to it must not move the target of a day that
/// players have had.
#[test]
fn the_daily_crowns_runs_stay_as_they_were_released() {
    let mut runs = String::new();
    for day in days(60) {
        let result = Crown::of(&daily::level(day)).unwrap().run.result;
        runs += &format!("{day} {} {}\n", result.score, result.ticks);
    }
    assert_eq!(runs, include_str!("../../tests/stored/daily-crowns.txt"));
}
