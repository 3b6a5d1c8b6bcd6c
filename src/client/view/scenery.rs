//! What stays put for a whole game: the floor, the portals and the surround.

use bevy::{
    asset::RenderAssetUsages,
    image::ImageSampler,
    math::U16Vec2,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use super::{
    layer,
    stamps::{Canvas, Stamp},
};
use crate::{
    client::{
        art::{Art, SpriteName},
        board_area::Orientation,
        run::Ghost,
        theme::{self, Theme},
    },
    game::{Board, Cell, Crash, Heading, Seat, Setup, Terrain},
    level::{FLOOR, FOOD, Sketch, WALL},
};

#[derive(Component, Default)]
#[require(Name::new("Scenery"))]
pub(super) struct Scenery;

#[derive(Component)]
#[require(Scenery)]
pub(super) struct Mist;

pub(super) fn lay_out(
    mut commands: Commands,
    art: Res<Art>,
    theme: Res<Theme>,
    setup: Res<Setup>,
    orientation: Res<Orientation>,
    mut images: ResMut<Assets<Image>>,
    earlier: Query<Entity, With<Scenery>>,
) {
    if !setup.is_changed() && !theme.is_changed() && !orientation.is_changed() {
        return;
    }
    for entity in &earlier {
        commands.entity(entity).despawn();
    }
    let board = &setup.board;
    let (size, middle) = (
        orientation.bounds(board).size(),
        orientation.bounds(board).center(),
    );
    let checker = images.add(cell_image(
        U16Vec2::new(board.width, board.height),
        |cell| floor_color(&theme, cell),
    ));
    let floor = |z: f32| sheet(checker.clone(), board, *orientation, z);
    commands.spawn((
        Mist,
        floor(layer::MIST)
            .tinted(Color::WHITE.with_alpha(0.45))
            .bundle(),
    ));
    let mut stamps = vec![floor(layer::FLOOR)];

    // Two frames around the board: one that hides a wrapping snake's overhang, and a thin line that shows the edge.
    for (thickness, color, z) in [
        (2.0, theme.palette.background, layer::SURROUND),
        (0.12, theme.palette.button, layer::SURROUND + 0.1),
    ] {
        for side in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
            let extent = side.abs() * thickness + side.perp().abs() * (size + 2.0 * thickness);
            stamps.push(
                Stamp::new(default(), middle + side * (size + thickness) / 2.0, z)
                    .stretched(extent)
                    .tinted(*color),
            );
        }
    }
    let faint = theme.floor[0].mix(&theme::ink_for(*theme.floor[0]), 0.2);
    for (cell, way) in doors(board) {
        let (at, outwards) = (orientation.centre(cell), orientation.direction(way));
        let arrow = Stamp::new(
            art.sprite(SpriteName::Chevron),
            at + 0.25 * outwards,
            layer::FLOOR + 0.1,
        );
        stamps.push(arrow.sized(0.4).facing(outwards).tinted(faint));
    }
    for (number, pair) in (1..).zip(board.portals()) {
        stamps.extend(
            pair.into_iter()
                .flat_map(|cell| portal(&art, &theme, number, orientation.centre(cell))),
        );
    }
    commands.spawn_batch(stamps.into_iter().map(|stamp| (Scenery, stamp.bundle())));
}

/// An image of the board as drawn, laid over the board as it lies.
pub(super) fn sheet(
    image: Handle<Image>,
    board: &Board,
    orientation: Orientation,
    z: f32,
) -> Stamp {
    let (unturned, across) = (
        Orientation::AsDrawn.bounds(board).size(),
        orientation.direction(Heading::Right),
    );
    Stamp::new(image, orientation.bounds(board).center(), z)
        .stretched(unturned)
        .facing(across)
}

/// The ways off the board's edge that lead back onto its floor.
fn doors(board: &Board) -> impl Iterator<Item = (Cell, Heading)> {
    let across = (0..board.width).flat_map(|x| {
        [
            (Cell::new(x, 0), Heading::Up),
            (Cell::new(x, board.height - 1), Heading::Down),
        ]
    });
    let down = (0..board.height).flat_map(|y| {
        [
            (Cell::new(0, y), Heading::Left),
            (Cell::new(board.width - 1, y), Heading::Right),
        ]
    });
    across.chain(down).filter(|&(cell, way)| {
        [cell, board.step(cell, way)]
            .iter()
            .all(|&at| board.at(at) == Terrain::Floor)
    })
}

/// A hole in the theme's own ground. Its number and the colour of its lip show which is its twin.
pub(super) fn portal(art: &Art, theme: &Theme, number: usize, at: Vec2) -> Vec<Stamp> {
    let label = |height: f32, color: Color| -> Vec<Stamp> {
        Stamp::digits(art, &number.to_string(), at, height, layer::DARKNESS + 0.1)
            .map(|d| d.tinted(color))
            .collect()
    };
    let ground = Stamp::tile(art, &theme.portal, at, layer::PORTAL);
    if theme.tiles.is_some() {
        // The digits have a dark outline, so their fill must be light.
        let fill = if theme::ink_for(*theme.floor[0]) == Color::BLACK {
            theme.floor[0]
        } else {
            theme.portal.color
        };
        return [vec![ground.sized(1.1)], label(0.7, *fill)].concat();
    }
    let disc = |size: f32, z: f32| {
        Stamp::new(art.sprite(SpriteName::Disc), at, layer::PORTAL + z).sized(size)
    };
    let hole = vec![
        ground.sized(1.12),
        disc(0.9, 0.1).tinted(portal_color(number)),
        disc(0.76, 0.2).tinted(portal_color(number).mix(&Color::BLACK, 0.8)),
        Stamp::new(art.sprite(SpriteName::Shade), at, layer::DARKNESS).sized(0.9),
    ];
    [hole, label(0.55, portal_color(number).lighter(0.1))].concat()
}

/// It costs a pass over the whole board, so it lies there only while there are phantoms.
pub(super) fn show_mist(
    mut mist: Single<&mut Visibility, With<Mist>>,
    setup: Res<Setup>,
    ghost: Option<Single<&Ghost>>,
    dead: Query<(), With<Crash>>,
) {
    let has_phantoms = ghost.is_some() || (setup.snakes > 1 && !dead.is_empty());
    mist.set_if_neq(if has_phantoms {
        Visibility::Inherited
    } else {
        Visibility::Hidden
    });
}

/// The boards on the way to a far tick are not the one that was asked for, so they are dimmed.
pub(super) fn draw_curtain(mut canvas: Canvas) {
    let bounds = canvas.orientation.bounds(&canvas.setup.board);
    let color = canvas.theme.palette.card.with_alpha(0.45);
    let curtain = Stamp::new(default(), bounds.center(), layer::EFFECT)
        .stretched(bounds.size())
        .tinted(color);
    canvas.stamps.push(curtain);
}

/// No greens, which the floor has.
fn portal_color(number: usize) -> Color {
    Color::hsl(
        [275.0, 32.0, 190.0, 355.0, 230.0, 52.0, 320.0, 210.0, 15.0][number - 1],
        0.8,
        0.66,
    )
}

pub(super) fn floor_color(theme: &Theme, cell: Cell) -> Color {
    *theme.floor[usize::from(cell.x + cell.y) % 2]
}

/// For a cell that is a single pixel. Floor has none.
pub(super) fn symbol_color(theme: &Theme, symbol: char) -> Option<Color> {
    match symbol {
        FLOOR => None,
        WALL => Some(theme.floor[0].mix(&theme::ink_for(*theme.floor[0]), 0.55)),
        FOOD => Some(Color::srgb_u8(238, 64, 47)),
        _ => Some(
            symbol
                .to_digit(10)
                .map_or(theme.snake(Seat::FIRST), |number| {
                    portal_color(number as usize)
                }),
        ),
    }
}

/// A map at one pixel a cell.
pub fn thumbnail(sketch: &Sketch, theme: &Theme) -> Image {
    let size = U16Vec2::new(sketch.width as u16, sketch.height() as u16);
    cell_image(size, |cell| {
        symbol_color(theme, sketch.at(cell)).unwrap_or(*theme.floor[0])
    })
}

pub(super) fn cell_image(size: U16Vec2, color: impl Fn(Cell) -> Color) -> Image {
    let cells = (0..size.y).flat_map(|y| (0..size.x).map(move |x| Cell::new(x, y)));
    let data = cells
        .flat_map(|cell| color(cell).to_srgba().to_u8_array())
        .collect();
    Image {
        sampler: ImageSampler::nearest(),
        ..image(size.as_uvec2(), data)
    }
}

pub(super) fn image(size: UVec2, rgba: Vec<u8>) -> Image {
    let size = Extent3d {
        width: size.x,
        height: size.y,
        depth_or_array_layers: 1,
    };
    Image::new(
        size,
        TextureDimension::D2,
        rgba,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    )
}
