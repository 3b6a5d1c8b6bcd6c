//! Playing with nothing but a mouse.

use crate::client::{board_area::Orientation, tests::harness::*};

/// Clicks on the middle of a cell.
fn click_cell(player: &mut Player, x: u16, y: u16) {
    let pixel = player.pixel_of(Orientation::AsDrawn.centre(Cell { x, y }));
    player.click_at(pixel);
}

#[test]
fn a_click_ahead_sets_off_and_each_later_one_turns_to_its_side() {
    let mut player = Player::on_classic();
    click_cell(&mut player, 25, 6);
    assert_eq!(player.head(), [17, 5]);

    click_cell(&mut player, 25, 6);
    click_cell(&mut player, 3, 20);
    assert_eq!(player.wait_for_tick(3).head(), [16, 6]);
}

#[test]
fn a_click_far_ahead_in_the_snakes_own_lane_is_no_turn() {
    let mut player = Player::on_classic();
    click_cell(player.press(RIGHT), 28, 5);
    assert_eq!(player.wait_for_tick(3).head(), [19, 5]);
}

#[test]
fn a_click_on_a_card_steers_nothing() {
    let mut player = Player::on_classic();
    player
        .press(RIGHT)
        .click("Pause")
        .click("Paused")
        .click("Resume");
    assert_eq!(player.wait_for_tick(3).head(), [19, 5]);
}

#[test]
fn a_mouse_reaches_full_screen() {
    let mut player = Player::at_welcome();
    player.click("Settings").click("Full screen");
    let window = player.window();
    let mode = player.world().get::<Window>(window).unwrap().mode;
    assert_ne!(mode, bevy::window::WindowMode::Windowed);
}
