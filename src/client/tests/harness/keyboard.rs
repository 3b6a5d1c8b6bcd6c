//! Pressing keys and gamepad buttons, and finding a control with them.

pub use bevy::input::keyboard::KeyCode::{
    ArrowDown as DOWN, ArrowLeft as LEFT, ArrowRight as RIGHT, ArrowUp as UP, Enter, Escape, Tab,
};
use bevy::{
    input::{
        gamepad::GamepadButtonStateChangedEvent,
        keyboard::{Key, KeyboardInput},
    },
    window::Ime,
};

use super::*;

// The default keys of the commands.
pub const PAUSE: KeyCode = KeyCode::Space;
pub const RESTART: KeyCode = KeyCode::KeyR;
pub const MUTE: KeyCode = KeyCode::KeyM;
pub const FASTER: KeyCode = KeyCode::F3;
pub const SLOWER: KeyCode = KeyCode::F4;

/// No page has more controls than this, so that Tab has been all the way round.
const MOST_CONTROLS: usize = 80;
/// No page is further than this from the welcome screen.
const MOST_STEPS_BACK: usize = 10;

/// The press of the key at a position, with what it means on an English keyboard.
pub fn key_press(key_code: KeyCode) -> KeyboardInput {
    let logical_key = match format!("{key_code:?}").strip_prefix("Key") {
        Some(letter) => Key::Character(letter.to_lowercase().into()),
        // The app knows the other keys by their position, so any key that types nothing will do.
        None => Key::Enter,
    };
    KeyboardInput {
        key_code,
        logical_key,
        state: ButtonState::Pressed,
        text: None,
        repeat: false,
        window: Entity::PLACEHOLDER,
    }
}

/// The press of the key at a position, with another meaning than the English one.
pub fn key_press_meaning(key_code: KeyCode, logical_key: Key) -> KeyboardInput {
    KeyboardInput {
        logical_key,
        ..key_press(key_code)
    }
}

/// What the system sends again and again while a key is held down.
pub fn key_repeat(key_code: KeyCode) -> KeyboardInput {
    KeyboardInput {
        repeat: true,
        ..key_press(key_code)
    }
}

impl Player {
    /// Presses a key, which takes one ordinary frame.
    pub fn press(&mut self, key: KeyCode) -> &mut Self {
        self.keys(&[key])
    }

    /// Presses several keys, in order, within one ordinary frame.
    pub fn keys(&mut self, keys: &[KeyCode]) -> &mut Self {
        for &key in keys {
            self.send(key_press(key));
        }
        // An arrow key waits a frame if its page has not been laid out yet.
        self.frame(FRAME_MS).frame(0)
    }

    pub fn press_with_ctrl(&mut self, key: KeyCode) -> &mut Self {
        let ctrl_down = key_press_meaning(KeyCode::ControlLeft, Key::Control);
        let ctrl_up = KeyboardInput {
            state: ButtonState::Released,
            ..ctrl_down.clone()
        };
        self.send_both_ways(ctrl_down)
            .press(key)
            .send_both_ways(ctrl_up)
            .frame(0)
    }

    /// Queues the letters of a text for the next frame.
    pub fn type_text(&mut self, text: &str) -> &mut Self {
        for letter in text.chars() {
            let letter = letter.to_string();
            // Each comes from the key that mutes, which a text field must keep from doing so.
            let key = key_press_meaning(MUTE, Key::Character(letter.as_str().into()));
            self.send_both_ways(KeyboardInput {
                text: Some(letter.as_str().into()),
                ..key
            });
        }
        self
    }

    /// Spells a word in an input method, and queues the characters that it becomes.
    pub fn compose(&mut self, spelling: &str, characters: &str) -> &mut Self {
        let window = self.window();
        let end = spelling.len();
        self.world().write_message(Ime::Preedit {
            window,
            value: spelling.into(),
            cursor: Some((end, end)),
        });
        self.frame(0);
        self.world().write_message(Ime::Commit {
            window,
            value: characters.into(),
        });
        self
    }

    /// Presses Tab until the control with this label has the focus. No time passes.
    #[track_caller]
    pub fn focus_on(&mut self, label: &str) -> &mut Self {
        for _ in 0..MOST_CONTROLS {
            if self.is_focus_on(label) {
                return self;
            }
            self.send(key_press(Tab)).frame(0);
        }
        panic!("Tab does not reach `{label}`\n{}", self.describe_screen());
    }

    /// Goes to the control with this label by Tab, and presses Enter.
    #[track_caller]
    pub fn choose(&mut self, label: &str) -> &mut Self {
        self.focus_on(label).press(Enter)
    }

    /// Presses Esc until the welcome screen shows.
    #[track_caller]
    pub fn go_home(&mut self) -> &mut Self {
        for _ in 0..MOST_STEPS_BACK {
            if self.wait_out_input_delay().page() == "Welcome" {
                return self;
            }
            self.press(Escape);
        }
        panic!("Esc leads no further\n{}", self.describe_screen());
    }

    pub fn plug_in_gamepad(&mut self) -> Entity {
        self.world().spawn(Gamepad::default()).id()
    }

    /// Queues the press of a gamepad's button for the next frame.
    pub fn push_button(&mut self, gamepad: Entity, button: GamepadButton) -> &mut Self {
        self.world().write_message(GamepadButtonStateChangedEvent {
            entity: gamepad,
            button,
            state: ButtonState::Pressed,
        });
        self
    }
}
