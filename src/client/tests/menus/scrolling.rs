//! Cards that hold more than they can show at once.

use crate::client::tests::harness::*;

#[test]
fn tab_and_the_arrows_reach_every_control_of_a_list_that_scrolls_and_bring_it_into_view() {
    for (key, stops) in [(KeyCode::Tab, 46), (DOWN, 13), (UP, 13)] {
        let mut player = Player::at_welcome();
        player
            .click("Settings")
            .click("Keys")
            .move_mouse(Vec2::ZERO)
            .resize(480, 360, 1.0);
        let mut visited = std::collections::BTreeSet::new();
        for _ in 0..stops {
            let world = player.keys(&[key]).frame(0).world();
            let focused = world.entity(world.resource::<InputFocus>().get().unwrap());
            let middle = focused.get::<UiGlobalTransform>().unwrap().translation;
            assert!(
                focused
                    .get::<CalculatedClip>()
                    .is_none_or(|clip| clip.clip.contains(middle))
            );
            visited.insert(focused.id());
        }
        assert_eq!(visited.len(), stops, "{key:?}");
    }
}

#[test]
fn the_arrows_bring_every_text_of_the_long_menus_into_view_in_a_low_window() {
    for screen in [
        "How to play",
        "Daily",
        "Awards",
        "Modes",
        "Campaign",
        "Custom",
        "Versus",
        "Settings",
        "Twists",
    ] {
        let mut player = Player::at_welcome();
        player
            .click(screen)
            .move_mouse(Vec2::ZERO)
            .resize(750, 260, 1.0);
        let hidden = |player: &mut Player| {
            let world = player.frame(0).world();
            let mut texts = world.query::<(Entity, &Text, &UiGlobalTransform, &CalculatedClip)>();
            let clipped = texts
                .iter(world)
                .filter(|(.., place, clip)| !clip.clip.contains(place.translation));
            clipped
                .map(|(entity, text, ..)| (entity, text.0.clone()))
                .collect::<Vec<_>>()
        };
        let mut unseen = hidden(&mut player);
        assert!(!unseen.is_empty(), "{screen} fits");
        for _ in 0..40 {
            let still = hidden(player.keys(&[DOWN]));
            unseen.retain(|text| still.contains(text));
        }
        assert!(unseen.is_empty(), "{screen}: {unseen:?}");
    }
}

#[test]
fn dragging_a_list_scrolls_it_and_presses_nothing() {
    let mut player = Player::at_welcome();
    player
        .click("Settings")
        .click("Keys")
        .wait(400)
        .resize(480, 360, 1.0);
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
    assert!(player.place_of("S").y < start.y - 30.0 && !player.shows("Press a key"));
}

#[test]
fn a_swipe_that_starts_on_a_slider_scrolls_and_leaves_the_value() {
    let mut player = Player::at_welcome();
    player.click("Custom").wait(400).resize(750, 340, 1.0);
    let (before, slider) = (player.settings().custom, player.rect_of("Height"));
    player.swipe(slider.center(), Vec2::new(8.0, -60.0));
    assert_eq!(player.settings().custom, before);
    assert!(player.rect_of("Height").min.y < slider.min.y - 50.0);
}

#[test]
fn a_flick_that_fits_in_one_frame_presses_nothing() {
    let mut player = Player::at_welcome();
    player
        .click("Settings")
        .click("Keys")
        .wait(400)
        .resize(480, 360, 1.0);
    let start = player.place_of("S");
    assert!(
        !player
            .swipe(start, Vec2::new(0.0, -42.0))
            .shows("Press a key")
    );
    assert!(player.place_of("S").y < start.y - 30.0);
}
