//! What moves about food: a morsel going down, the bonus's timer, and pointers to food that is out of sight.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{
    camera::InView,
    layer,
    stamps::{Canvas, Stamp},
};
use crate::game::{Cell, LastStep, Snakes, twists::bonus::Bonus};

const TIMER_DOTS: u32 = 16;

pub(super) fn paint(mut canvas: Canvas, snakes: Snakes, bonuses: Query<(&Cell, &Bonus)>, in_view: Res<InView>) {
    let glide = canvas.glide();
    // The rules have removed an eaten food before the head is drawn there, so it stays until the head covers it.
    for snake in snakes.iter().filter(|snake| snake.last_step() == LastStep::Grew && glide < 1.0) {
        let morsel = Stamp::tile(&canvas.art, &canvas.theme.food, canvas.orientation.centre(snake.head()), layer::FOOD);
        canvas.add(morsel.sized(1.0 - glide.powi(3)));
    }
    for (&cell, bonus) in &bonuses {
        for dot in 0..(TIMER_DOTS * bonus.ticks_left).div_ceil(bonus.lifetime) {
            let at = canvas.orientation.centre(cell)
                + Vec2::from_angle(TAU * dot as f32 / TIMER_DOTS as f32).rotate(Vec2::Y) * 0.72;
            canvas.add(canvas.stamp("disc", at, layer::FOOD + 0.1).sized(0.24).tinted(Color::BLACK));
            canvas.add(canvas.stamp("disc", at, layer::FOOD + 0.2).sized(0.17).tinted(*canvas.theme.palette.gold));
        }
    }
    if let Some(view) = in_view.0 {
        point_to_hidden_food(&mut canvas, view);
    }
}

fn point_to_hidden_food(canvas: &mut Canvas, view: Rect) {
    let inner = view.inflate(-1.5);
    for food in canvas.foods().into_iter().filter(|&food| !view.contains(food)) {
        let at = food.clamp(inner.min, inner.max);
        let towards = (food - at).normalize_or_zero();
        canvas.add(canvas.stamp("disc", at, layer::EFFECT).sized(1.3).tinted(*canvas.theme.palette.card));
        canvas.add(Stamp::tile(&canvas.art, &canvas.theme.food, at, layer::EFFECT + 0.1).sized(0.8));
        canvas.add(
            canvas
                .stamp("pointer", at + towards, layer::EFFECT)
                .sized(0.7)
                .facing(towards)
                .tinted(*canvas.theme.palette.focus),
        );
    }
}
