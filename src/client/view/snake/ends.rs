//! The neck and the tail, which glide. They are strings of overlapping discs, or *beads*, which can
//! follow any curve.

use bevy::prelude::*;

use super::{SnakeFigure, SnakePath, segments::twist_sprites};
use crate::client::{
    art::SpriteName,
    view::{canvas::Canvas, effects::Bulge, placed_sprite::PlacedSprite},
};

const BEADS_PER_CELL: f32 = 12.0;
/// The length over which the tail narrows, in cells.
const TAPER_LENGTH: f32 = 2.5;
/// The width of the tail's tip, as a share of the body's.
const TIP_WIDTH: f32 = 0.4;
/// How far from the tip a marking has shrunk to nothing, in cells.
const BARE_TIP_LENGTH: f32 = 0.2;

/// Draws all of a body that is not resting, apart from the head.
pub fn draw_ends(canvas: &mut Canvas, figure: &SnakeFigure, bulges: &[Bulge]) {
    if figure.style.is_remains {
        return;
    }
    for index in moving_segments(figure) {
        canvas.add_all(twist_sprites(figure, index));
    }
    // In these themes, all but the head is resting.
    if figure.theme.is_tiled() {
        return;
    }

    let head = figure.path.head_distance;
    let tip = figure.path.tip_distance;
    let resting = figure.style.resting_segments();
    if resting.is_empty() {
        draw_beads(canvas, figure, head, tip);
    } else {
        draw_beads(canvas, figure, head, resting.start as f32);
        draw_beads(canvas, figure, (resting.end - 1) as f32, tip);
    }

    for bulge in bulges {
        if (head..tip).contains(&bulge.distance) {
            // It flattens out over the tail's last cell.
            let swell = bulge.swell * (tip - bulge.distance).min(1.0);
            draw_bead(canvas, figure, bulge.distance, 1.0 + swell);
        }
    }
    draw_markings(canvas, figure);
}

/// Lists the indices of the segments before and after the resting ones.
fn moving_segments(figure: &SnakeFigure) -> Vec<usize> {
    let length = figure.snake.length();
    let resting = figure.style.resting_segments();
    if resting.is_empty() {
        (0..length).collect()
    } else {
        (0..resting.start).chain(resting.end..length).collect()
    }
}

/// Draws the body between two distances along its path.
fn draw_beads(canvas: &mut Canvas, figure: &SnakeFigure, from: f32, to: f32) {
    let gaps = ((to - from) * BEADS_PER_CELL).ceil().max(1.0);
    for bead in 0..=gaps as u32 {
        draw_bead(canvas, figure, from.lerp(to, bead as f32 / gaps), 1.0);
    }
}

/// Draws one bead and its shadow, at `scale` times the width that the body has there.
fn draw_bead(canvas: &mut Canvas, figure: &SnakeFigure, distance: f32, scale: f32) {
    let style = &figure.style;
    // Beads lie over the resting segments, and those nearer the head lie on top.
    let z = style.z + 0.01 + 0.01 / (1.0 + distance);
    let size = body_width(&figure.path, distance) * scale;

    for point in figure.path.points_at(distance) {
        let bead = PlacedSprite::new(SpriteName::Joint, point.at, z).sized(size * point.scale);
        if let Some(shadow_color) = style.shadow {
            canvas.add(bead.shadow(shadow_color));
        }
        canvas.add(bead.tinted(style.color(distance)));
    }
}

/// Returns the body's width at a distance along its path, as a share of its full width.
fn body_width(path: &SnakePath, distance: f32) -> f32 {
    let snake_length = path.tip_distance - path.head_distance;
    let taper_length = TAPER_LENGTH.min(snake_length).max(1.0);

    // This is 0 where the taper starts, and 1 at the tip.
    let into_taper = (1.0 - (path.tip_distance - distance) / taper_length).max(0.0);
    1.0.lerp(TIP_WIDTH, into_taper.powi(2))
}

/// Draws the markings that no resting segment shows: all of them if they move, or else those on
/// the two ends.
fn draw_markings(canvas: &mut Canvas, figure: &SnakeFigure) {
    let length = figure.snake.length();
    if figure.style.has_moving_markings() {
        for index in 1..=length {
            draw_marking(canvas, figure, index as f32 + figure.path.head_distance);
        }
    } else {
        let resting = figure.style.resting_segments();
        for index in (1..resting.start).chain(resting.end..=length) {
            draw_marking(canvas, figure, index as f32);
        }
    }
}

/// Draws the marking at a distance along the path, if the body reaches that far.
fn draw_marking(canvas: &mut Canvas, figure: &SnakeFigure, distance: f32) {
    let path = &figure.path;
    if distance >= path.tip_distance {
        return;
    }
    // It shrinks away as the tip comes near, rather than vanish all at once.
    let shrinking = (path.tip_distance - distance - BARE_TIP_LENGTH).clamp(0.0, 1.0);
    let scale = body_width(path, distance) * shrinking;

    for point in path.points_at(distance) {
        canvas.add(figure.style.marking(point, scale));
    }
}
