use std::{collections::BTreeSet, fs, path::Path};

use skrifa::MetadataProvider;

use super::*;
use crate::{
    achievements::ACHIEVEMENTS, assets, editor::Tool, game::twists::Twists, level::built_in::MODES,
    settings::Action, theme::THEMES,
};

const DEADLY_THINGS: [&str; 5] = ["stone", "lock", "crate", "shield", "image"];

/// Each message's id with the variables it uses.
fn messages(language: Language) -> BTreeSet<(&'static str, BTreeSet<&'static str>)> {
    let lines = assets::text(&format!("locales/{}.ftl", language.tag())).lines();
    let variables = |text: &'static str| {
        text.split('$')
            .skip(1)
            .filter_map(|rest| rest.split(' ').next())
            .collect()
    };
    lines
        .filter_map(|line| line.split_once(" = "))
        .map(|(id, text)| (id, variables(text)))
        .collect()
}

fn source_in(folder: &Path) -> String {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let shipped = paths.filter(|path| path.file_stem().unwrap() != "tests");
    shipped
        .map(|path| {
            if path.is_dir() {
                source_in(&path)
            } else {
                fs::read_to_string(path).unwrap()
            }
        })
        .collect()
}

fn source() -> String {
    source_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"))
}

#[test]
fn every_language_has_every_message_with_the_same_variables() {
    for language in Language::ALL {
        assert_eq!(messages(language), messages(Language::English));
        assert_eq!(
            Words::new(language).get("title"),
            ["Snake", "贪吃蛇", "貪吃蛇"][language as usize]
        );
    }
}

#[test]
fn the_messages_are_those_that_the_code_uses() {
    let (source, ids) = (
        source(),
        messages(Language::English)
            .into_iter()
            .map(|(id, _)| id)
            .collect::<BTreeSet<_>>(),
    );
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

#[test]
fn system_tags_choose_the_script() {
    let [english, simplified, traditional] = Language::ALL.map(Some);
    let tags = [
        "en-GB",
        "zh",
        "zh_CN.UTF-8",
        "zh-Hans-HK",
        "ZH-hant",
        "zh-TW",
        "fr",
    ];
    assert_eq!(
        tags.map(Language::from_tag),
        [
            english,
            simplified,
            simplified,
            simplified,
            traditional,
            traditional,
            None
        ]
    );
}
