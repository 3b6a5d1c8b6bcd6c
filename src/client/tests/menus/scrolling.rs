//! Cards that hold more than they can show at once.

use std::collections::BTreeSet;

use crate::client::tests::harness::*;

/// A player on the Keys page, in a window that is too small for it.
fn on_scrolling_page() -> Player {
    let mut player = Player::at_welcome();
    player
        .click("Settings")
        .click("Key bindings")
        .wait_out_double_click()
        .put_mouse_away()
        .resize(480, 360);
    player
}

#[test]
fn tab_and_the_arrows_reach_every_control_of_a_list_that_scrolls_and_bring_it_into_view() {
    // The arrows stay in one column.
    for (key, stops) in [(Tab, 46), (DOWN, 13), (UP, 13)] {
        let mut player = on_scrolling_page();
        let mut visited = BTreeSet::new();
        for _ in 0..stops {
            let control = player.press(key).frame(0).focused_entity();
            assert!(!player.is_scrolled_away(control), "{}", player.focused());
            visited.insert(control);
        }
        assert_eq!(visited.len(), stops, "{key:?}");
    }
}

#[test]
fn the_arrows_bring_every_text_of_the_long_menus_into_view_in_a_low_window() {
    let menus = [
        "How to play",
        "Daily",
        "Awards",
        "Modes",
        "Campaign",
        "Custom",
        "Versus",
        "Settings",
        "Twists",
    ];
    for menu in menus {
        let mut player = Player::at_welcome();
        player
            .click(menu)
            .put_mouse_away()
            .resize(750, 260)
            .frame(0);

        let mut unseen = player.entities_with::<Text>();
        unseen.retain(|&text| player.is_scrolled_away(text));
        assert!(!unseen.is_empty(), "{menu} fits");

        for _ in 0..40 {
            player.press(DOWN).frame(0);
            unseen.retain(|&text| player.is_scrolled_away(text));
            if unseen.is_empty() {
                break;
            }
        }
        if let Some(&text) = unseen.first() {
            let text = player.world().get::<Text>(text).unwrap();
            panic!("{menu} never shows `{}`", text.0);
        }
    }
}

#[test]
fn dragging_a_list_scrolls_it_and_presses_nothing() {
    let mut player = on_scrolling_page();
    let start = player.place_of("S");

    player.touch(TouchPhase::Started, start).frame(0);
    for pixels in [14.0, 28.0, 42.0] {
        player
            .touch(TouchPhase::Moved, start - Vec2::Y * pixels)
            .frame(0);
    }
    player
        .frame(0)
        .touch(TouchPhase::Ended, start - Vec2::Y * 42.0)
        .frame(0);

    assert!(player.place_of("S").y < start.y - 30.0);
    player.assert_does_not_show("Press a key");
}

#[test]
fn a_flick_that_fits_in_one_frame_presses_nothing() {
    let mut player = on_scrolling_page();
    let start = player.place_of("S");
    player
        .swipe(start, Vec2::new(0.0, -42.0))
        .assert_does_not_show("Press a key");
    assert!(player.place_of("S").y < start.y - 30.0);
}

#[test]
fn a_swipe_that_starts_on_a_slider_scrolls_and_leaves_the_value() {
    let mut player = Player::at_welcome();
    player
        .click("Custom")
        .wait_out_double_click()
        .resize(750, 340);
    let before = player.settings().custom;
    let slider = player.rect_of("Height");

    player.swipe(slider.center(), Vec2::new(8.0, -60.0));
    assert_eq!(player.settings().custom, before);
    assert!(player.rect_of("Height").min.y < slider.min.y - 50.0);
}
