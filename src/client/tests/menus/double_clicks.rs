//! The second click of a double click presses nothing by accident.

use crate::client::tests::harness::*;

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
fn a_double_click_on_delete_removes_one_level_even_among_namesakes() {
    for is_slow in [false, true] {
        let mut player = Player::at_welcome();
        for par in 1..=9 {
            player.put_in_library(
                &format!("{par}.toml"),
                &Level {
                    par: Some(par),
                    ..corridor()
                }
                .to_toml(),
            );
        }
        let delete = player
            .click("Own levels")
            .wait(400)
            .place_of_first("Delete");
        player
            .move_mouse(delete)
            .mouse(ButtonState::Pressed)
            .frame(0)
            .mouse(ButtonState::Released)
            .frame(0);
        // On a slow device, the second click waits for the frame in which the first one acts.
        player
            .mouse(ButtonState::Pressed)
            .frame(if is_slow { 500 } else { 20 });
        player.mouse(ButtonState::Released).frame(0);
        assert_eq!(player.library().len(), 8);
        assert_eq!(player.wait(400).click_at(delete).library().len(), 7);
    }
}
