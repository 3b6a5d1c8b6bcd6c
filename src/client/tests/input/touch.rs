//! Playing on a touch screen.

use crate::client::tests::harness::*;

#[test]
fn one_stroke_of_a_finger_holds_two_turns() {
    let mut player = Player::on_classic();
    // Down, and then left.
    player
        .touch(TouchPhase::Started, Vec2::new(600.0, 400.0))
        .touch(TouchPhase::Moved, Vec2::new(602.0, 440.0))
        .touch(TouchPhase::Moved, Vec2::new(560.0, 444.0));
    assert_eq!(player.wait(220).head(), [15, 6]);
}

#[test]
fn a_wide_board_turns_on_an_upright_phone_and_so_does_the_steering() {
    for (key, way_on_screen) in [(UP, Vec2::NEG_Y), (LEFT, Vec2::NEG_X), (RIGHT, Vec2::X)] {
        let mut player = Player::on_phone(built_in::named("sprint"));
        let before = player.cell_rect(player.snake().head());
        assert!(before.width() >= 13.0, "{before:?}");

        player.press(key);
        let after = player.cell_rect(player.snake().head());
        let expected = before.center() + way_on_screen * before.width();
        assert!(after.center().abs_diff_eq(expected, 0.1), "{key:?}");
    }
}

#[test]
fn the_pad_steers_as_a_finger_lands_and_is_remembered() {
    let mut player = Player::on_phone(arcade());
    let toggle = player.rect_of("On-screen arrows").center();
    player.click_at(toggle).wait_out_double_click();

    let down = player.rect_of("Down").center();
    player.touch(TouchPhase::Started, down).settle();
    assert_eq!(player.head(), [5, 9]);

    assert!(player.relaunch().settings().pad);
}

#[track_caller]
fn assert_names_no_keys(player: &mut Player) {
    for word in ["WASD", "Esc", "Space", "Key bindings"] {
        player.assert_does_not_show(word);
    }
    for letter in ["Y", "N"] {
        assert!(!player.has_text(letter), "{}", player.describe_screen());
    }
}

#[test]
fn a_touch_screen_names_no_keys() {
    let mut player = Player::on_phone(arcade());
    assert_names_no_keys(&mut player);

    let hint = player.place_of("Swipe to start");
    player.swipe(hint, Vec2::new(0.0, 40.0));

    let tour = [
        "Pause",
        "End game",
        "Watch",
        "Back",
        "Menu",
        "How to play",
        "Back",
        "Settings",
        "Back",
        "Versus",
    ];
    for label in tour {
        player.click(label).wait(600);
        assert_names_no_keys(&mut player);
    }
}
