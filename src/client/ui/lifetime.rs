//! Entities that despawn themselves after a while.

use bevy::prelude::*;

use crate::client::frame::Frame;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, despawn_expired.in_set(Frame::Timers));
}

/// How long an entity has left before it is despawned.
#[derive(Component)]
pub struct Lifetime(Timer);

impl Lifetime {
    /// Makes a lifetime of this length.
    pub fn new(seconds: f32) -> Self {
        Self(Timer::from_seconds(seconds, TimerMode::Once))
    }
}

/// Despawns the entities whose time is up.
///
/// It goes by real time, as game time is cut short while a still screen draws no frames.
pub(super) fn despawn_expired(
    mut commands: Commands,
    time: Res<Time<Real>>,
    mut lifetimes: Query<(Entity, &mut Lifetime)>,
) {
    for (entity, mut lifetime) in &mut lifetimes {
        lifetime.0.tick(time.delta());
        if lifetime.0.is_finished() {
            commands.entity(entity).despawn();
        }
    }
}
