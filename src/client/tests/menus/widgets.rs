//! Buttons, sliders, switches and the cards that hold them.

use crate::client::tests::harness::*;

#[test]
fn one_click_sets_a_width_of_64_and_keys_step_it() {
    let mut player = Player::at_welcome();
    let slider = player.click("Custom").rect_of("Width");
    assert_eq!(
        player
            .click_at(Vec2::new(slider.max.x - 2.0, slider.center().y))
            .view()
            .board()
            .width,
        66
    );
    assert_eq!(player.keys(&[LEFT, LEFT]).focused(), "Width, slider, 62");
}

#[test]
fn a_tap_anywhere_on_a_switchs_row_flips_it() {
    let mut player = Player::at_welcome();
    let row = player.click("Settings").wait(400).rect_of("Sound");
    for (x, is_muted) in [
        (row.min.x + 8.0, true),
        (row.center().x, false),
        (row.max.x - 30.0, true),
    ] {
        let at = Vec2::new(x, row.center().y);
        player
            .touch(TouchPhase::Started, at)
            .touch(TouchPhase::Ended, at)
            .frame(0)
            .frame(0)
            .frame(0);
        assert_eq!(player.settings().muted, is_muted);
    }
    assert_eq!(player.keys(&[KeyCode::KeyM]).focused(), "Sound, switch, On");
}

#[test]
fn a_button_looks_different_focused_hovered_and_pressed() {
    let mut player = Player::at_welcome();
    let (focused, play) = (player.focused_color(), player.place_of("Play"));
    let hovered = player.move_mouse(play).focused_color();
    let pressed = player.mouse(ButtonState::Pressed).focused_color();
    assert!(focused != hovered && hovered != pressed && pressed != focused);
}

#[test]
fn cards_hold_still_when_their_contents_change() {
    let changes: [(&str, &[KeyCode]); 5] = [
        ("Awards", &[Enter, DOWN]),
        ("Campaign", &[RIGHT]),
        ("Versus", &[UP, UP, RIGHT]),
        ("Custom", &[DOWN, LEFT]),
        ("Settings", &[RIGHT]),
    ];
    for (screen, keys) in changes {
        let mut player = Player::finish_corridor();
        let before = player.keys(&[Escape]).click(screen).card();
        assert_eq!(player.keys(keys).card(), before, "{screen}");
    }
}

#[test]
fn a_finger_sets_a_slider_by_a_tap_or_by_sliding_along_it() {
    let mut player = Player::at_welcome();
    player.click("Custom").wait(400).resize(1500, 680, 2.0);
    let in_pixels = player.rect_of("Width");
    let (middle, half) = (
        in_pixels.center() / 2.0,
        Vec2::X * (in_pixels.width() / 4.0 - 2.0),
    );
    assert_eq!(player.tap(middle + half).settings().custom.width, 64);
    player.swipe(middle + half, -2.0 * half - Vec2::Y * 30.0);
    assert_eq!(
        player.settings().custom.width,
        *crate::level::custom::SIDES.start()
    );
    assert_eq!(
        player.rect_of("Width"),
        in_pixels,
        "sliding does not scroll"
    );
}
