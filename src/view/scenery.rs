//! What stays put for a whole game: the floor, the portals and the surround.

use bevy::{
    asset::RenderAssetUsages,
    image::ImageSampler,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use super::{
    centre, layer, middle, size,
    stamps::{Canvas, Stamp},
};
use crate::{
    art::Art,
    game::{Board, Cell, Seat, Setup, Terrain},
    theme::Theme,
};

#[derive(Component)]
#[require(Name::new("Scenery"))]
pub(super) struct Scenery;

pub(super) fn lay_out(
    mut commands: Commands,
    art: Res<Art>,
    theme: Res<Theme>,
    setup: Res<Setup>,
    mut images: ResMut<Assets<Image>>,
    earlier: Query<Entity, With<Scenery>>,
) {
    if !setup.is_changed() && !theme.is_changed() {
        return;
    }
    for entity in &earlier {
        commands.entity(entity).despawn();
    }
    let board = &setup.board;
    let (size, middle) = (size(board), middle(board));
    let checker = images.add(cell_image(board, |cell| *theme.floor[usize::from(cell.x + cell.y) % 2]));
    let mut stamps = vec![Stamp::new(checker, middle, layer::FLOOR).stretched(size)];

    // Two frames around the board: one that hides a wrapping snake's overhang, and a thin line that shows the edge.
    for (thickness, color, z) in
        [(2.0, theme.palette.background, layer::SURROUND), (0.12, theme.palette.button, layer::SURROUND + 0.1)]
    {
        for side in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
            let extent = side.abs() * thickness + side.perp().abs() * (size + 2.0 * thickness);
            stamps.push(
                Stamp::new(default(), middle + side * (size + thickness) / 2.0, z).stretched(extent).tinted(*color),
            );
        }
    }
    for (number, pair) in (1..).zip(board.portals()) {
        for at in pair.map(centre) {
            stamps.push(Stamp::new(art.sprite("portal"), at, layer::PORTAL).tinted(portal_color(number)));
            stamps.extend(Stamp::digits(&art, &number.to_string(), at, 0.8, layer::PORTAL + 0.1));
        }
    }
    commands.spawn_batch(stamps.into_iter().map(|stamp| (Scenery, stamp.bundle())));
}

/// The boards on the way to a far tick are not the one that was asked for, so they are covered.
pub(super) fn draw_curtain(mut canvas: Canvas) {
    let (board, color) = (&canvas.setup.board, *canvas.theme.palette.card);
    let curtain = Stamp::new(default(), middle(board), layer::EFFECT).stretched(size(board)).tinted(color);
    **canvas.stamps = vec![curtain];
}

/// No greens, which the floor has.
fn portal_color(number: usize) -> Color {
    Color::hsl([300.0, 28.0, 190.0, 0.0, 240.0, 52.0, 330.0, 210.0, 270.0][number - 1], 0.85, 0.58)
}

/// A board at one pixel a cell.
pub fn thumbnail(board: &Board, theme: &Theme) -> Image {
    cell_image(board, |cell| match board.at(cell) {
        _ if board.starts[0].body.contains(&cell) => theme.snake(Seat::FIRST),
        Terrain::Floor => *theme.floor[0],
        Terrain::Wall => theme.wall.color.mix(&Color::BLACK, 0.3),
        Terrain::Portal { .. } => portal_color(1),
    })
}

fn cell_image(board: &Board, color: impl Fn(Cell) -> Color) -> Image {
    let size = Extent3d { width: board.width.into(), height: board.height.into(), depth_or_array_layers: 1 };
    let data = board.cells().flat_map(|cell| color(cell).to_srgba().to_u8_array()).collect();
    let image =
        Image::new(size, TextureDimension::D2, data, TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::default());
    Image { sampler: ImageSampler::nearest(), ..image }
}
