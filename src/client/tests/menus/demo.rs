//! The game that plays itself behind the menus.

use crate::client::{platform::Host, tests::harness::*};

/// The board's width as a multiple of its height.
fn aspect_ratio(player: &Player) -> f32 {
    let board = player.view().board();
    f32::from(board.width) / f32::from(board.height)
}

#[track_caller]
fn assert_stands_still(player: &mut Player) {
    let ticks = player.ticks();
    assert_eq!(player.wait(500).ticks(), ticks);
}

#[test]
fn the_demo_takes_the_shape_of_the_room_that_is_left() {
    let mut player = Player::at_welcome();
    let upright = aspect_ratio(player.resize(390, 1100).settle());
    assert!((0.5..1.0).contains(&upright), "{upright}");

    let wide = aspect_ratio(player.resize(1100, 390).settle());
    assert!((1.5..2.0).contains(&wide), "{wide}");
}

#[test]
fn a_slight_resize_does_not_restart_the_demo() {
    let mut player = Player::at_welcome();
    let ticks = player.resize(1100, 390).settle().wait(400).ticks();
    assert!(ticks > 0);
    assert_eq!(player.resize(1101, 390).ticks(), ticks);
}

#[test]
fn the_demo_stands_still_behind_other_menus_even_after_a_resize() {
    let mut player = Player::at_welcome();
    player.wait(400).click("How to play");
    assert!(player.ticks() > 0);
    assert_stands_still(&mut player);

    player
        .press(Escape)
        .click("Scores")
        .resize(390, 780)
        .assert_page("Scores");
    assert_stands_still(&mut player);
}

#[test]
fn the_demo_stands_still_for_reduced_motion() {
    let mut player = Player::at_welcome();
    let ticks = player.wait(400).click("How to play").ticks();
    player.world().resource_mut::<Host>().prefers_reduced_motion = true;
    assert_eq!(player.press(Escape).wait(400).ticks(), ticks);
}

#[test]
fn the_demo_rests_when_left_alone() {
    let mut player = Player::at_welcome();
    for _ in 0..160 {
        player.frame(100);
    }
    assert!(player.ticks() > 50);
    assert_stands_still(&mut player);
}
