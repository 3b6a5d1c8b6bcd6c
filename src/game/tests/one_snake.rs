use super::*;
use crate::{game::bonus::Bonus, level::built_in};

const FIELD: &str = "
    ......*
    .......
    .......
    .oo>...
    .......
    .......";

#[test]
fn two_turns_in_one_tick_happen_on_consecutive_ticks() {
    let game = played("", FIELD, "UL .");
    assert_eq!(body(&game), [[2, 2], [3, 2], [3, 3]]);
    assert_eq!(deaths(&game), [None]);
}

#[test]
fn at_most_three_turns_are_queued() {
    let game = played("", FIELD, "URURDLDLDL . . . .");
    assert_eq!(body(&game), [[4, 5], [4, 0], [4, 1]]);
}

#[test]
fn the_same_and_the_opposite_direction_are_ignored_at_any_length() {
    for row in ["....>...", "...o>...", "oooo>..."] {
        let game = played("", &format!("*....... {row} ........"), "L RRRL");
        assert_eq!(
            (body(&game)[0], deaths(&game)),
            ([6, 1], vec![None]),
            "{row}"
        );
        assert!(game.world.resource::<PressLog>().is_empty());
    }
}

#[test]
fn a_wall_kills_and_the_snake_keeps_its_body() {
    let game = played("", "##### #o>.# #*..# #####", ". . .");
    assert_eq!(
        (deaths(&game), outcome(&game)),
        (vec![Some(Death::Wall)], Outcome::Over)
    );
    assert_eq!(
        (body(&game), game.view().progress().ticks),
        (vec![[3, 1], [2, 1]], 2)
    );
}

#[test]
fn a_free_tail_can_be_chased_and_a_solid_one_cannot() {
    let square = "
        ....*
        .oo..
        .o>..
        .....";
    let chased = played("", square, "U L D R U L D R");
    assert_eq!(
        (deaths(&chased), body(&chased)),
        (vec![None], vec![[2, 2], [1, 2], [1, 1], [2, 1]])
    );
    assert_eq!(
        deaths(&played("tail = 'solid'", square, "U")),
        [Some(Death::OwnBody)]
    );
}

#[test]
fn biting_the_body_kills_unless_peaceful() {
    let rows = "......* ....... oooo>.. .......";
    assert_eq!(deaths(&played("", rows, "U L D")), [Some(Death::OwnBody)]);
    assert_eq!(body(&played("peaceful = true", rows, "U L D ."))[0], [3, 3]);
}

#[test]
fn a_peaceful_snake_waits_at_a_wall() {
    let mut game = played("peaceful = true", "##### #o>.# #*..# #####", ". . . .");
    assert_eq!(body(&game), [[3, 1], [2, 1]]);
    run(&mut game, "D");
    assert_eq!(body(&game), [[3, 2], [3, 1]]);
}

#[test]
fn leaving_the_grid_wraps() {
    assert_eq!(
        body(&played("", "*... ..o> ....", ". U ."))[..],
        [[0, 2], [0, 0], [0, 1]]
    );
}

#[test]
fn a_portal_lands_the_head_beyond_its_twin() {
    let rows = "
        ########
        #o>1#..#
        #*..#1.#
        ########";
    assert_eq!(body(&played("", rows, ".")), [[6, 2], [2, 1]]);
    assert_eq!(
        deaths(&played("", "###### #>1#1# #..#.# ######", ".")),
        [Some(Death::Wall)]
    );
}

#[test]
fn food_is_worth_the_speed_at_the_moment_it_is_eaten() {
    let rows = ".... o>*. ....";
    for (presses, worth, step_ms) in [
        (".", 10, 200),
        ("++", 14, 140),
        ("+++++++-", 18, 80),
        ("-------+", 4, 290),
    ] {
        let game = played("", rows, presses);
        assert_eq!(
            (
                points(&game),
                game.view().pace().step_ms(),
                body(&game).len()
            ),
            (vec![worth], step_ms, 3)
        );
    }
    let fixed = played("step_ms = 99\npoints = 7", rows, "++");
    assert_eq!(
        (points(&fixed), fixed.view().pace().step_ms()),
        (vec![7], 99)
    );
}

#[test]
fn the_last_free_cell_gets_the_food_and_eating_it_wins() {
    let level = level("food = 5", "###### #oo>.# ######");
    for seed in 0..50 {
        let mut game = Game::new(&level.setup(seed, 1));
        assert_eq!(game.view().foods(), [Cell::new(4, 1)]);
        game.tick();
        assert_eq!(
            (outcome(&game), game.view().foods().len()),
            (Outcome::Won, 0)
        );
    }
}

#[test]
fn sealed_floor_gets_no_food_and_need_not_be_filled() {
    let game = played("food = 9", "######## #o>.#..# ########", ".");
    assert_eq!(outcome(&game), Outcome::Won);
}

#[test]
fn reaching_the_goal_wins() {
    assert_eq!(
        outcome(&played("goal = 2", "..... >**.. .....", ".")),
        Outcome::Playing
    );
    assert_eq!(
        outcome(&played("goal = 2", "..... >**.. .....", ". .")),
        Outcome::Won
    );
}

#[test]
fn the_fifth_food_brings_a_bonus_that_loses_worth_and_expires() {
    let mut game = played(
        "bonus = true\npeaceful = true",
        "......... >*****#.. .........",
        ". . . .",
    );
    assert!(game.view().find::<Bonus>().is_none());
    let mut worths = Vec::new();
    for _ in 0..13 {
        game.tick();
        worths.push(
            game.view()
                .find::<Bonus>()
                .map_or(0, |(_, bonus)| bonus.worth(game.view().pace())),
        );
    }
    assert_eq!(worths, [50, 50, 50, 40, 40, 40, 30, 30, 30, 20, 20, 20, 0]);
}

#[test]
fn a_bonus_scores_without_growth() {
    let level = level("bonus = true", "########### #>*****..*# ###########");
    let mut game = Game::new(&level.setup(1, 1));
    run(&mut game, ". . . . .");
    let (cell, _) = game.view().find::<Bonus>().unwrap();
    (game.view().snake(Seat::FIRST).head().x..cell.x).for_each(|_| game.tick());
    assert_eq!(
        (
            points(&game),
            body(&game).len(),
            game.view().find::<Bonus>().is_none()
        ),
        (vec![100], 6, true)
    );
}

/// Stored replays depend on this sequence.
#[test]
fn the_foods_of_a_seed_never_change() {
    let mut level = built_in::named("classic");
    level.rules.food = 4;
    let foods = |seed| {
        Game::new(&level.setup(seed, 1))
            .view()
            .foods()
            .iter()
            .map(|&cell| cell.into())
            .collect::<Vec<[u16; 2]>>()
    };
    assert_eq!(foods(7), [[22, 22], [24, 18], [22, 11], [17, 22]]);
    assert_eq!(foods(u64::MAX), [[9, 9], [18, 20], [7, 8], [2, 21]]);
}
