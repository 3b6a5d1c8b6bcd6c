//! Playing on a touch screen.

use crate::client::tests::harness::*;

#[test]
fn one_stroke_of_a_finger_holds_two_turns() {
    let mut player = Player::on_classic();
    for (phase, x, y) in [
        (TouchPhase::Started, 600.0, 400.0),
        (TouchPhase::Moved, 602.0, 440.0),
        (TouchPhase::Moved, 560.0, 444.0),
    ] {
        player.send(TouchInput {
            phase,
            position: Vec2::new(x, y),
            window: Entity::PLACEHOLDER,
            force: None,
            id: 1,
        });
    }
    assert_eq!(player.wait(220).head(), [15, 6]);
}

#[test]
fn a_wide_board_turns_on_an_upright_phone_and_so_does_the_steering() {
    for (key, on_screen) in [(UP, Vec2::NEG_Y), (LEFT, Vec2::NEG_X), (RIGHT, Vec2::X)] {
        let mut player = Player::on_phone(built_in::named("sprint"));
        let before = player.cell_rect(player.snake().head());
        let head = player.keys(&[key]).snake().head();
        assert!(before.width() >= 13.0, "{before:?}");
        assert!(
            player
                .cell_rect(head)
                .center()
                .abs_diff_eq(before.center() + on_screen * before.width(), 0.1)
        );
    }
}

#[test]
fn the_pad_steers_as_a_finger_lands_and_is_remembered() {
    let mut player = Player::on_phone(built_in::named("arcade"));
    let toggle = player.rect_of("On-screen pad").center();
    let down = player.click_at(toggle).wait(400).rect_of("Down").center();
    assert_eq!(
        player
            .touch(TouchPhase::Started, down)
            .frame(0)
            .frame(0)
            .head(),
        [5, 9]
    );
    assert!(player.relaunch().world().resource::<Settings>().pad);
}

#[test]
fn a_touch_screen_names_no_keys() {
    let mut player = Player::on_phone(built_in::named("arcade"));
    let names_keys = |player: &mut Player| {
        ["WASD", "Esc", "Space", "Keys"]
            .iter()
            .any(|key| player.shows(key))
            || player.has_text("Y")
            || player.has_text("N")
    };
    assert!(!names_keys(&mut player));
    let down = player.place_of("Swipe to start");
    player
        .touch(TouchPhase::Started, down)
        .touch(TouchPhase::Moved, down + Vec2::Y * 40.0)
        .touch(TouchPhase::Ended, down);
    for label in [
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
    ] {
        assert!(!names_keys(player.click(label).wait(600)), "after {label}");
    }
}
