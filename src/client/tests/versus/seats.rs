//! Who sits where in a match, and which keys they steer with.

use crate::{client::tests::harness::*, game::PressLog};

/// A player whose lineup is this, and who has bound Up to I in place of W.
fn with_up_on_i(lineup: Value) -> Player {
    let up = json!([
        {"position": {"code": "ArrowUp", "typed": null}},
        {"position": {"code": "KeyI", "typed": "i"}},
    ]);
    Player::with_settings(json!({"lineup": lineup, "keys": {"up": up}}))
}

#[test]
fn two_seats_never_share_a_key() {
    let mut player = with_up_on_i(json!(["wasd", "ijkl", null, null]));
    player
        .click("Versus")
        .choose("Play")
        .assert_shows("would share the key I");
}

#[test]
fn a_key_that_is_also_bound_to_an_empty_seat_steers_the_seat_that_is_taken() {
    let mut player = with_up_on_i(json!(["arrows", "ijkl", null, null]));
    player.click("Versus").choose("Play");
    // These leave the second snake heading left, so that Up is a turn.
    player
        .keys(&[KeyCode::KeyL, KeyCode::KeyK, KeyCode::KeyJ])
        .wait(2140);

    let presses = player.world().resource::<PressLog>().len();
    player.press(KeyCode::KeyI);
    assert_eq!(player.world().resource::<PressLog>().len(), presses + 1);
}

#[test]
fn a_seat_that_lacks_a_steering_key_is_refused() {
    let mut player = Player::with_settings(json!({
        "lineup": ["arrows", "wasd", null, null],
        "keys": {"up": [{"position": {"code": "ArrowUp", "typed": null}}, null]},
    }));
    player
        .click("Versus")
        .choose("Play")
        .assert_shows("needs all four directions");
}

#[test]
fn a_phone_refuses_seats_that_nobody_can_steer() {
    let mut player = Player::with_settings(json!({"lineup": ["arrows", "wasd", null, null]}));
    player
        .set_touch_screen(true)
        .click("Versus")
        .click("Play")
        .assert_shows("Only one player can use the touch screen");

    // A key shows that there is a keyboard after all.
    player.choose("Play").assert_shows("Round 1");
}

#[test]
fn a_level_with_several_starts_is_an_arena_and_seats_only_so_many() {
    let two_starts = level("", ">.... ..... ....<");
    let mut player = Player::at_welcome();
    player.set_lineup(json!(["arrows", {"rival": "easy"}, {"rival": "easy"}, null]));
    player.put_in_library("two.toml", &two_starts.to_toml());
    player
        .click("Versus")
        .assert_does_not_show("Needs a larger arena");

    // The player's own arenas come last, and the choice wraps round.
    player
        .focus_on("Arena")
        .press(LEFT)
        .assert_has_text("test · max 2")
        .assert_shows("Needs a larger arena");

    let mut again = player.close().relaunch();
    again.click("Versus").click("Play");
    assert_eq!(again.view().snakes().len(), 2);
}

#[test]
fn the_focus_stays_on_a_seat_that_is_filled_or_emptied() {
    let mut player = Player::at_welcome();
    player.click("Versus").focus_on("Slot 3");
    player.press(RIGHT).assert_focus_on("Slot 3").press(RIGHT);
    assert_eq!(player.focused(), "Slot 3, Player 3, IJKL, button");

    player.press(DOWN).assert_focus_on("Slot 4, Add a snake");
    player.press(LEFT).assert_focus_on("Slot 4, Mamba");
    player.press(UP).press(LEFT).press(LEFT);
    assert_eq!(player.focused(), "Slot 3, Add a snake, Empty, button");
}

#[test]
fn four_people_share_a_keyboard_and_each_set_of_keys_steers_its_own_row() {
    let lineup = json!(["arrows", "wasd", "ijkl", "numpad"]);
    let mut player = Player::with_settings(json!({"lineup": lineup, "arena": "arena-open"}));
    player.click("Versus").choose("Play");
    player.keys(&[LEFT, KeyCode::KeyD, KeyCode::KeyL, KeyCode::Numpad4]);

    let turns: Vec<_> = player
        .view()
        .snakes()
        .map(|snake| snake.next_turn())
        .collect();
    assert_eq!(
        turns,
        [Heading::Left, Heading::Right, Heading::Right, Heading::Left].map(Some)
    );
}
