//! The slower clock, and playing step by step.

use crate::client::tests::harness::*;

/// A player with this clock, whose board waits.
fn with_clock(clock: &str, level: Level) -> Player {
    let mut player = Player::with_settings(json!({"clock": clock}));
    player.start_solo(level);
    player
}

#[test]
fn a_quarter_clock_makes_each_step_four_times_as_long() {
    let mut player = Player::at_welcome();
    player.click("Settings").choose("Steering and assists");
    player
        .focus_on("Game pace")
        .keys(&[RIGHT, RIGHT, RIGHT])
        .assert_has_text("25%");

    player.start_solo(built_in::named("classic")).press(RIGHT);
    assert_eq!(player.wait(780).ticks(), 1);
    assert_eq!(player.wait(40).ticks(), 2);
}

#[test]
fn step_by_step_each_press_is_one_step_and_time_is_none() {
    let mut player = with_clock("step-by-step", built_in::named("classic"));
    assert_eq!(player.press(RIGHT).wait(2000).head(), [17, 5]);
    assert_eq!(player.press(LEFT).wait(400).head(), [17, 5]);
    assert_eq!(player.press(DOWN).head(), [17, 6]);

    // These come within one frame.
    player.keys(&[DOWN, LEFT, LEFT]).wait(2000);
    assert_eq!(player.head(), [15, 7]);
    assert_eq!(player.ticks(), 5);

    let replay = &player.end_game().last_run().replay;
    assert_eq!(replay.confirm(&play_back(replay)), Ok(()));
}

#[test]
fn an_assisted_run_is_marked_and_ranked_apart() {
    let mut player = with_clock("half", corridor());
    player
        .press(RIGHT)
        .wait_for_result()
        .assert_has_text("Assisted");
    assert_eq!(player.records().best(&TableId::usual(&corridor())), 0);
    assert_eq!(
        player.records().best(&TableId::new(&corridor().id(), true)),
        20
    );

    let message = player.named("Mei").click("Share").shared_message();
    let mut friend = Player::at_welcome();
    friend
        .paste(&message)
        .assert_has_text("Friends’ best assisted runs");

    player
        .go_home()
        .click("Scores")
        .assert_shows("test · Assisted");
    player.choose("Watch").assert_has_text("Assisted");
}

#[test]
fn one_assisted_tick_marks_a_run_for_good() {
    let mut player = with_clock("half", lane());
    player.press(RIGHT).press(PAUSE).close();
    player.edit_json("settings.json", |settings| {
        settings["clock"] = json!("full")
    });

    let mut again = player.relaunch();
    again.continue_game().choose("Resume").wait_for_result();
    assert!(again.last_run().replay.is_assisted);
}

/// A player who has left a run at full speed, chosen half speed, and pressed Continue.
fn continuing_with_a_new_assist() -> Player {
    let mut again = Player::paused_in_corridor().close().relaunch();
    again.settings_mut().clock = serde_json::from_value(json!("half")).unwrap();
    again.choose("Continue").assert_page("SavedGame");
    again
}

#[test]
fn a_continued_run_becomes_assisted_only_if_the_player_says_so() {
    let mut player = continuing_with_a_new_assist();
    player.press(Enter).wait_for_page("Paused").choose("Resume");
    assert_eq!(player.wait_for_result().scores_on(&corridor()), [20]);

    let mut player = continuing_with_a_new_assist();
    player
        .choose("Continue with the assist")
        .wait_for_page("Paused");
    player.choose("Resume").wait_for_result();
    assert!(player.last_run().replay.is_assisted);
}

#[test]
fn a_run_that_is_only_ended_with_an_assist_on_keeps_its_table() {
    let mut player = continuing_with_a_new_assist();
    assert_eq!(player.choose("End game").scores_on(&corridor()), [10]);
}

#[test]
fn a_match_has_no_assists() {
    let mut player = Player::with_settings(json!({"clock": "step-by-step"}));
    player
        .start_match(built_in::named("arena-open"), 1)
        .wait_for_tick(3);
    player.assert_does_not_show("Assisted");
}

#[test]
fn the_time_to_the_next_wall_goes_by_the_clock() {
    let level = twisted(built_in::named("classic"), "squeeze");
    for (clock, time) in [
        ("full", "32 s"),
        ("quarter", "128 s"),
        ("step-by-step", "160 steps"),
    ] {
        with_clock(clock, level.clone()).assert_has_text(time);
    }
}
