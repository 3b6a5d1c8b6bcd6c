//! Games that met a fault of the first rules, as the program of that time recorded them.

use super::{promises::ThingCells, *};
use crate::{level::campaign::Campaign, pilot::Pilots, replay::Replay};

/// The names of the recordings in `tests/replays/first-rules`.
const FAULTS: [&str; 8] = [
    "mirror-shield",
    "mirror-dead-end",
    "mirror-first-food",
    "mirror-middle",
    "mirror-full",
    "trail-no-food",
    "trail-full",
    "holes-full",
];

/// Loads a recording from `tests/replays/first-rules`.
fn golden(name: &str) -> Replay {
    let path = format!(
        "{}/tests/replays/first-rules/{name}.replay",
        env!("CARGO_MANIFEST_DIR")
    );
    Replay::decode(&std::fs::read_to_string(path).unwrap()).unwrap()
}

/// Returns the same presses, to be played under the current rules.
fn under_current_rules(replay: Replay) -> Replay {
    Replay {
        revision: Revision::CURRENT,
        ..replay
    }
}

/// Whether playing a replay gives the result that it states.
fn ends_as_it_says(replay: &Replay) -> bool {
    let mut game = Game::new(&replay.setup());
    while replay.advance(&mut game) {}
    replay.confirm(&game).is_ok()
}

#[test]
fn a_game_that_met_a_fault_verifies_under_its_own_rules_and_no_others() {
    for name in FAULTS {
        let replay = golden(name);
        assert!(ends_as_it_says(&replay), "{name}");
        assert!(!ends_as_it_says(&under_current_rules(replay)), "{name}");
    }
}

#[test]
fn the_same_presses_meet_no_fault_under_the_current_rules() {
    for name in FAULTS {
        let replay = under_current_rules(golden(name));
        let mut game = Game::new(&replay.setup());
        let mut earlier = ThingCells::new();
        loop {
            promises::check_all(game.view(), &replay.level.board, &earlier);
            earlier = promises::thing_cells(game.view());
            if !replay.advance(&mut game) {
                break;
            }
        }
    }
}

#[test]
fn the_autopilot_wins_where_the_first_rules_let_nobody_win() {
    for name in ["mirror-shield", "mirror-full"] {
        let replay = golden(name);
        let mut game = Game::new(&replay.level.setup(replay.result.seed, 1));
        let mut pilots = Pilots::autopilot(game.view());
        while game.is_playing() && pilots.steer(&mut game.world) {
            game.tick();
        }
        assert_eq!(outcome(&game), Outcome::Won, "{name}");
    }
}

#[test]
fn the_campaigns_released_wins_are_wins_under_the_current_rules_too() {
    for maze in Campaign::Twists.mazes() {
        let name = maze.name();
        let replay = under_current_rules(golden(&format!("../{name}")));
        assert!(ends_as_it_says(&replay), "{name}");
    }
}
