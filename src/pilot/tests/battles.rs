//! Rivals under the rules of Battle: what they are after, and what comes of it.

use super::*;
use crate::game::Death;

/// Returns where a hard rival in the first seat heads, for each of ten rolls of its dice.
fn first_moves(keys: &str, rows: &str) -> Vec<Heading> {
    let game = Game::new(&level(keys, rows).setup(1, 2));
    let mut moves = Vec::new();
    for seed in 0..10 {
        let mut rival = Rival::new(game.view(), Seat::FIRST, Skill::Hard, seed);
        moves.extend(rival.choose(game.view(), Seat::FIRST));
    }
    moves.dedup();
    moves
}

#[test]
fn a_longer_rival_leaves_its_food_to_strike_at_a_cornered_snake() {
    let rows = "
        ###########
        #.........#
        #.........#
        #....*....#
        #.ooo>....#
        #.......<o#
        ###########";
    assert_eq!(first_moves("", rows), [Heading::Up]);
    assert_eq!(first_moves("twists = ['duel']", rows), [Heading::Right]);
}

#[test]
fn a_shorter_rival_leaves_its_food_to_flee() {
    let rows = "
        ###############
        #.............#
        #.............#
        #.............#
        #.............#
        #.............#
        #....o>*......#
        #.............#
        #........<oooo#
        ###############";
    assert_eq!(first_moves("", rows), [Heading::Right]);
    assert_eq!(first_moves("twists = ['duel']", rows), [Heading::Up]);
}

/// Plays a round of `battle` between rivals.
fn battle(skills: &[Skill], seed: u64) -> Game {
    let mut game = Game::new(&built_in::named("battle").setup(seed, skills.len()));
    let seats = (0..).map(Seat).zip(skills.iter().copied());
    let rivals = Pilots::rivals(game.view(), seats, seed);
    play_until(&mut game, rivals, |_| false);
    game
}

#[test]
fn battles_of_hard_rivals_are_short_fair_and_mostly_end_on_the_other_snake() {
    let mut wins = [0; 2];
    let mut ended_on_a_snake = 0;
    let mut seconds = Vec::new();
    for seed in 0..200 {
        let game = battle(&[Skill::Hard; 2], seed);
        let progress = game.view().progress();
        if let Some(winner) = progress.winner {
            wins[winner.index()] += 1;
        }
        let mut crashes = game.view().snakes().filter_map(|snake| snake.crash());
        if crashes.any(|crash| matches!(crash.death, Death::HeadOn | Death::OtherBody)) {
            ended_on_a_snake += 1;
        }
        seconds.push(progress.elapsed_ms / 1000);
    }
    seconds.sort();

    assert!(ended_on_a_snake >= 120, "{ended_on_a_snake}");
    assert!(wins[0] + wins[1] >= 190, "{wins:?}");
    // A fair coin stays within this in 99 of 100 such series.
    assert!(u32::abs_diff(wins[0], wins[1]) <= 36, "{wins:?}");
    assert!((20..=60).contains(&seconds[100]), "{}", seconds[100]);
    assert!(seconds[199] < 120, "{}", seconds[199]);
}

#[test]
fn in_battle_too_each_skill_beats_the_one_below() {
    for [better, worse] in [[Skill::Hard, Skill::Normal], [Skill::Normal, Skill::Easy]] {
        let mut wins = 0;
        for seed in 0..60 {
            let seat = Seat(seed as u8 % 2);
            let mut skills = [worse; 2];
            skills[seat.index()] = better;
            if battle(&skills, seed).view().progress().winner == Some(seat) {
                wins += 1;
            }
        }
        assert!(wins >= 40, "{better:?} won {wins} of 60");
    }
}
