//! The speed that the player chooses.

use crate::client::tests::harness::*;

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
    let replay = again.keys(&[RIGHT]).wait(2000).last_run().replay.clone();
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
