//! What points snakes out: their numbers, the longest one's crown, a beacon during the countdown,
//! and the mark of a crash.

use bevy::prelude::*;

use super::{ShownSnakes, SnakeFigure};
use crate::{
    client::{
        art::SpriteName,
        run::Seats,
        theme::{Theme, ink_for},
        view::{canvas::Canvas, layer, placed_sprite::PlacedSprite, scene::GameScene},
    },
    game::{Outcome, SnakeView, Snakes, Twist},
};

/// In cells.
const NUMBER_HEIGHT: f32 = 1.0;
const CROWN_SIZE: f32 = 0.95;
/// How far above the middle of a head its crown floats, in cells.
const CROWN_HEIGHT: f32 = 0.72;

/// How long one pulse of a beacon takes.
const BEACON_SECONDS: f32 = 0.7;
/// A beacon's diameter at the start of a pulse and at its end, in cells.
const BEACON_WIDEST: f32 = 4.6;
const BEACON_NARROWEST: f32 = 2.8;

/// Draws a number on each living snake's neck, if there are several: its seat's or, where the longer
/// snake wins a head-on, its length.
///
/// No other snake can be on that cell, so no two numbers overlap.
pub fn draw_neck_numbers(mut canvas: ResMut<Canvas>, scene: GameScene, snakes: ShownSnakes) {
    if scene.setup.snakes == 1 {
        return;
    }
    for SnakeFigure {
        snake, path, style, ..
    } in snakes.figures(&scene)
    {
        if snake.crash().is_some() {
            continue;
        }
        let neck_distance = (path.head_distance + 1.0).min(path.tip_distance);
        let Some(&neck) = path.points_at(neck_distance).first() else {
            continue;
        };

        // The disc hides the marking that is there.
        let disc = PlacedSprite::new(SpriteName::Disc, neck.at, style.z + 0.05);
        canvas.add(disc.sized(0.9 * neck.scale).tinted(style.color(1.0)));

        let number = if scene.has_twist(Twist::Duel) {
            snakes.on_board.get(snake.seat()).length().to_string()
        } else {
            (snake.seat().0 + 1).to_string()
        };
        canvas.add_all(PlacedSprite::digits(
            &number,
            neck.at,
            NUMBER_HEIGHT * neck.scale,
            style.z + 0.2,
        ));
    }
}

/// Crowns the snake that would win any head-on, in a game where the longer does.
pub fn draw_crown(mut canvas: ResMut<Canvas>, scene: GameScene, snakes: ShownSnakes) {
    if scene.setup.snakes == 1 || !scene.has_twist(Twist::Duel) {
        return;
    }
    let mut living: Vec<SnakeView> = snakes.on_board.iter().collect();
    living.retain(|snake| snake.crash().is_none());
    living.sort_by_key(|snake| snake.length());

    let Some(longest) = living.pop() else {
        return;
    };
    if living
        .last()
        .is_some_and(|second| second.length() == longest.length())
    {
        return;
    }

    let figures = snakes.figures(&scene);
    let SnakeFigure { path, style, .. } = &figures[longest.seat().index()];
    let at = path.head_position() + Vec2::Y * CROWN_HEIGHT;
    // It lies under the number, which is there too when the snake heads down.
    canvas.add(PlacedSprite::new(SpriteName::Crown, at, style.z + 0.19).sized(CROWN_SIZE));
}

/// Draws a pulsing ring around the head of each living snake that a person steers.
pub fn draw_beacons(
    mut canvas: ResMut<Canvas>,
    scene: GameScene,
    snakes: Snakes,
    seats: Single<&Seats>,
    time: Res<Time>,
) {
    let pulse = if scene.allows_animation() {
        (time.elapsed_secs() / BEACON_SECONDS).fract()
    } else {
        0.5
    };
    let size = BEACON_WIDEST.lerp(
        BEACON_NARROWEST,
        EaseFunction::CubicOut.sample_clamped(pulse),
    );

    for snake in snakes.iter() {
        if !seats.is_person(snake.seat()) || snake.crash().is_some() {
            continue;
        }
        let figure = SnakeFigure::new(&scene, snake);
        let head = figure.path.head_position();
        let color = figure.style.color(0.0);

        let outline = PlacedSprite::new(SpriteName::Ring, head, layer::EFFECT);
        let ring = PlacedSprite::new(SpriteName::Ring, head, layer::EFFECT + 0.1);
        canvas.add(outline.sized(size * 1.08).tinted(ink_for(color)));
        canvas.add(ring.sized(size).tinted(color));
    }
}

/// Shows what was hit in the tick that ended the game.
pub fn draw_crash_marks(mut canvas: ResMut<Canvas>, scene: GameScene, snakes: Snakes) {
    if scene.progress.outcome == Outcome::Playing {
        return;
    }
    for snake in snakes.iter() {
        let Some(crash) = snake.crash() else {
            continue;
        };
        if !snake.has_just_died(&scene.progress) {
            continue;
        }
        if scene.has_twist(Twist::Squeeze) || scene.has_twist(Twist::Feast) {
            draw_floor_under(&mut canvas, &scene, snake);
        }
        let hit = scene.centre(crash.cell);
        if scene.theme.is_tiled() {
            let head = SnakeFigure::new(&scene, snake).path.head_position();
            draw_tiled_crash(&mut canvas, &scene.theme, hit, head);
        } else {
            draw_crash(&mut canvas, hit, scene.direction(snake.heading()));
        }
    }
}

/// Hides the walls and the food that came onto a snake's cells in the tick in which it died.
fn draw_floor_under(canvas: &mut Canvas, scene: &GameScene, snake: SnakeView) {
    for cell in snake.cells() {
        let square = PlacedSprite::rectangle(scene.centre(cell), layer::SNAKE - 0.1);
        canvas.add(square.tinted(scene.theme.floor_at(cell)));
    }
}

/// Draws a frame around the cell that was hit, and a spark on the side where the head touched it.
fn draw_crash(canvas: &mut Canvas, hit: Vec2, forward: Vec2) {
    let contact = hit - forward / 2.0;
    canvas.add(PlacedSprite::new(SpriteName::Frame, hit, layer::EFFECT).sized(1.2));
    canvas.add(PlacedSprite::new(SpriteName::Crash, contact, layer::EFFECT + 0.1).sized(0.55));
}

/// Draws a box around the cell that was hit, and crosses out the head, in the theme's own colours.
fn draw_tiled_crash(canvas: &mut Canvas, theme: &Theme, hit: Vec2, head: Vec2) {
    let ink = *theme.bonus.color;

    let outline = PlacedSprite::new(SpriteName::Box, hit, layer::EFFECT);
    let backing = PlacedSprite::new(SpriteName::Chip, head, layer::EFFECT + 0.1);
    let cross = PlacedSprite::new(SpriteName::Cross, head, layer::EFFECT + 0.2);
    canvas.add(outline.sized(1.45).tinted(ink));
    canvas.add(backing.sized(0.66).tinted(*theme.floor[0]));
    canvas.add(cross.sized(0.62).tinted(ink));
}
