//! Every message that the code uses exists, none is left over, and the fonts can draw them all.

use std::{collections::BTreeSet, path::Path};

use skrifa::MetadataProvider;

use super::layers::shipped_source;
use crate::i18n::Language;
use crate::{
    assets,
    client::{achievements::ACHIEVEMENTS, editor::Tool, settings::Action, theme::THEMES},
    game::{Thing, Twist, twists::Twists},
    level::built_in::MODES,
};

/// The names of the kinds of thing that a snake can die on.
fn deadly_things() -> Vec<String> {
    let deadly = Thing::ALL.iter().filter(|thing| thing.can_kill());
    deadly.map(|thing| thing.name().to_owned()).collect()
}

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
    let families: [(&str, Vec<String>); 13] = [
        ("tool", Tool::ALL.map(|tool| tool.name().to_owned()).into()),
        ("use", Tool::ALL.map(|tool| tool.name().to_owned()).into()),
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
        ("month", (1..=12).map(|month| month.to_string()).collect()),
        ("twist", Twists::ALL.into()),
        ("rule", Twists::ALL.into()),
        ("hit", deadly_things()),
        ("crash", deadly_things()),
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
    let mut used: BTreeSet<&str> = composed.iter().map(String::as_str).collect();
    used.extend(direct);
    used.extend(converted);
    // The example in the docs of `phrase!`.
    used.remove("message-id");

    let missing: Vec<_> = used.difference(&ids).collect();
    assert!(
        missing.is_empty(),
        "add {missing:?} to each file in assets/locales"
    );
    for id in ids {
        assert!(
            source.contains(&format!("\"{id}\"")) || composed.iter().any(|used| used == id),
            "`{id}` is unused: take it out of each file in assets/locales"
        );
    }
}

#[test]
fn every_twist_and_every_thing_has_its_sprites() {
    let mut needed = Vec::new();
    for twist in Twist::ALL {
        needed.push(format!("twist-{}", twist.name()));
    }
    // An image is drawn as a snake.
    for thing in Thing::ALL.iter().filter(|&&thing| thing != Thing::Image) {
        needed.push(format!("thing-{}", thing.name()));
        needed.push(format!("glyph-{}", thing.name()));
    }

    let sprites: BTreeSet<&str> = assets::stems("sprites").collect();
    for name in needed {
        assert!(
            sprites.contains(name.as_str()),
            "draw assets/sources/{name}.svg, and run scripts/art"
        );
    }
}

#[test]
fn the_fonts_have_every_glyph() {
    let messages = |language: Language| assets::text(&format!("locales/{}.ftl", language.tag()));
    let fonts = [
        (Language::English, "fonts/snake-text.ttf"),
        (Language::SimplifiedChinese, "chinese/snake-text-sc.ttf"),
        (Language::TraditionalChinese, "chinese/snake-text-tc.ttf"),
    ];
    for (language, file) in fonts {
        let font = skrifa::FontRef::new(assets::bytes(file)).unwrap().charmap();
        let text = source() + messages(Language::English) + messages(language);
        let mut missing = BTreeSet::new();
        for character in text.chars() {
            if character != '\n' && font.map(character).is_none() {
                missing.insert(character);
            }
        }
        assert!(
            missing.is_empty(),
            "{missing:?} are missing from {file}: run scripts/art"
        );
    }
}
