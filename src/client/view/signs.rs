//! What points snakes out: their numbers, a beacon during the countdown, and the mark of a crash.

use bevy::prelude::*;

use super::{
    layer,
    skin::SnakeStyle,
    stamps::{Canvas, Stamp},
    track::Track,
};
use crate::{
    client::{
        art::SpriteName,
        run::{Phase, Seats},
        theme::ink_for,
    },
    game::{Cell, Outcome, Snakes},
};

const BEACON_SECONDS: f32 = 0.7;

pub(super) fn paint(
    mut canvas: Canvas,
    snakes: Snakes,
    seats: Single<&Seats>,
    phase: Res<State<Phase>>,
    time: Res<Time>,
) {
    for snake in snakes.iter() {
        let (track, style) = (canvas.track(snake), SnakeStyle::new(&canvas, snake));
        if canvas.setup.snakes > 1 {
            paint_number(&mut canvas, &track, &style);
        }
        if *phase == Phase::Countdown && seats.is_person(snake.seat()) && snake.crash().is_none() {
            let pulse = if canvas.has_effects() {
                (time.elapsed_secs() / BEACON_SECONDS).fract()
            } else {
                0.5
            };
            paint_beacon(&mut canvas, track.head_position(), style.color(0.0), pulse);
        }
        if let Some(crash) = snake
            .crash()
            .filter(|_| canvas.progress.outcome != Outcome::Playing)
        {
            if canvas.theme.tiles.is_some() {
                paint_tiled_crash(&mut canvas, crash.cell, track.head_position());
                continue;
            }
            // A frame, which leaves what was hit in sight, and a spark on its edge.
            let at = canvas.orientation.centre(crash.cell);
            let contact = at - canvas.orientation.direction(snake.heading()) / 2.0;
            canvas.add(
                canvas
                    .stamp(SpriteName::Frame, at, layer::EFFECT)
                    .sized(1.2),
            );
            canvas.add(
                canvas
                    .stamp(SpriteName::Crash, contact, layer::EFFECT + 0.1)
                    .sized(0.55),
            );
        }
    }
}

/// In the theme's own ink: a box around what was hit, and the head crossed out.
fn paint_tiled_crash(canvas: &mut Canvas, hit: Cell, head: Vec2) {
    let (ink, floor) = (*canvas.theme.bonus.color, *canvas.theme.floor[0]);
    canvas.add(
        canvas
            .stamp(
                SpriteName::Box,
                canvas.orientation.centre(hit),
                layer::EFFECT,
            )
            .sized(1.45)
            .tinted(ink),
    );
    canvas.add(
        canvas
            .stamp(SpriteName::Chip, head, layer::EFFECT + 0.1)
            .sized(0.66)
            .tinted(floor),
    );
    canvas.add(
        canvas
            .stamp(SpriteName::Cross, head, layer::EFFECT + 0.2)
            .sized(0.62)
            .tinted(ink),
    );
}

/// On the neck: no other snake can be there, so no other number can.
fn paint_number(canvas: &mut Canvas, track: &Track, style: &SnakeStyle) {
    let number = (track.snake.seat().0 + 1).to_string();
    for spot in track.spots((track.head + 1.0).min(track.tip)).take(1) {
        canvas.add(
            canvas
                .stamp(SpriteName::Disc, spot.at, style.z + 0.05)
                .sized(0.76 * spot.scale)
                .tinted(style.color(1.0)),
        );
        canvas.stamps.extend(Stamp::digits(
            &canvas.art,
            &number,
            spot.at,
            0.9 * spot.scale,
            style.z + 0.2,
        ));
    }
}

fn paint_beacon(canvas: &mut Canvas, at: Vec2, color: Color, pulse: f32) {
    let size = 4.6.lerp(2.8, EaseFunction::CubicOut.sample_clamped(pulse));
    canvas.add(
        canvas
            .stamp(SpriteName::Ring, at, layer::EFFECT)
            .sized(size * 1.08)
            .tinted(ink_for(color)),
    );
    canvas.add(
        canvas
            .stamp(SpriteName::Ring, at, layer::EFFECT + 0.1)
            .sized(size)
            .tinted(color),
    );
}
