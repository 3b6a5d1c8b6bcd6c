//! What moves about food: a morsel going down, the bonus's timer, and pointers to food that is out of sight.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{
    camera::InView,
    layer,
    stamps::{Canvas, Stamp},
    things,
};
use crate::{
    client::art::SpriteName,
    game::{
        Cell, LastStep, Snakes, Thing,
        bonus::Bonus,
        twists::{crates::Crate, keys::Key},
    },
};

const TIMER_DOTS: u32 = 16;

pub(super) fn paint(
    mut canvas: Canvas,
    snakes: Snakes,
    bonuses: Query<(&Cell, &Bonus)>,
    errands: Query<(&Cell, &Thing), Or<(With<Key>, With<Crate>)>>,
    in_view: Res<InView>,
) {
    let glide = canvas.glide();
    // The rules have removed an eaten food before the head is drawn there, so it stays until the head covers it.
    for snake in snakes.iter().filter(|_| glide < 1.0) {
        let cell = match snake.last_step() {
            LastStep::Grew { has_eaten: true } => snake.head(),
            LastStep::Reversed => snake.segment(snake.length() - 1).0,
            _ => continue,
        };
        let morsel = Stamp::tile(
            &canvas.art,
            &canvas.theme.food,
            canvas.orientation.centre(cell),
            layer::FOOD,
        );
        canvas.add(morsel.sized(1.0 - glide.powi(3)));
    }
    for (&cell, bonus) in &bonuses {
        for dot in 0..(TIMER_DOTS * bonus.ticks_left).div_ceil(bonus.lifetime) {
            let at = canvas.orientation.centre(cell)
                + Vec2::from_angle(TAU * dot as f32 / TIMER_DOTS as f32).rotate(Vec2::Y) * 0.72;
            canvas.add(
                canvas
                    .stamp(SpriteName::Disc, at, layer::FOOD + 0.1)
                    .sized(0.24)
                    .tinted(Color::BLACK),
            );
            canvas.add(
                canvas
                    .stamp(SpriteName::Disc, at, layer::FOOD + 0.2)
                    .sized(0.17)
                    .tinted(*canvas.theme.palette.gold),
            );
        }
    }
    if let Some(view) = in_view.0 {
        for food in canvas.foods() {
            point_to(&mut canvas, view, food, None);
        }
        for (&cell, &thing) in &errands {
            let place = canvas.orientation.centre(cell);
            point_to(&mut canvas, view, place, Some(thing));
        }
    }
}

/// With no thing, to food.
fn point_to(canvas: &mut Canvas, view: Rect, place: Vec2, thing: Option<Thing>) {
    if !view.contains(place) {
        let (inner, z) = (view.inflate(-1.5), layer::EFFECT + 0.1);
        let at = place.clamp(inner.min, inner.max);
        let towards = (place - at).normalize_or_zero();
        let food = || Stamp::tile(&canvas.art, &canvas.theme.food, at, z);
        canvas.add(
            thing
                .map_or_else(food, |thing| {
                    things::picture(canvas, things::TwistArt::of(thing), at, z)
                })
                .sized(0.8),
        );
        canvas.add(
            canvas
                .stamp(SpriteName::Disc, at, layer::EFFECT)
                .sized(1.3)
                .tinted(*canvas.theme.palette.card),
        );
        canvas.add(
            canvas
                .stamp(SpriteName::Pointer, at + towards, layer::EFFECT)
                .sized(0.7)
                .facing(towards)
                .tinted(*canvas.theme.palette.focus),
        );
    }
}
