//! Each twist on a small board. What a twist places by chance is first moved to where the picture needs it.

use serde::de::{
    DeserializeOwned,
    value::{Error, U32Deserializer},
};

use super::*;
use crate::game::twists::{Twists, drift::Drift, mirror};

const FIELD: &str = "
    #############
    #...........#
    #...........#
    #...........#
    #.oo>....*..#
    #...........#
    #...........#
    #...........#
    #...........#
    #############";

fn twisted(names: &str, rows: &str, ticks: &str) -> Game {
    played(
        &format!("twists = {:?}", names.split(' ').collect::<Vec<_>>()),
        rows,
        ticks,
    )
}

fn things(game: &Game, kind: &str) -> Vec<[u16; 2]> {
    let of_kind = game
        .view()
        .things()
        .filter(|(_, thing)| thing.get::<Thing>().unwrap().name() == kind);
    of_kind.map(|(cell, _)| cell.into()).collect()
}

fn foods(game: &Game) -> Vec<[u16; 2]> {
    game.view().foods().into_iter().map(Into::into).collect()
}

fn move_to(game: &mut Game, kind: &str, [x, y]: [u16; 2]) {
    let thing = game
        .view()
        .things()
        .find(|(_, thing)| thing.get::<Thing>().unwrap().name() == kind)
        .unwrap()
        .1
        .id();
    game.world.entity_mut(thing).insert(Cell::new(x, y));
}

fn move_food(game: &mut Game, index: usize, [x, y]: [u16; 2]) -> Entity {
    let food = game.view().grid().edibles[index];
    game.world.entity_mut(food).insert(Cell::new(x, y)).id()
}

fn cause(game: &Game) -> Option<(Death, Option<&'static str>)> {
    game.view()
        .snake(Seat::FIRST)
        .crash()
        .map(|crash| (crash.death, crash.thing.map(Thing::name)))
}

#[test]
fn a_stone_falls_after_every_second_food_and_kills_as_a_wall() {
    let mut game = twisted(
        "stones",
        &FIELD.replace("#.oo>....*..#", "#.oo>***....#"),
        ".",
    );
    assert!(things(&game, "stone").is_empty());
    run(&mut game, ".");
    assert_eq!(
        (
            things(&game, "stone").len(),
            game.view().grid().open_floor().len()
        ),
        (1, 87)
    );
    move_to(&mut game, "stone", [8, 4]);
    run(&mut game, ". .");
    assert_eq!(
        (things(&game, "stone").len(), cause(&game)),
        (1, Some((Death::Wall, Some("stone"))))
    );
}

#[test]
fn where_there_is_no_room_the_food_comes_plain() {
    for name in ["stones", "crates", "keys", "shields", "poison"] {
        let game = twisted(name, "############ #o>**.....*# ############", ". .");
        assert_eq!(
            (
                game.view().things().count(),
                points(&game),
                foods(&game).len()
            ),
            (0, vec![20], 1),
            "{name}"
        );
    }
}

#[test]
fn swap_turns_the_snake_round_and_drops_its_waiting_turns() {
    let rows = "....... .o..... .oo>*.. ....... .......";
    let mut game = twisted("swap", rows, "");
    game.press(Seat::FIRST, GamePress::Turn(Heading::Up));
    game.press(Seat::FIRST, GamePress::Turn(Heading::Left));
    move_food(&mut game, 0, [3, 1]);
    game.tick();
    assert_eq!(body(&game), [[1, 1], [1, 2], [2, 2], [3, 2], [3, 1]]);
    game.tick();
    assert_eq!(body(&game)[0], [1, 0]);
}

#[test]
fn warp_lands_the_head_on_the_other_food_and_counts_the_pair_once() {
    for (entered, other) in [(0, 1), (1, 0)] {
        let mut game = twisted("warp", FIELD, "");
        move_food(&mut game, entered, [5, 4]);
        move_food(&mut game, other, [2, 7]);
        run(&mut game, ". .");
        assert_eq!(
            (body(&game), points(&game)),
            (vec![[3, 7], [2, 7], [4, 4], [3, 4]], vec![10])
        );
        assert_eq!(foods(&game).len(), 2);
        assert!(!foods(&game).contains(&[5, 4]));
    }
}

#[test]
fn warp_lists_each_pair_together() {
    let game = played(
        "twists = ['warp']\nfood = 3",
        &FIELD.replace("#.oo>....*..#", "#.oo>..*.*..#"),
        "",
    );
    let (foods, leaps) = (game.view().foods(), twists::warp::leaps(game.view()));
    assert_eq!(
        (foods.len(), leaps.step_by(2).flatten().collect::<Vec<_>>()),
        (6, foods)
    );
}

#[test]
fn drift_moves_food_on_every_second_tick_and_bounces_it() {
    let mut game = played(
        "twists = ['drift']\npeaceful = true",
        &FIELD.replace("#.oo>", "#<oo."),
        "",
    );
    let food = move_food(&mut game, 0, [10, 3]);
    game.world.entity_mut(food).insert(Drift(IVec2::new(1, -1)));
    let foreseen: Vec<[u16; 2]> = twists::drift::course(game.view(), Cell::new(10, 3))
        .skip(1)
        .take(6)
        .map(Into::into)
        .collect();
    let path: Vec<[u16; 2]> = (0..6).map(|_| (game.tick(), foods(&game)[0]).1).collect();
    assert_eq!(path, [[10, 3], [11, 2], [11, 2], [10, 1], [10, 1], [9, 2]]);
    assert_eq!(foreseen, path);
}

#[test]
fn a_head_dies_on_its_own_image_alone() {
    let rows = "........ ..ooo>.. ........ *.......";
    assert_eq!(
        mirror::images(twisted("mirror", rows, "").view()).next(),
        Some(Cell::new(2, 2))
    );
    assert_eq!(
        cause(&twisted("mirror", rows, "D")),
        None,
        "the image's tail has just left"
    );
    assert_eq!(cause(&twisted("mirror", rows, "D L")), None);
    assert_eq!(
        cause(&twisted("mirror", &rows.replace("..ooo", ".oooo"), "D")),
        Some((Death::OwnBody, Some("image")))
    );
    let crossing = twisted("mirror", "ooo>.... ........ .....v.. ........", "D/.");
    assert!(
        mirror::images(crossing.view()).any(|cell| cell == crossing.view().snake(Seat(1)).head())
    );
    assert_eq!(deaths(&crossing), [None, None]);
}

#[test]
fn the_middle_of_an_odd_board_is_its_own_image_and_gets_no_food() {
    let rows = "..... >.... .....";
    assert_eq!(
        cause(&twisted("mirror", rows, ". .")),
        Some((Death::OwnBody, Some("image")))
    );
    assert!(!foods(&played("twists = ['mirror']\nfood = 50", rows, "")).contains(&[2, 1]));
}

#[test]
fn a_room_that_lies_beyond_the_image_gets_no_food() {
    let game = played(
        "twists = ['mirror']\nfood = 50",
        "########## #...##...# #o>......# #...##...# ##########",
        "",
    );
    assert_eq!(foods(&game).iter().map(|[x, _]| x).max(), Some(&4));
}

#[test]
fn a_snake_that_starts_on_the_middle_leaves_no_food_there() {
    let level = level(
        "twists = ['mirror']\nfood = 50",
        "..... ..... .o>.. ..... .....",
    );
    let mut game = Game::new(&level.setup(1, 1));
    // The snake has to leave the middle without eating, or its tail would stay.
    for food in game.view().grid().edibles.clone() {
        game.world.despawn(food);
    }
    game.world.resource_mut::<Rules>().food = 0;
    run(&mut game, "U");
    game.world.resource_mut::<Rules>().food = 50;
    run(&mut game, ".");
    assert_eq!(
        (
            cause(&game),
            foods(&game).len(),
            foods(&game).contains(&[2, 2])
        ),
        (None, 22, false)
    );
}

#[test]
fn a_lone_snake_and_its_image_fill_the_board_together() {
    let outcome_of = |rows: &str| outcome(&twisted("mirror", rows, "."));
    assert_eq!(outcome_of("###### #oo>*# #....# ######"), Outcome::Won);
    assert_eq!(outcome_of("###### #.o>*# #....# ######"), Outcome::Playing);
}

#[test]
fn in_arcade_with_mirror_the_first_food_lies_safely_ahead() {
    let arcade = crate::level::built_in::named("arcade").with_fitting_twists(Twist::Mirror.into());
    let mut game = Game::new(&arcade.setup(1, 1));
    assert_eq!((body(&game)[0], foods(&game)), ([5, 7], vec![[13, 7]]));
    run(&mut game, &". ".repeat(8));
    assert_eq!((cause(&game), points(&game)), (None, vec![14]));
}

#[test]
fn warp_lands_no_head_against_a_wall() {
    for seed in 0..30 {
        let game = Game::new(&level("twists = ['warp']", &FIELD.replace('*', ".")).setup(seed, 1));
        assert!(
            foods(&game)
                .iter()
                .all(|[x, y]| (2..=10).contains(x) && (2..=7).contains(y)),
            "{seed}"
        );
    }
}

#[test]
fn a_crate_may_follow_a_tail() {
    let rows =
        "......... .oo...... .o....... .o>...... ......... ......... ......*.. ......... .........";
    let push = |keys: &str| {
        let mut game = played(&format!("twists = ['crates']\n{keys}"), rows, "");
        move_to(&mut game, "crate", [2, 2]);
        run(&mut game, "U");
        cause(&game)
    };
    assert_eq!(
        [push(""), push("tail = 'solid'")],
        [None, Some((Death::Wall, Some("crate")))]
    );
}

#[test]
fn locked_food_is_solid_until_its_key_is_taken() {
    let mut game = twisted("keys", FIELD, "");
    assert_eq!(
        (things(&game, "lock"), foods(&game)),
        (vec![[9, 4]], vec![[9, 4]])
    );
    move_to(&mut game, "key", [1, 1]);
    run(&mut game, ". . . . .");
    assert_eq!(cause(&game), Some((Death::Wall, Some("lock"))));

    let mut game = twisted("keys", FIELD, "");
    move_to(&mut game, "key", [6, 4]);
    run(&mut game, ". .");
    assert_eq!((game.view().things().count(), body(&game).len()), (0, 3));
    run(&mut game, ". . .");
    assert_eq!((cause(&game), points(&game)), (None, vec![10]));
}

#[test]
fn a_peaceful_snake_waits_at_a_lock() {
    let mut game = played("twists = ['keys']\npeaceful = true", FIELD, "");
    move_to(&mut game, "key", [1, 1]);
    run(&mut game, ". . . . . .");
    assert_eq!(
        (cause(&game), body(&game)[0], points(&game)),
        (None, [8, 4], vec![0])
    );
}

fn crate_and_target(at: [u16; 2], target: [u16; 2]) -> Game {
    let mut game = twisted("crates", FIELD, "");
    move_to(&mut game, "crate", at);
    move_to(&mut game, "target", target);
    game
}

#[test]
fn a_crate_is_pushed_onto_its_target_and_becomes_food() {
    let mut game = crate_and_target([5, 4], [7, 4]);
    run(&mut game, ".");
    assert_eq!(
        (things(&game, "crate"), foods(&game)),
        (vec![[6, 4]], vec![])
    );
    run(&mut game, ".");
    assert_eq!(
        (game.view().things().count(), foods(&game), points(&game)),
        (0, vec![[7, 4]], vec![0])
    );
    run(&mut game, ".");
    assert_eq!(points(&game), [10]);
}

#[test]
fn a_crate_with_no_room_is_hit() {
    let mut game = crate_and_target([3, 5], [7, 6]);
    run(&mut game, "D D L");
    game.world.spawn((Wall, Cell::new(3, 4)));
    run(&mut game, "U");
    assert_eq!(cause(&game), Some((Death::Wall, Some("crate"))));
}

#[test]
fn a_crate_pushed_against_a_wall_moves_to_a_new_cell() {
    let mut game = crate_and_target([4, 2], [8, 6]);
    run(&mut game, "U .");
    let [x, y] = things(&game, "crate")[0];
    assert!(
        (2..=10).contains(&x) && (2..=7).contains(&y) && x.abs_diff(4) + y.abs_diff(2) > 3,
        "{x} {y}"
    );
    assert_eq!(
        (cause(&game), things(&game, "target")),
        (None, vec![[8, 6]])
    );
}

#[test]
fn a_locked_crate_is_hit_as_a_lock() {
    let mut game = twisted("crates keys", FIELD, "");
    move_to(&mut game, "crate", [5, 4]);
    move_to(&mut game, "lock", [5, 4]);
    game.tick();
    assert_eq!(cause(&game), Some((Death::Wall, Some("lock"))));
}

#[test]
fn two_heads_cannot_push_one_crate() {
    for rows in ["#.oo>.<..*..# #...........#", "#.oo>....*..# #....^......#"] {
        let mut game = twisted(
            "crates",
            &FIELD.replace("#.oo>....*..#\n    #...........#", rows),
            "",
        );
        move_to(&mut game, "crate", [5, 4]);
        game.tick();
        assert_eq!(
            (deaths(&game), things(&game, "crate")),
            (vec![Some(Death::Wall); 2], vec![[5, 4]]),
            "{rows}"
        );
    }
}

#[test]
fn a_toadstool_costs_three_segments_and_a_foods_points_down_to_a_floor() {
    let mut game = twisted(
        "poison",
        &FIELD.replace("#.oo>....*..#", "#ooo>**..*..#"),
        ". .",
    );
    move_to(&mut game, "toadstool", [7, 4]);
    run(&mut game, ".");
    assert_eq!(
        (body(&game), points(&game)),
        (vec![[7, 4], [6, 4], [5, 4]], vec![10])
    );

    let mut game = twisted("poison", FIELD, "");
    move_to(&mut game, "toadstool", [5, 4]);
    run(&mut game, ".");
    assert_eq!(
        (body(&game), points(&game), things(&game, "toadstool")),
        (vec![[5, 4]], vec![0], vec![])
    );
}

#[test]
fn a_toadstool_goes_with_its_food() {
    let mut game = twisted("poison", FIELD, "");
    move_to(&mut game, "toadstool", [1, 1]);
    run(&mut game, ". . . . .");
    assert_eq!(
        (
            things(&game, "toadstool").len(),
            things(&game, "toadstool").contains(&[1, 1])
        ),
        (1, false)
    );
}

#[test]
fn a_shield_stops_a_head_on_its_closed_sides_only() {
    let level = level("twists = ['shields']", FIELD);
    let outcomes = (0..30).map(|seed| {
        let mut game = Game::new(&level.setup(seed, 1));
        let sides: Vec<Heading> = game
            .view()
            .things()
            .next()
            .unwrap()
            .1
            .get::<Barrier>()
            .unwrap()
            .closed_sides()
            .collect();
        run(&mut game, ". . . . .");
        let expected = if sides.contains(&Heading::Left) {
            Some((Death::Wall, Some("shield")))
        } else {
            None
        };
        assert_eq!((sides.len(), cause(&game)), (2, expected));
        format!("{sides:?}")
    });
    assert_eq!(outcomes.collect::<std::collections::BTreeSet<_>>().len(), 6);
}

#[test]
fn a_body_can_be_crossed_on_odd_cells_only() {
    let rows = "*....... ........ ooooooo> ........";
    assert_eq!(
        cause(&twisted("holes", rows, "U L . D .")),
        None,
        "at (5, 2)"
    );
    assert_eq!(
        cause(&twisted("holes", rows, "U L D")),
        Some((Death::OwnBody, None)),
        "at (6, 2)"
    );
    assert_eq!(
        deaths(&twisted("holes", ">.<. *... ....", ".")),
        [Some(Death::HeadOn); 2],
        "a head is no hole"
    );
}

#[test]
fn a_trail_never_moves_and_cannot_be_chased() {
    let game = twisted("trail", "*.... .o>.. ..... .....", "D L");
    assert_eq!(
        (body(&game), points(&game)),
        (vec![[1, 2], [2, 2], [2, 1], [1, 1]], vec![0])
    );
    assert_eq!(
        cause(&twisted("trail", "*.... .o>.. ..... .....", "D L U")),
        Some((Death::OwnBody, None))
    );
}

#[test]
fn food_that_a_trail_walls_off_comes_back_within_reach() {
    let mut game = twisted("trail", "######## #..o...# #*.v...# #......# ########", ".");
    assert_eq!(foods(&game), [[1, 2]]);
    run(&mut game, "R");
    assert!(foods(&game)[0][0] > 3);
}

#[test]
fn a_peaceful_trail_has_to_cover_every_cell_and_piles_up_none_in_the_grid() {
    let mut game = played(
        "twists = ['trail']\npeaceful = true",
        ">.. ... ...",
        &". ".repeat(30),
    );
    assert_eq!((outcome(&game), body(&game).len()), (Outcome::Playing, 31));
    assert_eq!(game.view().grid().occupants(Cell::new(0, 0)).len(), 1);
    run(&mut game, "D R . D R");
    assert_eq!(outcome(&game), Outcome::Playing);
    run(&mut game, ".");
    assert_eq!(
        (outcome(&game), game.view().progress().is_full),
        (Outcome::Won, true)
    );
}

#[test]
fn the_lamp_burns_down_and_a_meal_restores_it() {
    let mut game = twisted("dark", FIELD, "");
    let reach = |game: &mut Game| {
        game.world
            .query::<&twists::dark::Lamp>()
            .single(&game.world)
            .unwrap()
            .reach(1.0)
    };
    let full = reach(&mut game);
    run(&mut game, ". . . .");
    assert!(reach(&mut game) < full);
    run(&mut game, ".");
    assert_eq!(
        (reach(&mut game), foods(&game)),
        (full, foods(&played("", FIELD, ". . . . .")))
    );
}

/// Lists the variants of an enum, by asking serde for the first, the second, and so on.
fn variants<T: DeserializeOwned>() -> Vec<T> {
    let variant = |index| T::deserialize(U32Deserializer::<Error>::new(index)).ok();
    (0..).map_while(variant).collect()
}

#[test]
fn the_lists_of_twists_and_of_things_have_every_variant_in_order() {
    assert_eq!(Twist::ALL, variants::<Twist>());
    assert_eq!(Thing::ALL, variants::<Thing>());
}

#[test]
fn six_pairs_clash() {
    let pairs = Twists::ALL
        .names()
        .flat_map(|first| Twists::ALL.names().map(move |second| [first, second]));
    assert_eq!(
        pairs
            .filter(|&pair| Twists::named(pair).unwrap().clash().is_some())
            .count(),
        2 * 6
    );
}
