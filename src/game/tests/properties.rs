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

fn any_game() -> impl Strategy<Value = (Setup, String)> {
    let keys = (1..6u32, any::<[bool; 3]>()).prop_map(|(food, [solid, peaceful, bonus])| {
        format!(
            "food = {food}\ntail = '{}'\npeaceful = {peaceful}\nbonus = {bonus}",
            if solid { "solid" } else { "free" }
        )
    });
    (
        keys,
        any::<u64>(),
        1..=2usize,
        "([UDLR+-]{0,2}/[UDLR]{0,2} ){1,80}",
    )
        .prop_map(|(keys, seed, snakes, ticks)| (level(&keys, ARENA).setup(seed, snakes), ticks))
}

fn check_invariants(game: &mut Game) {
    let foods: Vec<Cell> = game
        .world
        .query_filtered::<&Cell, With<Food>>()
        .iter(&game.world)
        .copied()
        .collect();
    let walls: Vec<Cell> = game
        .world
        .query_filtered::<&Cell, With<Wall>>()
        .iter(&game.world)
        .copied()
        .collect();
    let segments = game.world.query::<&Segment>().iter(&game.world).count();
    let (view, grid) = (game.view(), game.view().grid());
    assert_eq!(
        segments,
        view.snakes().map(SnakeView::length).sum::<usize>()
    );
    assert_eq!(foods.len(), view.foods().len());

    let mut occupied = Vec::new();
    for snake in view.snakes() {
        let cells: Vec<Cell> = snake.cells().collect();
        assert_eq!(cells.len(), 2 + snake.score().eaten as usize);
        assert!(
            cells
                .windows(2)
                .all(|pair| view.board().exits(pair[1]).any(|(_, to)| to == pair[0])),
            "{cells:?}"
        );
        occupied.extend(cells.into_iter().filter(|_| snake.crash().is_none()));
    }
    for cell in view.board().cells() {
        let (segments, has_food) = (
            occupied.iter().filter(|&&other| other == cell).count(),
            foods.contains(&cell),
        );
        assert!(segments <= 1 || view.rules().peaceful);
        assert!(!has_food || (segments == 0 && grid.open_floor().contains(&cell)));
        let has_wall = walls.contains(&cell);
        assert_eq!(
            grid.occupants(cell).len(),
            segments + usize::from(has_food) + usize::from(has_wall)
        );
        assert_eq!(
            (view.holds::<Solid>(cell), view.is_edible(cell)),
            (has_wall, has_food)
        );
        assert_eq!(
            grid.is_free(cell),
            grid.open_floor().contains(&cell) && segments == 0 && !has_food
        );
    }
    assert!(
        foods.len() == view.rules().food as usize
            || !view.board().cells().any(|cell| grid.is_free(cell))
    );
    assert!(
        view.find::<Bonus>()
            .is_none_or(|(cell, _)| grid.is_free(cell))
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn bodies_foods_and_the_grid_always_agree((setup, ticks) in any_game()) {
        let mut game = Game::new(&setup);
        for tick in ticks.split_whitespace() {
            run(&mut game, tick);
            check_invariants(&mut game);
        }
    }

    #[test]
    fn a_lone_snake_dies_exactly_when_it_is_doomed((setup, ticks) in any_game()) {
        let coil = level("", "##..## #.oo.. #.o>.# ..1..# #...1# ##..##");
        let mut game = Game::new(&Setup { board: coil.board, snakes: 1, ..setup });
        for word in ticks.split_whitespace() {
            word.chars().filter_map(GamePress::from_letter).for_each(|press| game.press(Seat::FIRST, press));
            let is_doomed = is_doomed(&mut game.world, Seat::FIRST);
            game.tick();
            prop_assert_eq!(is_doomed, outcome(&game) == Outcome::Over);
            if !game.is_playing() {
                break;
            }
        }
    }

    #[test]
    fn a_seed_gives_the_same_game_in_a_fresh_world_and_a_used_one((setup, ticks) in any_game()) {
        let (mut fresh, mut used) = (Game::new(&setup), played("", ARENA, ". D ."));
        start(&mut used.world, &setup);
        run(&mut fresh, &ticks);
        run(&mut used, &ticks);
        prop_assert_eq!((body(&fresh), deaths(&fresh), points(&fresh)), (body(&used), deaths(&used), points(&used)));
        prop_assert_eq!(fresh.view().foods(), used.view().foods());
    }

    #[test]
    fn a_cell_set_lists_its_members_in_order(changes in prop::collection::vec((0..5000usize, any::<bool>()), 0..300)) {
        let (mut set, mut model) = (CellSet::new(5000), std::collections::BTreeSet::new());
        for (index, member) in changes {
            set.set(index, member);
            _ = if member { model.insert(index) } else { model.remove(&index) };
        }
        prop_assert!((0..set.len()).map(|rank| set.nth(rank)).eq(model));
    }
}

#[test]
fn food_is_uniform_on_a_crowded_board() {
    let level = level("", "################# #ooooooooooo>...# #################");
    let mut counts = [0; 3];
    for seed in 0..1500 {
        counts[usize::from(Game::new(&level.setup(seed, 1)).view().foods()[0].x) - 13] += 1;
    }
    assert!(
        counts.iter().all(|count| (430..570).contains(count)),
        "{counts:?}"
    );
}
