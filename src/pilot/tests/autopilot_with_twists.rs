//! The autopilot with twists.

use super::*;

/// Whether the autopilot eats so many foods, without a toadstool among them.
fn eats(level: &Level, seed: u64, foods: u32) -> bool {
    let has_eaten_enough = |view: GameView| view.snake(Seat::FIRST).score().eaten >= foods;
    let game = solve_until(level, seed, has_eaten_enough);
    let points = game.view().snake(Seat::FIRST).score().points;
    // A toadstool costs points, and another twist may add some.
    points >= u64::from(foods * level.rules.pace.points())
}

#[test]
fn it_feeds_itself_with_each_twist() {
    for twist in Twists::ALL.iter() {
        let level = built_in::named("arcade").with_fitting_twists(twist.into());
        let foods = if twist == Twist::Trail { 5 } else { 20 };
        let games = (1..=40).filter(|&seed| eats(&level, seed, foods)).count();
        assert!(games >= 36, "{games} games of 40 with {twist:?}");
    }
}

#[test]
fn it_can_play_every_daily_mix_of_three_years() {
    assert_eq!(failing_days(1096, can_play_mix), []);
}

fn can_play_mix(day: NaiveDate) -> bool {
    let level = daily::Challenge::Mix.level(day);
    let has_trail = level.rules.twists.has(Twist::Trail);
    let foods = if has_trail { 3 } else { 10 };
    eats(&level, daily::seed(day), foods)
}

#[test]
fn it_meets_drifting_food_that_it_could_never_overtake() {
    let level = built_in::named("zen").with_fitting_twists(Twist::Drift.into());
    for seed in 1..=5 {
        assert!(eats(&level, seed, 10), "{seed}");
    }
}
