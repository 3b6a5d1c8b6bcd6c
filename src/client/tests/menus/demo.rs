//! The game that plays itself behind the menus.

use crate::client::tests::harness::*;

#[test]
fn the_demo_takes_the_shape_of_the_room_that_is_left() {
    let mut player = Player::at_welcome();
    let mut sides_at = |width, height| {
        player.resize(width, height, 1.0);
        player.frame(0).frame(0);
        (player.view().board().width, player.view().board().height)
    };
    assert_eq!(
        [sides_at(390, 1100), sides_at(1100, 390)].map(|(across, down)| 2 * across / down),
        [1, 3]
    );

    let ticks = player.wait(400).ticks();
    player.resize(1101, 390, 1.0);
    assert!(ticks > 0 && player.ticks() == ticks);
    player.click("Scores").resize(390, 780, 1.0);
    assert_eq!(
        (player.ticks(), player.page()),
        (player.wait(400).ticks(), "Scores")
    );
}

#[test]
fn the_demo_stands_still_behind_other_menus_and_for_reduced_motion() {
    let mut player = Player::at_welcome();
    let ticks = player.wait(400).click("How to play").ticks();
    assert!(ticks > 0 && player.wait(400).ticks() == ticks);
    player
        .world()
        .resource_mut::<crate::client::platform::Host>()
        .prefers_reduced_motion = true;
    assert_eq!(player.keys(&[Escape]).wait(400).ticks(), ticks);
}
