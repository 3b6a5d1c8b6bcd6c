//! Sliders, switches, scrolling and the focus, as a mouse, a finger, keys and a screen reader meet them.

use bevy::{a11y::ActionRequest, input_focus::InputFocus};

use super::*;
use crate::client::settings::Settings;

impl Player {
    /// As the page would announce it.
    pub(super) fn focused(&self) -> &str {
        let described = self
            .requests
            .iter()
            .rev()
            .find_map(|request| match request {
                Request::Focus { description, .. } => Some(description),
                _ => None,
            });
        described.unwrap()
    }

    pub(super) fn settings(&self) -> &Settings {
        self.app.world().resource()
    }

    /// Moves a finger along a straight line in three steps, and lifts it.
    pub(super) fn swipe(&mut self, from: Vec2, by: Vec2) -> &mut Self {
        self.touch(TouchPhase::Started, from).frame(0);
        for share in [0.5, 0.75, 1.0] {
            self.touch(TouchPhase::Moved, from + by * share);
        }
        self.touch(TouchPhase::Ended, from + by).frame(0).frame(0)
    }

    pub(super) fn tap(&mut self, at: Vec2) -> &mut Self {
        self.touch(TouchPhase::Started, at)
            .touch(TouchPhase::Ended, at)
            .frame(0)
            .frame(0)
            .frame(0)
    }

    pub(super) fn double_click_at(&mut self, at: Vec2) -> &mut Self {
        self.click_at(at).wait(100).click_at(at)
    }

    fn card(&mut self) -> (Vec2, Vec2) {
        let world = self.frame(0).world();
        let (node, place) = world
            .query_filtered::<(&ComputedNode, &UiGlobalTransform), With<Page>>()
            .single(world)
            .unwrap();
        (node.size, place.translation)
    }

    fn focused_color(&mut self) -> Color {
        let world = self.frame(0).world();
        world
            .get::<BackgroundColor>(world.resource::<InputFocus>().get().unwrap())
            .unwrap()
            .0
    }
}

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
fn a_mouse_that_rests_where_the_window_opens_takes_the_focus_only_when_it_moves() {
    let mut player = Player::at_welcome();
    let quit = player.place_of("Quit");
    assert_eq!(
        player.move_mouse(quit).frame(0).frame(0).focused(),
        "Play, Arcade, button"
    );
    assert_eq!(
        player
            .move_mouse(quit + Vec2::X)
            .frame(0)
            .frame(0)
            .focused(),
        "Quit, button"
    );
}

#[test]
fn a_double_click_does_not_land_on_the_next_screen() {
    let mut player = Player::at_welcome();
    let modes = player.place_of("Modes");
    assert_eq!(
        player.click_at(modes).wait(100).click_at(modes).page(),
        "Modes"
    );
    let pause = player
        .wait(400)
        .click_at(modes)
        .keys(&[RIGHT])
        .place_of("Pause");
    assert_eq!(player.click_at(pause).click_at(pause).page(), "Paused");
    assert_eq!(
        player.wait(400).click_at(pause).click_at(pause).page(),
        "Countdown"
    );
}

#[test]
fn a_click_on_pause_in_the_frame_after_a_crash_does_not_hide_the_result() {
    let mut player = Player::on_classic();
    let pause = player.keys(&[UP]).place_of("Pause");
    player
        .move_mouse(pause)
        .mouse(ButtonState::Pressed)
        .until(|player| !player.frame(FRAME_MS).view().is_playing());
    assert_eq!(
        player.mouse(ButtonState::Released).frame(0).page(),
        "Result"
    );
}

#[test]
fn going_back_restores_the_focus_and_going_in_starts_at_the_top() {
    let mut player = Player::at_welcome();
    assert_eq!(
        player
            .click("Settings")
            .click("Keys")
            .click("Back")
            .focused(),
        "Keys, button"
    );
    assert_eq!(player.keys(&[Escape]).focused(), "Settings, button");
    assert_eq!(player.keys(&[Enter]).focused(), "Language, English, button");
}

#[test]
fn keys_typed_ahead_of_a_new_screen_all_count() {
    let mut player = Player::at_welcome();
    player
        .keys(&[DOWN, LEFT, Enter, DOWN, DOWN, DOWN, Enter, LEFT])
        .frame(0);
    assert_eq!(
        (player.view().board().width, player.snake().heading()),
        (17, Heading::Left)
    );
}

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
fn a_screen_reader_can_press_a_button() {
    let mut player = Player::at_welcome();
    let target_node = accesskit::NodeId(
        player
            .world()
            .resource::<InputFocus>()
            .get()
            .unwrap()
            .to_bits(),
    );
    let request = accesskit::ActionRequest {
        action: accesskit::Action::Click,
        target_tree: accesskit::TreeId::ROOT,
        target_node,
        data: None,
    };
    player.world().write_message(ActionRequest(request));
    assert_eq!(player.frame(0).page(), "Waiting");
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

#[test]
fn the_focus_stays_on_a_seat_that_is_filled_or_emptied() {
    let mut player = Player::at_welcome();
    player
        .click("Versus")
        .keys(&[DOWN, DOWN, DOWN, DOWN])
        .keys(&[RIGHT])
        .keys(&[RIGHT]);
    assert_eq!(player.focused(), "Snake 3, IJKL, button");
    player
        .keys(&[DOWN])
        .keys(&[LEFT])
        .keys(&[UP])
        .keys(&[LEFT])
        .keys(&[LEFT]);
    assert_eq!(player.focused(), "Add a snake, Nobody, button");
}

#[test]
fn a_campaigns_tab_shows_and_names_a_maze_of_that_campaign() {
    let mut player = Player::at_welcome();
    player.click("Campaign");
    for (tab, campaign) in [("Twists", Campaign::Twists), ("Mazes", Campaign::Mazes)] {
        player.click(tab);
        assert_eq!(
            player.world().resource::<Run>().level,
            campaign.maze(1).level()
        );
        assert!(player.shows("Three stars within"), "{tab}");
    }
}

#[test]
fn a_double_click_spares_the_row_that_moves_under_it_but_steps_a_value_twice() {
    let mut player = Player::in_editor();
    let switch = player.click("Rules").wait(400).rect_of("Fixed speed");
    assert_eq!(
        player
            .double_click_at(switch.center() - Vec2::X * 40.0)
            .page(),
        "DraftRules"
    );
    assert!(player.shows("Step in ms"));

    let width = player.wait(400).rect_of("Width, 15");
    assert_eq!(
        player
            .double_click_at(Vec2::new(width.max.x - 25.0, width.center().y))
            .draft()
            .width,
        17
    );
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
