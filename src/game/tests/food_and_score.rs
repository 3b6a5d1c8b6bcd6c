//! Where food appears, what it is worth, the bonus, and winning.

use super::*;
use crate::{game::bonus::Bonus, level::built_in};

const FOOD_AHEAD: &str = "
    ....
    o>*.
    ....";

#[test]
fn food_is_worth_the_speed_at_the_moment_it_is_eaten() {
    for (presses, worth, step_ms) in [
        (".", 10, 200),
        ("++", 14, 140),
        ("+++++++-", 18, 80),
        ("-------+", 4, 290),
    ] {
        let game = played("", FOOD_AHEAD, presses);
        assert_eq!(points(&game), [worth]);
        assert_eq!(game.view().pace().step_ms(), step_ms);
        assert_eq!(body(&game).len(), 3);
    }
}

#[test]
fn a_fixed_pace_ignores_the_speed_presses() {
    let game = played("step_ms = 99\npoints = 7", FOOD_AHEAD, "++");
    assert_eq!(points(&game), [7]);
    assert_eq!(game.view().pace().step_ms(), 99);
}

/// Stored replays depend on this sequence.
#[test]
fn the_foods_of_a_seed_never_change() {
    let mut level = built_in::named("classic");
    level.rules.food = 4;
    let foods_of = |seed| foods(&Game::new(&level.setup(seed, 1)));

    assert_eq!(foods_of(7), [[22, 22], [24, 18], [22, 11], [17, 22]]);
    assert_eq!(foods_of(u64::MAX), [[9, 9], [18, 20], [7, 8], [2, 21]]);
}

#[test]
fn food_is_uniform_on_a_crowded_board() {
    let rows = "
        #################
        #ooooooooooo>...#
        #################";
    let level = level("", rows);
    let first_free_column = 13;

    let mut counts = [0; 3];
    for seed in 0..1500 {
        let [x, _] = foods(&Game::new(&level.setup(seed, 1)))[0];
        counts[usize::from(x) - first_free_column] += 1;
    }
    for count in counts {
        assert!((430..570).contains(&count), "{counts:?}");
    }
}

#[test]
fn the_last_free_cell_gets_the_food_and_eating_it_wins() {
    let rows = "
        ######
        #oo>.#
        ######";
    let level = level("food = 5", rows);
    for seed in 0..50 {
        let mut game = Game::new(&level.setup(seed, 1));
        assert_eq!(foods(&game), [[4, 1]]);

        game.tick();
        assert_eq!(outcome(&game), Outcome::Won);
        assert!(foods(&game).is_empty());
    }
}

#[test]
fn sealed_floor_gets_no_food_and_need_not_be_filled() {
    let rows = "
        ########
        #o>.#..#
        ########";
    assert_eq!(outcome(&played("food = 9", rows, ".")), Outcome::Won);
}

#[test]
fn reaching_the_goal_wins() {
    let rows = "
        .....
        >**..
        .....";
    assert_eq!(outcome(&played("goal = 2", rows, ".")), Outcome::Playing);
    assert_eq!(outcome(&played("goal = 2", rows, ". .")), Outcome::Won);
}

#[test]
fn the_fifth_food_brings_a_bonus_that_loses_worth_and_expires() {
    let rows = "
        .........
        >*****#..
        .........";
    let mut game = played("bonus = true\npeaceful = true", rows, ". . . .");
    assert!(game.view().find::<Bonus>().is_none());

    let mut worths = Vec::new();
    for _ in 0..13 {
        game.tick();
        worths.push(match game.view().find::<Bonus>() {
            Some((_, bonus)) => bonus.worth(game.view().pace()),
            None => 0,
        });
    }
    assert_eq!(worths, [50, 50, 50, 40, 40, 40, 30, 30, 30, 20, 20, 20, 0]);
}

#[test]
fn a_bonus_scores_without_growth() {
    let rows = "
        ###########
        #>*****..*#
        ###########";
    let mut game = played("bonus = true", rows, ". . . . .");
    let (bonus_cell, _) = game.view().find::<Bonus>().unwrap();
    let head = game.view().snake(Seat::FIRST).head();
    for _ in head.x..bonus_cell.x {
        game.tick();
    }

    assert_eq!(points(&game), [100]);
    assert_eq!(body(&game).len(), 6);
    assert!(game.view().find::<Bonus>().is_none());
}
