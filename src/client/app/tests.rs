//! A frame has one order.

use std::collections::BTreeMap;

use super::*;
use crate::client::storage::Folder;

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
