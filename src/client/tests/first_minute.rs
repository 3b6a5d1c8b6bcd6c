//! What a new player meets: the arcade mode, its speed, and a turn that is a hair late.

use super::*;
use crate::{
    client::run::LastRun,
    game::{Game, Pace, Speed, tests::level},
};

#[test]
fn a_new_players_first_key_leads_straight_to_food() {
    let mut player = Player::at_welcome();
    assert!(player.keys(&[Enter]).shows("Arcade"));
    assert_eq!(player.keys(&[RIGHT]).wait(1100).snake().score().points, 14);
}

#[test]
fn each_mode_keeps_its_own_speed_across_deaths_and_launches() {
    let speed = |player: &mut Player| player.view().pace();
    let mut player = Player::at_welcome();
    player
        .keys(&[Enter, KeyCode::F3, KeyCode::F3, UP])
        .wait(1600);
    assert_eq!(
        speed(player.keys(&[KeyCode::KeyY])),
        Pace::Adjustable(Speed(9))
    );

    let mut again = player.relaunch();
    assert_eq!(
        speed(again.click("Modes").click("Classic")),
        Pace::Adjustable(Speed(5))
    );
    assert_eq!(
        speed(again.keys(&[Escape]).click("Arcade")),
        Pace::Adjustable(Speed(9))
    );
    let replay = again
        .keys(&[RIGHT])
        .wait(2000)
        .world()
        .resource::<LastRun>()
        .replay
        .clone();
    assert_eq!(again.records().best(&built_in::named("arcade").id()), 18);
    let mut game = Game::new(&replay.setup());
    while replay.advance(&mut game) {}
    assert_eq!(replay.confirm(&game), Ok(()));
}

#[test]
fn a_continued_run_does_not_get_its_speed_twice() {
    let mut player = Player::at_welcome();
    player.keys(&[Enter, KeyCode::F4, UP]).keys(&[Space]);
    assert_eq!(
        player.relaunch().keys(&[Enter]).wait(100).view().pace(),
        Pace::Adjustable(Speed(6))
    );
}

#[test]
fn a_fatal_tick_waits_a_tenth_of_a_second_for_a_turn() {
    let outcome = |late_ms: u64, turn: KeyCode| {
        let mut player = Player::on(level("", "##### #>.## #..## #*.## #####"));
        player.keys(&[RIGHT]).wait(200 + late_ms).keys(&[turn]);
        (player.ticks(), player.view().is_playing())
    };
    assert_eq!(outcome(60, DOWN), (2, true));
    assert_eq!(
        outcome(60, UP),
        (1, true),
        "a turn that kills too is held like any other"
    );
    assert_eq!(outcome(80, UP), (2, false), "but earns no more time");
    assert_eq!(outcome(120, DOWN), (2, false));
}

#[test]
fn a_maze_has_the_same_food_in_its_preview_and_in_every_game() {
    let mut player = Player::at_welcome();
    player.world().resource_mut::<Launch>().seed = None;
    let mut seed_for = |kind| {
        player
            .start(Campaign::Mazes.maze(2).level(), kind)
            .world()
            .resource::<Run>()
            .seed
    };
    assert_eq!(
        [RunKind::Preview { snakes: 1 }, RunKind::Solo, RunKind::Solo].map(&mut seed_for),
        [11; 3]
    );
}
