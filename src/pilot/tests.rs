use super::*;
use crate::{
    game::{Game, Outcome, Progress, Twist, tests::level, twists::Twists},
    level::{Level, built_in, campaign::Campaign, daily},
};

fn finish(mut game: Game, mut pilots: Pilots) -> Progress {
    while game.is_playing() && pilots.steer(&mut game.world) {
        game.tick();
    }
    game.view().progress()
}

fn solve(level: &Level, seed: u64) -> Progress {
    let game = Game::new(&level.setup(seed, 1));
    let pilots = Pilots::autopilot(game.view());
    finish(game, pilots)
}

fn duel(level: &Level, skills: [Skill; 2], seed: u64) -> Progress {
    let game = Game::new(&level.setup(seed, 2));
    let pilots = Pilots::rivals(game.view(), (0..).map(Seat).zip(skills), !seed);
    finish(game, pilots)
}

#[test]
fn the_autopilot_fills_small_rectangles_from_every_start() {
    for (width, height) in (3..=7).flat_map(|width| (3..=7).map(move |height| (width, height))) {
        for (start, head) in
            (0..width * height).flat_map(|start| ['^', '>', 'v', '<'].map(|head| (start, head)))
        {
            let row = |y| {
                format!(
                    "#{}# ",
                    (0..width)
                        .map(|x| if y * width + x == start { head } else { '.' })
                        .collect::<String>()
                )
            };
            let rows = format!(
                "{0} {1} {0}",
                "#".repeat(width + 2),
                (0..height).map(row).collect::<String>()
            );
            let keys = format!("food = {}", 1 + start % 3);
            assert_eq!(
                solve(&level(&keys, &rows), start as u64).outcome,
                Outcome::Won,
                "{keys} {rows}"
            );
        }
    }
}

#[test]
fn the_autopilot_fills_the_free_tail_modes() {
    for name in ["arcade", "classic", "steady", "zen"] {
        for seed in 0..3 {
            let progress = solve(&built_in::named(name), seed);
            assert_eq!(progress.outcome, Outcome::Won, "{name} {seed}");
            assert!(name == "zen" || progress.ticks < 62_000);
        }
    }
}

#[test]
fn every_mazes_par_can_be_met_on_its_own_seed() {
    for maze in Campaign::ALL.into_iter().flat_map(Campaign::mazes) {
        let (level, progress) = (maze.level(), solve(&maze.level(), maze.seed()));
        assert_eq!(
            (progress.outcome, level.stars(progress.ticks)),
            (Outcome::Won, Some(3)),
            "{}",
            level.name
        );
    }
}

#[test]
fn gold_can_be_won_on_every_day_of_ten_years_at_the_days_own_speed() {
    let misses = chrono::NaiveDate::from_ymd_opt(2026, 12, 1)
        .unwrap()
        .iter_days()
        .take(3653)
        .filter(|&date| {
            let mut game = Game::new(&daily::level(date).setup(daily::seed(date), 1));
            let mut pilots = Pilots::autopilot(game.view());
            let lacks_gold = |game: &Game| {
                game.view().snake(Seat::FIRST).score().points < daily::Medal::Gold.target()
            };
            while lacks_gold(&game) && game.is_playing() && pilots.steer(&mut game.world) {
                game.tick();
            }
            lacks_gold(&game)
        });
    assert_eq!(misses.collect::<Vec<_>>(), []);
}

/// Scripts may count on `snake solve` printing the same lines in every release.
#[test]
fn the_autopilot_plays_the_mazes_as_it_always_has() {
    let games = [12, 20, 29].into_iter().flat_map(|maze| {
        (1..=25).map(move |seed| solve(&Campaign::Mazes.maze(maze).level(), seed))
    });
    assert_eq!(games.map(|game| game.ticks).sum::<u64>(), 21_496);
}

#[test]
fn the_autopilot_gives_up_on_food_it_cannot_take() {
    let progress = solve(&level("", "####### #ooo>.# #.....# ###*### #######"), 1);
    assert_eq!((progress.outcome, progress.ticks), (Outcome::Playing, 144));
}

#[test]
fn each_skill_beats_the_one_below_in_seven_duels_of_ten() {
    let arenas = built_in::ARENAS.map(built_in::named);
    for (better, worse) in [(Skill::Hard, Skill::Normal), (Skill::Normal, Skill::Easy)] {
        let wins = (0..200).filter(|&seed| {
            let (seat, skills) = if seed % 2 == 0 {
                (0, [better, worse])
            } else {
                (1, [worse, better])
            };
            duel(&arenas[seed / 2 % arenas.len()], skills, seed as u64).winner == Some(Seat(seat))
        });
        let wins = wins.count();
        println!("{better:?} beat {worse:?} in {wins} of 200 duels");
        assert!(wins >= 140);
    }
}

#[test]
fn rivals_that_cannot_die_or_win_still_stop() {
    let stuck = duel(
        &level("peaceful = true", "####### #.>#<.# #######"),
        [Skill::Hard; 2],
        1,
    );
    assert_eq!((stuck.outcome, stuck.ticks), (Outcome::Playing, 116));
}

/// Whether the autopilot eats `foods`, without a toadstool among them.
fn eats(level: &Level, seed: u64, foods: u32) -> bool {
    let mut game = Game::new(&level.setup(seed, 1));
    let mut pilots = Pilots::autopilot(game.view());
    let score = |game: &Game| game.view().snake(Seat::FIRST).score();
    while score(&game).eaten < foods && game.is_playing() && pilots.steer(&mut game.world) {
        game.tick();
    }
    score(&game).points == u64::from(foods * level.rules.pace.points())
}

#[test]
fn the_autopilot_feeds_itself_with_each_twist() {
    let fed = |twist: Twist| {
        let level = built_in::named("arcade").with_fitting_twists(twist.into());
        (
            twist,
            (1..=40)
                .filter(|&seed| eats(&level, seed, if twist == Twist::Trail { 5 } else { 20 }))
                .count(),
        )
    };
    let table: Vec<_> = Twists::ALL.iter().map(fed).collect();
    assert!(table.iter().all(|&(_, games)| games >= 36), "{table:?}");
}

#[test]
fn the_autopilot_can_play_every_daily_mix_of_three_years() {
    let misses = chrono::NaiveDate::from_ymd_opt(2026, 12, 1)
        .unwrap()
        .iter_days()
        .take(1096)
        .filter_map(|date| {
            let level = daily::Challenge::Mix.level(date);
            let foods = if level.rules.twists.has(Twist::Trail) {
                3
            } else {
                10
            };
            (!eats(&level, daily::seed(date), foods))
                .then(|| format!("{date} {:?}", Vec::from(level.rules.twists)))
        });
    assert_eq!(misses.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn rivals_feed_themselves_with_each_twist() {
    for twist in Twists::ALL.iter() {
        let level = built_in::named("arena-open").with_fitting_twists(twist.into());
        let meals = (0..10).map(|seed| {
            let mut game = Game::new(&level.setup(seed, 2));
            let mut pilots = Pilots::rivals(
                game.view(),
                (0..).map(Seat).zip([Skill::Hard, Skill::Normal]),
                seed,
            );
            while game.view().progress().ticks < 400
                && game.is_playing()
                && pilots.steer(&mut game.world)
            {
                game.tick();
            }
            game.view()
                .snakes()
                .map(|snake| snake.score().eaten)
                .sum::<u32>()
        });
        let meals: u32 = meals.sum();
        assert!(
            meals >= if twist == Twist::Trail { 30 } else { 60 },
            "{meals} with {twist:?}"
        );
    }
}

#[test]
fn the_autopilot_meets_drifting_food_that_it_could_never_overtake() {
    let level = built_in::named("zen").with_fitting_twists(Twist::Drift.into());
    assert!((1..=5).all(|seed| eats(&level, seed, 10)));
}

#[test]
fn the_autopilot_all_but_fills_a_large_room_with_a_pillar() {
    let row = |y| match y {
        0 | 35 => "#".repeat(36),
        1 => format!("#oo>{}#", ".".repeat(31)),
        17 => format!("#{}#{}#", ".".repeat(16), ".".repeat(17)),
        _ => format!("#{}#", ".".repeat(34)),
    };
    let room = level(
        "goal = 1100",
        &(0..36).map(row).collect::<Vec<_>>().join(" "),
    );
    for seed in 0..2 {
        assert_eq!(solve(&room, seed).outcome, Outcome::Won, "{seed}");
    }
}
