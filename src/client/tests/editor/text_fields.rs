//! Typing a name, on the desktop and in a browser.

use bevy::input::keyboard::Key;
use skrifa::{FontRef, MetadataProvider};

use crate::client::{
    platform::{Host, TextEntered},
    tests::harness::*,
};

fn in_name_field() -> Player {
    let mut player = Player::in_editor();
    player.click("Name").settle();
    player
}

#[test]
fn letters_are_typed_and_not_obeyed() {
    let mut player = Player::in_editor();
    player.fill_in("Name", "m");
    assert_eq!(player.draft().name, "m");
    assert!(!player.settings().muted);
}

/// The bytes of the font in which a text is drawn.
fn font_of(player: &mut Player, wanted: &str) -> Vec<u8> {
    let world = player.world();
    let mut texts = world.query::<(&Text, &TextFont)>();
    let (_, style) = texts
        .iter(world)
        .find(|(text, _)| text.0 == wanted)
        .unwrap();
    let FontSource::Handle(handle) = &style.font else {
        panic!("`{wanted}` is not in one of the game's fonts");
    };
    let font = world.resource::<Assets<Font>>().get(handle).unwrap();
    font.data.data().to_vec()
}

#[test]
fn an_input_method_names_a_level_in_a_font_that_has_its_characters() {
    let mut player = in_name_field();
    let window = player.window();
    assert!(player.world().get::<Window>(window).unwrap().ime_enabled);

    player
        .compose("xiong", "熊猫竹林")
        .frame(0)
        .press(Enter)
        .frame(0);
    assert_eq!(player.draft().name, "熊猫竹林");

    let font = font_of(player.settle(), "熊猫竹林");
    let characters = FontRef::new(&font).unwrap().charmap();
    for character in "熊猫竹林龜のカ".chars() {
        assert!(characters.map(character).is_some(), "{character}");
    }
}

#[test]
fn the_keys_that_end_a_composition_do_not_leave_the_name_field() {
    for key in [Enter, Escape, Tab] {
        let mut player = in_name_field();
        player.compose("she", "蛇");
        // Windows reports the keys that an input method has taken, under this logical key.
        player
            .send_both_ways(key_press_meaning(key, Key::Process))
            .frame(FRAME_MS)
            .settle();
        assert_eq!(player.page(), "TextField", "{key:?}");

        player.frame(0).press(Enter).frame(0);
        assert_eq!(player.draft().name, "蛇", "{key:?}");
    }
}

#[test]
fn a_page_is_asked_for_its_own_field() {
    let mut player = Player::in_editor();
    player.world().resource_mut::<Host>().is_browser = true;
    player.click("Name").assert_page("Editor");

    let asks_for_name =
        |request: &Request| matches!(request, Request::AskText { text, .. } if text == "My level");
    assert!(player.requests.iter().any(asks_for_name));

    // The answer is neither markup nor a message's pattern.
    player
        .world()
        .write_message(TextEntered("<b>{ $x }".into()));
    player.frame(0).assert_has_text("<b>{ $x }");
}
