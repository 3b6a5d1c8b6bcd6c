//! The flourish when one of several snakes dies: its body melts away, and whoever got it shines.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::Effect;
use crate::{
    client::{
        art::SpriteName,
        view::{
            canvas::Canvas, layer, placed_sprite::PlacedSprite, scene::GameScene, snake::SnakePath,
        },
    },
    game::{Seat, SnakeView, Snakes},
};

/// How many cells of a body are seen to melt. The rest of a huge one just goes.
const MELTING_CELLS: usize = 400;
const STARS: u32 = 7;
/// How far the stars fly from the victor's head, in cells.
const STAR_FLIGHT: f32 = 2.2;
const STAR_COLOR: Color = Color::srgb_u8(255, 200, 40);

/// An effect that follows the death of the snake in this seat.
#[derive(Component)]
pub struct Knockout {
    pub seat: Seat,
}

impl Knockout {
    pub const SECONDS: f32 = 0.75;
}

/// Draws each knockout.
pub fn draw_knockouts(
    mut canvas: ResMut<Canvas>,
    scene: GameScene,
    snakes: Snakes,
    effects: Query<(&Knockout, &Effect)>,
) {
    for (&Knockout { seat }, effect) in &effects {
        draw_melting_body(&mut canvas, &scene, snakes.get(seat), effect.progress());
        if let Some(victor) = snakes.victor_over(seat) {
            draw_triumph(&mut canvas, &scene, snakes.get(victor), effect.progress());
        }
    }
}

/// Draws a disc on each cell of a dead body, which shrinks to nothing.
fn draw_melting_body(canvas: &mut Canvas, scene: &GameScene, snake: SnakeView, progress: f32) {
    let color = scene.theme.snake(snake.seat());
    let size = 0.9 * (1.0 - EaseFunction::QuadraticOut.sample_clamped(progress));
    for cell in snake.cells().skip(1).take(MELTING_CELLS) {
        let disc = PlacedSprite::new(SpriteName::Disc, scene.centre(cell), layer::PORTAL);
        canvas.add(disc.sized(size).tinted(color));
    }
}

/// Draws a ring in the victor's colour that spreads from its head, with stars on it.
fn draw_triumph(canvas: &mut Canvas, scene: &GameScene, victor: SnakeView, progress: f32) {
    let head =
        SnakePath::new(victor, scene.glide(), &scene.setup, *scene.orientation).head_position();
    let radius = STAR_FLIGHT * EaseFunction::CubicOut.sample_clamped(progress);
    let color = scene.theme.snake(victor.seat());

    let ring = PlacedSprite::new(SpriteName::Ring, head, layer::EFFECT);
    canvas.add(
        ring.sized(2.0 * radius)
            .tinted(color.with_alpha(1.0 - progress)),
    );

    for index in 0..STARS {
        let outwards = Vec2::from_angle(TAU * index as f32 / STARS as f32 + progress);
        let star = PlacedSprite::new(
            SpriteName::Star,
            head + outwards * radius,
            layer::EFFECT + 0.1,
        );
        canvas.add(
            star.sized(0.9 * (1.0 - progress.powi(3)))
                .tinted(STAR_COLOR),
        );
    }
}
