//! Input methods and screen readers, where the systems differ.

use bevy::{a11y::AccessibilityNode, window::Ime};

use super::*;

impl Player {
    /// Windows reports the keys that an input method has taken, under this logical key.
    fn press_for_input_method(&mut self, key_code: KeyCode) -> &mut Self {
        let key = KeyboardInput {
            key_code,
            logical_key: Key::Process,
            state: ButtonState::Pressed,
            text: None,
            repeat: false,
            window: self.window(),
        };
        self.world().write_message(key.clone());
        self.send(key).frame(FRAME_MS).frame(0).frame(0)
    }
}

#[test]
fn the_keys_that_end_a_composition_do_not_leave_the_name_field() {
    for key in [Enter, Escape, KeyCode::Tab] {
        let mut player = Player::in_editor();
        let window = player.click("Name").frame(0).frame(0).window();
        player.world().write_message(Ime::Preedit {
            window,
            value: "she".into(),
            cursor: Some((3, 3)),
        });
        player.frame(0).world().write_message(Ime::Commit {
            window,
            value: "蛇".into(),
        });
        assert_eq!(
            player.press_for_input_method(key).page(),
            "TextField",
            "{key:?}"
        );
        assert_eq!(
            player.frame(0).keys(&[Enter]).frame(0).draft().name,
            "蛇",
            "{key:?}"
        );
    }
}

#[test]
fn a_notice_is_both_the_name_that_windows_reads_and_the_value_that_macos_reads() {
    let mut player = Player::at_welcome();
    let world = player.keys(&[KeyCode::KeyM]).frame(0).world();
    let mut nodes = world.query::<&AccessibilityNode>();
    let live = nodes
        .iter(world)
        .find(|node| node.live().is_some())
        .unwrap();
    assert_eq!(
        (live.label(), live.value()),
        (Some("Sound off"), Some("Sound off"))
    );
}
