//! Games that met a fault of earlier rules, as the program of that time recorded them.

use proptest::prelude::*;

use super::{
    promises::ThingCells,
    trials::{Trial, any_trial},
    *,
};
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

/// Whether a promise holds after each tick of a replay, while its game goes on.
fn always_keeps(replay: &Replay, promise: fn(GameView) -> bool) -> bool {
    let mut game = Game::new(&replay.setup());
    while replay.advance(&mut game) {
        if game.is_playing() && !promise(game.view()) {
            return false;
        }
    }
    true
}

#[test]
fn the_second_rules_keep_their_faults_and_the_current_ones_do_not() {
    let faults: [(&str, fn(GameView) -> bool); 3] = [
        ("cut-in-two", promises::is_all_food_reachable),
        ("dead-in-a-cell", promises::is_all_food_reachable),
        ("swap-onto-head", promises::are_heads_apart),
    ];
    for (name, promise) in faults {
        let replay = golden(&format!("../second-rules/{name}"));
        assert!(ends_as_it_says(&replay), "{name}");
        assert!(!always_keeps(&replay, promise), "{name}");
        assert!(
            always_keeps(&under_current_rules(replay), promise),
            "{name}"
        );
    }
}

/// Plays a trial, and lists the game's checksums for as long as it meets no fault of the second
/// rules.
fn checksums_until_a_fault(trial: &Trial) -> Vec<u64> {
    let mut checksums = Vec::new();
    let mut has_met_fault = false;
    trial.play(|game| {
        let view = game.view();
        let heads = promises::living(view).map(SnakeView::head);
        let is_floor = |cell: Cell| !view.holds::<OffLimits>(cell);
        let reached = view.board().reachable(heads, |_, to| is_floor(to));
        let has_dead_floor = reached.len() < view.grid().open_floor().len();

        has_met_fault |= has_dead_floor && view.is_playing();
        has_met_fault |= !promises::are_heads_apart(view) && !view.rules().peaceful;
        if !has_met_fault {
            checksums.push(checksum(game));
        }
    });
    checksums
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_third_rules_change_no_game_before_it_meets_a_fault(trial in any_trial()) {
        let third = checksums_until_a_fault(&trial);
        let second = checksums_until_a_fault(&Trial { revision: Revision::Second, ..trial });
        prop_assert!(third.starts_with(&second));
    }
}
