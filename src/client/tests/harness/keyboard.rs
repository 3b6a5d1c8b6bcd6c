//! Pressing keys.

use super::*;

impl Player {
    pub fn type_key(&mut self, key_code: KeyCode, typed: &str, repeat: bool) -> &mut Self {
        let logical_key = if typed.is_empty() {
            Key::Enter
        } else {
            Key::Character(typed.into())
        };
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state: ButtonState::Pressed,
            text: None,
            repeat,
            window: Entity::PLACEHOLDER,
        })
    }

    /// All within one frame, on an English keyboard. Directions may take one more, to wait for a new page's layout.
    pub fn keys(&mut self, keys: &[KeyCode]) -> &mut Self {
        for &key in keys {
            self.type_key(
                key,
                &format!("{key:?}")
                    .strip_prefix("Key")
                    .unwrap_or_default()
                    .to_lowercase(),
                false,
            );
        }
        self.frame(FRAME_MS).frame(0)
    }

    /// Windows reports the keys that an input method has taken, under this logical key.
    pub fn press_for_input_method(&mut self, key_code: KeyCode) -> &mut Self {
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

    pub fn with_ctrl(&mut self, key: KeyCode) -> &mut Self {
        self.key_event(KeyCode::ControlLeft, Key::Control, ButtonState::Pressed)
            .keys(&[key]);
        self.key_event(KeyCode::ControlLeft, Key::Control, ButtonState::Released)
            .frame(0)
    }

    /// As a window does, to both of those who listen.
    pub fn write(&mut self, text: &str) -> &mut Self {
        for letter in text.chars().map(|letter| letter.to_string()) {
            let (key_code, state, window) =
                (KeyCode::KeyM, ButtonState::Pressed, Entity::PLACEHOLDER);
            let (logical_key, text) = (
                Key::Character(letter.as_str().into()),
                Some(letter.as_str().into()),
            );
            let key = KeyboardInput {
                key_code,
                logical_key,
                state,
                text,
                repeat: false,
                window,
            };
            self.world().write_message(key.clone());
            self.send(key);
        }
        self
    }

    pub fn scroll_to(&mut self, label: &str) -> &mut Self {
        self.move_mouse(Vec2::ZERO).frame(0);
        for _ in 0..20 {
            if !self.focused().starts_with(label) {
                self.keys(&[KeyCode::Tab]);
            }
        }
        self.frame(0).frame(0)
    }

    pub fn key_event(
        &mut self,
        key_code: KeyCode,
        logical_key: Key,
        state: ButtonState,
    ) -> &mut Self {
        let key = KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window: Entity::PLACEHOLDER,
        };
        self.world().write_message(key.clone());
        self.send(key)
    }

    /// Presses Esc until the welcome screen shows.
    pub fn go_home(&mut self) -> &mut Self {
        for _ in 0..10 {
            if self.frame(200).frame(200).frame(200).page() == "Welcome" {
                return self;
            }
            self.keys(&[Escape]);
        }
        panic!("Esc leads no further than {}", self.page());
    }
}
