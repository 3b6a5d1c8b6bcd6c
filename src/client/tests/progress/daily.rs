//! The daily challenge and the daily mix: their days, medals and streaks.

use chrono::{Days, NaiveDate};

use crate::{
    client::tests::harness::*,
    level::daily::{self, Challenge},
};

/// A day in January 2030.
fn january(day: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(2030, 1, day).unwrap()
}

/// The days that the scores file has a result for.
fn days_played(player: &Player) -> Vec<String> {
    match player.stored_json("scores.json")["daily"].as_object() {
        Some(days) => days.keys().cloned().collect(),
        None => Vec::new(),
    }
}

#[test]
fn the_daily_challenge_keeps_the_day_and_uses_its_own_seed() {
    let mut player = Player::at_welcome();
    player.click("Daily").assert_focus_on("Play").press(Enter);
    player.press(RIGHT).end_game();

    assert_eq!(player.summaries()[0].seed, daily::seed(TODAY));
    assert!(player.records().daily.contains_key(&TODAY));
    assert_eq!(player.records().streak(TODAY), 1);
}

#[test]
fn the_daily_preview_shows_the_games_own_food() {
    let mut player = Player::at_welcome();
    let previewed = player.click("Daily").view().foods();
    assert_eq!(player.choose("Play").view().foods(), previewed);
}

/// A player on the result of the second day in a row, with a score that earns bronze.
fn with_bronze_on_second_day() -> Player {
    let mut player = Player::at_welcome();
    player.on_date(january(1)).play_todays_challenge(1);
    player.on_date(january(2)).play_todays_challenge(10);
    player
}

#[test]
fn the_daily_result_has_a_medal_the_streak_and_a_line_to_share() {
    let mut player = with_bronze_on_second_day();
    player
        .assert_shows("2-day streak")
        .assert_shows("Score 250 for Silver");
    assert_eq!(player.celebration_sounds(), ["Medal", "Unlock"]);

    let points = player.points();
    let bronze_medal = '\u{1f949}';
    let line = format!("Snake daily 2030-01-02: {points} points {bronze_medal}, 2-day streak");
    let message = player.named("Mei").click("Share").shared_message();
    assert!(message.starts_with(&format!("{line}\n")), "{message}");
}

#[test]
fn a_medal_is_new_only_once_and_goes_by_the_days_best() {
    let mut player = with_bronze_on_second_day();
    player.play_todays_challenge(11);
    assert_eq!(player.last_run().new_medal, None);

    player
        .play_todays_challenge(1)
        .assert_shows("Score 250 for Silver")
        .assert_has_text("250");
}

#[test]
fn a_daily_run_belongs_to_the_day_it_began_and_play_again_brings_the_new_day() {
    let mut player = Player::at_welcome();
    player
        .on_date(january(1))
        .click("Daily")
        .choose("Play")
        .press(RIGHT);
    player.on_date(january(2)).end_game().wait_out_input_delay();

    player.choose("Play again").press(RIGHT).end_game();
    assert_eq!(days_played(&player), ["2030-01-01", "2030-01-02"]);
}

#[test]
fn at_midnight_the_daily_screen_and_an_unbegun_board_move_on() {
    let mut player = Player::at_welcome();
    player.on_date(january(1)).click("Daily");
    player.on_date(january(2)).assert_shows("2030-01-02");

    player.choose("Play");
    player.on_date(january(3)).assert_shows("Daily 2030-01-03");
}

#[test]
fn an_address_with_the_daily_means_the_new_one_after_midnight() {
    for twist_names in ["", "dark"] {
        let challenge_of = |day| twisted(daily::level(day), twist_names);
        let launch = Launch {
            level: Some(challenge_of(TODAY)),
            ..default()
        };
        let mut player = Player::launch(launch, new_folder());
        player
            .on_date(TODAY + Days::new(1))
            .assert_shows("Daily 2027-03-18");

        player.click("Play").on_date(TODAY + Days::new(2));
        assert_eq!(player.run().level, challenge_of(TODAY + Days::new(2)));
    }
}

#[test]
fn a_daily_run_left_by_closing_keeps_the_streak() {
    let mut player = Player::at_welcome();
    player.click("Daily").choose("Play").press(RIGHT).close();
    assert_eq!(player.relaunch().records().daily.len(), 1);
}

#[test]
fn a_daily_that_is_continued_days_later_shows_the_streak_as_broken() {
    let mut player = Player::at_welcome();
    player
        .click("Daily")
        .choose("Play")
        .press(RIGHT)
        .press(PAUSE);

    let mut again = player.relaunch();
    again.on_date(TODAY + Days::new(3)).continue_game();
    again
        .press(PAUSE)
        .wait_for_result()
        .assert_shows("0-day streak");
}

#[test]
fn racing_yesterdays_link_mends_no_streak() {
    let yesterday = TODAY - Days::new(1);
    let ghost = unsteered_replay(&daily::level(yesterday), daily::seed(yesterday), 1, 0);
    let mut player = Player::at_welcome();
    player
        .open_replay_link(&ghost)
        .click("Race")
        .press(RIGHT)
        .end_game();

    assert_eq!(player.summaries().len(), 1);
    assert!(days_played(&player).is_empty());
}

#[test]
fn a_race_on_the_daily_shows_the_medal_that_it_earns() {
    let ghost = unsteered_replay(&daily::level(TODAY), daily::seed(TODAY), 1, 1);
    let mut player = Player::at_welcome();
    player.start_race(ghost).eat(12);

    assert!(player.records().daily_best(TODAY) >= 100);
    player
        .assert_shows("1-day streak")
        .assert_shows("Score 250 for Silver");
}

#[test]
fn a_twisted_daily_stays_out_of_the_library_and_continue_names_its_twist() {
    let mut player = Player::on(twisted(daily::level(TODAY), "dark"));
    assert!(player.library().is_empty());

    player.press(RIGHT).press(PAUSE);
    player
        .relaunch()
        .assert_shows("Daily 2027-03-17 · Dark · 0 points");
}

#[test]
fn the_daily_mix_follows_midnight_and_leaves_the_streak_alone() {
    let tomorrow = TODAY + Days::new(1);
    let mix = Challenge::Mix.level(tomorrow);
    let mut player = Player::at_welcome();
    player.click("Daily").click("Daily mix").on_date(tomorrow);
    assert_eq!(player.run().level, mix);
    assert_eq!(player.run().seed, daily::seed(tomorrow));

    player.eat(1);
    assert!(player.records().best(&TableId::usual(&mix)) > 0);
    assert!(player.records().daily.is_empty());
}

#[test]
fn the_daily_tile_shows_todays_medal_and_the_streak_and_follows_midnight() {
    assert_eq!(
        Player::at_welcome().focus_on("Daily").focused(),
        "Daily, button"
    );

    let mut player = with_bronze_on_second_day();
    player.go_home().focus_on("Daily");
    assert_eq!(
        player.focused(),
        "Daily, Bronze medal, 2-day streak, button"
    );
    player.on_date(january(3));
    assert_eq!(player.focused(), "Daily, 2-day streak, button");
    player.on_date(january(4));
    assert_eq!(player.focused(), "Daily, button");
}

#[test]
fn a_past_day_on_the_calendar_can_be_played_for_its_medal_but_no_streak() {
    let yesterday = TODAY - Days::new(1);
    let mut player = Player::at_welcome();
    player.click("Daily").assert_shows("March 2027");
    player.choose("16 March").assert_has_text("Next medal");
    assert_eq!(player.run().level, daily::level(yesterday));
    player
        .eat(12)
        .assert_shows("Score 250 for Silver")
        .assert_does_not_show("streak");

    let mut other = Player::at_welcome();
    other.import(&player.relaunch().export());
    assert_eq!(other.records().streak(TODAY), 0);
    other.go_home().click("Daily").focus_on("16 March");
    assert!(other.focused().contains("Bronze medal"));
}

#[test]
fn a_day_that_is_still_to_come_earns_nothing() {
    let tomorrow = TODAY + Days::new(1);
    let mut player = Player::on(daily::level(tomorrow));
    assert!(!player.eat(1).records().has_played_daily(tomorrow));
}

#[test]
fn a_race_with_another_seed_earns_no_medal_and_is_promised_none() {
    let ghost = unsteered_replay(&daily::level(TODAY), daily::seed(TODAY) + 1, 1, 1);
    let mut player = Player::at_welcome();
    player.start_race(ghost).assert_does_not_show("Next medal");
    assert!(!player.eat(1).records().has_played_daily(TODAY));
}
