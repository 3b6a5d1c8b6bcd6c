//! Changing and removing keys on the Keys page.

use crate::client::tests::harness::*;

impl Player {
    fn at_keys() -> Self {
        let mut player = Self::at_welcome();
        player.click("Settings").click("Keys").wait(400);
        player
    }

    fn cross_of(&mut self, action: &str, key: &str) -> Vec2 {
        self.rect_of(&format!("Remove · {action} · {key}")).center()
    }

    fn keys_of(&self, action: Action) -> String {
        self.settings().keys.label(action).to_string()
    }
}

#[test]
fn a_key_can_be_rebound_but_not_to_one_in_use() {
    let mut player = Player::at_welcome();
    player.click("Settings").click("Keys").click("W");
    assert!(
        player
            .keys(&[KeyCode::KeyP])
            .shows("P is already used for “Pause”")
    );
    assert!(player.keys(&[KeyCode::F5]).shows("F5 is kept for"));
    assert!(
        player
            .keys(&[KeyCode::KeyE, Escape, Escape])
            .click("Play")
            .shows("EASD")
    );
    assert_eq!(player.keys(&[KeyCode::KeyW]).ticks(), 0);
    assert_eq!(player.keys(&[KeyCode::KeyE]).head(), [5, 7]);
    assert!(
        player
            .relaunch()
            .click("Settings")
            .click("Keys")
            .click("Reset all keys")
            .keys(&[Escape, Escape])
            .click("Play")
            .click("New game")
            .shows("WASD")
    );
}

#[test]
fn a_slot_is_emptied_by_mouse_touch_or_keys_and_stays_empty() {
    let mut player = Player::at_keys();
    assert!(player.shows("to remove it"));
    player.keys(&[RIGHT, RIGHT, RIGHT, Enter]);
    let (mute, pause) = (
        player.cross_of("Mute", "M"),
        player.cross_of("Pause", "Space"),
    );
    player.click_at(mute).tap(pause);

    let mut again = player.close().relaunch();
    assert_eq!(
        [Action::Up, Action::Mute, Action::Pause].map(|action| again.keys_of(action)),
        ["↑", "–", "P"]
    );
    assert_eq!(
        again
            .keys(&[Enter])
            .keys(&[KeyCode::KeyW, KeyCode::KeyM])
            .page(),
        "Waiting"
    );
    assert!(!again.settings().muted);
    assert_eq!(again.keys(&[UP]).keys(&[KeyCode::KeyP]).page(), "Paused");
}

#[test]
fn a_key_that_was_removed_is_free_for_another_action() {
    let mut player = Player::at_keys();
    let cross = player.cross_of("Up", "W");
    assert!(player.click_at(cross).shows("all four steering keys"));
    assert_eq!(
        player
            .click("M")
            .keys(&[KeyCode::KeyW])
            .keys_of(Action::Mute),
        "W"
    );
}

#[test]
fn steering_and_pause_keep_their_last_key() {
    let mut player = Player::at_keys();
    for (action, name, keys) in [
        (Action::Left, "Left", ["←", "A"]),
        (Action::Pause, "Pause", ["Space", "P"]),
    ] {
        for key in keys {
            let cross = player.cross_of(name, key);
            player.click_at(cross).wait(400);
        }
        assert_eq!(player.keys_of(action), keys[1]);
        assert!(player.shows(&format!("“{name}” needs a key")));
    }
}

#[test]
fn the_card_promises_only_the_letters_that_answer_it() {
    let mut player = Player::at_welcome();
    assert!(
        player
            .click("Settings")
            .click("Keys")
            .click("M")
            .keys(&[KeyCode::KeyN])
            .shows("N is kept for")
    );
    let mut player = with_settings(r#""keys": {"mute": [{"typed": "y"}, null]}"#);
    player.keys(&[Enter, UP]).wait(2000).resize(750, 340, 1.0);
    assert_eq!(["Y", "N"].map(|key| player.has_text(key)), [false, true]);
}
