//! The daily challenge and the daily mix: their days, medals and streaks.

use crate::client::tests::harness::*;

fn days_played(player: &Player) -> Vec<String> {
    player.stored("scores.json")["daily"]
        .as_object()
        .into_iter()
        .flatten()
        .map(|(day, _)| day.clone())
        .collect()
}

fn day_after(days: u64) -> NaiveDate {
    TODAY + chrono::Days::new(days)
}

#[test]
fn the_daily_challenge_keeps_the_day_and_uses_its_own_seed() {
    let mut player = Player::at_welcome();
    player.click("Daily").keys(&[Enter, RIGHT]).end_game();
    let (&date, _) = player.records().daily.first_key_value().unwrap();
    assert_eq!(
        (player.summaries()[0].seed, player.records().streak(date)),
        (daily::seed(date), 1)
    );
}

#[test]
fn a_daily_run_belongs_to_the_day_it_began_and_play_again_brings_the_new_day() {
    let mut player = Player::at_welcome();
    player
        .on_day(1)
        .click("Daily")
        .keys(&[Enter, RIGHT])
        .on_day(2)
        .end_game();
    player.wait(600).keys(&[KeyCode::KeyY, RIGHT]).end_game();
    assert_eq!(days_played(&player), ["2030-01-01", "2030-01-02"]);
}

#[test]
fn at_midnight_the_daily_screen_and_an_unbegun_board_move_on() {
    let mut player = Player::at_welcome();
    assert!(
        player
            .on_day(1)
            .click("Daily")
            .on_day(2)
            .shows("2030-01-02")
    );
    assert!(player.keys(&[Enter]).on_day(3).shows("Daily 2030-01-03"));
}

#[test]
fn the_daily_preview_shows_the_games_own_food() {
    let mut player = Player::at_welcome();
    let previewed = player.click("Daily").view().foods().to_vec();
    assert_eq!(player.keys(&[Enter]).view().foods(), previewed);
}

#[test]
fn a_daily_run_left_by_closing_keeps_the_streak() {
    let mut player = Player::at_welcome();
    player.click("Daily").keys(&[Enter, RIGHT]).close();
    let again = player.relaunch();
    assert_eq!(again.records().daily.len(), 1);
}

#[test]
fn racing_yesterdays_link_mends_no_streak() {
    let yesterday = TODAY.pred_opt().unwrap();
    let (level, seed) = (daily::level(yesterday), daily::seed(yesterday));
    let link = Replay::record(&Game::new(&level.setup(seed, 1)).world, &level, seed)
        .encode()
        .unwrap();
    let mut player = Player::at_welcome();
    player
        .drop_file("link.replay", &link, true)
        .click("Race")
        .keys(&[RIGHT])
        .end_game();
    assert_eq!(
        (player.summaries().len(), days_played(&player).len()),
        (1, 0)
    );
}

#[test]
fn the_daily_result_has_a_medal_the_streak_and_a_line_to_share() {
    let mut player = Player::at_welcome();
    for (day, foods) in [(1, 1), (2, 10)] {
        player.world().insert_resource(Today(
            chrono::NaiveDate::from_ymd_opt(2030, 1, day).unwrap(),
        ));
        player.play_todays_challenge(foods);
    }
    assert!(player.shows("2-day streak") && player.shows("Silver at 250"));
    assert_eq!(player.sounds_soon(), ["Medal", "Unlock"]);
    let line = format!(
        "Snake daily 2030-01-02: {} points \u{1f949}, 2-day streak",
        player.last_run().replay.result.score
    );
    assert!(
        player
            .click("Share")
            .requests
            .iter()
            .any(|request| matches!(request, Request::CopyText(text) if *text == line))
    );
    assert_eq!(player.play_todays_challenge(11).last_run().new_medal, None);
    assert!(
        player.play_todays_challenge(1).shows("Silver at 250") && player.has_text("250"),
        "the day's best counts"
    );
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
        assert_eq!(player.run().level, twist(daily::level(day_after(2))));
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
    player.start_race(ghost).eat(12);
    assert!(player.records().daily_best(TODAY) >= 100);
    assert!(player.shows("1-day streak") && player.shows("Silver at 250"));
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
fn the_daily_mix_follows_midnight_and_leaves_the_streak_alone() {
    let mut player = Player::at_welcome();
    let today = **player.world().resource::<Today>();
    let tomorrow = today.succ_opt().unwrap();
    player
        .click("Daily")
        .click("Daily mix")
        .world()
        .insert_resource(Today(tomorrow));
    let run = player.frame(0).frame(0).run().clone();
    assert_eq!(
        (&run.level, run.seed),
        (
            &Challenge::Mix.level(tomorrow),
            crate::level::daily::seed(tomorrow)
        )
    );
    player.play_out(run.level.clone(), 1);
    assert!(player.records().daily.is_empty() && player.records().best(&run.level.id()) > 0);
}
