//! Imports point one way: down the table in `docs/architecture.md`.

use std::{collections::BTreeMap, fs, path::Path};

/// Each module's row in the table, by a path such as `client::view`.
fn rows() -> BTreeMap<String, u32> {
    let mut rows = BTreeMap::new();
    for line in include_str!("../../../docs/architecture.md").lines() {
        let cells: Vec<&str> = line.split('|').map(str::trim).collect();
        if let [_, row, folder, ..] = cells[..]
            && let Ok(row) = row.parse()
        {
            rows.insert(folder.trim_matches('`').replace('/', "::"), row);
        }
    }
    rows
}

/// The text of a file, or of all the files in a folder, but for tests.
pub fn shipped_source(path: &Path) -> String {
    if path.file_stem().unwrap() == "tests" {
        return String::new();
    }
    if path.is_file() {
        return fs::read_to_string(path).unwrap();
    }
    let mut source = String::new();
    for entry in fs::read_dir(path).unwrap() {
        source += &shipped_source(&entry.unwrap().path());
    }
    source
}

/// Every path that follows `crate::`, with braces multiplied out.
fn imports(source: &str) -> Vec<String> {
    let mut found = Vec::new();
    for rest in source.split("crate::").skip(1) {
        // What stands before each brace that is still open.
        let mut prefixes: Vec<String> = Vec::new();
        let mut name = String::new();
        for character in rest.chars() {
            if character.is_alphanumeric() || "_:*".contains(character) {
                name.push(character);
                continue;
            }
            if character == '{' && (name.is_empty() || name.ends_with("::")) {
                prefixes.push(name.clone());
            } else if !name.is_empty() {
                found.push(prefixes.concat() + &name);
            }
            name.clear();
            if character == '}' {
                prefixes.pop();
            }
            if prefixes.is_empty() {
                break;
            }
        }
    }
    found
}

/// The module in the table that a path lies in.
fn module_of(path: &str) -> String {
    let depth = if path.starts_with("client::") { 2 } else { 1 };
    let names: Vec<&str> = path.split("::").take(depth).collect();
    names.join("::")
}

#[test]
fn imports_are_read_from_paths_and_from_nested_braces() {
    assert_eq!(
        imports("use crate::{a::{x, y}, b,\n c::z,\n}; crate::d::f(e, g)"),
        ["a::x", "a::y", "b", "c::z", "d::f"]
    );
}

#[test]
fn every_import_points_down_the_table() {
    let rows = rows();
    for (folder, prefix) in [("src", ""), ("src/client", "client::")] {
        for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap() {
            let path = entry.unwrap().path();
            let name = path.file_stem().unwrap().to_str().unwrap();
            if ["lib", "main", "mod", "client", "tests"].contains(&name) {
                continue;
            }
            let module = format!("{prefix}{name}");
            let Some(row) = rows.get(&module) else {
                panic!("`{module}` needs a row in docs/architecture.md");
            };
            let source = shipped_source(&path);
            assert!(
                !source.contains("super::super"),
                "`{module}` hides an import"
            );
            for import in imports(&source) {
                let imported = module_of(&import);
                assert!(
                    imported == module || rows.get(&imported).is_some_and(|other| other < row),
                    "`{module}` imports `{imported}`, which is not below it"
                );
            }
        }
    }
}

/// Fails if one of a folder's parts imports one that comes after it in `parts`.
fn assert_imports_point_back(folder: &str, parts: &[&str]) {
    let prefix = format!("{}::", folder.replace('/', "::"));
    for (index, part) in parts.iter().enumerate() {
        let mut path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("src/{folder}/{part}"));
        if !path.is_dir() {
            path.set_extension("rs");
        }
        let source = shipped_source(&path).replace("super::", &format!("crate::{prefix}"));
        for import in imports(&source) {
            if let Some(rest) = import.strip_prefix(&prefix) {
                let imported = rest.split("::").next().unwrap();
                assert!(
                    !parts[index + 1..].contains(&imported),
                    "`{folder}/{part}` imports `{imported}`, which builds on it"
                );
            }
        }
    }
}

#[test]
fn the_parts_of_a_run_and_the_screens_of_a_match_form_no_circle() {
    let run = [
        "components",
        "phase",
        "events",
        "daily",
        "clock",
        "seats",
        "stepping",
        "lifecycle",
        "watching",
    ];
    assert_imports_point_back("client/run", &run);
    assert_imports_point_back(
        "client/screens",
        &["match_setup", "twists", "online", "hud", "versus"],
    );
}
