//! One snake's colours and layers, and the sprites that one cell of its body is made of.

use std::ops::Range;

use bevy::prelude::*;

use super::{
    layer,
    stamps::{Canvas, Stamp},
    track::{Spot, Track},
};
use crate::{game::SnakeView, theme::Skin};

/// Up to this length, markings travel with the body. In a longer coil they lie still, which is easier to read.
const LONGEST_WITH_MOVING_MARKINGS: usize = 80;
/// Further back than this there are no shadows or markings, which would triple the sprites of a huge snake.
const DETAILED_CELLS: usize = 800;

pub(super) struct Coat {
    skin: Skin,
    length: usize,
    pub shadow: Option<Color>,
    pub z: f32,
}

impl Coat {
    pub fn new(canvas: &Canvas, snake: SnakeView) -> Self {
        // Among several snakes a dead one is no obstacle, and must not look like one.
        if snake.crash().is_some() && canvas.setup.snakes > 1 {
            return Self::phantom(canvas, snake);
        }
        let (shadow, z) = (canvas.theme.shadow.map(|shadow| *shadow), layer::SNAKE + f32::from(snake.seat().0));
        Self { shadow, z, ..Self::phantom(canvas, snake) }
    }

    pub fn phantom(canvas: &Canvas, snake: SnakeView) -> Self {
        Self {
            skin: canvas.theme.skin_of(snake.seat(), canvas.setup.snakes),
            length: snake.length(),
            shadow: None,
            z: layer::PHANTOM + 0.3 * f32::from(snake.seat().0),
        }
    }

    pub fn color(&self, distance: f32) -> Color {
        self.skin.color(distance, self.length)
    }

    /// The segments that are drawn as whole cells. Those before and after are in motion.
    pub fn resting(&self, canvas: &Canvas) -> Range<usize> {
        if canvas.theme.tiles.is_some() { 1..self.length } else { 2..self.length.saturating_sub(3) }
    }

    pub fn has_moving_markings(&self) -> bool {
        self.length <= LONGEST_WITH_MOVING_MARKINGS
    }

    pub fn marking(&self, canvas: &Canvas, spot: Spot, scale: f32) -> Stamp {
        let stamp = Stamp::tile(&canvas.art, &self.skin.marking, spot.at, self.z + 0.03);
        stamp.sized(0.68 * scale * spot.scale).facing(spot.forward)
    }

    /// The sprite of a resting segment, and then whatever goes with it.
    pub fn piece(&self, canvas: &Canvas, track: &Track, index: usize) -> Vec<Stamp> {
        let ((cell, segment), color) = (track.snake.segment(index), self.color(index as f32));
        let (at, direction) = (canvas.orientation.centre(cell), |way| canvas.orientation.direction(way));
        let part = |sprite: &str, offset: Vec2| canvas.stamp(sprite, at + offset, self.z).tinted(color);

        if let Some(tiles) = &canvas.theme.tiles {
            let (size, onwards) = (if index + 1 == self.length { 0.5 } else { 0.72 }, direction(segment.left));
            let link =
                part(&tiles.link, onwards * (size / 2.0 + 0.14)).facing(onwards).stretched(Vec2::new(0.44, 0.56));
            let link = (index < DETAILED_CELLS).then_some(link);
            return [part(&tiles.body, Vec2::ZERO).sized(size)].into_iter().chain(link).collect();
        }
        let shape = part(if segment.left == segment.entered { "straight" } else { "corner" }, Vec2::ZERO);
        let shape = shape.facing(direction(segment.entered)).mirrored(segment.left != segment.entered.clockwise());
        let mut stamps = vec![shape.clone()];
        if index < DETAILED_CELLS {
            stamps.extend(self.shadow.map(|color| shape.shadow(color)));
            let spots = track.spots(index as f32).filter(|_| !self.has_moving_markings());
            stamps.extend(spots.map(|spot| self.marking(canvas, spot, 1.0)));
        }
        let holes =
            [segment.left, segment.entered.opposite()].into_iter().filter(|&way| track.is_portal_beside(cell, way));
        stamps.extend(holes.map(|way| part("funnel", direction(way)).facing(direction(way))));
        stamps
    }
}
