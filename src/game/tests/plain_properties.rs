//! What holds in any game without twists, whatever is pressed.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::game::{bonus::Bonus, cell_set::CellSet};

const ARENA: &str = "
    ###..###
    #o>....#
    ...1..#.
    .#...1..
    #....<o#
    ###..###";
const LENGTH_AT_START: usize = 2;

/// A map on which a snake soon meets a wall, or its own body.
const COIL: &str = "
    ##..##
    #.oo..
    #.o>.#
    ..1..#
    #...1#
    ##..##";

prop_compose! {
    /// A game in the arena with any rules, and up to eighty words of presses for [`run`].
    fn any_game()(
        food in 1..6u32,
        [has_solid_tail, peaceful, bonus] in any::<[bool; 3]>(),
        seed in any::<u64>(),
        snakes in 1..=2usize,
        ticks in "([UDLR+-]{0,2}/[UDLR]{0,2} ){1,80}",
    ) -> (Setup, String) {
        let tail = if has_solid_tail { "solid" } else { "free" };
        let keys = format!("food = {food}\ntail = '{tail}'\npeaceful = {peaceful}\nbonus = {bonus}");
        (level(&keys, ARENA).setup(seed, snakes), ticks)
    }
}

/// Returns the cells of the entities that have a `C`, by a query and not by the grid.
fn cells_with<C: Component>(game: &mut Game) -> Vec<Cell> {
    let mut query = game.world.query_filtered::<&Cell, With<C>>();
    query.iter(&game.world).copied().collect()
}

/// Checks that each snake is one unbroken line of the right length, and that no segment is left
/// over.
fn check_bodies(game: &mut Game) {
    let segment_count = cells_with::<Segment>(game).len();
    let view = game.view();
    let total_length: usize = view.snakes().map(SnakeView::length).sum();
    assert_eq!(segment_count, total_length);

    for snake in view.snakes() {
        let cells: Vec<Cell> = snake.cells().collect();
        assert_eq!(cells.len(), LENGTH_AT_START + snake.score().eaten as usize);
        for pair in cells.windows(2) {
            let is_joined = view.board().neighbours(pair[1]).any(|cell| cell == pair[0]);
            assert!(is_joined, "{cells:?}");
        }
    }
}

/// Checks that the grid says of each cell what the entities say.
fn check_grid(game: &mut Game) {
    let foods = cells_with::<Food>(game);
    let walls = cells_with::<Wall>(game);
    let view = game.view();
    let grid = view.grid();
    let bodies: Vec<Cell> = promises::living(view).flat_map(SnakeView::cells).collect();

    for cell in view.board().cells() {
        let segments = bodies.iter().filter(|&&other| other == cell).count();
        let has_food = foods.contains(&cell);
        let has_wall = walls.contains(&cell);
        let is_bare_floor = grid.open_floor().contains(&cell) && segments == 0;

        assert!(segments <= 1 || view.rules().peaceful);
        assert!(is_bare_floor || !has_food);
        assert_eq!(view.holds::<Solid>(cell), has_wall);
        assert_eq!(view.is_edible(cell), has_food);
        assert_eq!(grid.is_free(cell), is_bare_floor && !has_food);

        let occupants = segments + usize::from(has_food) + usize::from(has_wall);
        assert_eq!(grid.occupants(cell).len(), occupants);
    }
}

/// Checks that the board has all the food that fits, and that a bonus has its cell to itself.
fn check_foods(game: &mut Game) {
    let food_count = cells_with::<Food>(game).len();
    let view = game.view();
    assert_eq!(food_count, view.foods().len());

    let has_room = view.board().cells().any(|cell| view.grid().is_free(cell));
    assert!(food_count == view.rules().food as usize || !has_room);

    if let Some((cell, _)) = view.find::<Bonus>() {
        assert!(view.grid().is_free(cell));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn bodies_foods_and_the_grid_always_agree((setup, ticks) in any_game()) {
        let mut game = Game::new(&setup);
        for word in ticks.split_whitespace() {
            run(&mut game, word);
            check_bodies(&mut game);
            check_grid(&mut game);
            check_foods(&mut game);
        }
    }

    #[test]
    fn a_lone_snake_dies_exactly_when_it_is_doomed((setup, ticks) in any_game()) {
        let board = level("", COIL).board;
        let mut game = Game::new(&Setup { board, snakes: 1, ..setup });
        for word in ticks.split_whitespace() {
            press_letters(&mut game, Seat::FIRST, word);
            let was_doomed = is_doomed(&mut game.world, Seat::FIRST);
            game.tick();

            prop_assert_eq!(was_doomed, outcome(&game) == Outcome::Over);
            if !game.is_playing() {
                break;
            }
        }
    }

    #[test]
    fn a_seed_gives_the_same_game_in_a_fresh_world_and_a_used_one((setup, ticks) in any_game()) {
        let mut fresh = Game::new(&setup);
        let mut used = played("", ARENA, ". D .");
        start(&mut used.world, &setup);

        run(&mut fresh, &ticks);
        run(&mut used, &ticks);
        prop_assert_eq!(body(&fresh), body(&used));
        prop_assert_eq!(deaths(&fresh), deaths(&used));
        prop_assert_eq!(points(&fresh), points(&used));
        prop_assert_eq!(foods(&fresh), foods(&used));
    }

    #[test]
    fn a_cell_set_lists_its_members_in_order(
        changes in prop::collection::vec((0..5000usize, any::<bool>()), 0..300),
    ) {
        let mut set = CellSet::new(5000);
        let mut model = BTreeSet::new();
        for (index, is_member) in changes {
            set.set(index, is_member);
            if is_member {
                model.insert(index);
            } else {
                model.remove(&index);
            }
        }

        let members: Vec<usize> = (0..set.len()).map(|n| set.nth(n)).collect();
        prop_assert_eq!(members, Vec::from_iter(model));
    }
}
