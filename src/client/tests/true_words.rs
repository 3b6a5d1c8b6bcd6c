//! What the screens say is true, also where two features meet.

use std::sync::Arc;

use super::*;
use crate::{
    game::{Game, tests::level, twists::Twists},
    level::daily,
    replay::Replay,
};

fn in_the_dark(level: Level) -> Level {
    level.twisted(Twists::named(["dark"]).unwrap()).unwrap()
}

fn day_after(days: u64) -> NaiveDate {
    TODAY + chrono::Days::new(days)
}

fn replay_of(level: &Level, seed: u64, snakes: usize, ticks: u64) -> Replay {
    let mut game = Game::new(&level.setup(seed, snakes));
    while game.is_playing() && game.view().progress().ticks < ticks {
        game.tick();
    }
    Replay::record(&game.world, level, seed)
}

/// 5,000 ticks, which take the tests' player ten frames.
fn long_replay() -> String {
    replay_of(&level("peaceful = true", "#### #>## #.*# ####"), 1, 1, 5000)
        .encode()
        .unwrap()
}

impl Player {
    pub(super) fn on_date(&mut self, date: NaiveDate) -> &mut Self {
        self.world().insert_resource(Today(date));
        self.frame(0).frame(0)
    }
}

#[test]
fn an_address_with_the_daily_means_the_new_one_after_midnight() {
    for twist in [std::convert::identity, in_the_dark] {
        let launch = Launch {
            level: Some(twist(daily::level(TODAY))),
            ..default()
        };
        let mut player = Player::launch_with(launch, Arc::new(tempfile::tempdir().unwrap()));
        assert!(player.on_date(day_after(1)).shows("Daily 2027-03-18"));
        player.click("Play").on_date(day_after(2));
        assert_eq!(
            player.world().resource::<Run>().level,
            twist(daily::level(day_after(2)))
        );
    }
}

#[test]
fn a_daily_that_is_continued_days_later_shows_the_streak_as_broken() {
    let mut again = Player::at_welcome()
        .click("Daily")
        .keys(&[Enter, RIGHT])
        .keys(&[Space])
        .relaunch();
    again
        .on_date(day_after(3))
        .click("Continue")
        .wait(100)
        .keys(&[Space])
        .wait(8000);
    assert!(again.shows("0-day streak"));
}

#[test]
fn a_race_on_the_daily_shows_the_medal_that_it_earns() {
    let ghost = replay_of(&daily::level(TODAY), daily::seed(TODAY), 1, 1);
    let mut player = Player::at_welcome();
    player
        .start(daily::level(TODAY), RunKind::Race(Arc::new(ghost)))
        .eat(12);
    assert!(player.records().daily_best(TODAY) >= 100);
    assert!(player.shows("1-day streak") && player.shows("Silver at 250"));
}

#[test]
fn the_last_maze_alone_completes_no_campaign() {
    let mut player = Player::at_welcome();
    player.world().resource_mut::<Launch>().seed = None;
    assert!(
        player
            .play_out(Campaign::Twists.maze(24).level(), 99)
            .shows("The last maze is won!")
    );
    assert!(!player.shows("Campaign complete"));
    assert!(
        !player
            .go_home()
            .click("Campaign")
            .click("Twists")
            .shows("Campaign complete")
    );
}

#[test]
fn a_maze_with_an_added_twist_shows_no_stars() {
    let mut player = Player::at_welcome();
    assert!(
        player
            .play_out(in_the_dark(built_in::named("maze-01")), 99)
            .shows("Goal reached!")
    );
    assert!(!player.shows("steps, par"));
}

#[test]
fn a_twisted_daily_stays_out_of_the_library_and_continue_names_its_twist() {
    let mut player = Player::on(in_the_dark(daily::level(TODAY)));
    assert!(player.library().is_empty());
    assert!(
        player
            .keys(&[RIGHT])
            .keys(&[Space])
            .relaunch()
            .shows("Daily 2027-03-17 · Dark · 0 points")
    );
}

#[test]
fn a_shared_round_names_its_winner_when_offered_and_at_its_end() {
    let round = replay_of(
        &level("", "####### #>.#### ####### #>**..# #######"),
        1,
        2,
        99,
    );
    let mut player = Player::at_welcome();
    assert!(
        player
            .drop_file("link.replay", &round.encode().unwrap(), true)
            .shows("Snake 2 takes the round")
    );
    assert!(!player.shows("points"));
    assert_eq!(player.click("Watch").wait(1000).page(), "End of replay");
    assert!(player.shows("Snake 2 takes the round"));
}

#[test]
fn fast_forward_keeps_its_speed_at_five_frames_a_second() {
    let mut player = Player::at_welcome();
    player
        .drop_file("long.replay", &long_replay(), false)
        .until(|player| player.page() == "Watch");
    let start = player.keys(&[UP; 6]).frame(200).ticks();
    for _ in 0..5 {
        player.frame(200);
    }
    // A step takes 200 ms at normal speed.
    assert_eq!(player.ticks() - start, 64 * 5);
}

#[test]
fn a_long_replay_shows_how_far_it_is_checked_and_can_be_cancelled() {
    let mut player = Player::at_welcome();
    assert!(
        player
            .click("Modes")
            .drop_file("long.replay", &long_replay(), false)
            .shows("Step 2000 of 5000")
    );
    assert_eq!(player.keys(&[Escape]).wait(600).page(), "Modes");
}
