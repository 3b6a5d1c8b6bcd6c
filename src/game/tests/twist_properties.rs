//! Any twists on any level: the index, the rules of fairness and replays hold, whoever steers.

use std::collections::HashMap;

use proptest::prelude::*;

use super::{promises, *};
use crate::{
    game::{grid::Occupant, twists::Twists},
    level::built_in,
    pilot::{Pilots, Skill},
    replay::Replay,
};

const CRAMPED: &str = "
    ###....####
    #o>.......#
    ....1...#..
    ...........
    ..#........
    #.......1..
    #.......<o#
    ###....####";
const LEVELS: [&str; 7] = [
    "arcade",
    "arena-portals",
    "arena-cross",
    "maze-13",
    "maze-16",
    "maze-20",
    "maze-26",
];

#[derive(Debug)]
struct Trial {
    level: Level,
    seed: u64,
    snakes: usize,
    /// For each tick, a press that overrules the first snake's pilot. Pilots keep a game going to where it matters.
    slips: Vec<Option<Heading>>,
}

fn any_trial() -> impl Strategy<Value = Trial> {
    let twists =
        prop::sample::subsequence(Vec::from_iter(Twists::ALL.names()), 1..=8).prop_shuffle();
    let slip = prop::option::weighted(0.04, prop::sample::select(&Heading::ALL[..]));
    let rules = (1..5u32, prop::bool::weighted(0.15), any::<[bool; 2]>());
    (
        0..=LEVELS.len(),
        twists,
        rules,
        any::<u64>(),
        1..=4usize,
        prop::collection::vec(slip, 150),
    )
        .prop_map(
            |(index, names, (food, peaceful, [solid, bonus]), seed, snakes, slips)| {
                let mut level = LEVELS
                    .get(index)
                    .map_or_else(|| level("", CRAMPED), |name| built_in::named(name));
                let twists = names.iter().fold(Twists::default(), |twists, name| {
                    twists.with_fitting(Twists::named([name]).unwrap())
                });
                let tail = if solid { Tail::Solid } else { Tail::Free };
                level.rules = Rules {
                    food,
                    peaceful,
                    tail,
                    bonus,
                    twists,
                    ..Rules::default()
                };
                Trial {
                    snakes: snakes.min(level.board.starts.len()),
                    level,
                    seed,
                    slips,
                }
            },
        )
}

/// A small map of any shape, walled or not, with a few pillars, and perhaps portals and a food ahead of the snake.
fn any_small_level() -> impl Strategy<Value = Level> {
    let places = prop::collection::vec((0..100usize, 0..100usize), 8);
    let shape = (
        4..=11usize,
        4..=10usize,
        any::<[bool; 3]>(),
        0..=5usize,
        places,
    );
    shape.prop_filter_map(
        "not a valid map",
        |(width, height, [is_walled, has_portals, has_food], pillars, places)| {
            let mut rows = vec![vec!['.'; width]; height];
            let mut places = places.into_iter().map(|(x, y)| (x % width, y % height));
            for (x, y) in places.by_ref().take(pillars) {
                rows[y][x] = '#';
            }
            for (x, y) in places.by_ref().take(if has_portals { 2 } else { 0 }) {
                rows[y][x] = '1';
            }
            let (x, y) = places.next()?;
            if has_food {
                rows[y][width - 1] = '*';
            }
            rows[y][x] = '>';
            let mut rows: Vec<String> = rows.iter().map(String::from_iter).collect();
            if is_walled {
                rows.insert(0, "#".repeat(width));
                rows.push("#".repeat(width));
                rows = rows.iter().map(|row| format!("#{row}#")).collect();
            }
            let opened =
                Level::open("small.toml", &format!("map = '''\n{}'''", rows.join("\n"))).ok()?;
            Some(opened.level)
        },
    )
}

/// A lone snake on a small map with up to fifty foods, where twists get in each other's way and the board can fill.
fn any_tight_trial() -> impl Strategy<Value = Trial> {
    let main_twist = prop::sample::select(&[Twist::Mirror, Twist::Trail, Twist::Holes][..]);
    let food = prop::sample::select(&[1, 3, 8, 50][..]);
    (any_trial(), any_small_level(), main_twist, food).prop_map(
        |(trial, small, main_twist, food)| {
            let twists = Twists::from(main_twist).with_fitting(trial.level.rules.twists);
            let rules = Rules {
                twists,
                food,
                ..trial.level.rules
            };
            Trial {
                level: Level { rules, ..small },
                snakes: 1,
                ..trial
            }
        },
    )
}

impl Trial {
    /// Plays the game, and checks all that should hold after each tick.
    fn check(&self) {
        let (board, mut known) = (&self.level.board, HashMap::new());
        self.play(|game| {
            check_index(game);
            promises::check_all(game.view(), board, &known);
            check_fairness(game, board, &mut known);
            check_reach(game, board);
        });
    }

    fn play(&self, mut check: impl FnMut(&mut Game)) -> Game {
        let mut game = Game::new(&self.level.setup(self.seed, self.snakes));
        let mut pilots = Pilots::rivals(
            game.view(),
            (0..self.snakes as u8).map(|seat| (Seat(seat), Skill::Normal)),
            1,
        );
        check(&mut game);
        for slip in &self.slips {
            slip.iter()
                .for_each(|&turn| game.press(Seat::FIRST, GamePress::Turn(turn)));
            pilots.steer(&mut game.world);
            let was_doomed = is_doomed(&mut game.world, Seat::FIRST);
            game.tick();
            assert_eq!(was_doomed, deaths(&game)[0].is_some());
            check(&mut game);
            if !game.is_playing() {
                break;
            }
        }
        game
    }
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
        trial.check();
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
        trial.check();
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
