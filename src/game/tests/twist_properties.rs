//! Any twists on any level: the index, the rules of fairness and replays hold, whoever steers.

use std::collections::HashMap;

use proptest::prelude::*;

use super::{
    promises,
    trials::{Trial, any_small_level, any_tight_trial, any_trial},
    *,
};
use crate::{game::grid::Occupant, replay::Replay};

/// Plays a trial, and checks all that should hold after each tick.
fn check_trial(trial: &Trial) {
    let (board, mut known) = (&trial.level.board, HashMap::new());
    trial.play(|game| {
        check_index(game);
        promises::check_all(game.view(), board, &known);
        check_fairness(game, board, &mut known);
        check_reach(game, board);
    });
}

fn check_index(game: &mut Game) {
    let mut placed: HashMap<Cell, Vec<Entity>> = HashMap::new();
    for (entity, &cell) in game
        .world
        .query_filtered::<(Entity, &Cell), With<Occupant>>()
        .iter(&game.world)
    {
        placed.entry(cell).or_default().push(entity);
    }
    let counts = [
        game.world.query::<&Edible>().iter(&game.world).count(),
        game.world.query::<&Thing>().iter(&game.world).count(),
        game.world.query::<&Segment>().iter(&game.world).count(),
    ];
    let (view, grid) = (game.view(), game.view().grid());
    assert_eq!(
        counts,
        [
            view.foods().len(),
            view.things().count(),
            view.snakes().map(SnakeView::length).sum()
        ]
    );
    for cell in view.board().cells() {
        let expected = placed.remove(&cell).unwrap_or_default();
        assert!(
            grid.occupants(cell).len() == expected.len()
                && expected.iter().all(|it| grid.occupants(cell).contains(it))
        );
        assert_eq!(
            grid.is_free(cell),
            grid.is_open(cell) && expected.is_empty()
        );
        let is_taken =
            view.is_edible(cell) || view.holds::<Hazard>(cell) || view.holds::<Solid>(cell);
        assert!(
            !is_taken || !view.holds::<Segment>(cell),
            "a body lies on something at {cell:?}"
        );
    }
}

/// The steps from `cells`, through anything but walls.
fn spread(board: &Board, cells: Vec<Cell>, steps: usize) -> Vec<Cell> {
    (0..steps).fold(cells, |cells, _| {
        cells
            .iter()
            .flat_map(|&cell| board.exits(cell).map(|(_, to)| to).chain([cell]))
            .collect()
    })
}

/// `known` holds where each harmful thing was a tick earlier.
fn check_fairness(game: &Game, board: &Board, known: &mut HashMap<Entity, Cell>) {
    let view = game.view();
    let heads: Vec<Cell> = view
        .snakes()
        .filter(|snake| snake.crash().is_none())
        .map(SnakeView::head)
        .collect();
    let harmful = view
        .things()
        .filter(|(_, thing)| thing.contains::<Hazard>() || thing.contains::<Solid>());
    for (cell, thing) in harmful {
        let (kind, before) = (
            thing.get::<Thing>().unwrap().name(),
            known.insert(thing.id(), cell),
        );
        let was_pushed = kind == "crate"
            && before.is_some_and(|before| {
                view.holds::<Segment>(before) && board.gap(before, cell) == 1
            });
        if before == Some(cell) || was_pushed {
            continue;
        }
        assert!(
            !spread(board, heads.clone(), 3).contains(&cell),
            "a {kind} came to {cell:?}, near {heads:?}"
        );
        let is_floor = |other: Cell| other != cell && !view.holds::<Solid>(other);
        let sides: Vec<Cell> = board
            .exits(cell)
            .map(|(_, side)| side)
            .filter(|&side| is_floor(side))
            .collect();
        let joined = board.reachable(sides.iter().copied().take(1), |_, to| is_floor(to));
        assert!(
            sides.iter().all(|side| joined.contains(side)),
            "a {kind} at {cell:?} cuts the floor"
        );
        let mut around =
            (-1..=1).flat_map(|y| (-1..=1).map(move |x| board.shifted(cell, IVec2::new(x, y))));
        assert!(
            kind != "stone"
                || around
                    .all(|other| other == cell || (is_floor(other) && !board.is_portal(other)))
        );
    }
    for (cell, thing) in view.things() {
        if let Some(shield) = thing
            .get::<Barrier>()
            .filter(|&&barrier| barrier != Barrier::WHOLE)
        {
            let mut open = board
                .exits(cell)
                .filter(|(side, _)| !shield.stops(side.opposite()));
            assert!(
                open.any(|(_, side)| !view.holds::<Solid>(side) && !view.holds::<Hazard>(side)),
                "a sealed shield at {cell:?}"
            );
        }
    }
    let has = |kind: &str| {
        view.things()
            .any(|(_, thing)| thing.get::<Thing>().unwrap().name() == kind)
    };
    assert_eq!((has("lock"), has("crate")), (has("key"), has("target")));
    assert!(
        !view.foods().is_empty()
            || has("crate")
            || !board.cells().any(|cell| view.grid().is_free(cell))
    );
}

/// By the slow, sure way: with no regard to when the twist thinks a search is due.
fn check_reach(game: &Game, board: &Board) {
    let (view, twists) = (game.view(), game.view().rules().twists);
    if !twists.has(Twist::Trail)
        || view.rules().peaceful
        || view.progress().ticks == 0
        || !game.is_playing()
    {
        return;
    }
    let heads = view
        .snakes()
        .filter(|snake| snake.crash().is_none())
        .map(SnakeView::head);
    let is_open = |cell: Cell| {
        !view.holds::<Solid>(cell)
            && (!view.holds::<Segment>(cell) || twists::holes::is_hole(twists, cell))
    };
    let reached = board.reachable(heads, |_, to| is_open(to));
    assert!(
        view.foods().iter().all(|food| reached.contains(food)),
        "food is walled off"
    );
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn the_index_and_the_rules_of_fairness_hold(trial in any_trial()) {
        check_trial(&trial);
    }

    /// The used world hands out its entities in another order, as the window's does.
    #[test]
    fn a_replay_verifies_in_a_used_world(trial in any_trial()) {
        let mut original = trial.play(|_| {});
        let replay = Replay::decode(&Replay::record(&original.world, &trial.level, trial.seed).encode().unwrap()).unwrap();
        let board = |game: &Game| (game.view().foods(), Vec::from_iter(game.view().things().map(|(cell, _)| cell)), points(game));
        let expected = board(&original);
        start(&mut original.world, &replay.setup());
        while replay.advance(&mut original) {}
        prop_assert_eq!((replay.confirm(&original), board(&original)), (Ok(()), expected));
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_rules_keep_their_promises_on_small_crowded_boards(trial in any_tight_trial()) {
        check_trial(&trial);
    }

    #[test]
    fn no_snake_meets_its_image_on_the_way_to_a_first_food_that_is_straight_ahead(mut level in any_small_level()) {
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
