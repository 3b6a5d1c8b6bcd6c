//! What a new `Screen` needs besides its variant.

use std::path::Path;

use bevy::reflect::Typed;

use crate::client::{navigation::Screen, tests::layers::shipped_source};

/// Returns the names of the variants of [`Screen`].
fn screen_names() -> &'static [&'static str] {
    Screen::type_info().as_enum().unwrap().variant_names()
}

#[test]
fn something_leads_to_every_screen() {
    let mut source = shipped_source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/client"));
    // These mention a screen without leading to it.
    for call in ["OnEnter(", "OnExit(", "in_state("] {
        source = source.replace(&format!("{call}Screen::"), "");
    }

    for name in screen_names() {
        let is_led_to = [")", ","]
            .iter()
            .any(|end| source.contains(&format!("Screen::{name}{end}")));
        assert!(
            is_led_to,
            "nothing leads to `Screen::{name}`: put `GoTo(Screen::{name})` on a button"
        );
    }
}
