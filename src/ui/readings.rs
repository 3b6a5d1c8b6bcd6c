//! The parts of a page that follow the game from frame to frame.

use bevy::{prelude::*, ui::UiSystems};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, read_world.pipe(show_readings).before(UiSystems::Prepare));
}

#[derive(Component)]
pub(super) struct LiveText(pub Box<dyn Fn(&World) -> String + Send + Sync>);

#[derive(Component)]
pub(super) struct MeterFill(pub fn(&World) -> f32);

type Readings = (Vec<(Entity, String)>, Vec<(Entity, f32)>);

fn read_world(world: &World, texts: Query<(Entity, &LiveText)>, meters: Query<(Entity, &MeterFill)>) -> Readings {
    (
        texts.iter().map(|(entity, text)| (entity, text.0(world))).collect(),
        meters.iter().map(|(entity, meter)| (entity, meter.0(world))).collect(),
    )
}

/// Writes only what changed, because a written text is laid out again.
fn show_readings(In((words, fills)): In<Readings>, mut texts: Query<&mut Text>, mut nodes: Query<&mut Node>) {
    for (entity, words) in words {
        if let Ok(text) = texts.get_mut(entity) {
            text.map_unchanged(|text| &mut text.0).set_if_neq(words);
        }
    }
    for (entity, fill) in fills {
        if let Ok(node) = nodes.get_mut(entity) {
            node.map_unchanged(|node| &mut node.width).set_if_neq(percent(100.0 * fill.clamp(0.0, 1.0)));
        }
    }
}
