//! The sprites of the segments that rest in the middle of a body.
//!
//! Each segment entity shows its own cell. A tick updates only a bounded number of them, so it
//! costs the same at any length.

use bevy::prelude::*;

use super::{ShownSnakes, SnakeFigure, path::PathPoint};
use crate::{
    client::{
        art::{Art, SpriteName},
        theme::SnakeTiles,
        view::{
            placed_sprite::{Detail, PlacedSprite, SpriteSlot},
            scene::GameScene,
            twist_art::TwistArt,
        },
    },
    game::{Body, Crash, Heading, Restored, Seat, Segment, twists::holes::is_hole},
};

/// At each end of a body, how many segments may have started or stopped resting in a tick.
const END_SEGMENTS: usize = 4;
/// How many other segments are recoloured in a tick. They take turns, as the colours move along a
/// long body too slowly for the delay to show.
const RECOLOURED_PER_TICK: usize = 200;
/// Further back than this there are no shadows or markings, which would triple the sprites of a
/// huge snake.
const DETAILED_SEGMENTS: usize = 800;
/// In cells.
const REMAINS_SIZE: f32 = 0.24;

/// Gives each new segment a sprite, which [`sync_sprites`] then fills in.
pub fn add_sprite(add: On<Add, Segment>, mut commands: Commands) {
    commands.entity(add.entity).insert(Sprite::default());
}

/// Updates the sprites of the segments that may look different since the last tick.
pub fn sync_sprites(
    mut commands: Commands,
    scene: GameScene,
    art: Res<Art>,
    snakes: ShownSnakes,
    bodies: Query<(&Seat, &Body, Option<Ref<Crash>>)>,
    segments: Query<Ref<Segment>>,
    children: Query<&Children>,
    mut restores: MessageReader<Restored>,
    mut slots: Query<SpriteSlot>,
    mut recolour_turn: Local<usize>,
) -> Result {
    let was_restored = restores.read().count() > 0;
    let is_all_outdated = was_restored || scene.is_restyled();
    if !is_all_outdated && !scene.progress.is_changed() {
        return Ok(());
    }
    *recolour_turn = recolour_turn.wrapping_add(RECOLOURED_PER_TICK);

    for (&seat, body, crash) in &bodies {
        let figure = SnakeFigure::new(&scene, snakes.on_board.get(seat));
        let is_delayed = snakes.delayed_game(seat).is_some();

        // A snake that dies may turn into a phantom.
        let has_just_crashed = crash.is_some_and(|crash| crash.is_added());
        let changed_at_front = if is_all_outdated || has_just_crashed {
            body.len()
        } else {
            // Each step puts a changed segment at the front.
            let head_first = segments.iter_many(body.iter());
            head_first
                .take_while(|segment| segment.is_changed())
                .count()
        };

        for index in indices_to_update(body.len(), changed_at_front, *recolour_turn) {
            let segment = body[index];
            if !is_delayed && figure.style.resting_segments().contains(&index) {
                let sprites = resting_sprites(&figure, index);
                show_sprites(&mut commands, &art, &children, &mut slots, segment, sprites)?;
            } else {
                // This part of the body is drawn on the canvas.
                slots.get_mut(segment)?.hide();
            }
        }
    }
    Ok(())
}

/// Chooses the segments to update: both ends, and those between whose turn it is to be recoloured.
fn indices_to_update(length: usize, changed_at_front: usize, recolour_turn: usize) -> Vec<usize> {
    let middle_start = (changed_at_front + END_SEGMENTS).min(length);
    let middle_end = length.saturating_sub(END_SEGMENTS).max(middle_start);
    let middle_length = middle_end - middle_start;

    let mut indices: Vec<usize> = (0..middle_start).collect();
    for step in 0..RECOLOURED_PER_TICK.min(middle_length) {
        let place_in_middle = (recolour_turn % middle_length + step) % middle_length;
        indices.push(middle_start + place_in_middle);
    }
    indices.extend(middle_end..length);
    indices
}

/// Shows the first sprite on a segment's entity, and the others on its children.
///
/// The children that it already has are used again, as this happens hundreds of times in a tick.
fn show_sprites(
    commands: &mut Commands,
    art: &Art,
    children: &Query<&Children>,
    slots: &mut Query<SpriteSlot>,
    segment: Entity,
    mut sprites: Vec<PlacedSprite>,
) -> Result {
    let main = sprites.remove(0);
    let mut details = sprites.into_iter().map(|detail| detail.relative_to(&main));

    if let Ok(old_children) = children.get(segment) {
        for &child in old_children {
            match details.next() {
                Some(detail) => slots.get_mut(child)?.show(detail, art),
                None => commands.entity(child).despawn(),
            }
        }
    }
    for detail in details {
        commands.spawn((Detail, detail.into_bundle(art), ChildOf(segment)));
    }

    slots.get_mut(segment)?.show(main, art);
    Ok(())
}

/// Places the sprites of a resting segment: first its piece of body, and then what goes with that.
pub fn resting_sprites(figure: &SnakeFigure, index: usize) -> Vec<PlacedSprite> {
    if figure.style.is_remains {
        return vec![remains_sprite(figure, index)];
    }
    let mut sprites = match &figure.theme.tiles {
        Some(tiles) => tiled_sprites(figure, tiles, index),
        None => tube_sprites(figure, index),
    };
    sprites.extend(twist_sprites(figure, index));
    sprites
}

/// Places the dot that is left of a dead snake's segment. Nobody could take it for a body.
fn remains_sprite(figure: &SnakeFigure, index: usize) -> PlacedSprite {
    let (cell, _) = figure.snake.segment(index);
    PlacedSprite::new(
        SpriteName::Disc,
        figure.orientation.centre(cell),
        figure.style.z,
    )
    .sized(REMAINS_SIZE)
    .tinted(figure.style.color(0.0))
}

/// Places a segment of a snake that glides: a straight or bent piece of tube.
fn tube_sprites(figure: &SnakeFigure, index: usize) -> Vec<PlacedSprite> {
    let SnakeFigure {
        snake,
        path,
        style,
        orientation,
        ..
    } = figure;
    let (cell, segment) = snake.segment(index);
    let at = orientation.centre(cell);
    let color = style.color(index as f32);

    let is_straight = segment.left == segment.entered;
    let shape = if is_straight {
        SpriteName::Straight
    } else {
        SpriteName::Corner
    };
    // The corner's image turns clockwise.
    let piece = PlacedSprite::new(shape, at, style.z)
        .tinted(color)
        .facing(orientation.direction(segment.entered))
        .flipped(segment.left != segment.entered.clockwise());
    let mut sprites = vec![piece.clone()];

    if index < DETAILED_SEGMENTS {
        if let Some(shadow_color) = style.shadow {
            sprites.push(piece.shadow(shadow_color));
        }
        if !style.has_moving_markings() {
            for point in path.points_at(index as f32) {
                sprites.push(style.marking(point, 1.0));
            }
        }
    }

    // Where the body goes into a portal or comes out of one, it narrows on the portal's cell.
    for side in [segment.left, segment.entered.opposite()] {
        if path.is_portal_beside(cell, side) {
            let outwards = orientation.direction(side);
            let funnel = PlacedSprite::new(SpriteName::Funnel, at + outwards, style.z);
            sprites.push(funnel.tinted(color).facing(outwards));
        }
    }
    sprites
}

/// Places a segment of a snake that moves cell by cell: a tile, and a link to the tile ahead.
fn tiled_sprites(figure: &SnakeFigure, tiles: &SnakeTiles, index: usize) -> Vec<PlacedSprite> {
    let SnakeFigure {
        snake,
        style,
        orientation,
        ..
    } = figure;
    let (cell, segment) = snake.segment(index);
    let at = orientation.centre(cell);
    let color = style.color(index as f32);

    let is_tail = index + 1 == snake.length();
    let size = if is_tail { 0.5 } else { 0.72 };
    // A marking would not show on every theme's own tile.
    let tile = if style.has_company {
        SpriteName::Chip
    } else {
        tiles.body
    };
    let mut sprites = vec![
        PlacedSprite::new(tile, at, style.z)
            .tinted(color)
            .sized(size),
    ];

    if index < DETAILED_SEGMENTS {
        let onwards = orientation.direction(segment.left);
        if style.has_company {
            let point = PathPoint {
                at,
                forward: onwards,
                scale: 1.0,
            };
            sprites.push(style.marking(point, 1.25 * size));
        }

        let just_past_tile = at + onwards * (size / 2.0 + 0.14);
        sprites.push(
            PlacedSprite::new(tiles.link, just_past_tile, style.z)
                .tinted(color)
                .facing(onwards)
                .stretched(Vec2::new(0.44, 0.56)),
        );
    }
    sprites
}

/// Places what twists add to any segment: a hole in it, or a rift where the snake leaps elsewhere.
pub fn twist_sprites(figure: &SnakeFigure, index: usize) -> Vec<PlacedSprite> {
    let mut sprites = Vec::new();
    if figure.twists.is_empty() {
        return sprites;
    }
    let (cell, segment) = figure.snake.segment(index);
    let at = figure.orientation.centre(cell);
    let is_head = index == 0;

    if !is_head && is_hole(figure.twists, cell) && figure.style.is_solid() {
        sprites.extend(hole_sprites(figure, index, at));
    }
    if !is_head && figure.path.has_warped_to(index - 1) {
        sprites.push(rift_sprite(figure, at, segment.left));
    }
    if figure.path.has_warped_to(index) {
        sprites.push(rift_sprite(figure, at, segment.entered.opposite()));
    }
    sprites
}

/// Places a ring of body with the floor showing through it.
fn hole_sprites(figure: &SnakeFigure, index: usize, cell_centre: Vec2) -> [PlacedSprite; 2] {
    let SnakeFigure {
        path, style, theme, ..
    } = figure;
    let distance = index as f32;

    let mut at = cell_centre;
    let mut scale = 1.0;
    if !theme.is_tiled() {
        // In a bend, the body does not pass through the middle of its cell.
        if let Some(point) = path.points_at(distance).first() {
            at = point.at;
        }
        // The hole opens as the head moves on, and closes as the tip comes near.
        let from_head = distance - path.head_distance;
        let from_tip = path.tip_distance - distance - 0.3;
        scale = from_head.min(from_tip).clamp(0.0, 1.0);
    }

    let ring = PlacedSprite::new(SpriteName::Disc, at, style.z + 0.04);
    let hole = PlacedSprite::new(SpriteName::Disc, at, style.z + 0.045);
    [
        ring.sized(0.94 * scale).tinted(style.color(distance)),
        hole.sized(0.68 * scale).tinted(*theme.floor[1]),
    ]
}

/// Places a rift on one side of a cell.
fn rift_sprite(figure: &SnakeFigure, cell_centre: Vec2, side: Heading) -> PlacedSprite {
    let outwards = figure.orientation.direction(side);
    TwistArt::RIFT
        .place(
            figure.theme,
            cell_centre + outwards / 2.0,
            figure.style.z + 0.06,
        )
        .facing(outwards)
}
