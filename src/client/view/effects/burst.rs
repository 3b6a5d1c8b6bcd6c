//! The ring and sparks that show where a twist has done something.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::Effect;
use crate::{
    client::{
        art::SpriteName,
        view::{canvas::Canvas, layer, placed_sprite::PlacedSprite, scene::GameScene},
    },
    game::{Cell, Twist},
};

const SPARKS: u32 = 8;
/// The ring's diameter at the start, in cells.
const START_SIZE: f32 = 0.7;

/// An effect that spreads out from a cell on which a twist has done something.
#[derive(Component)]
pub struct Burst {
    pub twist: Twist,
    pub cell: Cell,
}

impl Burst {
    pub const SECONDS: f32 = 0.45;
}

/// Returns the colour of a twist's burst, and the diameter that it grows to, in cells.
fn burst_style(twist: Twist) -> (Color, f32) {
    match twist {
        Twist::Stones => (Color::srgb_u8(150, 150, 160), 2.6),
        Twist::Swap => (Color::srgb_u8(255, 255, 255), 3.6),
        Twist::Warp => (Color::srgb_u8(170, 90, 255), 3.0),
        Twist::Keys => (Color::srgb_u8(255, 200, 50), 2.4),
        Twist::Shields => (Color::srgb_u8(120, 170, 230), 2.4),
        Twist::Poison => (Color::srgb_u8(150, 50, 190), 1.8),
        Twist::Crates => (Color::srgb_u8(220, 170, 110), 1.7),
        Twist::Dark => (Color::srgb_u8(255, 230, 150), 5.0),
        Twist::Feast => (Color::srgb_u8(255, 210, 90), 1.8),
        Twist::Squeeze => (Color::srgb_u8(235, 225, 200), 1.3),
        Twist::Rush => (Color::srgb_u8(255, 140, 40), 4.5),
        Twist::Duel | Twist::Drift | Twist::Holes | Twist::Mirror | Twist::Trail => {
            (Color::WHITE, 1.5)
        }
    }
}

/// Draws each burst: a ring that grows and fades, with shrinking sparks just outside it.
pub fn draw_bursts(
    mut canvas: ResMut<Canvas>,
    scene: GameScene,
    effects: Query<(&Burst, &Effect)>,
) {
    for (burst, effect) in &effects {
        let (color, full_size) = burst_style(burst.twist);
        let middle = scene.centre(burst.cell);
        let growth = EaseFunction::CubicOut.sample_clamped(effect.progress());
        let size = START_SIZE.lerp(full_size, growth);
        let strength = 1.0 - effect.progress();

        let ring = PlacedSprite::new(SpriteName::Ring, middle, layer::EFFECT);
        canvas.add(
            ring.sized(size)
                .tinted(color.with_alpha(0.8 * strength * strength)),
        );

        for index in 0..SPARKS {
            let outwards = Vec2::from_angle(TAU * (index as f32 + 0.5) / SPARKS as f32);
            let at = middle + outwards * 0.6 * size;
            let spark = PlacedSprite::new(SpriteName::Disc, at, layer::EFFECT);
            canvas.add(spark.sized(0.22 * strength).tinted(color));
        }
    }
}
