//! The marks on the cells that the twist `squeeze` is about to wall up.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{canvas::Canvas, layer, placed_sprite::PlacedSprite, scene::GameScene};
use crate::{
    client::art::SpriteName,
    game::twists::squeeze::{Squeeze, WARNING_TICKS},
};

const DANGER_COLOR: Color = Color::srgb_u8(255, 40, 40);
/// The red's opacity when a cell has just been marked, and when its wall is due.
const FAINTEST: f32 = 0.4;
const STRONGEST: f32 = 0.85;
/// How often the marks throb during their warning. It is far too slow to be a flicker.
const THROBS: f32 = 5.0;

/// Draws a warning sign on each marked cell, on a red that deepens as its wall comes near.
pub fn draw_marks(mut canvas: ResMut<Canvas>, scene: GameScene, squeeze: Res<Squeeze>) {
    for mark in &squeeze.marks {
        let ticks_left = mark.falls_at as f32 - scene.progress.ticks as f32 + 1.0 - scene.glide();
        let urgency = (1.0 - ticks_left / WARNING_TICKS as f32).clamp(0.0, 1.0);
        let at = scene.centre(mark.cell);

        let red = DANGER_COLOR.with_alpha(FAINTEST.lerp(STRONGEST, urgency));
        canvas.add(PlacedSprite::rectangle(at, layer::MARK).tinted(red));

        let mut size = 0.55;
        if scene.allows_animation() {
            size += 0.1 * (TAU * THROBS * urgency * urgency).sin();
        }
        let sign = PlacedSprite::new(SpriteName::Warning, at, layer::MARK + 0.1);
        canvas.add(sign.sized(size).tinted(scene.theme.floor_ink(0.6)));
    }
}
