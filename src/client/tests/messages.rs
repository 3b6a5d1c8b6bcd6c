//! Every message that the code uses exists, none is left over, and the fonts can draw them all.

use std::{collections::BTreeSet, path::Path};

use skrifa::MetadataProvider;

use super::layers::shipped_source;
use crate::i18n::Language;
use crate::{
    assets,
    client::{achievements::ACHIEVEMENTS, editor::Tool, settings::Action, theme::THEMES},
    game::twists::Twists,
    level::built_in::MODES,
};

const DEADLY_THINGS: [&str; 5] = ["stone", "lock", "crate", "shield", "image"];

fn source() -> String {
    shipped_source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"))
}

#[test]
fn the_messages_are_those_that_the_code_uses() {
    let source = source();
    let lines = assets::text("locales/en.ftl").lines();
    let ids: BTreeSet<&str> = lines
        .filter_map(|line| Some(line.split_once(" = ")?.0))
        .collect();
    // A call may be broken over several lines.
    let source: String = source.lines().map(str::trim).collect();
    let families: [(&str, Vec<String>); 12] = [
        ("tool", Tool::ALL.map(Tool::name).into()),
        ("use", Tool::ALL.map(Tool::name).into()),
        ("level", assets::stems("levels").map(String::from).collect()),
        (
            "award",
            ACHIEVEMENTS
                .iter()
                .map(|achievement| achievement.name.to_owned())
                .collect(),
        ),
        (
            "look",
            ACHIEVEMENTS
                .iter()
                .filter_map(|a| a.reward.name().id.strip_prefix("look-").map(String::from))
                .collect(),
        ),
        ("about", MODES.map(String::from).into()),
        ("theme", THEMES.map(String::from).into()),
        ("twist", Twists::ALL.into()),
        ("rule", Twists::ALL.into()),
        ("hit", DEADLY_THINGS.map(String::from).into()),
        ("crash", DEADLY_THINGS.map(String::from).into()),
        (
            "action",
            Action::BINDABLE
                .map(|action| format!("{action:?}").to_lowercase())
                .into(),
        ),
    ];
    let composed: Vec<String> = families
        .iter()
        .flat_map(|(kind, names)| names.iter().map(move |name| format!("{kind}-{name}")))
        .collect();
    let calls = [
        "phrase!(\"",
        ".text(\"",
        "button(\"",
        "list.line(\"",
        "card.line(\"",
        ".switch(\"",
        ".choice(\"",
        "slider(\"",
    ];
    let direct = calls
        .iter()
        .flat_map(|call| source.split(call).skip(1))
        .filter_map(|rest| rest.split('"').next());
    let converted = source
        .split("\".into()")
        .filter_map(|before| before.rsplit('"').next())
        .filter(|id| id.len() < 40);
    for id in composed
        .iter()
        .map(String::as_str)
        .chain(direct)
        .chain(converted)
    {
        assert!(ids.contains(id) || id == "message-id", "`{id}` is missing");
    }
    for id in ids {
        assert!(
            source.contains(&format!("\"{id}\"")) || composed.iter().any(|used| used == id),
            "`{id}` is unused"
        );
    }
}

#[test]
fn the_fonts_have_every_glyph() {
    let locales =
        Language::ALL.map(|language| assets::text(&format!("locales/{}.ftl", language.tag())));
    for (file, locales) in [
        ("sc", [locales[0], locales[1]]),
        ("tc", [locales[0], locales[2]]),
    ] {
        let font = skrifa::FontRef::new(assets::bytes(&format!("fonts/snake-text-{file}.ttf")))
            .unwrap()
            .charmap();
        let text = locales.concat() + &source();
        let missing: BTreeSet<char> = text
            .chars()
            .filter(|&character| character != '\n' && font.map(character).is_none())
            .collect();
        assert!(
            missing.is_empty(),
            "{missing:?} are missing from {file}: run scripts/art"
        );
    }
}
