//! Random games for the property tests: any twists on any level, steered by pilots who slip now and
//! then.

use proptest::prelude::*;

use super::*;
use crate::{
    level::built_in,
    pilot::{Pilots, Skill},
};

const TICKS: usize = 150;
/// A game with `squeeze` goes on for longer, so that several rings fall.
const TICKS_WITH_SQUEEZE: usize = 330;

const CRAMPED: &str = "
    ###....####
    #o>.......#
    ....1...#..
    ...........
    ..#........
    #.......1..
    #.......<o#
    ###....####";

const BUILT_IN_LEVELS: [&str; 7] = [
    "arcade",
    "arena-portals",
    "arena-cross",
    "maze-13",
    "maze-16",
    "maze-20",
    "maze-26",
];

/// A game for a test to play. Pilots keep it going for long enough to matter.
#[derive(Debug)]
pub struct Trial {
    pub level: Level,
    pub revision: Revision,
    pub seed: u64,
    pub snakes: usize,
    /// For each tick, a press that overrules the first snake's pilot, if there is one.
    pub slips: Vec<Option<Heading>>,
}

impl Trial {
    /// Makes a trial of one snake that never slips.
    pub fn solo(level: Level, ticks: usize) -> Self {
        Self {
            level,
            revision: Revision::CURRENT,
            seed: 1,
            snakes: 1,
            slips: vec![None; ticks],
        }
    }

    /// Plays the game, and calls `check` at the start and after each tick.
    pub fn play(&self, mut check: impl FnMut(&mut Game)) -> Game {
        let mut game = Game::new(&Setup {
            revision: self.revision,
            ..self.level.setup(self.seed, self.snakes)
        });
        let seats = (0..self.snakes as u8).map(|seat| (Seat(seat), Skill::Normal));
        let mut pilots = Pilots::rivals(game.view(), seats, 1);

        check(&mut game);
        for &slip in &self.slips {
            if let Some(turn) = slip {
                game.press(Seat::FIRST, GamePress::Turn(turn));
            }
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

prop_compose! {
    /// Up to four snakes on one of eight maps, with any rules and up to eight twists.
    pub fn any_trial()(
        map in 0..=BUILT_IN_LEVELS.len(),
        wanted_twists in prop::sample::subsequence(Twist::ALL, 1..=8).prop_shuffle(),
        food in 1..5u32,
        peaceful in prop::bool::weighted(0.15),
        has_solid_tail in any::<bool>(),
        bonus in any::<bool>(),
        seed in any::<u64>(),
        snakes in 1..=4usize,
        slips in prop::collection::vec(any_slip(), TICKS_WITH_SQUEEZE),
    ) -> Trial {
        let mut twists = Twists::default();
        for twist in wanted_twists {
            twists = twists.with_fitting(twist.into());
        }

        let mut level = match BUILT_IN_LEVELS.get(map) {
            Some(name) => built_in::named(name),
            None => level("", CRAMPED),
        };
        let tail = if has_solid_tail { Tail::Solid } else { Tail::Free };
        level.rules = Rules { food, peaceful, tail, bonus, twists, ..Rules::default() };

        let snakes = snakes.min(level.board.starts.len());
        let mut slips = slips;
        if !twists.has(Twist::Squeeze) {
            slips.truncate(TICKS);
        }
        Trial { level, revision: Revision::CURRENT, seed, snakes, slips }
    }
}

prop_compose! {
    /// A lone snake on a small map with up to fifty foods, where twists crowd each other and the
    /// board can fill.
    pub fn any_tight_trial()(
        trial in any_trial(),
        small in any_small_level(),
        main_twist in prop::sample::select(&[Twist::Mirror, Twist::Trail, Twist::Holes][..]),
        food in prop::sample::select(&[1, 3, 8, 50][..]),
    ) -> Trial {
        let twists = Twists::from(main_twist).with_fitting(trial.level.rules.twists);
        let rules = Rules { twists, food, ..trial.level.rules };
        Trial { level: Level { rules, ..small }, snakes: 1, ..trial }
    }
}

fn any_slip() -> impl Strategy<Value = Option<Heading>> {
    prop::option::weighted(0.04, prop::sample::select(&Heading::ALL[..]))
}

/// A small map of any shape, with a few pillars, and perhaps walls, portals and a food ahead of the
/// snake.
pub fn any_small_level() -> impl Strategy<Value = Level> {
    any_small_map().prop_filter_map("not a valid map", |map| {
        let opened = Level::open("small.toml", &format!("map = '''\n{map}'''")).ok()?;
        Some(opened.level)
    })
}

prop_compose! {
    /// The rows of a small map. One symbol may have landed on another, so it need not be valid.
    fn any_small_map()(
        width in 4..=11usize,
        height in 4..=10usize,
        [is_walled, has_portals, has_food] in any::<[bool; 3]>(),
        pillars in 0..=5usize,
        places in prop::collection::vec((0..100usize, 0..100usize), 8),
    ) -> String {
        let mut symbols = vec!['#'; pillars];
        if has_portals {
            symbols.extend(['1', '1']);
        }
        symbols.push('>');

        let mut cells = vec![vec!['.'; width]; height];
        for (symbol, (x, y)) in symbols.into_iter().zip(places) {
            let row = &mut cells[y % height];
            if symbol == '>' && has_food {
                row[width - 1] = '*';
            }
            row[x % width] = symbol;
        }

        let mut rows: Vec<String> = cells.iter().map(String::from_iter).collect();
        if is_walled {
            rows.insert(0, "#".repeat(width));
            rows.push("#".repeat(width));
            rows = rows.iter().map(|row| format!("#{row}#")).collect();
        }
        rows.join("\n")
    }
}
