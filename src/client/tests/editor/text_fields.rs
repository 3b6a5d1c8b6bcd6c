//! Typing a name, on the desktop and in a browser.

use crate::client::tests::harness::*;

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
fn an_input_method_names_a_level_in_a_font_that_has_its_characters() {
    let mut player = Player::in_editor();
    let window = player.click("Name").frame(0).frame(0).window();
    assert!(player.world().get::<Window>(window).unwrap().ime_enabled);
    player.world().write_message(Ime::Preedit {
        window,
        value: "xiong".into(),
        cursor: Some((5, 5)),
    });
    player.frame(0).world().write_message(Ime::Commit {
        window,
        value: "熊猫竹林".into(),
    });
    assert_eq!(
        player.frame(0).keys(&[Enter]).frame(0).draft().name,
        "熊猫竹林"
    );

    let world = player.frame(0).frame(0).world();
    let (_, font) = world
        .query::<(&Text, &TextFont)>()
        .iter(world)
        .find(|(text, _)| text.0 == "熊猫竹林")
        .unwrap();
    let FontSource::Handle(font) = font.font.clone() else {
        panic!()
    };
    let bytes = world
        .resource::<Assets<Font>>()
        .get(&font)
        .unwrap()
        .data
        .clone();
    let has = |character: char| {
        skrifa::MetadataProvider::charmap(&skrifa::FontRef::new(bytes.data()).unwrap())
            .map(character)
            .is_some()
    };
    assert!("熊猫竹林龜のカ".chars().all(has));
}

#[test]
fn a_page_is_asked_for_its_own_field() {
    let mut player = Player::in_editor();
    player.world().resource_mut::<Host>().is_browser = true;
    assert_eq!(player.click("Name").page(), "Editor");
    assert!(
        player
            .requests
            .iter()
            .any(|request| matches!(request, Request::AskText { text, .. } if text == "My level"))
    );
    player
        .world()
        .write_message(TextEntered("<b>{ $x }".into()));
    assert!(player.frame(0).has_text("<b>{ $x }"));
}
