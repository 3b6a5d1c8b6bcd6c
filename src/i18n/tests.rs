use std::collections::BTreeSet;

use super::*;
use crate::assets;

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

#[test]
fn every_language_has_every_message_with_the_same_variables() {
    for language in Language::ALL {
        assert_eq!(messages(language), messages(Language::English));
        assert_eq!(
            Translator::new(language).get("title"),
            ["Snake", "贪吃蛇", "貪吃蛇"][language as usize]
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
