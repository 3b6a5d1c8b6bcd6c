//! Who sits where in a match, and which keys they steer with.

use crate::client::tests::harness::*;

const UP_ON_I: &str = r#""keys": {"up": [{"position": {"code": "ArrowUp", "typed": null}}, {"position": {"code": "KeyI", "typed": "i"}}]}"#;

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
fn a_level_with_several_starts_is_an_arena_and_seats_only_so_many() {
    let mut player = Player::at_welcome();
    player.set_lineup(json!(["arrows", {"rival": "easy"}, {"rival": "easy"}, null]));
    player
        .put_in_library("two.toml", &level("", ">.... ..... ....<").to_toml())
        .click("Versus");
    assert!(!player.shows("No start here"));
    assert!(player.keys(&[DOWN, LEFT]).has_text("test") && player.shows("No start here"));
    assert_eq!(
        player
            .close()
            .relaunch()
            .click("Versus")
            .click("Play")
            .view()
            .snakes()
            .len(),
        2
    );
}

#[test]
fn two_seats_never_share_a_key() {
    let mut player = with_settings(&format!(
        r#""lineup": ["wasd", "ijkl", null, null], {UP_ON_I}"#
    ));
    assert!(
        player
            .click("Versus")
            .keys(&[Enter])
            .shows("would share the key I")
    );
    let mut player = with_settings(&format!(
        r#""lineup": ["arrows", "ijkl", null, null], {UP_ON_I}"#
    ));
    player
        .click("Versus")
        .keys(&[Enter])
        .keys(&[KeyCode::KeyL, KeyCode::KeyK, KeyCode::KeyJ])
        .wait(2140);
    let turns = player.world().resource::<crate::game::PressLog>().len();
    assert_eq!(
        player
            .keys(&[KeyCode::KeyI])
            .world()
            .resource::<crate::game::PressLog>()
            .len(),
        turns + 1
    );
}

#[test]
fn a_seat_that_lacks_a_steering_key_is_refused() {
    let no_w = r#""keys": {"up": [{"position": {"code": "ArrowUp", "typed": null}}, null]}"#;
    let mut player = with_settings(&format!(
        r#""lineup": ["arrows", "wasd", null, null], {no_w}"#
    ));
    assert!(
        player
            .click("Versus")
            .keys(&[Enter])
            .shows("needs all four steering keys")
    );
}

#[test]
fn a_phone_refuses_seats_that_nobody_can_steer() {
    let mut player = with_settings(r#""lineup": ["arrows", "wasd", null, null]"#);
    player.world().resource_mut::<Host>().has_touch = true;
    assert!(
        player
            .click("Versus")
            .click("Play")
            .shows("Touch steers one snake")
    );
    assert!(player.keys(&[Enter]).shows("Round 1"));
}
