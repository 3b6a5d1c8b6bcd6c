//! What holds with any twists on any level, whoever steers: the grid, the rules of fairness, and
//! replays.

use std::collections::HashMap;

use proptest::prelude::*;

use super::{
    promises::{ThingCells, is_harmful, living, shield_of},
    trials::{Trial, any_small_level, any_tight_trial, any_trial},
    *,
};
use crate::{
    game::{
        grid::Occupant,
        twists::{holes::is_hole, squeeze},
    },
    replay::Replay,
};

/// Plays a trial, and checks all that should hold after each tick.
fn check_trial(trial: &Trial) {
    let board = &trial.level.board;
    let mut earlier = ThingCells::new();
    let mut marked_since = HashMap::new();
    trial.play(|game| {
        check_grid_lists(game);
        check_grid_cells(game);

        let view = game.view();
        promises::check_all(view, board, &earlier);
        check_new_things_are_fair(view, board, &earlier);
        check_no_shield_is_sealed(view, board);
        check_nothing_is_missing(view, board);
        check_food_is_within_reach(view, board);
        check_walls_fall_fairly(view, board, &mut marked_since);
        earlier = promises::thing_cells(view);
    });
}

/// Counts the entities that have a `C`, by a query and not by the grid.
fn count<C: Component>(game: &mut Game) -> usize {
    game.world.query::<&C>().iter(&game.world).count()
}

fn kind_of(thing: EntityRef) -> Thing {
    *thing.get::<Thing>().unwrap()
}

/// Checks that the grid and the bodies list every food, thing and segment.
fn check_grid_lists(game: &mut Game) {
    assert_eq!(count::<Edible>(game), game.view().foods().len());
    assert_eq!(count::<Thing>(game), game.view().things().count());

    let total_length: usize = game.view().snakes().map(SnakeView::length).sum();
    assert_eq!(count::<Segment>(game), total_length);
}

/// Checks that the grid has the right occupants on each cell, and that no body lies on anything.
fn check_grid_cells(game: &mut Game) {
    let mut by_cell: HashMap<Cell, Vec<Entity>> = HashMap::new();
    let mut query = game
        .world
        .query_filtered::<(Entity, &Cell), With<Occupant>>();
    for (entity, &cell) in query.iter(&game.world) {
        by_cell.entry(cell).or_default().push(entity);
    }

    let view = game.view();
    let grid = view.grid();
    for cell in view.board().cells() {
        let mut expected = by_cell.remove(&cell).unwrap_or_default();
        let mut listed = grid.occupants(cell).to_vec();
        expected.sort();
        listed.sort();
        assert_eq!(listed, expected);
        assert_eq!(grid.is_free(cell), grid.is_open(cell) && listed.is_empty());

        if view.is_edible(cell) || view.holds::<Hazard>(cell) || view.holds::<Solid>(cell) {
            assert!(!view.holds::<Segment>(cell), "a body lies on {cell:?}");
        }
    }
}

/// Returns the cells within three steps of a living head, through anything but walls.
fn cells_near_heads(view: GameView, board: &Board) -> Vec<Cell> {
    let mut cells: Vec<Cell> = living(view).map(SnakeView::head).collect();
    for _ in 0..3 {
        for cell in cells.clone() {
            cells.extend(board.neighbours(cell));
        }
    }
    cells
}

/// Checks each harmful thing that has appeared or moved since `earlier`, unless a snake pushed it.
fn check_new_things_are_fair(view: GameView, board: &Board, earlier: &ThingCells) {
    for (cell, thing) in view.things() {
        if !is_harmful(thing) {
            continue;
        }

        let kind = kind_of(thing);
        if let Some(&before) = earlier.get(&thing.id()) {
            let was_pushed = kind == Thing::Crate
                && view.holds::<Segment>(before)
                && board.gap(before, cell) == 1;
            if before == cell || was_pushed {
                continue;
            }
        }
        check_cell_is_fair(view, board, kind, cell);
    }
}

/// Checks that a thing on `cell` is far from the heads and cuts nothing off, and that a stone
/// stands alone.
fn check_cell_is_fair(view: GameView, board: &Board, kind: Thing, cell: Cell) {
    let is_near_head = cells_near_heads(view, board).contains(&cell);
    assert!(!is_near_head, "a {kind:?} came to {cell:?}, near a head");

    let is_floor = |other: Cell| other != cell && !view.holds::<Solid>(other);
    let mut sides: Vec<Cell> = board.neighbours(cell).collect();
    sides.retain(|&side| is_floor(side));
    let joined = board.reachable(sides.first().copied(), |_, to| is_floor(to));
    for side in sides {
        assert!(
            joined.contains(&side),
            "a {kind:?} cuts the floor at {cell:?}"
        );
    }

    if kind == Thing::Stone {
        for y in -1..=1 {
            for x in -1..=1 {
                let other = board.shifted(cell, IVec2::new(x, y));
                assert!(other == cell || (is_floor(other) && !board.is_portal(other)));
            }
        }
    }
}

/// Checks that a wall falls only where a mark has lain for long, far from the heads.
///
/// `marked_since` has the tick in which each mark that is still there was first seen.
fn check_walls_fall_fairly(view: GameView, board: &Board, marked_since: &mut HashMap<Cell, u64>) {
    let ticks = view.progress().ticks;
    for cell in squeeze::fallen_walls(view) {
        if let Some(since) = marked_since.remove(&cell) {
            assert!(ticks - since >= 32, "{cell:?} fell too soon");
            let is_near_head = cells_near_heads(view, board).contains(&cell);
            assert!(!is_near_head, "{cell:?} fell near a head");
        }
    }
    for mark in squeeze::marks(view) {
        marked_since.entry(mark.cell).or_insert(ticks);
    }
    for food in view.foods() {
        assert!(!view.holds::<Solid>(food), "{food:?} is under a wall");
    }
}

/// Checks that each shield has an open side with floor beside it.
fn check_no_shield_is_sealed(view: GameView, board: &Board) {
    for (cell, thing) in view.things() {
        let Some(shield) = shield_of(thing) else {
            continue;
        };
        let is_way_in = |(side, beside): (Heading, Cell)| {
            let is_blocked = view.holds::<Solid>(beside) || view.holds::<Hazard>(beside);
            !shield.stops(side.opposite()) && !is_blocked
        };
        assert!(board.exits(cell).any(is_way_in), "{cell:?} is sealed");
    }
}

/// Checks that locks have keys, that crates have targets, and that there is food if there is room.
fn check_nothing_is_missing(view: GameView, board: &Board) {
    let has = |kind: Thing| view.things().any(|(_, thing)| kind_of(thing) == kind);
    assert_eq!(has(Thing::Lock), has(Thing::Key));
    assert_eq!(has(Thing::Crate), has(Thing::Target));

    let has_food = !view.foods().is_empty() || has(Thing::Crate);
    let has_room = board.cells().any(|cell| view.grid().is_free(cell));
    assert!(has_food || !has_room);
}

/// Checks that no trail has walled a food off, by a search in every tick, which the twist avoids.
fn check_food_is_within_reach(view: GameView, board: &Board) {
    let twists = view.rules().twists;
    let has_deadly_trails = twists.has(Twist::Trail) && !view.rules().peaceful;
    if !has_deadly_trails || view.progress().ticks == 0 || !view.is_playing() {
        return;
    }

    let is_open = |cell: Cell| {
        let is_trail = view.holds::<Segment>(cell) && !is_hole(twists, cell);
        !view.holds::<Solid>(cell) && !is_trail
    };
    let heads = living(view).map(SnakeView::head);
    let reached = board.reachable(heads, |_, to| is_open(to));
    for food in view.foods() {
        assert!(reached.contains(&food), "{food:?} is walled off");
    }
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn the_grid_and_the_rules_of_fairness_hold(trial in any_trial()) {
        check_trial(&trial);
    }

    /// The used world hands out its entities in another order, as the window's does.
    #[test]
    fn a_replay_verifies_in_a_used_world(trial in any_trial()) {
        let mut game = trial.play(|_| {});
        let expected = checksum(&game);
        let file = Replay::record(&game.world, &trial.level, trial.seed).encode().unwrap();

        let replay = Replay::decode(&file).unwrap();
        start(&mut game.world, &replay.setup());
        while replay.advance(&mut game) {}

        prop_assert_eq!(replay.confirm(&game), Ok(()));
        prop_assert_eq!(checksum(&game), expected);
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_rules_keep_their_promises_on_small_crowded_boards(trial in any_tight_trial()) {
        check_trial(&trial);
    }

    #[test]
    fn no_snake_meets_its_image_on_the_way_to_a_first_food_that_is_straight_ahead(
        mut level in any_small_level(),
    ) {
        // With no random food, any food on the board is one that the map shows.
        level.rules = Rules { twists: Twist::Mirror.into(), food: 0, ..level.rules };
        let mut game = Game::new(&level.setup(1, 1));

        let mut cell = game.view().snake(Seat::FIRST).head();
        for steps in 1..=level.board.area() {
            cell = level.board.step(cell, Heading::Right);
            if level.board.at(cell) == Terrain::Wall {
                break;
            }
            if game.view().is_edible(cell) {
                run(&mut game, &". ".repeat(steps));
                prop_assert_eq!(deaths(&game), [None]);
                break;
            }
        }
    }
}
