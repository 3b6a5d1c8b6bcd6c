//! The shape of the program: which way imports point, and that a frame has one order.

use std::{collections::BTreeMap, fs, path::Path};

use super::*;
use crate::storage::Folder;

/// Each module's row, from the table in the architecture page.
fn rows() -> BTreeMap<&'static str, u32> {
    let lines = include_str!("../../docs/architecture.md").lines();
    let cells = lines.filter_map(|line| line.strip_prefix("| ")?.split_once(" | `"));
    cells
        .filter_map(|(row, rest)| Some((rest.split('`').next()?, row.parse().ok()?)))
        .collect()
}

fn shipped_source(path: &Path) -> String {
    match fs::read_dir(path) {
        _ if path.file_stem().unwrap() == "tests" => String::new(),
        Ok(entries) => entries
            .map(|entry| shipped_source(&entry.unwrap().path()))
            .collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

/// The modules that follow `crate::`, alone or in braces.
fn imports(source: &str) -> Vec<&str> {
    let mut found = Vec::new();
    for rest in source.split("crate::").skip(1) {
        let (mut depth, mut starts) = (0, vec![0]);
        for (at, character) in rest.char_indices().take_while(|_| rest.starts_with('{')) {
            depth += i32::from(character == '{') - i32::from(character == '}');
            match (depth, character) {
                (0, _) => break,
                (1, '{' | ',') => starts.push(at + 1),
                _ => {}
            }
        }
        let words = starts.into_iter().filter_map(|start| {
            rest[start..]
                .trim_start()
                .split(|c: char| !c.is_alphanumeric() && c != '_')
                .next()
        });
        found.extend(words.filter(|word| !word.is_empty()));
    }
    found
}

#[test]
fn imports_are_read_from_paths_and_from_nested_braces() {
    assert_eq!(
        imports("use crate::{a::{x, y}, b,\n c::z,\n}; crate::d::f(e, g)"),
        ["a", "b", "c", "d"]
    );
}

#[test]
fn every_import_points_down_the_table() {
    let rows = rows();
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src")).unwrap() {
        let path = entry.unwrap().path();
        let module = path.file_stem().unwrap().to_str().unwrap();
        if ["lib", "main"].contains(&module) {
            continue;
        }
        let (row, source) = (
            rows.get(module)
                .unwrap_or_else(|| panic!("`{module}` has no row")),
            shipped_source(&path),
        );
        assert!(
            !source.contains("super::super"),
            "`{module}` hides an import"
        );
        for imported in imports(&source)
            .into_iter()
            .filter(|&imported| imported != module)
        {
            assert!(
                rows[imported] < *row,
                "`{module}` imports `{imported}`, which is not below it"
            );
        }
    }
}

#[test]
fn no_two_systems_of_ours_conflict_in_an_unknown_order() {
    let mut app = headless(Launch::default(), SharedStore::new(Folder::open(None)));
    app.finish();
    let world = app.world_mut();
    let labels: Vec<_> = world
        .resource::<Schedules>()
        .iter()
        .map(|(_, schedule)| schedule.label())
        .collect();
    let (mut conflicts, mut ours) = (Vec::new(), 0);
    for label in labels {
        world.schedule_scope(label, |world, schedule| {
            schedule.initialize(world).unwrap();
            let names: BTreeMap<_, _> = schedule
                .systems()
                .unwrap()
                .map(|(key, system)| (key, system.name().to_string()))
                .collect();
            ours += names
                .values()
                .filter(|name| name.starts_with("snake::"))
                .count();
            for (first, second, on) in schedule.graph().conflicting_systems().iter() {
                let on: Vec<_> = on
                    .iter()
                    .filter_map(|&id| world.components().get_name(id))
                    .map(|name| name.shortname().to_string())
                    .collect();
                if [first, second]
                    .iter()
                    .any(|key| names[key].starts_with("snake::"))
                {
                    conflicts.push(format!(
                        "{label:?}: {} and {} on {on:?}",
                        names[first], names[second]
                    ));
                }
            }
        });
    }
    assert!(
        ours > 50 && conflicts.is_empty(),
        "{}",
        conflicts.join("\n")
    );
}

#[test]
fn clearing_the_world_saves_what_is_waiting() {
    let folder = tempfile::tempdir().unwrap();
    let open = || SharedStore::new(Folder::open(Some(folder.path().to_owned())));
    let store = open();
    let mut app = App::new();
    app.insert_resource(store.clone())
        .add_plugins(teardown::plugin);
    let mut settings = store.lock().load_settings();
    settings.pad = !settings.pad;
    store.lock().set_settings(&settings);
    assert_ne!(open().lock().load_settings().pad, settings.pad);
    app.world_mut().clear_all();
    assert_eq!(open().lock().load_settings().pad, settings.pad);
}
