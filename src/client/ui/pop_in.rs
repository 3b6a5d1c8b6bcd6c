//! Things that pop into view.

use bevy::prelude::*;

const SECONDS: f32 = 0.3;

/// Grows from nothing, after this many seconds.
#[derive(Component)]
pub struct PopIn(pub f32);

pub(super) fn grow(
    mut commands: Commands,
    time: Res<Time>,
    mut nodes: Query<(Entity, &mut PopIn, &mut UiTransform)>,
) {
    for (entity, mut delay, mut transform) in &mut nodes {
        delay.0 -= time.delta_secs();
        transform.scale = Vec2::splat(
            EaseFunction::BackOut
                .sample_clamped(-delay.0 / SECONDS)
                .max(0.001),
        );
        if delay.0 <= -SECONDS {
            commands.entity(entity).remove::<PopIn>();
        }
    }
}
