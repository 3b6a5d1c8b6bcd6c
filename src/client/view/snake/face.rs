//! A snake's head, with its eyes, mouth and tongue.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{SnakeFigure, path::PathPoint, style::SnakeStyle};
use crate::{
    client::{
        art::SpriteName,
        view::{canvas::Canvas, placed_sprite::PlacedSprite, scene::GameScene},
    },
    game::{LastStep, SnakeView},
};

const PUPIL_COLOR: Color = Color::srgb(0.06, 0.1, 0.2);
/// How far a pupil moves from the middle of its eye, in cells.
const PUPIL_TRAVEL: f32 = 0.085;
/// How near food must be for the mouth to start opening, in cells.
const APPETITE_RANGE: f32 = 2.6;
/// How near food must be for the eyes to follow it, in cells.
const SIGHT_RANGE: f32 = 9.0;

/// These two have periods that seldom meet.
const BLINK: Recurring = Recurring {
    period: 3.7,
    length: 0.14,
};
const TONGUE_FLICK: Recurring = Recurring {
    period: 2.3,
    length: 0.35,
};

/// A short animation that plays at the end of every period. Both times are in seconds.
struct Recurring {
    period: f32,
    length: f32,
}

impl Recurring {
    /// Returns how much of it is left to play at some time, from 1 down to 0, if it is playing.
    fn share_left(&self, seconds: f32) -> Option<f32> {
        let left = (self.period - seconds % self.period) / self.length;
        if left < 1.0 { Some(left) } else { None }
    }
}

/// How a head moves, apart from along its path.
#[derive(Clone, Copy, Default)]
pub struct HeadMotion {
    /// How far forward a crash has thrown it, in cells.
    pub recoil: f32,
    /// Whether it blinks and flicks its tongue. On a still screen it does not, so that no frames
    /// need be drawn.
    pub is_lively: bool,
}

/// What a face is doing.
struct Expression {
    /// The direction in the world in which it looks.
    gaze: Vec2,
    /// How far the mouth is open, from 0 to 1.
    gape: f32,
    /// How far the tongue is out, from 0 to 1.
    tongue: f32,
    eyes: Eyes,
}

enum Eyes {
    Open,
    Shut,
    CrossedOut,
}

/// Draws a snake's head. It shows in two places while it passes an edge or a portal.
pub fn draw_head(canvas: &mut Canvas, scene: &GameScene, figure: &SnakeFigure, motion: HeadMotion) {
    for mut point in figure.path.head_points() {
        if let Some(tiles) = &figure.theme.tiles {
            canvas.add(tiled_head(figure, tiles.head, point.at));
            continue;
        }
        let expression = expression(scene, figure.snake, point, motion.is_lively);

        point.at += point.forward * motion.recoil;
        let head = RoundHead {
            point,
            style: &figure.style,
        };
        head.draw_skull_and_jaw(canvas, expression.gape);
        head.draw_tongue(canvas, expression.tongue);
        head.draw_eyes(canvas, &expression);
    }
}

/// Places the head of a snake that moves cell by cell. It faces a turn as soon as that is pressed.
fn tiled_head(figure: &SnakeFigure, sprite: SpriteName, at: Vec2) -> PlacedSprite {
    let snake = figure.snake;
    let mut heading = snake.heading();
    if snake.crash().is_none() {
        heading = snake.next_turn().unwrap_or(heading);
    }
    PlacedSprite::new(sprite, at, figure.style.z + 0.1)
        .tinted(figure.style.color(0.0))
        .facing(figure.orientation.direction(heading))
}

/// Works out what the face at `head` is doing.
fn expression(scene: &GameScene, snake: SnakeView, head: PathPoint, is_lively: bool) -> Expression {
    let ways_to_food: Vec<Vec2> = scene.food_places().map(|food| food - head.at).collect();

    // The eyes answer a key at once, a tick before the body can.
    let gaze = match snake.next_turn() {
        Some(turn) => scene.direction(turn),
        None => towards_nearest_food(&ways_to_food, head.forward).unwrap_or(head.forward),
    };
    let mut expression = Expression {
        gaze,
        gape: 0.0,
        tongue: 0.0,
        eyes: Eyes::Open,
    };

    if snake.crash().is_some() {
        expression.eyes = Eyes::CrossedOut;
        return expression;
    }
    if !scene.allows_animation() {
        return expression;
    }
    expression.gape = appetite(&ways_to_food, head.forward).max(swallowing(snake, scene.glide()));

    if is_lively {
        // The seat is added so that snakes do not blink together.
        let seconds = game_seconds(scene) + f32::from(snake.seat().0);
        if let Some(left) = TONGUE_FLICK.share_left(seconds) {
            expression.tongue = (PI * left).sin() * (1.0 - expression.gape);
        }
        if BLINK.share_left(seconds).is_some() {
            expression.eyes = Eyes::Shut;
        }
    }
    expression
}

/// Returns the game's own time, which runs smoothly between ticks and stands still in a pause.
fn game_seconds(scene: &GameScene) -> f32 {
    let into_step_ms = scene.glide() * scene.pace.step_ms() as f32;
    (scene.progress.elapsed_ms as f32 + into_step_ms) / 1000.0
}

/// Returns the direction of the nearest food that is within sight, and not behind the head.
fn towards_nearest_food(ways_to_food: &[Vec2], forward: Vec2) -> Option<Vec2> {
    let nearest = ways_to_food
        .iter()
        .filter(|way| way.length() < SIGHT_RANGE && way.dot(forward) > -1.0)
        .min_by(|a, b| a.length().total_cmp(&b.length()))?;
    nearest.try_normalize()
}

/// Returns how far the mouth opens for food that lies ahead, from 0 to 1.
fn appetite(ways_to_food: &[Vec2], forward: Vec2) -> f32 {
    let mut strongest: f32 = 0.0;
    for way in ways_to_food {
        let nearness = (APPETITE_RANGE - way.length()).min(1.0);
        // This is 1 for food straight ahead, and falls to 0 at 60 degrees to either side.
        let alignment = (2.0 * way.normalize_or_zero().dot(forward) - 1.0).max(0.0);
        strongest = strongest.max(nearness * alignment);
    }
    strongest
}

/// Returns how far the mouth is open during the step onto a food. It shuts in the last third.
fn swallowing(snake: SnakeView, glide: f32) -> f32 {
    match snake.last_step() {
        LastStep::Grew { has_eaten: true } => (3.0 * (1.0 - glide)).min(1.0),
        _ => 0.0,
    }
}

/// The parts of a round head, from the bottom up.
#[derive(Clone, Copy)]
enum HeadLayer {
    Tongue,
    Jaw,
    Mouth,
    Skull,
    EyeSocket,
    Eyeball,
    Pupil,
    Glint,
}

/// The head of a snake that glides.
///
/// Its parts are placed in the head's own terms, in cells: `x` is forwards, and `y` to its left.
struct RoundHead<'a> {
    point: PathPoint,
    style: &'a SnakeStyle,
}

impl RoundHead<'_> {
    /// Places one part in the world.
    fn part(&self, sprite: SpriteName, layer: HeadLayer, place: Vec2, size: Vec2) -> PlacedSprite {
        let PathPoint { at, forward, scale } = self.point;
        let z = self.style.z + 0.1 + f32::from(layer as u8) / 100.0;
        PlacedSprite::new(sprite, at + forward.rotate(place) * scale, z)
            .facing(forward)
            .stretched(size * scale)
    }

    /// Places a part that is as wide as it is long.
    fn round_part(
        &self,
        sprite: SpriteName,
        layer: HeadLayer,
        place: Vec2,
        size: f32,
    ) -> PlacedSprite {
        self.part(sprite, layer, place, Vec2::splat(size))
    }

    /// Draws the head's outline. As the mouth opens, the jaw comes forward and the skull draws
    /// back.
    fn draw_skull_and_jaw(&self, canvas: &mut Canvas, gape: f32) {
        let jaw_place = Vec2::X * 0.2 * gape;
        let jaw_size = Vec2::new(0.8 + 0.1 * gape, 0.7 + 0.36 * gape);
        let jaw = self.part(SpriteName::Disc, HeadLayer::Jaw, jaw_place, jaw_size);
        let mouth = self.part(
            SpriteName::Mouth,
            HeadLayer::Mouth,
            jaw_place,
            jaw_size - 0.17,
        );

        let skull_place = Vec2::X * -0.19 * gape;
        let skull_size = Vec2::new(1.06 - 0.22 * gape, 1.06);
        let skull = self.part(SpriteName::Head, HeadLayer::Skull, skull_place, skull_size);

        if let Some(shadow_color) = self.style.shadow {
            canvas.add(jaw.shadow(shadow_color));
            canvas.add(skull.shadow(shadow_color));
        }
        let color = self.style.color(0.0);
        canvas.add(jaw.tinted(color));
        canvas.add(mouth);
        canvas.add(skull.tinted(color));
    }

    /// Draws the tongue, if it is out at all.
    fn draw_tongue(&self, canvas: &mut Canvas, reach: f32) {
        if reach > 0.0 {
            let place = Vec2::X * (0.25 + 0.45 * reach);
            let size = Vec2::new(0.5, 0.42);
            canvas.add(self.part(SpriteName::Tongue, HeadLayer::Tongue, place, size));
        }
    }

    /// Draws both eyes, which move back with the skull.
    fn draw_eyes(&self, canvas: &mut Canvas, expression: &Expression) {
        let forward = self.point.forward;
        let own_gaze = Vec2::new(
            expression.gaze.dot(forward),
            expression.gaze.dot(forward.perp()),
        );

        for side in [-1.0, 1.0] {
            let eye = Vec2::new(-0.03 - 0.2 * expression.gape, side * 0.26);
            self.draw_eye(canvas, &expression.eyes, eye, eye + own_gaze * PUPIL_TRAVEL);
        }
    }

    /// Draws one eye in its socket.
    fn draw_eye(&self, canvas: &mut Canvas, eyes: &Eyes, eye: Vec2, pupil: Vec2) {
        use SpriteName::{Cross, Disc, Eyelid};

        let socket_color = self.style.color(0.0).mix(&Color::BLACK, 0.14);
        canvas.add(
            self.round_part(Disc, HeadLayer::EyeSocket, eye, 0.52)
                .tinted(socket_color),
        );

        let eyeball = self.round_part(Disc, HeadLayer::Eyeball, eye, 0.4);
        match eyes {
            Eyes::Open => {
                let glint = pupil + Vec2::new(0.03, 0.04);
                canvas.add(eyeball);
                canvas.add(
                    self.round_part(Disc, HeadLayer::Pupil, pupil, 0.23)
                        .tinted(PUPIL_COLOR),
                );
                canvas.add(self.round_part(Disc, HeadLayer::Glint, glint, 0.07));
            }
            Eyes::Shut => {
                canvas.add(
                    self.round_part(Eyelid, HeadLayer::Eyeball, eye, 0.42)
                        .tinted(PUPIL_COLOR),
                );
            }
            Eyes::CrossedOut => {
                canvas.add(eyeball);
                canvas.add(
                    self.round_part(Cross, HeadLayer::Pupil, eye, 0.32)
                        .tinted(PUPIL_COLOR),
                );
            }
        }
    }
}
