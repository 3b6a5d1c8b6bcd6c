//! The resting middle of each body: a segment gets a straight or a corner once, and keeps it until it moves.

use std::ops::Range;

use bevy::{ecs::entity::EntityHashSet, prelude::*};

use super::{
    centre, direction, layer,
    stamps::{Shown, Stamp},
};
use crate::{
    art::Art,
    game::{Body, Cell, Crash, Seat, Segment, Setup},
    theme::Theme,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(attach);
}

/// A segment's child sprites.
#[derive(Component)]
#[require(Sprite)]
pub(super) struct Piece {
    shadow: Entity,
    /// Only among several snakes.
    marking: Option<Entity>,
}

fn attach(add: On<Add, Segment>, setup: Res<Setup>, mut commands: Commands) {
    let mut child = |name: &'static str| commands.spawn((Name::new(name), Sprite::default(), ChildOf(add.entity))).id();
    let piece = Piece { shadow: child("Shadow"), marking: (setup.snakes > 1).then(|| child("Marking")) };
    commands.entity(add.entity).insert(piece);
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

pub(super) fn dress(
    art: Res<Art>,
    theme: Res<Theme>,
    snakes: Query<(&Seat, Option<Ref<Crash>>)>,
    all: Query<(Entity, &Cell, &Segment, &Piece)>,
    moved: Query<Entity, Changed<Segment>>,
    mut sprites: Query<Shown>,
) -> Result {
    let is_all_new = theme.is_changed() || snakes.iter().any(|(_, crash)| crash.is_some_and(|crash| crash.is_added()));
    let segments: Vec<_> = if is_all_new { all.iter().collect() } else { all.iter_many(&moved).collect() };
    for (entity, &cell, segment, piece) in segments {
        let is_dead = snakes.iter().any(|(&seat, crash)| seat == segment.seat && crash.is_some());
        let skin = Skin::new(&theme, segment.seat, snakes.iter().len(), is_dead);
        let (at, forward) = (centre(cell), direction(segment.entered));
        let shape = |name: &str| Stamp::new(art.sprite(name), at, skin.z).tinted(skin.color);
        let stamp = match &theme.body_tile {
            Some(tile) => shape(tile),
            None if segment.left == segment.entered => shape("straight").facing(forward),
            None => shape("corner").facing(forward).mirrored(segment.left != segment.entered.clockwise()),
        };
        sprites.get_mut(piece.shadow)?.show(skin.shadow.map(|color| stamp.shadow(color).under(&stamp)));
        if let Some(marking) = piece.marking {
            sprites.get_mut(marking)?.show(skin.marking(&art, at, forward, 1.0).map(|marking| marking.under(&stamp)));
        }
        sprites.get_mut(entity)?.show(Some(stamp));
    }
    Ok(())
}

pub(super) fn hide_ends(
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
