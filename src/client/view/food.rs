//! What moves about food: one that is being eaten, the bonus's timer, and pointers to food that is
//! out of view. Food that lies still is in [`tiles`](super::tiles).

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{
    camera::GameFraming, canvas::Canvas, layer, placed_sprite::PlacedSprite, scene::GameScene,
    twist_art::TwistArt,
};
use crate::{
    client::{art::SpriteName, theme::Theme},
    game::{
        Cell, LastStep, Snakes, Thing,
        bonus::Bonus,
        twists::{crates::Crate, keys::Key},
    },
};

/// How many dots there are around a bonus that has just appeared.
const TIMER_DOTS: u32 = 16;
/// In cells.
const TIMER_RADIUS: f32 = 0.72;
/// How far inside the edge of the view a pointer lies, in cells.
const POINTER_INSET: f32 = 1.5;

/// Draws a shrinking food in front of each snake that has just eaten.
///
/// The rules remove a food at once, but the head is drawn arriving only by the end of the glide.
pub fn draw_eaten_food(mut canvas: ResMut<Canvas>, scene: GameScene, snakes: Snakes) {
    let glide = scene.glide();
    if glide >= 1.0 {
        return;
    }
    for snake in snakes.iter() {
        let cell = match snake.last_step() {
            LastStep::Grew { has_eaten: true } => snake.head(),
            // The end that ate has become the tail.
            LastStep::Reversed => snake.segment(snake.length() - 1).0,
            _ => continue,
        };
        let food = PlacedSprite::themed(scene.theme.food, scene.centre(cell), layer::FOOD);
        canvas.add(food.sized(1.0 - glide.powi(3)));
    }
}

/// Draws a ring of dots around a bonus, which go out one by one as its time runs out.
pub fn draw_bonus_timers(
    mut canvas: ResMut<Canvas>,
    scene: GameScene,
    bonuses: Query<(&Cell, &Bonus)>,
) {
    for (&cell, bonus) in &bonuses {
        let dots_left = (TIMER_DOTS * bonus.ticks_left).div_ceil(bonus.lifetime);
        for dot in 0..dots_left {
            let angle_from_top = TAU * dot as f32 / TIMER_DOTS as f32;
            let outwards = Vec2::from_angle(angle_from_top).rotate(Vec2::Y);
            let at = scene.centre(cell) + outwards * TIMER_RADIUS;

            let outline = PlacedSprite::new(SpriteName::Disc, at, layer::FOOD + 0.1);
            let fill = PlacedSprite::new(SpriteName::Disc, at, layer::FOOD + 0.2);
            canvas.add(outline.sized(0.24).tinted(Color::BLACK));
            canvas.add(fill.sized(0.17).tinted(*scene.theme.palette.gold));
        }
    }
}

/// Points to each food, key and crate that is out of view while the camera follows the head.
pub fn draw_offscreen_pointers(
    mut canvas: ResMut<Canvas>,
    scene: GameScene,
    framing: Res<GameFraming>,
    keys_and_crates: Query<(&Cell, &Thing), Or<(With<Key>, With<Crate>)>>,
) {
    let Some(view) = framing.followed_view else {
        return;
    };
    for place in scene.food_places() {
        draw_pointer(&mut canvas, &scene.theme, view, place, None);
    }
    for (&cell, &thing) in &keys_and_crates {
        draw_pointer(
            &mut canvas,
            &scene.theme,
            view,
            scene.centre(cell),
            Some(thing),
        );
    }
}

/// Draws a badge at the edge of the view with an arrow towards `goal`, if that is out of view.
///
/// The badge shows `thing`, or a food if there is none.
fn draw_pointer(canvas: &mut Canvas, theme: &Theme, view: Rect, goal: Vec2, thing: Option<Thing>) {
    if view.contains(goal) {
        return;
    }
    let inner_view = view.inflate(-POINTER_INSET);
    let at = goal.clamp(inner_view.min, inner_view.max);
    let towards_goal = (goal - at).normalize_or_zero();

    let picture = match thing {
        Some(thing) => TwistArt::of(thing).place(theme, at, layer::EFFECT + 0.1),
        None => PlacedSprite::themed(theme.food, at, layer::EFFECT + 0.1),
    };
    canvas.add(picture.sized(0.8));

    let badge = PlacedSprite::new(SpriteName::Disc, at, layer::EFFECT);
    canvas.add(badge.sized(1.3).tinted(*theme.palette.card));

    let arrow = PlacedSprite::new(SpriteName::Pointer, at + towards_goal, layer::EFFECT);
    canvas.add(
        arrow
            .sized(0.7)
            .facing(towards_goal)
            .tinted(*theme.palette.focus),
    );
}
