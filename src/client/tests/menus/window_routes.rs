//! The ways that the tests of the real window take, which cannot see the focus themselves.

#[path = "../../../../tests/program/desktop/routes.rs"]
mod routes;

use bevy::input::keyboard::Key;

use crate::client::tests::harness::*;

/// Presses a route's keys, and Enter if they have led to its control.
#[track_caller]
fn follow(player: &mut Player, route: routes::Route) {
    let mut shift = key_press_meaning(KeyCode::ShiftLeft, Key::Shift);
    if route.tabs < 0 {
        player.send_both_ways(shift.clone());
    }
    for _ in 0..route.tabs.abs() {
        player.press(Tab);
    }
    shift.state = ButtonState::Released;
    player
        .send_both_ways(shift)
        .assert_focus_on(route.label)
        .press(Enter);
}

#[test]
fn the_routes_make_save_and_share_a_level() {
    let mut player = Player::at_welcome();
    follow(&mut player, routes::OWN_LEVELS);
    follow(&mut player, routes::MAKE_A_LEVEL);
    follow(&mut player, routes::SAVE);

    let mut again = player.relaunch();
    follow(&mut again, routes::OWN_LEVELS);
    follow(&mut again, routes::SHARE);
    follow(&mut again, routes::COPY_CODE);
}

#[test]
fn a_route_continues_a_saved_run() {
    let mut again = Player::paused_in_corridor().relaunch();
    follow(&mut again, routes::CONTINUE);
}
