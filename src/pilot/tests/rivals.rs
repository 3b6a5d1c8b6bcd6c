//! Rivals, playing against each other.

use super::*;

fn seat_rivals(game: &Game, skills: [Skill; 2], seed: u64) -> Pilots {
    let seats = [(Seat(0), skills[0]), (Seat(1), skills[1])];
    Pilots::rivals(game.view(), seats.into_iter(), seed)
}

/// Plays a whole round between two rivals.
fn duel(level: &Level, skills: [Skill; 2], seed: u64) -> Progress {
    let mut game = Game::new(&level.setup(seed, 2));
    let rivals = seat_rivals(&game, skills, !seed);
    play_until(&mut game, rivals, |_| false);
    game.view().progress()
}

/// Counts the wins of the better rival in 200 duels. It has each seat in each mirrored arena for four
/// equally often.
fn wins_in_200_duels(better: Skill, worse: Skill) -> usize {
    let mut arenas = built_in::ARENAS.map(built_in::named).to_vec();
    arenas.retain(|arena| arena.board.starts.len() == 4 && arena.name != "arena-pinwheel");
    let mut wins = 0;
    for seed in 0..200 {
        let arena = &arenas[seed / 2 % arenas.len()];
        let better_seat = Seat(seed as u8 % 2);
        let mut skills = [worse; 2];
        skills[better_seat.index()] = better;
        if duel(arena, skills, seed as u64).winner == Some(better_seat) {
            wins += 1;
        }
    }
    println!("{better:?} beat {worse:?} in {wins} of 200 duels");
    wins
}

#[test]
fn hard_beats_normal_in_seven_duels_of_ten() {
    assert!(wins_in_200_duels(Skill::Hard, Skill::Normal) >= 140);
}

#[test]
fn normal_beats_easy_in_seven_duels_of_ten() {
    assert!(wins_in_200_duels(Skill::Normal, Skill::Easy) >= 140);
}

#[test]
fn rivals_that_cannot_die_or_win_still_stop() {
    let cells = level("peaceful = true", "####### #.>#<.# #######");
    let progress = duel(&cells, [Skill::Hard; 2], 1);
    assert_eq!(progress.outcome, Outcome::Playing);
    assert_eq!(progress.ticks, 116);
}

#[test]
fn rivals_feed_themselves_with_each_twist() {
    for twist in Twists::ALL.iter() {
        let level = built_in::named("arena-open").with_fitting_twists(twist.into());
        let mut meals = 0;
        for seed in 0..10 {
            let mut game = Game::new(&level.setup(seed, 2));
            let rivals = seat_rivals(&game, [Skill::Hard, Skill::Normal], seed);
            play_until(&mut game, rivals, |view| view.progress().ticks >= 400);
            for snake in game.view().snakes() {
                meals += snake.score().eaten;
            }
        }
        let enough = if twist == Twist::Trail { 30 } else { 60 };
        assert!(meals >= enough, "{meals} with {twist:?}");
    }
}
