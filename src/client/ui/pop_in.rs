//! Nodes that pop into view, growing from nothing.

use bevy::prelude::*;

/// How long the growing takes.
const POP_SECONDS: f32 = 0.3;
/// A transform with a scale of 0 has no inverse, so this stands in for it.
const SMALLEST_SCALE: f32 = 0.001;

/// Makes a node pop into view after this many seconds. The number counts down, past zero.
#[derive(Component)]
pub struct PopIn(pub f32);

/// Scales the nodes that are popping in, and takes [`PopIn`] off those that are done.
pub(super) fn animate(
    mut commands: Commands,
    time: Res<Time>,
    mut nodes: Query<(Entity, &mut PopIn, &mut UiTransform)>,
) {
    for (entity, mut pop_in, mut transform) in &mut nodes {
        pop_in.0 -= time.delta_secs();
        let seconds_since_start = -pop_in.0;

        let scale = EaseFunction::BackOut.sample_clamped(seconds_since_start / POP_SECONDS);
        transform.scale = Vec2::splat(scale.max(SMALLEST_SCALE));

        if seconds_since_start >= POP_SECONDS {
            commands.entity(entity).remove::<PopIn>();
        }
    }
}
