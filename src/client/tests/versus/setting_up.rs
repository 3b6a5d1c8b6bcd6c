//! What is chosen on the Versus screen before a match.

use crate::{
    client::tests::harness::*,
    game::{PressLog, Twist},
    versus::VersusMode,
};

#[test]
fn a_new_player_gets_battle_and_one_from_before_the_ways_keeps_racing() {
    let mut player = Player::at_welcome();
    player.click("Versus").click("Play");
    assert_eq!(player.run().level.rules.twists, VersusMode::Battle.twists());
    assert_eq!(player.run().level.rules.goal, None);
    player.settings_mut().volume = 2;
    assert_eq!(
        player.close().relaunch().settings().versus.mode,
        VersusMode::Battle
    );

    let mut returning = Player::with_settings(json!({"volume": 2}));
    returning.click("Versus").click("Play");
    assert_eq!(returning.run().level, built_in::named("arena-pinwheel"));
}

#[test]
fn the_way_the_speed_and_the_rounds_are_chosen_before_and_speed_keys_do_nothing() {
    let mut player = Player::at_welcome();
    player.click("Versus").choose("Light cycles");
    player.focus_on("Speed").keys(&[RIGHT, RIGHT]);
    player.focus_on("Rounds to win").keys(&[LEFT, LEFT]);

    let mut player = player.close().relaunch();
    player.click("Versus").choose("Play").wait_for_tick(1);
    assert_eq!(player.run().level.rules.twists, Twist::Trail.into());

    player.press(KeyCode::F3).assert_does_not_show("Faster");
    assert_eq!(player.view().pace().step_ms(), 110);
    let presses = player.world().resource::<PressLog>();
    assert!(presses.iter().all(|press| press.seat != Seat::FIRST));

    player.press(LEFT).wait_for_result();
    player.assert_shows("Boa wins the match!");
}

#[test]
fn eight_snakes_play_in_an_arena_for_eight() {
    let mut lineup = vec![json!({"rival": "easy"}); 8];
    lineup[0] = json!("arrows");
    let mut player = Player::with_settings(json!({"lineup": lineup, "arena": "arena-stadium"}));
    player.click("Versus").assert_shows("Rattler").click("Play");
    assert_eq!(player.view().snakes().len(), 8);
}

#[test]
fn a_way_that_clashes_with_an_arenas_own_twist_is_refused() {
    let arena = level("twists = ['swap']", ">.... ..... ....<");
    let mut player = Player::at_welcome();
    player.put_in_library("two.toml", &arena.to_toml());
    player.click("Versus").focus_on("Arena").press(LEFT);
    player
        .choose("Light cycles")
        .choose("Play")
        .assert_page("Versus")
        .assert_shows("`swap` and `trail` cannot be played together");
}

#[test]
fn bad_settings_for_a_match_are_named_and_the_others_are_kept() {
    let options = json!({"way": "light-cycles", "rounds": 0, "speed": 99});
    let mut player = Player::with_settings(json!({"versus": options, "lineup": [null, "wasd"]}));
    player
        .assert_shows("versus.rounds")
        .assert_shows("versus.speed");
    assert_eq!(player.settings().versus.mode, VersusMode::LightCycles);

    player
        .choose("Versus")
        .choose("Play")
        .assert_shows("at least two snakes");
}

#[test]
fn twists_that_need_company_are_offered_only_for_a_match() {
    let mut player = Player::at_welcome();
    player
        .choose("Twists")
        .assert_shows("Rush")
        .assert_does_not_show("Duel");
    player.go_home().choose("Versus").choose("Twists");
    player.assert_shows("Duel");
}

#[test]
fn four_new_players_who_hesitate_meet_nobody_and_have_over_two_seconds() {
    let mut player = Player::at_welcome();
    player.set_lineup(json!(["arrows", "wasd", "ijkl", "numpad"]));
    player.click("Versus").click("Play").wait_for_result();

    let step_ms = player.view().pace().step_ms();
    for snake in player.view().snakes() {
        assert_eq!(snake.crash().unwrap().with, None);
        assert!(snake.score().ticks_lived * u64::from(step_ms) > 2000);
    }
}
