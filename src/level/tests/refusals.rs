//! Files that are refused, and what their authors are told.

use proptest::prelude::*;

use super::*;
use crate::game::tests::seeded;

#[test]
fn a_wrong_key_is_refused_with_its_place_and_cause() {
    let keys = [
        ("Sped = 3", "line 1, column 1: unknown key `Sped`"),
        (
            "speed = 11",
            "line 1, column 9: `speed` must be a whole number from 1 to 10, not `11`",
        ),
        ("speed = 99999999999999999999", "`speed` must be"),
        ("food = \"2\"", "`food` must be"),
        ("tail = 'Soft'", "not `'Soft'`"),
        (
            "speed = 2\nSPEED = 3",
            "line 2, column 1: cannot understand `SPEED = 3`",
        ),
        ("speed = 2\nstep_ms = 50", "`step_ms` and `speed`"),
        ("points = 2", "`points` needs `step_ms`"),
        ("name = \"caf\u{fffd}\"", "UTF-8"),
        ("junk = 1\nformat = 2\n= broken", "needs a newer version"),
    ];
    for (keys, expected) in keys {
        let message = refusal("x.toml", &format!("{keys}\nmap = '''\n>..\n...\n...'''"));
        assert!(
            message.starts_with("x.toml: ") && message.contains(expected),
            "{message}"
        );
    }
}

#[test]
fn a_wrong_map_is_refused_with_its_place_and_cause() {
    let maps = [
        (">..\n.Q.\n...", "line 3, column 2: unknown character `Q`"),
        (">..\n.\u{1b}.\n...", "line 3"),
        (
            ">..\n..\n...",
            "line 3, column 1: this row has 2 cells, but the others have 3",
        ),
        (
            ">..\n. ..\n...",
            "line 3, column 2: a map cannot contain spaces",
        ),
        (">..\n...", "3×2"),
        ("...\n...\n...", "no snake"),
        (
            ">>>\n>>>\n>>>",
            "line 4, column 3: `>` is one head too many",
        ),
        (">...\n....\n.o..", "line 4, column 2: this `o`"),
        (".o..\n.o>.\n.o..", "branches"),
        (">1.\n...\n...", "`1` portals is 1"),
        (">....\n1...1\n.....", "next to another"),
        ("#####\n#>#*#\n#####", "reach this `*`"),
        (&format!(">{}", ".".repeat(256)), "larger than 256×256"),
    ];
    for (map, expected) in maps {
        let message = refusal("x.toml", &format!("map = '''\n{map}'''"));
        assert!(
            message.contains(expected) && !message.contains('\u{1b}'),
            "{message}"
        );
    }
    assert_eq!(refusal("x.toml", ""), "x.toml: the key `map` is missing");
}

#[test]
fn a_wrong_twist_is_refused_with_its_cause() {
    let cases = [
        (
            "twists = ['stone']",
            "no twist called `stone`; the twists are stones, swap, warp,",
        ),
        (
            "twists = ['drift', 'crates']",
            "`drift` and `crates` cannot be played together",
        ),
        ("twists = 'stones'", "must be a list of names in quotes"),
        ("twists = [stones]", "must be a list of names in quotes"),
    ];
    for (line, cause) in cases {
        let refusal = refusal("a.toml", &format!("{line}\n{CLEAN}"));
        assert!(
            refusal.contains("line 1") && refusal.contains(cause),
            "{refusal}"
        );
    }
}

#[test]
fn slips_of_the_hand_are_refused_by_their_true_cause() {
    let rows = ROOM
        .trim_start_matches("map = '''\n")
        .trim_end_matches("'''\n");
    let cases = [
        (rows.to_owned(), "line 1, column 1: the map needs a key"),
        (
            format!("speed = 3\n{}", rows.replace('#', ".")),
            "line 2, column 1: the map needs a key",
        ),
        (
            format!("bonus = yes\n{ROOM}"),
            "line 1, column 9: `bonus` must be true or false, not `yes`",
        ),
        (
            format!("speed = fast\n{ROOM}"),
            "line 1, column 9: `speed` must be a whole number",
        ),
        (
            format!("goal: 10\n{ROOM}"),
            "line 1, column 5: use `=` instead of `:`, as in `goal = 10`",
        ),
        (
            format!("speed = 3\n  Goal :10\n{ROOM}"),
            "line 2, column 8: use `=` instead of `:`, as in `Goal = 10`",
        ),
        (
            format!("goal：10\n{ROOM}"),
            "line 1, column 5: use `=` instead of `:`, as in `goal = 10`",
        ),
        (
            format!("name: 'A = B'\n{ROOM}"),
            "line 1, column 5: use `=` instead of `:`, as in `name = 'A = B'`",
        ),
        (
            format!("name = Maze: one\n{ROOM}"),
            "line 1, column 8: `name` must be text in quotes",
        ),
        (
            ROOM.replace("map =", "map:"),
            "line 1, column 4: use `=` instead of `:`, as in `map = '''`",
        ),
        (
            ROOM.replace("#.....#", "#     #"),
            "line 4, column 2: a map cannot contain spaces",
        ),
        (
            ROOM.replace("#.....#", "#..\t..#"),
            "line 4, column 4: a map cannot contain spaces",
        ),
        (
            ROOM.replace("#.....#", "#..\u{3000}..#"),
            "line 4, column 4: a map cannot contain spaces",
        ),
        (
            format!("name = 池塘\n{ROOM}"),
            "line 1, column 8: `name` must be text in quotes",
        ),
        (
            format!("name = “Pond”\n{ROOM}"),
            "line 1, column 8: stray character `“`",
        ),
        (
            format!("goal = ３\n{ROOM}"),
            "line 1, column 8: stray character `３`",
        ),
        (
            format!("goal ＝ 3\n{ROOM}"),
            "line 1, column 6: stray character `＝`",
        ),
        (
            format!("goal\u{a0}= 3\n{ROOM}"),
            "line 1, column 5: stray character `U+00A0`",
        ),
        (
            ROOM.replace("'''", "‘‘‘"),
            "line 1, column 7: stray character `‘`",
        ),
        (
            ROOM.replace("#.....#", "#..\u{200b}...#"),
            "line 4, column 4: unknown character `U+200B`",
        ),
        (
            ROOM.replacen("#######", "######", 1),
            "line 2, column 1: this row has 6 cells, but the others have 7",
        ),
        (
            format!("name = 'Pond'\nmap = '''\n{rows}"),
            "line 2, column 7: this ''' is never closed",
        ),
        (
            include_str!("../../../tests/replays/maze-01.replay").to_owned(),
            "this is a replay, not a level",
        ),
    ];
    let mut wrong = Vec::new();
    for (text, expected) in cases {
        let message = refusal("x.toml", &text);
        if !message.contains(expected) {
            wrong.push((message, expected));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

/// Generates a file's name and text: a good level with a few characters changed, or something like
/// each format.
fn any_file() -> impl Strategy<Value = (&'static str, String)> {
    let damaged =
        (0..CLEAN.len(), 0..8usize, "[ -~\n\r\t蛇é]{0,6}").prop_map(|(at, cut, insert)| {
            format!(
                "{}{insert}{}",
                &CLEAN[..at],
                &CLEAN[(at + cut).min(CLEAN.len())..]
            )
        });
    prop_oneof![
        damaged.prop_map(|text| ("a.toml", text)),
        "name = '\\PC{0,70}'\nmap = '''(\n[.]{2}[.#o*12>v<^]{3}){3,5}'''"
            .prop_map(|text| ("a.toml", text)),
        "\\PC{0,80}".prop_map(|text| ("a.toml", text)),
        "(name=\\PC{0,3}\n)?start\n([ #@蛇]{0,6}\n){0,6}end".prop_map(|text| ("a.nsnake", text)),
        "([.┃▶oQRv]{4}\n){0,5}\\PC?".prop_map(|text| ("a.gnl", text)),
    ]
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn any_text_is_refused_by_name_or_opens_as_a_level_that_survives_writing((file, text) in any_file()) {
        match Level::open(file, &text) {
            Ok(opened) => {
                let written = opened.level.to_toml();
                prop_assert_eq!(open("b.toml", &written), opened.level);
            }
            Err(refusal) => prop_assert_eq!(&refusal.arguments[0], &("file", file.into())),
        }
    }
}
