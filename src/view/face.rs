//! A snake's head, eyes, mouth and label.

use bevy::prelude::*;

use super::{
    centre, direction, layer,
    pieces::Skin,
    stamps::{Canvas, Stamp},
    track::Track,
};
use crate::game::{LastStep, Outcome, SnakeView};

const PUPIL: Color = Color::srgb(0.06, 0.1, 0.2);
/// In cells: how near food must be for the mouth to start opening.
const APPETITE_RANGE: f32 = 2.6;

pub(super) fn paint(canvas: &mut Canvas, snake: SnakeView, track: &Track, skin: Skin, recoil: f32) {
    // The eyes answer a key at once, a tick before the body can.
    let gaze = direction(snake.next_turn().filter(|_| snake.crash().is_none()).unwrap_or(snake.heading()));
    let is_still = snake.last_step() == LastStep::Stood;
    let forward = if is_still { direction(snake.heading()) } else { track.head_facing() };

    for at in track.places(track.head) {
        match canvas.theme.body_tile.clone() {
            Some(tile) => paint_tile_head(canvas, &tile, at, gaze, skin),
            None => paint_round_head(canvas, snake, at + forward * recoil, forward, gaze, skin),
        }
    }
    if canvas.setup.snakes > 1 {
        let (label, above) = ((snake.seat().0 + 1).to_string(), track.head_position() + Vec2::Y * 0.85);
        let labels = Stamp::digits(&canvas.art, &label, above, 0.85, layer::EFFECT);
        canvas.stamps.extend(labels.map(|label| label.tinted(skin.color.mix(&Color::WHITE, 0.7))));
    }
    if let Some(crash) = snake.crash().filter(|_| canvas.progress.outcome != Outcome::Playing) {
        canvas.add(canvas.stamp("crash", centre(crash.cell), layer::EFFECT).sized(1.35));
    }
}

fn paint_tile_head(canvas: &mut Canvas, tile: &str, at: Vec2, gaze: Vec2, skin: Skin) {
    canvas.add(canvas.stamp(tile, at, skin.z + 0.1).tinted(skin.color.mix(&Color::WHITE, 0.7)));
    let pointer = canvas.stamp("pointer", at + gaze * 0.62, skin.z + 0.11).facing(gaze);
    canvas.add(pointer.stretched(Vec2::new(0.3, 0.5)).tinted(Color::WHITE));
}

fn paint_round_head(canvas: &mut Canvas, snake: SnakeView, at: Vec2, forward: Vec2, gaze: Vec2, skin: Skin) {
    let z = skin.z + 0.1;
    let head = canvas.stamp("head", at, z).facing(forward).sized(1.04);
    canvas.stamps.extend(skin.shadow.map(|color| head.shadow(color)));
    canvas.add(head.tinted(skin.color));

    let gape = if canvas.has_effects() && snake.crash().is_none() { appetite(canvas, snake, at, forward) } else { 0.0 };
    if gape > 0.0 {
        let mouth = canvas.stamp("mouth", at + forward * (0.46 - 0.2 * gape), z + 0.01).facing(forward);
        canvas.add(mouth.stretched(Vec2::new(0.5 * gape, 0.35 + 0.35 * gape)));
    }
    let looking = (forward + gaze * 2.0).normalize_or(forward);
    for side in [-1.0, 1.0] {
        let eye = at + forward.perp() * side * 0.25 - forward * (0.02 + 0.14 * gape);
        canvas.add(canvas.stamp("disc", eye, z + 0.02).sized(0.52).tinted(skin.color.darker(0.06)));
        canvas.add(canvas.stamp("disc", eye, z + 0.03).sized(0.41));
        canvas.add(match snake.crash() {
            Some(_) => canvas.stamp("cross", eye, z + 0.04).sized(0.34).tinted(PUPIL),
            None => canvas.stamp("disc", eye + looking * 0.09, z + 0.04).sized(0.23).tinted(PUPIL),
        });
    }
}

/// From 0 to 1 as food ahead comes near, and back as it is swallowed.
fn appetite(canvas: &Canvas, snake: SnakeView, at: Vec2, forward: Vec2) -> f32 {
    let offsets = canvas.foods().into_iter().map(|food| food - at);
    let craving = |offset: Vec2| {
        (APPETITE_RANGE - offset.length()).min(1.0) * (2.0 * offset.normalize_or_zero().dot(forward) - 1.0).max(0.0)
    };
    let swallowing = if snake.last_step() == LastStep::Grew { (3.0 * (1.0 - canvas.glide())).min(1.0) } else { 0.0 };
    offsets.map(craving).fold(swallowing, f32::max)
}
