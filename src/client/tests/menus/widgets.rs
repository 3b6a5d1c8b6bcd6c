//! Buttons, sliders, switches and the cards that hold them.

use crate::{client::tests::harness::*, level::custom::SIDES};

fn color_of_focused_button(player: &mut Player) -> Color {
    let button = player.frame(0).focused_entity();
    player.world().get::<BackgroundColor>(button).unwrap().0
}

#[test]
fn a_button_looks_different_focused_hovered_and_pressed() {
    let mut player = Player::at_welcome();
    let play = player.place_of("Play");
    let focused = color_of_focused_button(&mut player);
    let hovered = color_of_focused_button(player.move_mouse(play));
    let pressed = color_of_focused_button(player.mouse(ButtonState::Pressed));

    assert_ne!(focused, hovered);
    assert_ne!(hovered, pressed);
    assert_ne!(pressed, focused);
}

#[test]
fn one_click_sets_a_width_of_64_and_keys_step_it() {
    let mut player = Player::at_welcome();
    let slider = player.click("Custom").rect_of("Width");
    player.click_at(Vec2::new(slider.max.x - 2.0, slider.center().y));
    assert_eq!(player.view().board().width, 64 + 2, "with its walls");

    player.keys(&[LEFT, LEFT]);
    assert_eq!(player.focused(), "Width, slider, 62");
}

#[test]
fn a_finger_sets_a_slider_by_a_tap_or_by_sliding_along_it() {
    let scale_factor = 2.0;
    let mut player = Player::at_welcome();
    player
        .click("Custom")
        .wait_out_double_click()
        .resize_scaled(1500, 680, scale_factor);

    // The layout is in physical pixels, and touches are in logical ones.
    let slider = player.rect_of("Width");
    let y = slider.center().y / scale_factor;
    let left_end = Vec2::new(slider.min.x / scale_factor + 2.0, y);
    let right_end = Vec2::new(slider.max.x / scale_factor - 2.0, y);

    player.tap(right_end);
    assert_eq!(player.settings().custom.width, 64);

    let upward_drift = Vec2::new(0.0, -30.0);
    player.swipe(right_end, left_end - right_end + upward_drift);
    assert_eq!(player.settings().custom.width, *SIDES.start());
    assert_eq!(player.rect_of("Width"), slider, "sliding does not scroll");
}

#[test]
fn a_tap_anywhere_on_a_switchs_row_flips_it() {
    let mut player = Player::at_welcome();
    let row = player
        .click("Settings")
        .wait_out_double_click()
        .rect_of("Sound");
    let y = row.center().y;

    assert!(player.tap(Vec2::new(row.min.x + 8.0, y)).settings().muted);
    assert!(!player.tap(row.center()).settings().muted);
    assert!(player.tap(Vec2::new(row.max.x - 30.0, y)).settings().muted);
}

#[test]
fn the_sound_switch_follows_the_mute_key() {
    let mut player = Player::at_welcome();
    player.click("Settings").choose("Sound");
    assert_eq!(player.focused(), "Sound, switch, Off");
    assert_eq!(player.press(MUTE).focused(), "Sound, switch, On");
}

#[test]
fn cards_hold_still_when_their_contents_change() {
    // Each menu, with one of its controls and a key that changes something there.
    let changes = [
        ("Awards", "Peckish", Enter),
        ("Awards", "Peckish", DOWN),
        ("Campaign", "First Bite", RIGHT),
        ("Versus", "Slot 3", RIGHT),
        ("Custom", "Width", LEFT),
        ("Settings", "Language", RIGHT),
    ];
    for (menu, control, key) in changes {
        let mut player = Player::after_corridor();
        let before = player.press(Escape).click(menu).card_rect();
        let after = player.focus_on(control).press(key).card_rect();
        assert_eq!(after, before, "{menu}");
    }
}
