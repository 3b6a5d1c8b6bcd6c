//! The speed that the player chooses.

use crate::{client::tests::harness::*, level::daily};

/// The speed of the game on the board, from 1 to 10.
fn speed(player: &Player) -> u32 {
    match player.view().pace() {
        Pace::Adjustable(Speed(speed)) => speed,
        fixed => panic!("{fixed:?} has no speed"),
    }
}

#[test]
fn each_mode_keeps_its_own_speed_across_deaths_and_launches() {
    let mut player = Player::at_welcome();
    player
        .choose("Play")
        .keys(&[FASTER, FASTER, UP])
        .wait_for_result();
    player.press(KeyCode::KeyY).assert_page("Waiting");
    assert_eq!(speed(&player), 9);

    let mut again = player.relaunch();
    assert_eq!(speed(again.click("Modes").click("Classic")), 5);
    assert_eq!(speed(again.press(Escape).click("Arcade")), 9);
}

#[test]
fn a_remembered_speed_scores_in_the_modes_own_table_and_is_in_the_replay() {
    let mut player = Player::at_welcome();
    player.choose("Play").keys(&[FASTER, FASTER]);

    let mut again = player.close().relaunch();
    again.choose("Play").press(RIGHT).wait_for_result();
    assert_eq!(again.records().best(&TableId::usual(&arcade())), 18);

    let replay = &again.last_run().replay;
    assert_eq!(replay.confirm(&play_back(replay)), Ok(()));
}

#[test]
fn a_continued_run_does_not_get_its_speed_twice() {
    let mut player = Player::at_welcome();
    player.choose("Play").keys(&[SLOWER, UP]).press(PAUSE);
    assert_eq!(speed(player.relaunch().continue_game()), 6);
}

#[test]
fn a_maze_a_players_level_and_the_daily_keep_their_speeds_too() {
    let tomorrow = TODAY.succ_opt().unwrap();
    let maze = Campaign::Mazes.maze(1).level();
    for (first, second) in [
        (maze.clone(), maze),
        (corridor(), corridor()),
        (daily::level(TODAY), daily::level(tomorrow)),
    ] {
        let mut player = Player::on(first);
        player.keys(&[SLOWER; 9]).close();
        assert_eq!(speed(&player.relaunch_on(second)), 1);
        assert_eq!(speed(&player.relaunch_on(corridor_named("arcade"))), 5);
    }
}
