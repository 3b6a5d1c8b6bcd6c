//! Keys, gamepads and fingers, as they reach a game.

mod gamepads;
mod key_bindings;
mod keyboards;
mod mouse;
mod steering;
mod touch;
mod two_keys;
