//! The resting middle of each body: a segment gets a straight or a corner once, and keeps it until it moves.

use std::ops::Range;

use bevy::{ecs::entity::EntityHashSet, prelude::*};

use super::{Art, Theme, centre, direction, layer, stamps::Stamp};
use crate::game::{Body, Cell, Crash, Seat, Segment};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (dress, hide_ends).chain());
}

/// The segments that show their own pieces. Those before and after are drawn in motion.
pub(super) fn resting(length: usize, theme: &Theme) -> Range<usize> {
    if theme.body_tile.is_some() { 1..length } else { 2..length.saturating_sub(3) }
}

/// How one snake is coloured and layered.
#[derive(Clone, Copy)]
pub(super) struct Skin {
    pub color: Color,
    pub shadow: Option<Color>,
    pub z: f32,
    /// Only in company.
    pub pattern: Option<&'static str>,
}

impl Skin {
    pub fn new(theme: &Theme, seat: Seat, snakes: usize, is_dead: bool) -> Self {
        let (color, pattern) = (theme.snake(seat), (snakes > 1).then(|| Theme::pattern(seat)));
        // Among several snakes a dead one is no obstacle, and must not look like one.
        if is_dead && snakes > 1 {
            return Self {
                color: color.mix(&theme.floor[0], 0.65),
                shadow: None,
                z: layer::WRECK + 0.25 * f32::from(seat.0),
                pattern,
            };
        }
        Self { color, shadow: theme.shadow.map(|shadow| *shadow), z: layer::SNAKE + f32::from(seat.0), pattern }
    }

    pub fn marking(&self, art: &Art, at: Vec2, forward: Vec2, scale: f32) -> Option<Stamp> {
        let contrast = if self.color.luminance() > 0.35 { Color::BLACK } else { Color::WHITE };
        let stamp = Stamp::new(art.sprite(self.pattern?), at, self.z + 0.02);
        Some(stamp.sized(0.42 * scale).facing(forward).tinted(self.color.mix(&contrast, 0.6)))
    }
}

fn dress(
    mut commands: Commands,
    art: Res<Art>,
    theme: Res<Theme>,
    snakes: Query<(&Seat, Option<Ref<Crash>>)>,
    all: Query<(Entity, &Cell, &Segment)>,
    moved: Query<Entity, Changed<Segment>>,
) {
    let is_all_new = theme.is_changed() || snakes.iter().any(|(_, crash)| crash.is_some_and(|crash| crash.is_added()));
    let segments: Vec<_> = if is_all_new { all.iter().collect() } else { all.iter_many(&moved).collect() };
    for (entity, &cell, segment) in segments {
        let is_dead = snakes.iter().any(|(&seat, crash)| seat == segment.seat && crash.is_some());
        let skin = Skin::new(&theme, segment.seat, snakes.iter().len(), is_dead);
        let (at, forward) = (centre(cell), direction(segment.entered));
        let shape = |name: &str| Stamp::new(art.sprite(name), at, skin.z).tinted(skin.color);
        let piece = match &theme.body_tile {
            Some(tile) => shape(tile),
            None if segment.left == segment.entered => shape("straight").facing(forward),
            None => shape("corner").facing(forward).mirrored(segment.left != segment.entered.clockwise()),
        };
        let mut entity = commands.entity(entity);
        entity.despawn_children();
        for extra in
            skin.shadow.map(|color| piece.shadow(color)).into_iter().chain(skin.marking(&art, at, forward, 1.0))
        {
            entity.with_child(extra.bundle_under(&piece));
        }
        entity.insert(piece.bundle());
    }
}

fn hide_ends(
    theme: Res<Theme>,
    bodies: Query<&Body>,
    mut visibilities: Query<&mut Visibility>,
    mut hidden: Local<EntityHashSet>,
) {
    let ends = bodies.iter().flat_map(|body| {
        let resting = resting(body.len(), &theme);
        (0..resting.start.min(body.len())).chain(resting.end..body.len()).map(|index| body[index])
    });
    let earlier = std::mem::replace(&mut *hidden, ends.collect());
    for &segment in earlier.union(&hidden) {
        if let Ok(mut visibility) = visibilities.get_mut(segment) {
            visibility.set_if_neq(if hidden.contains(&segment) { Visibility::Hidden } else { Visibility::Inherited });
        }
    }
}
