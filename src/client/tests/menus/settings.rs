//! Choices that apply at once, and are remembered.

use crate::client::tests::harness::*;

#[test]
fn the_language_changes_at_once_with_the_title() {
    let mut player = Player::at_welcome();
    assert!(player.click("Settings").keys(&[RIGHT]).shows("设置"));
    let world = player.keys(&[RIGHT]).world();
    assert_eq!(
        world.query::<&Window>().single(world).unwrap().title,
        "貪吃蛇"
    );
}

#[test]
fn a_custom_game_is_previewed_remembered_and_saved_as_a_level() {
    let mut player = Player::at_welcome();
    assert_eq!(
        player
            .click("Custom")
            .keys(&[DOWN, RIGHT, RIGHT])
            .view()
            .board()
            .width,
        21
    );
    let mut again = player.relaunch();
    again.click("Custom").click("Save file");
    let saved = again.requests.iter().find_map(|request| {
        if let Request::SaveFile { name, text, .. } = request {
            Level::open(name, text).ok()
        } else {
            None
        }
    });
    assert_eq!(saved.unwrap().level.board.width, 21);
}
