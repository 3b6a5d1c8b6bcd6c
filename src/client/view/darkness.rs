//! The night of the twist `dark`: a sheet over the board, with holes of light in it.

use bevy::{image::ImageSampler, prelude::*};

use super::{layer, scenery, stamps::Canvas, track::Track};
use crate::{
    client::{board_area::Orientation, run::Phase},
    game::{
        Board, Cell, Crash, Edible, Outcome, Seat, Snakes, Terrain,
        twists::{
            crates::{Crate, Target},
            dark::Lamp,
            keys::Key,
        },
    },
};

const NIGHT: [u8; 4] = [6, 8, 20, 255];
/// The sheet is about this many pixels across, and has at least one for each cell.
const SHEET_PIXELS: u16 = 128;
/// In cells: how far food glows, and over what distance a light fades out.
const GLOW: f32 = 1.25;
const FADE: f32 = 1.1;
/// The cells ahead that are lit even beyond an edge or a portal.
const STEPS_LIT: usize = 3;
/// Before the first step the board shows through a little.
const DUSK: f32 = 0.9;

#[derive(Resource)]
pub(super) struct Sheet(Handle<Image>);

impl FromWorld for Sheet {
    fn from_world(world: &mut World) -> Self {
        Self(world.add_asset(Image::default()))
    }
}

pub(super) fn paint(
    mut canvas: Canvas,
    sheet: Res<Sheet>,
    mut images: ResMut<Assets<Image>>,
    phase: Res<State<Phase>>,
    snakes: Snakes,
    lamps: Query<(&Seat, &Lamp), Without<Crash>>,
    glowing: Query<&Cell, Or<(With<Edible>, With<Key>, With<Crate>, With<Target>)>>,
    mut shown: Local<Vec<(Vec2, f32)>>,
) {
    if lamps.is_empty() || canvas.progress.outcome != Outcome::Playing || *phase == Phase::Ended {
        return;
    }
    let (board, centre) = (&canvas.setup.board, |cell: Cell| {
        Orientation::AsDrawn.centre(cell)
    });
    let mut lights: Vec<(Vec2, f32)> = glowing.iter().map(|&cell| (centre(cell), GLOW)).collect();
    for (&seat, lamp) in &lamps {
        let snake = snakes.get(seat);
        let track = Track::new(snake, canvas.glide(), &canvas.setup, Orientation::AsDrawn);
        lights.extend(
            track
                .head_spots()
                .map(|spot| (spot.at, lamp.reach(canvas.glide()) + FADE / 2.0)),
        );
        let onwards = |&cell: &Cell| {
            (board.at(cell) != Terrain::Wall).then(|| board.step(cell, snake.heading()))
        };
        let ahead = std::iter::successors(Some(snake.head()), onwards)
            .take(STEPS_LIT + 1)
            .map(centre);
        lights.extend(
            ahead
                .filter(|at| at.distance(centre(snake.head())) > STEPS_LIT as f32)
                .map(|at| (at, 2.0 * GLOW)),
        );
    }
    if *shown != lights || canvas.setup.is_changed() {
        images
            .insert(&sheet.0, night(board, &lights))
            .expect("the sheet's handle is never dropped");
        *shown = lights;
    }
    let depth = if canvas.progress.ticks == 0 {
        DUSK
    } else {
        1.0
    };
    let stamp = scenery::sheet(sheet.0.clone(), board, *canvas.orientation, layer::NIGHT);
    canvas.add(stamp.tinted(Color::WHITE.with_alpha(depth)));
}

/// Each light is a place on the unturned board, and how far it shines.
fn night(board: &Board, lights: &[(Vec2, f32)]) -> Image {
    let scale = (SHEET_PIXELS / board.width.max(board.height)).max(1);
    let size = UVec2::new(board.width.into(), board.height.into()) * u32::from(scale);
    let mut pixels = vec![NIGHT; size.element_product() as usize];
    for &(at, reach) in lights {
        let (at, scale) = (at * Vec2::new(1.0, -1.0), f32::from(scale));
        let [first, last] =
            [at - reach, at + reach].map(|corner| (corner * scale).as_uvec2().min(size - 1));
        for (x, y) in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| (x, y))) {
            let distance = ((UVec2::new(x, y).as_vec2() + 0.5) / scale).distance(at);
            // Squared, because the eye sees a little light as a lot.
            let light = ((reach - distance) / FADE.min(reach / 2.0))
                .clamp(0.0, 1.0)
                .powi(2);
            let alpha = &mut pixels[(y * size.x + x) as usize][3];
            *alpha = (f32::from(*alpha) * (1.0 - light)) as u8;
        }
    }
    Image {
        sampler: ImageSampler::linear(),
        ..scenery::image(size, pixels.into_flattened())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_light_clears_its_own_cells_and_no_far_one() {
        let board = crate::level::built_in::named("arcade").board;
        let image = night(
            &board,
            &[(Orientation::AsDrawn.centre(Cell::new(1, 2)), 3.5)],
        );
        let scale = image.width() / u32::from(board.width);
        let shade = |[x, y]: [u32; 2]| {
            image
                .get_color_at(x * scale + scale / 2, y * scale + scale / 2)
                .unwrap()
                .alpha()
        };
        assert_eq!(
            [[1, 2], [3, 2], [1, 0], [5, 2], [1, 6], [18, 2]].map(shade),
            [0.0, 0.0, 0.0, 1.0, 1.0, 1.0]
        );
    }
}
