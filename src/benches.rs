//! What a level and a decision of the autopilot cost. `game` and `replay` have benchmarks of their
//! own.

use std::cell::RefCell;

use divan::Bencher;

use crate::{
    game::{Game, Rules, benches::coiled},
    level::{Level, built_in},
    pilot::Pilots,
};

/// A square level with no food, on which a snake of this length can go on for ever.
pub fn coiled_level(side: u16, length: usize) -> Level {
    let rules = Rules {
        peaceful: true,
        food: 0,
        ..Rules::default()
    };
    Level {
        name: "coiled".to_owned(),
        author: None,
        board: coiled(side, length).board,
        rules,
        par: None,
    }
}

/// Reading a level's file, and laying out a game on it.
#[divan::bench(args = [64, 128, 256])]
fn load_level_at_side(bencher: Bencher, side: u16) {
    let text = coiled_level(side, 10).to_toml().replace("food = 0", "");
    bencher.bench(|| {
        let opened = Level::open("a.toml", &text).expect("we wrote it");
        Game::new(&opened.level.setup(1, 1))
    });
}

/// A walled square with fifty foods and these other keys. `symbol` draws the inside.
fn crowded_level(keys: &str, side: usize, symbol: impl Fn(usize, usize) -> char) -> Level {
    let mut map = String::new();
    for y in 0..side {
        for x in 0..side {
            let is_border = x == 0 || y == 0 || x == side - 1 || y == side - 1;
            map.push(if is_border { '#' } else { symbol(x, y) });
        }
        map.push('\n');
    }
    Level::open(
        "crowded.toml",
        &format!("food = 50\n{keys}\nmap = '''\n{map}'''"),
    )
    .expect("we drew it")
    .level
}

/// Two combs whose teeth interlock, so that most cells near a crate are a long way round for it.
#[divan::bench(args = ["[]", "['crates']"], sample_count = 20)]
fn start_in_combs_with_twists(bencher: Bencher, twists: &str) {
    let level = crowded_level(&format!("twists = {twists}"), 256, |x, y| match (x, y) {
        (2, 2) => '>',
        (8, 2 | 253) => '1',
        (_, 5) if x % 8 >= 4 => '#',
        (_, 250) if x % 8 < 4 => '#',
        (_, 5..=250) if x % 4 == 0 => '#',
        _ => '.',
    });
    bencher.bench(|| Game::new(&level.setup(1, 1)));
}

/// Eight snakes wait at a wall, while a hundred locked and shielded foods drift past their heads.
#[divan::bench(sample_size = 100, sample_count = 50)]
fn tick_among_drifting_locks(bencher: Bencher) {
    let keys = "peaceful = true\ntwists = ['warp', 'drift', 'keys', 'shields']";
    let level = crowded_level(keys, 64, |x, y| {
        if y == 1 && x < 16 && x % 2 == 1 {
            '^'
        } else {
            '.'
        }
    });
    let mut game = Game::new(&level.setup(1, 8));
    bencher.bench_local(|| game.tick());
    assert!(game.is_playing());
}

/// A game that the autopilot plays, with its decisions and its ticks kept apart.
struct PilotedGame {
    game: Game,
    pilots: Pilots,
    has_decided: bool,
}

impl PilotedGame {
    fn new(level: &Level) -> Self {
        let game = Game::new(&level.setup(1, 1));
        let pilots = Pilots::autopilot(game.view());
        Self {
            game,
            pilots,
            has_decided: false,
        }
    }

    fn decide(&mut self) {
        self.pilots.steer(&mut self.game.world);
        self.has_decided = true;
    }

    /// Carries out the last decision, and starts again if that ends the game.
    fn advance(&mut self, level: &Level) {
        if self.has_decided {
            self.game.tick();
        }
        if !self.game.is_playing() {
            *self = Self::new(level);
        }
    }
}

#[divan::bench(args = ["classic", "maze-30", "256 by 256"], sample_size = 1, sample_count = 30_000, max_time = 5)]
fn autopilot_decision_on(bencher: Bencher, name: &str) {
    let level = match built_in::find(name) {
        Some(level) => level,
        None => Level {
            rules: Rules::default(),
            ..coiled_level(256, 10)
        },
    };
    let piloted = RefCell::new(PilotedGame::new(&level));
    // Making the inputs is not timed, so the ticks go there.
    bencher
        .with_inputs(|| piloted.borrow_mut().advance(&level))
        .bench_local_values(|()| piloted.borrow_mut().decide());
}
