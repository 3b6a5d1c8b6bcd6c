//! The links of the pages for learners lead to code that exists.

use std::{fs, path::Path};

/// A Markdown link: `[text](target)`.
struct Link<'a> {
    text: &'a str,
    target: &'a str,
}

fn links(page: &str) -> Vec<Link<'_>> {
    let mut links = Vec::new();
    for after_bracket in page.split('[').skip(1) {
        if let Some((text, rest)) = after_bracket.split_once("](")
            && let Some((target, _)) = rest.split_once(')')
        {
            links.push(Link { text, target });
        }
    }
    links
}

/// Whether Rust source defines a function, struct or enum of this name.
fn defines(source: &str, name: &str) -> bool {
    let is_separator = |character: char| !character.is_alphanumeric() && character != '_';
    let words: Vec<&str> = source.split(is_separator).collect();
    words
        .windows(2)
        .any(|pair| matches!(pair[0], "fn" | "struct" | "enum") && pair[1] == name)
}

fn check_links(page: &str, more_than: usize) {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs");
    let text = fs::read_to_string(docs.join(page)).unwrap();
    let mut links = links(&text);
    links.retain(|link| !link.target.starts_with("https:"));
    assert!(links.len() > more_than);

    for Link { text, target } in links {
        let file = target.split('#').next().unwrap();
        let Ok(source) = fs::read_to_string(docs.join(file)) else {
            panic!("docs/{page} links to {file}, which is not there");
        };

        // A text such as `game::press` names the item `press`.
        let name = text.trim_matches('`').rsplit("::").next().unwrap();
        let names_an_item = file.ends_with(".rs") && !name.ends_with(".rs");
        if names_an_item {
            let is_defined = defines(&source, name);
            assert!(is_defined, "docs/{page} looks for `{name}` in {file}");
        }
    }
}

#[test]
fn every_link_leads_to_a_file_that_defines_the_item_it_names() {
    check_links("tour.md", 20);
    check_links("first-game.md", 5);
}
