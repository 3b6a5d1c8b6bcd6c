//! A frame has one order.

use std::collections::BTreeMap;

use bevy::ecs::component::ComponentId;

use super::*;
use crate::client::storage::Folder;

#[test]
fn no_two_systems_of_ours_conflict_in_an_unknown_order() {
    let mut app = headless(Launch::default(), SharedStore::new(Folder::open(None)));
    app.finish();
    let world = app.world_mut();
    let mut labels = Vec::new();
    for (_, schedule) in world.resource::<Schedules>().iter() {
        labels.push(schedule.label());
    }

    let mut our_systems = 0;
    let mut conflicts = Vec::new();
    for label in labels {
        world.schedule_scope(label, |world, schedule| {
            schedule.initialize(world).unwrap();
            let mut names = BTreeMap::new();
            for (key, system) in schedule.systems().unwrap() {
                names.insert(key, system.name().to_string());
            }
            our_systems += names.values().filter(|name| is_ours(name)).count();

            for (first, second, shared) in schedule.graph().conflicting_systems().iter() {
                let first = &names[first];
                let second = &names[second];
                if is_ours(first) || is_ours(second) {
                    let shared = short_names(world, shared);
                    conflicts.push(format!("{label:?}: {first} and {second} on {shared:?}"));
                }
            }
        });
    }
    assert!(our_systems > 50, "the systems have no names to go by");
    assert!(
        conflicts.is_empty(),
        "order these systems:\n{}",
        conflicts.join("\n")
    );
}

#[test]
fn only_the_screen_and_the_phase_can_be_set() {
    let mut app = headless(Launch::default(), SharedStore::new(Folder::open(None)));
    app.finish();
    let mut states = Vec::new();
    for resource in app.world().components().iter_registered() {
        let name = resource.name().shortname().to_string();
        if name.starts_with("NextState<") {
            states.push(name);
        }
    }
    states.sort();
    assert_eq!(
        states,
        ["NextState<Phase>", "NextState<Screen>"],
        "add the new state to `has_transition` in navigation.rs, or its `OnEnter` will not run"
    );
}

fn is_ours(system_name: &str) -> bool {
    system_name.starts_with("snake::")
}

fn short_names(world: &World, components: &[ComponentId]) -> Vec<String> {
    let mut names = Vec::new();
    for &component in components {
        if let Some(name) = world.components().get_name(component) {
            names.push(name.shortname().to_string());
        }
    }
    names
}
