//! The autopilot on rectangles and in mazes.

use super::*;
use crate::{
    level::campaign::Campaign,
    rewards::{Medal, Targets},
};

/// Draws a floor of this size with walls around it. `symbol_at` is given `x` and `y` within the
/// floor.
fn walled_room(width: usize, height: usize, symbol_at: impl Fn(usize, usize) -> char) -> String {
    let wall = "#".repeat(width + 2);
    let mut rows = vec![wall.clone()];
    for y in 0..height {
        let floor: String = (0..width).map(|x| symbol_at(x, y)).collect();
        rows.push(format!("#{floor}#"));
    }
    rows.push(wall);
    rows.join(" ")
}

#[test]
fn it_fills_small_rectangles_from_every_start() {
    for width in 3..=7 {
        for height in 3..=7 {
            assert_fills_from_every_start(width, height);
        }
    }
}

fn assert_fills_from_every_start(width: usize, height: usize) {
    for start in 0..width * height {
        for head in ['^', '>', 'v', '<'] {
            let symbol_at = |x, y| if y * width + x == start { head } else { '.' };
            let rows = walled_room(width, height, symbol_at);
            let keys = format!("food = {}", 1 + start % 3);
            let progress = solve(&level(&keys, &rows), start as u64);
            assert_eq!(progress.outcome, Outcome::Won, "{keys} {rows}");
        }
    }
}

#[test]
fn it_fills_the_free_tail_modes() {
    for name in ["arcade", "classic", "steady", "zen"] {
        for seed in 0..3 {
            let progress = solve(&built_in::named(name), seed);
            assert_eq!(progress.outcome, Outcome::Won, "{name} {seed}");
            assert!(name == "zen" || progress.ticks < 62_000);
        }
    }
}

#[test]
fn it_all_but_fills_a_large_room_with_a_pillar() {
    let rows = walled_room(34, 34, |x, y| match (x, y) {
        (0 | 1, 0) => 'o',
        (2, 0) => '>',
        (16, 16) => '#',
        _ => '.',
    });
    let room = level("goal = 1100", &rows);
    for seed in 0..2 {
        assert_eq!(solve(&room, seed).outcome, Outcome::Won, "{seed}");
    }
}

#[test]
fn every_mazes_par_can_be_met_on_its_own_seed() {
    for campaign in Campaign::ALL {
        for maze in campaign.mazes() {
            let level = maze.level();
            let progress = solve(&level, maze.seed());
            assert_eq!(progress.outcome, Outcome::Won, "{}", level.name);
            assert_eq!(level.stars(progress.ticks), Some(3), "{}", level.name);
        }
    }
}

#[test]
fn gold_can_be_won_on_every_day_of_ten_years_at_the_days_own_speed() {
    assert_eq!(failing_days(3653, wins_gold), []);
}

fn wins_gold(day: NaiveDate) -> bool {
    let has_gold = |view: GameView| {
        view.snake(Seat::FIRST).score().points >= Targets::DAILY.points_for(Medal::Gold)
    };
    let game = solve_until(&daily::level(day), daily::seed(day), has_gold);
    has_gold(game.view())
}

/// Scripts may count on `snake solve` printing the same lines in every release.
#[test]
fn it_plays_the_mazes_as_it_always_has() {
    let mut total_ticks = 0;
    for number in [12, 20, 29] {
        let level = Campaign::Mazes.maze(number).level();
        for seed in 1..=25 {
            total_ticks += solve(&level, seed).ticks;
        }
    }
    assert_eq!(total_ticks, 21_496);
}

#[test]
fn it_gives_up_on_food_that_it_cannot_take() {
    let progress = solve(&level("", "####### #ooo>.# #.....# ###*### #######"), 1);
    assert_eq!(progress.outcome, Outcome::Playing);
    assert_eq!(progress.ticks, 144);
}
