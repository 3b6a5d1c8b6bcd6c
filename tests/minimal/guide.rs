//! `docs/first-game.md` builds the example, and nothing else.

const EXAMPLE: &str = include_str!("../../examples/minimal.rs");
const GUIDE: &str = include_str!("../../docs/first-game.md");

/// The guide's blocks of Rust.
fn excerpts() -> Vec<&'static str> {
    let mut excerpts = Vec::new();
    for after_fence in GUIDE.split("```rust").skip(1) {
        excerpts.push(after_fence.split("```").next().unwrap());
    }
    excerpts
}

fn filled_lines(text: &str) -> Vec<&str> {
    text.lines().filter(|line| !line.is_empty()).collect()
}

/// Whether a line is an early form of the chain of systems, which a later step replaces.
fn is_replaced_later(line: &str) -> bool {
    line.contains("let step = (read_keys") || line.ends_with("step.chain());")
}

#[test]
fn the_excerpts_add_up_to_the_example() {
    let mut in_guide = Vec::new();
    for excerpt in excerpts() {
        in_guide.extend(filled_lines(excerpt));
    }
    in_guide.retain(|line| !is_replaced_later(line));

    // The comment at the top of the file points to the guide.
    let mut in_example = filled_lines(&EXAMPLE[EXAMPLE.find("use std").unwrap()..]);
    in_guide.sort();
    in_example.sort();
    assert_eq!(in_guide, in_example);
}

#[test]
fn every_function_but_the_plugin_is_quoted_whole() {
    let guide = filled_lines(GUIDE).join("\n");
    let example = filled_lines(EXAMPLE).join("\n");
    for after_keyword in example.split("\nfn ").skip(1) {
        let function = after_keyword.split("\n}").next().unwrap();
        if !function.starts_with("snake_plugin") {
            assert!(guide.contains(function), "the guide lacks fn {function}");
        }
    }
}

#[test]
fn the_early_chains_name_only_systems_of_the_last_one_in_its_order() {
    let names_in = |text: &'static str| -> Vec<&str> {
        let list = text.split(");").next().unwrap();
        list.split_terminator(',').map(str::trim).collect()
    };
    let last = names_in(EXAMPLE.split("let step = (").nth(1).unwrap());
    for after_start in GUIDE.split("let step = (").skip(1) {
        let early = names_in(after_start);
        let mut expected = last.clone();
        expected.retain(|name| early.contains(name));
        assert_eq!(early, expected);
    }
}
