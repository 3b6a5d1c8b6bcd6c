use std::collections::BTreeSet;

use super::*;
use crate::assets;

/// Lists each message's id, with the variables that it uses.
fn messages(language: Language) -> BTreeSet<(&'static str, BTreeSet<&'static str>)> {
    let source = assets::text(&format!("locales/{}.ftl", language.tag()));
    let mut messages = BTreeSet::new();
    for line in source.lines() {
        if let Some((id, text)) = line.split_once(" = ") {
            messages.insert((id, variables(text)));
        }
    }
    messages
}

/// Finds the names in a text such as `{ $count } of { $total }`.
fn variables(text: &str) -> BTreeSet<&str> {
    let after_each_dollar = text.split('$').skip(1);
    after_each_dollar
        .filter_map(|rest| rest.split(' ').next())
        .collect()
}

#[test]
fn every_language_has_every_message_with_the_same_variables() {
    let english = messages(Language::English);
    for language in Language::ALL {
        let translated = messages(language);
        let differences: Vec<_> = english.symmetric_difference(&translated).collect();
        assert!(
            differences.is_empty(),
            "{}.ftl and en.ftl differ in these messages or their variables: {differences:?}",
            language.tag()
        );
    }
}

#[test]
fn a_translator_speaks_its_own_language() {
    let title = |language| Translator::new(language).get("title");
    assert_eq!(title(Language::English), "Snake");
    assert_eq!(title(Language::SimplifiedChinese), "贪吃蛇");
    assert_eq!(title(Language::TraditionalChinese), "貪吃蛇");
}

#[test]
fn system_tags_choose_the_script() {
    let cases = [
        ("en-GB", Some(Language::English)),
        ("zh", Some(Language::SimplifiedChinese)),
        ("zh_CN.UTF-8", Some(Language::SimplifiedChinese)),
        ("zh-Hans-HK", Some(Language::SimplifiedChinese)),
        ("ZH-hant", Some(Language::TraditionalChinese)),
        ("zh-TW", Some(Language::TraditionalChinese)),
        ("fr", None),
    ];
    for (tag, language) in cases {
        assert_eq!(Language::from_tag(tag), language, "{tag}");
    }
}
