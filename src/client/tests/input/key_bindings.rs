//! Changing and removing keys on the Keys page.

use crate::client::{settings::Action, tests::harness::*};

fn on_keys_page() -> Player {
    let mut player = Player::at_welcome();
    player
        .click("Settings")
        .click("Key bindings")
        .wait_out_double_click();
    player
}

/// The middle of the cross that removes one key of an action.
fn cross_of(player: &mut Player, action: &str, key: &str) -> Vec2 {
    player
        .rect_of(&format!("Remove · {action} · {key}"))
        .center()
}

/// An action's keys, as the hints name them.
fn keys_of(player: &Player, action: Action) -> String {
    player.settings().keys.label(action).to_string()
}

#[test]
fn a_key_can_be_rebound_but_not_to_one_in_use() {
    let mut player = on_keys_page();
    player.click("W");
    player
        .press(KeyCode::KeyP)
        .assert_shows("P is already used for “Pause”");
    player.press(KeyCode::F5).assert_shows("F5 is reserved for");
    player
        .keys(&[KeyCode::KeyE, Escape, Escape])
        .assert_page("Welcome");

    player.click("Play").assert_shows("EASD");
    assert_eq!(player.press(KeyCode::KeyW).ticks(), 0);
    assert_eq!(player.press(KeyCode::KeyE).head(), [5, 7]);
}

#[test]
fn a_rebound_key_is_kept_until_all_keys_are_reset() {
    let mut player = on_keys_page();
    player.click("W").press(KeyCode::KeyE);

    let mut again = player.close().relaunch();
    again.click("Play").assert_shows("EASD");
    again
        .go_home()
        .click("Settings")
        .click("Key bindings")
        .click("Reset all keys");
    again.go_home().click("Play").assert_shows("WASD");
}

#[test]
fn the_letters_that_answer_a_card_cannot_be_bound() {
    on_keys_page()
        .click("M")
        .press(KeyCode::KeyN)
        .assert_shows("N is reserved for");
}

#[test]
fn the_card_promises_only_the_letters_that_answer_it() {
    // An earlier release let Y be bound.
    let mut player = Player::with_settings(json!({"keys": {"mute": [{"typed": "y"}, null]}}));
    player
        .choose("Play")
        .press(UP)
        .wait_for_result()
        .resize(750, 340);
    player.assert_has_text("N");
    assert!(!player.has_text("Y"));
}

#[test]
fn a_slot_is_emptied_by_mouse_touch_or_keys_and_stays_empty() {
    let mut player = on_keys_page();
    player
        .assert_shows("to remove it")
        .choose("Remove · Up · W");
    let mute = cross_of(&mut player, "Mute", "M");
    let pause = cross_of(&mut player, "Pause", "Space");
    player.click_at(mute).tap(pause);

    let mut again = player.close().relaunch();
    assert_eq!(keys_of(&again, Action::Up), "↑");
    assert_eq!(keys_of(&again, Action::Mute), "–");
    assert_eq!(keys_of(&again, Action::Pause), "P");

    // The keys that were removed do nothing, and the others still work.
    again
        .choose("Play")
        .keys(&[KeyCode::KeyW, MUTE])
        .assert_page("Waiting");
    assert!(!again.settings().muted);
    again.press(UP).press(KeyCode::KeyP).assert_page("Paused");
}

#[test]
fn a_key_that_was_removed_is_free_for_another_action() {
    let mut player = on_keys_page();
    let cross = cross_of(&mut player, "Up", "W");
    player.click_at(cross).assert_shows("all four directions");

    player.click("M").press(KeyCode::KeyW);
    assert_eq!(keys_of(&player, Action::Mute), "W");
}

#[test]
fn steering_and_pause_keep_their_last_key() {
    let mut player = on_keys_page();
    for (action, name, first_key, last_key) in [
        (Action::Left, "Left", "←", "A"),
        (Action::Pause, "Pause", "Space", "P"),
    ] {
        for key in [first_key, last_key] {
            let cross = cross_of(&mut player, name, key);
            player.click_at(cross).wait_out_double_click();
        }
        assert_eq!(keys_of(&player, action), last_key);
        player.assert_shows(&format!("“{name}” needs at least one key"));
    }
}
