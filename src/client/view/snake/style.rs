//! One snake's colours, shadow and layer.

use std::ops::Range;

use bevy::prelude::*;

use super::path::PathPoint;
use crate::{
    client::{
        theme::Skin,
        view::{layer, placed_sprite::PlacedSprite, scene::GameScene},
    },
    game::{Outcome, SnakeView},
};

/// Up to this length, markings travel with the body. On a longer snake they lie still, which makes
/// its coils easier to read.
const LONGEST_WITH_MOVING_MARKINGS: usize = 80;
/// In cells.
const MARKING_SIZE: f32 = 0.68;
/// How many segments at the front of a gliding snake are in motion.
const MOVING_AT_HEAD: usize = 2;
/// How many at its back are in motion, or tapered.
const MOVING_AT_TAIL: usize = 3;

/// How one snake looks.
pub struct SnakeStyle {
    skin: Skin,
    length: usize,
    is_tiled: bool,
    /// Whether it has died among others, and only a line of dots is left of its body.
    pub is_remains: bool,
    /// Whether it has company, and so needs its markings in any theme.
    pub has_company: bool,
    /// The colour of its shadow, if it casts one.
    pub shadow: Option<Color>,
    /// The layer of its body. Its other parts lie a little above that.
    pub z: f32,
}

impl SnakeStyle {
    /// Returns the style of a snake of the game on the board.
    pub fn of(scene: &GameScene, snake: SnakeView) -> Self {
        let mut style = Self::phantom(scene, snake);
        if !is_dead_among_several(scene, snake) {
            style.shadow = scene.theme.shadow.map(|shadow| *shadow);
            // The winner of a head-on lies over the loser.
            style.z = match snake.crash() {
                Some(_) => layer::SNAKE,
                None => layer::SNAKE + 1.0 + f32::from(snake.seat().0),
            };
        }
        style
    }

    /// Returns the style of a snake that is no obstacle, and so must not look like one.
    pub fn phantom(scene: &GameScene, snake: SnakeView) -> Self {
        Self {
            skin: scene.theme.skin_of(snake.seat(), scene.setup.snakes),
            length: snake.length(),
            is_tiled: scene.theme.is_tiled(),
            is_remains: is_dead_among_several(scene, snake),
            has_company: scene.setup.snakes > 1,
            shadow: None,
            z: layer::PHANTOM + 0.3 * f32::from(snake.seat().0),
        }
    }

    /// Returns the style of a snake's mirror image, which is paler, and flat on the floor.
    pub fn mirror_image(scene: &GameScene, snake: SnakeView) -> Self {
        let mut style = Self::phantom(scene, snake);
        style.skin = style.skin.faded(*scene.theme.floor[0], 0.5);
        style.z = layer::MIRROR_IMAGE + 0.02 * f32::from(snake.seat().0);
        style
    }

    /// Whether this is a real snake, and not a phantom or a mirror image.
    pub fn is_solid(&self) -> bool {
        self.z >= layer::SNAKE
    }

    /// Returns the body's colour at some cells' distance behind the head.
    pub fn color(&self, distance: f32) -> Color {
        self.skin.color(distance, self.length)
    }

    /// Returns the indices of the segments that are drawn as whole cells. A short snake has none.
    pub fn resting_segments(&self) -> Range<usize> {
        if self.is_tiled || self.is_remains {
            1..self.length
        } else {
            MOVING_AT_HEAD..self.length.saturating_sub(MOVING_AT_TAIL)
        }
    }

    /// Whether the markings on its back travel with it, rather than stay on their cells.
    pub fn has_moving_markings(&self) -> bool {
        self.length <= LONGEST_WITH_MOVING_MARKINGS
    }

    /// Places one of the markings on its back.
    pub fn marking(&self, point: PathPoint, scale: f32) -> PlacedSprite {
        PlacedSprite::themed(self.skin.marking, point.at, self.z + 0.03)
            .sized(MARKING_SIZE * scale * point.scale)
            .facing(point.forward)
    }
}

/// Whether a snake has died in a game of several, where the others pass through what is left.
///
/// One whose death has ended the round stays whole, so that everybody can see how that came about.
pub fn is_dead_among_several(scene: &GameScene, snake: SnakeView) -> bool {
    let has_ended_round =
        scene.progress.outcome != Outcome::Playing && snake.has_just_died(&scene.progress);
    snake.crash().is_some() && scene.setup.snakes > 1 && !has_ended_round
}
