//! The ways to another part of the board: portals, and gaps in its edge through which snakes wrap.

use bevy::prelude::*;

use super::{BoardSource, ShownBoard};
use crate::{
    client::{
        art::{Art, SpriteName},
        theme::{Theme, ink_for},
        view::{layer, placed_sprite::PlacedSprite},
    },
    game::{Board, Cell, Heading, Setup, Terrain},
};

/// The hue of each pair of portals. None is green, which the floor is.
const PORTAL_HUES: [f32; 9] = [275.0, 32.0, 190.0, 355.0, 230.0, 52.0, 320.0, 210.0, 15.0];
const ARROW_LAYER: f32 = layer::FLOOR + 0.1;
/// A portal's number lies over its shade.
const NUMBER_LAYER: f32 = layer::PORTAL_SHADE + 0.1;

/// Marks the entities that show a game's portals and wrapping arrows.
#[derive(Component)]
#[require(Name::new("Passage"))]
pub struct Passage;

/// Spawns the portals and arrows again whenever the game, the board or the theme has changed.
pub fn spawn_passages(
    mut commands: Commands,
    art: Res<Art>,
    theme: Res<Theme>,
    shown: Res<ShownBoard>,
    setup: Res<Setup>,
    old_passages: Query<Entity, With<Passage>>,
) {
    if !setup.is_changed() && !shown.is_changed() && !theme.is_changed() {
        return;
    }
    for entity in &old_passages {
        commands.entity(entity).despawn();
    }
    // A draft's portals come and go, so they are drawn with the rest of its map.
    if shown.source == BoardSource::Draft {
        return;
    }

    let orientation = shown.orientation;
    let mut sprites = Vec::new();
    for heading in Heading::ALL {
        for gap in gaps_in_edge(&setup.board, heading) {
            let first = orientation.centre(gap[0]);
            let last = orientation.centre(gap[gap.len() - 1]);
            // One sprite for a whole gap, as each one costs time in every frame.
            let arrows =
                PlacedSprite::new(SpriteName::ExitArrow, first.midpoint(last), ARROW_LAYER)
                    .stacked(gap.len())
                    .facing(orientation.direction(heading))
                    .tinted(theme.floor_ink(0.2));
            sprites.push(arrows);
        }
    }
    for (index, pair) in setup.board.portals().enumerate() {
        for cell in pair {
            sprites.extend(portal_sprites(&theme, index + 1, orientation.centre(cell)));
        }
    }

    for sprite in sprites {
        commands.spawn((Passage, sprite.into_bundle(&art)));
    }
}

/// Lists the stretches of an edge from which a step off the board leads from floor to floor.
fn gaps_in_edge(board: &Board, outwards: Heading) -> Vec<Vec<Cell>> {
    let row = |y: u16| (0..board.width).map(|x| Cell::new(x, y)).collect();
    let column = |x: u16| (0..board.height).map(|y| Cell::new(x, y)).collect();
    let edge: Vec<Cell> = match outwards {
        Heading::Up => row(0),
        Heading::Down => row(board.height - 1),
        Heading::Left => column(0),
        Heading::Right => column(board.width - 1),
    };

    let is_floor = |cell: Cell| board.at(cell) == Terrain::Floor;
    let mut gaps = Vec::new();
    for gap in edge.split(|&cell| !is_floor(cell) || !is_floor(board.step(cell, outwards))) {
        if !gap.is_empty() {
            gaps.push(gap.to_vec());
        }
    }
    gaps
}

/// Places the sprites of one portal. Its number, from 1 to 9, shows which is its twin.
pub fn portal_sprites(theme: &Theme, number: usize, at: Vec2) -> Vec<PlacedSprite> {
    if theme.is_tiled() {
        tiled_portal(theme, number, at)
    } else {
        round_portal(theme, number, at)
    }
}

/// Places a hole in the theme's own ground, with a lip in the pair's colour.
fn round_portal(theme: &Theme, number: usize, at: Vec2) -> Vec<PlacedSprite> {
    let color = portal_color(number);

    let ground = PlacedSprite::themed(theme.portal, at, layer::PORTAL).sized(1.12);
    let lip = PlacedSprite::new(SpriteName::Disc, at, layer::PORTAL + 0.1)
        .sized(0.9)
        .tinted(color);
    let hole = PlacedSprite::new(SpriteName::Disc, at, layer::PORTAL + 0.2)
        .sized(0.76)
        .tinted(color.mix(&Color::BLACK, 0.8));
    let shade = PlacedSprite::new(SpriteName::Shade, at, layer::PORTAL_SHADE).sized(0.9);

    let mut sprites = vec![ground, lip, hole, shade];
    for digit in PlacedSprite::digits(&number.to_string(), at, 0.55, NUMBER_LAYER) {
        sprites.push(digit.tinted(color.lighter(0.1)));
    }
    sprites
}

/// Places the theme's tile for a portal, with the number on it.
fn tiled_portal(theme: &Theme, number: usize, at: Vec2) -> Vec<PlacedSprite> {
    // The digits have a dark outline, so their fill must be light.
    let is_floor_light = ink_for(*theme.floor[0]) == Color::BLACK;
    let fill = if is_floor_light {
        theme.floor[0]
    } else {
        theme.portal.color
    };

    let mut sprites = vec![PlacedSprite::themed(theme.portal, at, layer::PORTAL).sized(1.1)];
    for digit in PlacedSprite::digits(&number.to_string(), at, 0.7, NUMBER_LAYER) {
        sprites.push(digit.tinted(*fill));
    }
    sprites
}

/// Returns the colour of the pair of portals that has this number, from 1 to 9.
pub fn portal_color(number: usize) -> Color {
    Color::hsl(PORTAL_HUES[number - 1], 0.8, 0.66)
}
