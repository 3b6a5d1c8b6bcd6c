//! The number that floats up from where points were won.

use bevy::prelude::*;

use super::Effect;
use crate::{
    client::view::{canvas::Canvas, layer, placed_sprite::PlacedSprite, scene::GameScene},
    game::Cell,
};

/// In cells.
const DIGIT_HEIGHT: f32 = 0.95;
/// How far above its cell the number starts. It then rises by one more cell.
const START_HEIGHT: f32 = 0.7;

/// An effect that shows how many points were won on a cell.
#[derive(Component)]
pub struct FloatingPoints {
    pub cell: Cell,
    pub points: u32,
}

impl FloatingPoints {
    pub const SECONDS: f32 = 0.8;
}

/// Draws each number, which rises quickly at first and fades out at the end.
pub fn draw_points(
    mut canvas: ResMut<Canvas>,
    scene: GameScene,
    effects: Query<(&FloatingPoints, &Effect)>,
) {
    for (floating, effect) in &effects {
        let progress = effect.progress();
        let height = START_HEIGHT + EaseFunction::QuadraticOut.sample_clamped(progress);
        let at = scene.centre(floating.cell) + Vec2::Y * height;
        let color = Color::WHITE.with_alpha(1.0 - progress.powi(3));

        let text = format!("+{}", floating.points);
        for digit in PlacedSprite::digits(&text, at, DIGIT_HEIGHT, layer::EFFECT) {
            canvas.add(digit.tinted(color));
        }
    }
}
