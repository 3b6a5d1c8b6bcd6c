//! Choices that apply at once, and are remembered.

use crate::client::{tests::harness::*, ui::row};

#[test]
fn the_language_changes_at_once_with_the_title() {
    let mut player = Player::at_welcome();
    player.click("Settings").focus_on("Language");
    player.press(RIGHT).assert_shows("设置");

    let window = player.press(RIGHT).window();
    assert_eq!(
        player.world().get::<Window>(window).unwrap().title,
        "貪吃蛇"
    );
}

#[test]
fn a_custom_game_is_previewed_remembered_and_saved_as_a_level() {
    let mut player = Player::at_welcome();
    player
        .click("Custom")
        .focus_on("Width")
        .keys(&[RIGHT, RIGHT]);
    assert_eq!(player.view().board().width, 21);

    let (name, text) = player
        .relaunch()
        .click("Custom")
        .click("Save file")
        .saved_file();
    let saved = Level::open(&name, &text).unwrap();
    assert_eq!(saved.level.board.width, 21);
}

#[test]
fn the_about_screen_shows_the_version_and_the_credits() {
    let mut player = Player::at_welcome();
    player.click("Settings").choose("About");
    player.assert_shows(concat!("version ", env!("CARGO_PKG_VERSION")));
    player.assert_shows("Bevy").assert_shows("Nunito");
    player.press(Escape).assert_page("Settings");
}

#[test]
fn a_phone_has_no_gap_where_the_buttons_for_a_keyboard_would_be() {
    let mut player = Player::at_welcome();
    player.set_touch_screen(true).click("Settings");
    player.assert_does_not_show("Key bindings");

    let world = player.world();
    let mut nodes = world.query_filtered::<&Node, Without<Children>>();
    let empty_rows = nodes.iter(world).filter(|&node| *node == row());
    assert_eq!(empty_rows.count(), 0);
}
