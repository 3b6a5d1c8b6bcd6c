//! The stars that fly out over the board after a victory or a record.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::Effect;
use crate::client::{
    art::SpriteName,
    view::{canvas::Canvas, layer, placed_sprite::PlacedSprite, scene::GameScene},
};

const STARS: u32 = 70;
/// Turning by this from each star to the next scatters them evenly, with no need for dice.
const GOLDEN_ANGLE: f32 = PI * 0.764;
/// From one star's hue to the next, in degrees.
const HUE_STEP: f32 = 47.0;
/// How far a star spins during its flight, in radians.
const SPIN: f32 = 5.0;
/// In cells. On a board that is larger than this, the cloud of stars grows no further.
const LARGEST_BOARD: f32 = 30.0;
/// These two are shares of the cloud's diameter.
const FALL: f32 = 0.15;
const STAR_SIZE: f32 = 0.025;

/// An effect that throws stars out from the middle of the board.
#[derive(Component)]
pub struct Confetti;

impl Confetti {
    pub const SECONDS: f32 = 1.6;
}

/// Draws the stars, which fly out, sink, and shrink away.
pub fn draw_confetti(
    mut canvas: ResMut<Canvas>,
    scene: GameScene,
    effects: Query<&Effect, With<Confetti>>,
) {
    let board = scene.bounds();
    let diameter = 1.5 * board.size().min_element().min(LARGEST_BOARD);

    for effect in &effects {
        let progress = effect.progress();
        let spread = EaseFunction::CubicOut.sample_clamped(progress);
        let fall = Vec2::NEG_Y * FALL * diameter * progress * progress;
        let size = STAR_SIZE * diameter * (1.0 - progress.powi(3));

        for index in 0..STARS {
            let index = index as f32;
            // With the square root, each star has the same area to itself.
            let distance = diameter / 2.0 * (index / STARS as f32).sqrt();
            let throw = Vec2::from_angle(index * GOLDEN_ANGLE) * distance;

            let at = board.center() + throw * spread + fall;
            canvas.add(
                PlacedSprite::new(SpriteName::Star, at, layer::EFFECT)
                    .facing(Vec2::from_angle(index + SPIN * progress))
                    .sized(size)
                    .tinted(Color::hsl(index * HUE_STEP % 360.0, 0.9, 0.6)),
            );
        }
    }
}
