//! The darkness of the twist `dark`: an image over the board, which is transparent around lights.

use bevy::{image::ImageSampler, prelude::*};

use super::{board::ShownBoard, canvas::Canvas, layer, scene::GameScene, snake::SnakePath};
use crate::{
    client::{art::rgba_image, board_area::Orientation, run::Phase},
    game::{
        Board, Cell, Crash, Edible, Outcome, Seat, SnakeView, Snakes, Terrain,
        twists::{
            crates::{Crate, Target},
            dark::Lamp,
            keys::Key,
        },
    },
};

const DARK_RGBA: [u8; 4] = [6, 8, 20, 255];
/// The image is about this many pixels across, and has at least one for each cell.
const IMAGE_PIXELS: u16 = 128;
/// How far food glows, in cells.
const GLOW: f32 = 1.25;
/// The distance over which a light fades out, in cells.
const FADE: f32 = 1.1;
/// How many cells ahead of a head are lit, even beyond an edge or a portal.
const STEPS_LIT: usize = 3;
/// Before the first step, the board shows through a little.
const OPACITY_BEFORE_START: f32 = 0.9;

/// The image that lies over the board, and the lights that it was made for.
#[derive(Resource)]
pub struct DarknessImage {
    handle: Handle<Image>,
    lights: Vec<Light>,
}

impl FromWorld for DarknessImage {
    fn from_world(world: &mut World) -> Self {
        Self {
            handle: world.add_asset(Image::default()),
            lights: Vec::new(),
        }
    }
}

/// A round hole in the darkness.
#[derive(Clone, Copy, PartialEq)]
struct Light {
    /// A place in the world, as if the board were not turned.
    at: Vec2,
    /// How far it shines, in cells.
    reach: f32,
}

impl Light {
    fn on(cell: Cell, reach: f32) -> Self {
        Self {
            at: Orientation::AsDrawn.centre(cell),
            reach,
        }
    }

    /// Returns how much of the darkness it takes away at a distance, from 0 to 1.
    fn brightness_at(self, distance: f32) -> f32 {
        let fade = FADE.min(self.reach / 2.0);
        let linear = ((self.reach - distance) / fade).clamp(0.0, 1.0);
        // Squared, because the eye sees a little light as a lot.
        linear.powi(2)
    }
}

/// Covers the board in darkness while any living snake carries a lamp.
pub fn draw_darkness(
    mut canvas: ResMut<Canvas>,
    scene: GameScene,
    board: Res<ShownBoard>,
    phase: Res<State<Phase>>,
    snakes: Snakes,
    lamps: Query<(&Seat, &Lamp), Without<Crash>>,
    glowing: Query<&Cell, Or<(With<Edible>, With<Key>, With<Crate>, With<Target>)>>,
    mut darkness: ResMut<DarknessImage>,
    mut images: ResMut<Assets<Image>>,
) -> Result {
    let is_over = scene.progress.outcome != Outcome::Playing || *phase == Phase::Ended;
    if lamps.is_empty() || is_over {
        return Ok(());
    }

    let mut lights: Vec<Light> = glowing.iter().map(|&cell| Light::on(cell, GLOW)).collect();
    for (&seat, lamp) in &lamps {
        let snake = snakes.get(seat);
        add_lamp_light(&mut lights, &scene, snake, lamp);
        add_lights_ahead(&mut lights, &scene.setup.board, snake);
    }

    if darkness.lights != lights || scene.setup.is_changed() {
        images.insert(
            &darkness.handle,
            darkness_image(&scene.setup.board, &lights),
        )?;
        darkness.lights = lights;
    }

    let opacity = if scene.progress.ticks == 0 {
        OPACITY_BEFORE_START
    } else {
        1.0
    };
    let cover = board.cover_with(darkness.handle.clone(), layer::DARKNESS);
    canvas.add(cover.tinted(Color::WHITE.with_alpha(opacity)));
    Ok(())
}

/// Adds the light around a head. There are two while it passes an edge or a portal.
fn add_lamp_light(lights: &mut Vec<Light>, scene: &GameScene, snake: SnakeView, lamp: &Lamp) {
    let path = SnakePath::new(snake, scene.glide(), &scene.setup, Orientation::AsDrawn);
    let reach = lamp.reach(scene.glide()) + FADE / 2.0;
    for point in path.head_points() {
        lights.push(Light {
            at: point.at,
            reach,
        });
    }
}

/// Adds lights on those of a head's next cells that lie far away, beyond an edge or a portal.
fn add_lights_ahead(lights: &mut Vec<Light>, board: &Board, snake: SnakeView) {
    let head = Orientation::AsDrawn.centre(snake.head());
    let mut cell = snake.head();
    for _ in 0..STEPS_LIT {
        if board.at(cell) == Terrain::Wall {
            return;
        }
        cell = board.step(cell, snake.heading());

        let light = Light::on(cell, 2.0 * GLOW);
        if light.at.distance(head) > STEPS_LIT as f32 {
            lights.push(light);
        }
    }
}

/// Makes a dark image of the board's shape, with a hole for each light.
fn darkness_image(board: &Board, lights: &[Light]) -> Image {
    let pixels_per_cell = (IMAGE_PIXELS / board.width.max(board.height)).max(1);
    let size = UVec2::new(board.width.into(), board.height.into()) * u32::from(pixels_per_cell);
    let scale = f32::from(pixels_per_cell);
    let pixel_at = |point: Vec2| (point * scale).as_uvec2().min(size - 1);

    let mut pixels = vec![DARK_RGBA; size.element_product() as usize];
    for light in lights {
        // In an image, `y` grows downwards.
        let middle = light.at * Vec2::new(1.0, -1.0);
        let top_left = pixel_at(middle - light.reach);
        let bottom_right = pixel_at(middle + light.reach);

        for y in top_left.y..=bottom_right.y {
            for x in top_left.x..=bottom_right.x {
                let point = (UVec2::new(x, y).as_vec2() + 0.5) / scale;
                let brightness = light.brightness_at(point.distance(middle));

                let [_, _, _, alpha] = &mut pixels[(y * size.x + x) as usize];
                *alpha = (f32::from(*alpha) * (1.0 - brightness)) as u8;
            }
        }
    }
    rgba_image(size, pixels.into_flattened(), ImageSampler::linear())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::built_in;

    #[test]
    fn a_light_clears_its_own_cells_and_no_far_one() {
        let board = built_in::named("arcade").board;
        let image = darkness_image(&board, &[Light::on(Cell::new(1, 2), 3.5)]);

        let scale = image.width() / u32::from(board.width);
        let opacity_of = |[x, y]: [u32; 2]| {
            let middle = image.get_color_at(x * scale + scale / 2, y * scale + scale / 2);
            middle.unwrap().alpha()
        };
        assert_eq!([[1, 2], [3, 2], [1, 0]].map(opacity_of), [0.0; 3]);
        assert_eq!([[5, 2], [1, 6], [18, 2]].map(opacity_of), [1.0; 3]);
    }
}
