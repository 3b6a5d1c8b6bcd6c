//! A snake's head, with its eyes, mouth and tongue.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{
    skin::SnakeStyle,
    stamps::Canvas,
    track::{Spot, Track},
};
use crate::{
    client::art::SpriteName,
    game::{LastStep, SnakeView},
};

const PUPIL: Color = Color::srgb(0.06, 0.1, 0.2);
/// In cells: how near food must be for the mouth to start opening, and for the eyes to follow it.
const APPETITE_RANGE: f32 = 2.6;
const SIGHT_RANGE: f32 = 9.0;
/// In seconds: how often, and for how long. The two periods seldom meet.
const BLINK: (f32, f32) = (3.7, 0.14);
const FLICK: (f32, f32) = (2.3, 0.35);

struct Expression {
    gaze: Vec2,
    /// These two run from 0 to 1.
    gape: f32,
    tongue: f32,
    is_blinking: bool,
    is_dead: bool,
}

/// Only a snake that `is_lively` blinks and flicks its tongue, so that a still screen needs no frames.
pub(super) fn paint(
    canvas: &mut Canvas,
    track: &Track,
    style: &SnakeStyle,
    recoil: f32,
    is_lively: bool,
) {
    for spot in track.head_spots() {
        let expression = expression(canvas, track.snake, spot, is_lively);
        match &canvas.theme.tiles {
            Some(tiles) => {
                let heading = track
                    .snake
                    .next_turn()
                    .filter(|_| !expression.is_dead)
                    .unwrap_or(track.snake.heading());
                let head = canvas
                    .stamp(tiles.head, spot.at, style.z + 0.1)
                    .tinted(style.color(0.0));
                canvas.add(head.facing(canvas.orientation.direction(heading)));
            }
            None => paint_round_head(
                canvas,
                Spot {
                    at: spot.at + spot.forward * recoil,
                    ..spot
                },
                style,
                &expression,
            ),
        }
    }
}

fn expression(canvas: &Canvas, snake: SnakeView, head: Spot, is_lively: bool) -> Expression {
    let is_dead = snake.crash().is_some();
    let foods: Vec<Vec2> = canvas
        .foods()
        .into_iter()
        .map(|food| food - head.at)
        .collect();
    let in_sight = foods
        .iter()
        .filter(|food| food.length() < SIGHT_RANGE && food.dot(head.forward) > -1.0);
    let nearest = in_sight
        .min_by(|a, b| a.length().total_cmp(&b.length()))
        .and_then(|food| food.try_normalize());
    // The eyes answer a key at once, a tick before the body can.
    let gaze = snake
        .next_turn()
        .map(|turn| canvas.orientation.direction(turn))
        .or(nearest)
        .unwrap_or(head.forward);

    let is_animated = canvas.has_effects() && !is_dead;
    let gape = if is_animated {
        appetite(&foods, head.forward).max(swallowing(canvas, snake))
    } else {
        0.0
    };
    let step_ms = canvas.pace.step_ms() as f32;
    let seconds = (canvas.progress.elapsed_ms as f32 + canvas.glide() * step_ms) / 1000.0
        + f32::from(snake.seat().0);
    let moment = |(period, length): (f32, f32)| {
        Some((period - seconds % period) / length)
            .filter(|&left| left < 1.0 && is_animated && is_lively)
    };
    let tongue = moment(FLICK).map_or(0.0, |left| (PI * left).sin() * (1.0 - gape));
    Expression {
        gaze,
        gape,
        tongue,
        is_blinking: moment(BLINK).is_some(),
        is_dead,
    }
}

/// From 0 to 1 as food ahead comes near.
fn appetite(foods: &[Vec2], forward: Vec2) -> f32 {
    let craving = |food: &Vec2| {
        (APPETITE_RANGE - food.length()).min(1.0)
            * (2.0 * food.normalize_or_zero().dot(forward) - 1.0).max(0.0)
    };
    foods.iter().map(craving).fold(0.0, f32::max)
}

fn swallowing(canvas: &Canvas, snake: SnakeView) -> f32 {
    if snake.last_step() == (LastStep::Grew { has_eaten: true }) {
        (3.0 * (1.0 - canvas.glide())).min(1.0)
    } else {
        0.0
    }
}

fn paint_round_head(canvas: &mut Canvas, head: Spot, style: &SnakeStyle, expression: &Expression) {
    let &Expression {
        gaze,
        gape,
        tongue,
        is_blinking,
        is_dead,
    } = expression;
    let color = style.color(0.0);
    // Places and sizes are in the head's own terms: forwards, and to its left.
    let part = |sprite: SpriteName, place: Vec2, size: Vec2, level: f32| {
        let stamp = canvas.stamp(
            sprite,
            head.at + head.forward.rotate(place) * head.scale,
            style.z + 0.1 + level / 100.0,
        );
        stamp.facing(head.forward).stretched(size * head.scale)
    };
    // The lower jaw comes out from under the snout, which draws back.
    let (jaw_place, jaw_size) = (
        Vec2::X * 0.2 * gape,
        Vec2::new(0.8 + 0.1 * gape, 0.7 + 0.36 * gape),
    );
    let jaw = part(SpriteName::Disc, jaw_place, jaw_size, 1.0);
    let skull = part(
        SpriteName::Head,
        Vec2::X * -0.19 * gape,
        Vec2::new(1.06 - 0.22 * gape, 1.06),
        3.0,
    );
    let mut stamps = Vec::from_iter(
        style
            .shadow
            .into_iter()
            .flat_map(|shade| [jaw.shadow(shade), skull.shadow(shade)]),
    );
    stamps.extend([
        jaw.tinted(color),
        part(SpriteName::Mouth, jaw_place, jaw_size - 0.17, 2.0),
        skull.tinted(color),
    ]);
    if tongue > 0.0 {
        stamps.push(part(
            SpriteName::Tongue,
            Vec2::X * (0.25 + 0.45 * tongue),
            Vec2::new(0.5, 0.42),
            0.0,
        ));
    }

    let glance = Vec2::new(gaze.dot(head.forward), gaze.dot(head.forward.perp())) * 0.085;
    for side in [-1.0, 1.0] {
        let eye = Vec2::new(-0.03 - 0.2 * gape, side * 0.26);
        let round = |sprite: SpriteName, place: Vec2, size: f32, level: f32| {
            part(sprite, place, Vec2::splat(size), level)
        };
        stamps.push(round(SpriteName::Disc, eye, 0.52, 4.0).tinted(color.mix(&Color::BLACK, 0.14)));
        match (is_dead, is_blinking) {
            (true, _) => stamps.extend([
                round(SpriteName::Disc, eye, 0.4, 5.0),
                round(SpriteName::Cross, eye, 0.32, 6.0).tinted(PUPIL),
            ]),
            (_, true) => stamps.push(round(SpriteName::Eyelid, eye, 0.42, 5.0).tinted(PUPIL)),
            _ => stamps.extend([
                round(SpriteName::Disc, eye, 0.4, 5.0),
                round(SpriteName::Disc, eye + glance, 0.23, 6.0).tinted(PUPIL),
                round(
                    SpriteName::Disc,
                    eye + glance + Vec2::new(0.03, 0.04),
                    0.07,
                    7.0,
                ),
            ]),
        }
    }
    canvas.stamps.extend(stamps);
}
