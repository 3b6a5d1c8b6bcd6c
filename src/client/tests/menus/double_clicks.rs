//! The second click of a double click presses nothing by accident.

use crate::client::tests::harness::*;

#[test]
fn a_double_click_does_not_land_on_the_next_screen() {
    let mut player = Player::at_welcome();
    let spot = player.place_of("Modes");
    player.double_click_at(spot).assert_page("Modes");

    // A mode's button is there now, and a later click does reach it.
    player
        .wait_out_double_click()
        .click_at(spot)
        .assert_page("Waiting");
}

#[test]
fn a_double_click_pauses_once_and_resumes_once() {
    let mut player = Player::on_classic();
    let pause = player.press(RIGHT).place_of("Pause");
    player.click_at(pause).click_at(pause).assert_page("Paused");
    player
        .wait_out_double_click()
        .click_at(pause)
        .click_at(pause)
        .assert_page("Countdown");
}

#[test]
fn a_double_click_spares_the_row_that_moves_under_it_but_steps_a_value_twice() {
    let mut player = Player::in_editor();
    let switch = player
        .click("Rules")
        .wait_out_double_click()
        .rect_of("Fixed speed");

    // The switch adds a row above itself, which would open a text field.
    player
        .double_click_at(switch.center() - Vec2::X * 40.0)
        .assert_page("DraftRules")
        .assert_shows("Step time (ms)");

    let width = player.wait_out_double_click().rect_of("Width, 15");
    let right_arrow = Vec2::new(width.max.x - 25.0, width.center().y);
    assert_eq!(player.double_click_at(right_arrow).draft().width, 17);
}

/// The middle of the topmost text that reads `wanted`.
fn place_of_topmost(player: &mut Player, wanted: &str) -> Vec2 {
    let world = player.frame(0).world();
    let mut texts = world.query::<(&Text, &UiGlobalTransform)>();
    let places = texts
        .iter(world)
        .filter(|(text, _)| text.0 == wanted)
        .map(|(_, place)| place.translation);
    places.min_by(|a, b| a.y.total_cmp(&b.y)).unwrap()
}

#[test]
fn a_double_click_on_delete_removes_one_level_even_among_namesakes() {
    // On a slow device, the second click waits for the long frame in which the first one acts.
    for frame_ms in [FRAME_MS, 500] {
        let mut player = Player::at_welcome();
        for par in 1..=9 {
            player.put_in_library(&format!("{par}.toml"), &corridor_with_par(par).to_toml());
        }
        player.click("My levels").wait_out_double_click();
        let delete = place_of_topmost(&mut player, "Delete");

        player.move_mouse(delete);
        player.mouse(ButtonState::Pressed).frame(0);
        player.mouse(ButtonState::Released).frame(0);
        player.mouse(ButtonState::Pressed).frame(frame_ms);
        player.mouse(ButtonState::Released).frame(0);
        assert_eq!(player.library().len(), 8);

        player.wait_out_double_click().click_at(delete);
        assert_eq!(player.library().len(), 7);
    }
}
