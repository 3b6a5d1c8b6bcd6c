use serde_json::json;

use super::*;
use crate::{
    game::{
        Game, Pace, Seat, Speed, Twist,
        tests::{level, run},
    },
    level::built_in,
    pilot::Skill,
};

fn options(mode: VersusMode) -> MatchOptions {
    MatchOptions {
        mode,
        ..MatchOptions::default()
    }
}

#[test]
fn each_way_makes_its_rules_of_any_arena() {
    for arena in built_in::ARENAS.map(built_in::named) {
        assert_eq!(options(VersusMode::Race).level(&arena).unwrap(), arena);

        let battle = options(VersusMode::Battle).level(&arena).unwrap();
        assert_eq!(battle.rules.twists, built_in::named("battle").rules.twists);
        assert_eq!(battle.rules.goal, None);
        assert_eq!(battle.title(), arena.title());

        let cycles = options(VersusMode::LightCycles).level(&arena).unwrap();
        assert_eq!(cycles.rules.twists, Twist::Trail.into());
    }
}

#[test]
fn a_way_is_refused_on_an_arena_whose_twist_clashes_with_it() {
    let arena = level("twists = ['swap']", ".>. ... .<.");
    let refusal = options(VersusMode::LightCycles).level(&arena).unwrap_err();
    assert_eq!(refusal.id, "refused-clash");
}

#[test]
fn the_chosen_speed_holds_unless_the_arena_fixes_its_pace() {
    let fast = MatchOptions {
        speed: Some(MatchSpeed(9)),
        ..MatchOptions::default()
    };
    let pace = |keys| fast.level(&level(keys, ".>. ... .<.")).unwrap().rules.pace;
    assert_eq!(pace("speed = 2"), Pace::Adjustable(Speed(9)));
    assert_eq!(pace("step_ms = 500").step_ms(), 500);
}

#[test]
fn options_and_lineups_that_are_out_of_range_are_refused() {
    for bad in [
        json!({"rounds": 0}),
        json!({"rounds": 6}),
        json!({"speed": 11}),
        json!({"way": "tag"}),
    ] {
        assert!(serde_json::from_value::<MatchOptions>(bad).is_err());
    }
    for (rows, is_valid) in [(1, false), (2, true), (8, true), (9, false)] {
        let lineup = serde_json::from_value::<Lineup>(json!(vec!["gamepad"; rows]));
        assert_eq!(lineup.is_ok(), is_valid, "{rows} rows");
    }
}

#[test]
fn players_sit_in_the_order_of_their_rows_whatever_their_keys() {
    let rows = json!(["arrows", {"rival": "easy"}, null, "wasd"]);
    let lineup: Lineup = serde_json::from_value(rows).unwrap();
    assert_eq!(
        lineup.seated_on(&built_in::named("arena-open").board),
        [
            (0, Player::Arrows),
            (1, Player::Rival(Skill::Easy)),
            (3, Player::Wasd)
        ]
    );
}

#[test]
fn a_name_is_one_short_line() {
    assert_eq!(
        crate::names::tidy_player_name("  Ana\n\tLopez  y Ruiz"),
        "Ana Lopez y"
    );
}

#[test]
fn a_match_counts_wins_knockouts_lengths_and_meals() {
    // The first snake eats and then beats the second. The other two kill each other.
    let arena = level(
        "twists = ['duel']",
        "o>*...<o. ......... .o>..<o.. ........*",
    );
    let mut round = Game::new(&arena.setup(1, 4));
    run(&mut round, ". . .");

    let mut standings = Match::new(vec![Player::Rival(Skill::Easy); 4]);
    standings.rounds_to_win = RoundsToWin(2);
    standings = standings.after_round(round.view());
    assert_eq!(standings.champion(), None);
    standings = standings.after_round(round.view());
    assert_eq!(standings.champion(), Some(Seat(0)));

    let expected = Tally {
        knockouts: 2,
        traps: 0,
        longest: 3,
        meals: 2,
        ticks_lived: 6,
    };
    assert_eq!(standings.tally(Seat(0)), expected);
    assert_eq!(standings.tally(Seat(2)).knockouts, 0);
    assert_eq!(standings.sole_best(|tally| tally.meals), Some((Seat(0), 2)));
    assert_eq!(standings.sole_best(|_| 1), None);
    assert_eq!(
        standings.ranking(),
        [(1, Seat(0)), (2, Seat(1)), (3, Seat(2)), (3, Seat(3))]
    );

    let again = standings.rematch();
    assert_eq!(
        (again.wins, again.rounds_to_win),
        (vec![0; 4], RoundsToWin(2))
    );
}
