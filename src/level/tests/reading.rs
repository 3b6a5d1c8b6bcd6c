//! Files that are read, and the ids that they get.

use super::*;

#[test]
fn loose_typing_gives_the_same_level() {
    let clean = open("a.toml", CLEAN);
    let shouted = CLEAN.to_uppercase().replace("TINY ROOM", "Tiny Room");
    let variants = [
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        format!("\u{feff}{CLEAN}"),
        CLEAN.replace('\n', "  \n\n\t "),
        shouted,
    ];
    for text in variants {
        let loose = open("b.TOML", &text);
        assert_eq!(loose, clean, "{text:?}");
        assert_eq!(loose.id(), clean.id(), "{text:?}");
    }
}

#[test]
fn a_body_may_cross_an_edge() {
    assert_eq!(
        level("", "..... >..oo .....").board.starts[0].body,
        [Cell::new(0, 1), Cell::new(4, 1), Cell::new(3, 1)]
    );
}

/// Stored scores are filed under these ids.
#[test]
fn ids_never_change_but_differ_with_the_level() {
    assert_eq!(built_in::named("classic").id(), "classic#7a2d43fc");
    let id = |text: &str| open("a.toml", text).id();
    assert_eq!(id(CLEAN), "Tiny Room#468000f5");
    assert_ne!(id(CLEAN), id(&CLEAN.replace('*', ".")));
}

#[test]
fn an_author_is_kept_but_is_no_part_of_the_id() {
    let plain = open("a.toml", ROOM);
    let signed = open("a.toml", &format!("author = 'Me'\n{ROOM}"));
    assert_eq!(plain.id(), signed.id());
    assert!(signed.to_toml().contains("author = \"Me\""));
}

#[test]
fn twists_are_read_in_any_order_and_case_and_are_part_of_the_id() {
    let id = |keys: &str| level(keys, ">.. ... ...").id();
    assert_eq!(
        id("twists = ['stones', 'swap']"),
        id("Twists = [\n  ' Swap', \"STONES\", 'swap',\n]")
    );
    assert_eq!(id("twists = []"), id(""));
    assert_eq!(
        id("twists = ['swap', 'stones']"),
        "test#55d58d1f+stones+swap"
    );
}
