//! Files that earlier releases wrote keep working.

use crate::client::tests::harness::*;

#[test]
fn the_first_releases_unfinished_run_is_continued_and_entered_once() {
    let mut game = Game::new(&corridor().setup(7, 1));
    game.tick();
    let text = Replay::record(&game.world, &corridor(), 7)
        .encode()
        .unwrap();
    let mut player = with_files(&[("replays/unfinished.replay", &text)]).relaunch();
    assert_eq!(
        player
            .keys(&[Enter])
            .wait(100)
            .keys(&[Space])
            .wait(2400)
            .rows(),
        [20]
    );
    assert!(!player.relaunch().shows("Continue"));
}

#[test]
fn a_run_that_was_saved_under_the_first_rules_continues_under_them() {
    let text = include_str!("../../../../tests/replays/first-rules/mirror-first-food.replay");
    let slot = json!({ "format": 1, "id": 1, "day": TODAY, "duration_ms": 0, "replay": text, "has_ended": false });
    let player = Player::at_welcome();
    fs::create_dir_all(player.path("runs")).unwrap();
    fs::write(player.path("runs/1.json"), slot.to_string()).unwrap();

    let mut again = player.relaunch();
    if again.click("Continue").wait(600).page() == "Paused" {
        again.click("End game");
    }
    assert_eq!(again.on_disk().latest(), Replay::decode(text).ok());
}
