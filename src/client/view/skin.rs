//! One snake's colours and layers, and the sprites that one cell of its body is made of.

use std::ops::Range;

use bevy::prelude::*;

use super::{
    layer,
    stamps::{Canvas, Stamp},
    things,
    track::{Spot, Track},
};
use crate::{
    client::{art::SpriteName, theme::Skin},
    game::{SnakeView, twists::holes::is_hole},
};

/// Up to this length, markings travel with the body. In a longer coil they lie still, which is easier to read.
const LONGEST_WITH_MOVING_MARKINGS: usize = 80;
/// Further back than this there are no shadows or markings, which would triple the sprites of a huge snake.
const DETAILED_CELLS: usize = 800;

pub(super) struct SnakeStyle {
    skin: Skin,
    length: usize,
    pub shadow: Option<Color>,
    pub z: f32,
}

impl SnakeStyle {
    pub fn new(canvas: &Canvas, snake: SnakeView) -> Self {
        // Among several snakes a dead one is no obstacle, and must not look like one.
        if snake.crash().is_some() && canvas.setup.snakes > 1 {
            return Self::phantom(canvas, snake);
        }
        let (shadow, z) = (
            canvas.theme.shadow.map(|shadow| *shadow),
            layer::SNAKE + f32::from(snake.seat().0),
        );
        Self {
            shadow,
            z,
            ..Self::phantom(canvas, snake)
        }
    }

    pub fn phantom(canvas: &Canvas, snake: SnakeView) -> Self {
        Self {
            skin: canvas.theme.skin_of(snake.seat(), canvas.setup.snakes),
            length: snake.length(),
            shadow: None,
            z: layer::PHANTOM + 0.3 * f32::from(snake.seat().0),
        }
    }

    /// Paler than its snake, and flat on the floor.
    pub fn image(canvas: &Canvas, snake: SnakeView) -> Self {
        let style = Self::phantom(canvas, snake);
        Self {
            skin: style.skin.faded(*canvas.theme.floor[0], 0.5),
            z: layer::IMAGE + 0.02 * f32::from(snake.seat().0),
            ..style
        }
    }

    pub fn color(&self, distance: f32) -> Color {
        self.skin.color(distance, self.length)
    }

    /// The segments that are drawn as whole cells. Those before and after are in motion.
    pub fn resting(&self, canvas: &Canvas) -> Range<usize> {
        if canvas.theme.tiles.is_some() {
            1..self.length
        } else {
            2..self.length.saturating_sub(3)
        }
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
        let (at, direction) = (canvas.orientation.centre(cell), |way| {
            canvas.orientation.direction(way)
        });
        let part = |sprite: SpriteName, offset: Vec2| {
            canvas.stamp(sprite, at + offset, self.z).tinted(color)
        };

        if let Some(tiles) = &canvas.theme.tiles {
            let (size, onwards) = (
                if index + 1 == self.length { 0.5 } else { 0.72 },
                direction(segment.left),
            );
            let link = part(tiles.link, onwards * (size / 2.0 + 0.14))
                .facing(onwards)
                .stretched(Vec2::new(0.44, 0.56));
            let link = (index < DETAILED_CELLS).then_some(link);
            let body = part(tiles.body, Vec2::ZERO).sized(size);
            return [body]
                .into_iter()
                .chain(link)
                .chain(self.twist_marks(canvas, track, index))
                .collect();
        }
        let shape = part(
            if segment.left == segment.entered {
                SpriteName::Straight
            } else {
                SpriteName::Corner
            },
            Vec2::ZERO,
        );
        let shape = shape
            .facing(direction(segment.entered))
            .mirrored(segment.left != segment.entered.clockwise());
        let mut stamps = vec![shape.clone()];
        if index < DETAILED_CELLS {
            stamps.extend(self.shadow.map(|color| shape.shadow(color)));
            let spots = track
                .spots(index as f32)
                .filter(|_| !self.has_moving_markings());
            stamps.extend(spots.map(|spot| self.marking(canvas, spot, 1.0)));
        }
        let holes = [segment.left, segment.entered.opposite()]
            .into_iter()
            .filter(|&way| track.is_portal_beside(cell, way));
        stamps.extend(
            holes.map(|way| part(SpriteName::Funnel, direction(way)).facing(direction(way))),
        );
        stamps.extend(self.twist_marks(canvas, track, index));
        stamps
    }

    /// What twists add to a segment's cell: a hole in the body, and the rift where it leaps to another cell.
    pub fn twist_marks(&self, canvas: &Canvas, track: &Track, index: usize) -> Vec<Stamp> {
        let twists = canvas.setup.rules.twists;
        if twists.is_empty() {
            return Vec::new();
        }
        let (cell, segment) = track.snake.segment(index);
        let (at, mut marks) = (canvas.orientation.centre(cell), Vec::new());
        if index > 0 && is_hole(twists, cell) && self.z >= layer::SNAKE {
            // It opens as the head moves on, and closes as the tip comes.
            let size = (index as f32 - track.head)
                .min(track.tip - index as f32 - 0.3)
                .clamp(0.0, 1.0);
            let (place, size) = match canvas.theme.tiles {
                Some(_) => (at, 1.0),
                None => (
                    track.spots(index as f32).next().map_or(at, |spot| spot.at),
                    size,
                ),
            };
            let disc = |side: f32, z: f32| {
                canvas
                    .stamp(SpriteName::Disc, place, self.z + z)
                    .sized(side * size)
            };
            marks.push(disc(0.94, 0.04).tinted(self.color(index as f32)));
            marks.push(disc(0.68, 0.045).tinted(*canvas.theme.floor[1]));
        }
        let ahead = (index > 0 && track.is_torn(index - 1)).then_some(segment.left);
        for way in ahead
            .into_iter()
            .chain(track.is_torn(index).then_some(segment.entered.opposite()))
        {
            let outwards = canvas.orientation.direction(way);
            marks.push(
                things::picture(
                    canvas,
                    things::TwistArt::RIFT,
                    at + outwards / 2.0,
                    self.z + 0.06,
                )
                .facing(outwards),
            );
        }
        marks
    }
}
