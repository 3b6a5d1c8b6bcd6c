//! How the things of twists look. Each kind has a picture, and a glyph for the themes that draw in one ink.

use bevy::{ecs::query::QueryData, prelude::*};

use super::{
    layer,
    stamps::{Canvas, Stamp},
};
use crate::{
    client::{art::SpriteName, theme::ink_for},
    game::{
        Barrier, BelongsTo, Cell, Hazard, Heading, Thing, Twist,
        twists::{crates::Target, drift::Drift, keys::Lock, warp::Twin},
    },
};

/// With fewer there is nothing to mix up, and more would be a tangle.
const LINKS_SHOWN: std::ops::RangeInclusive<usize> = 2..=6;
const DOT_SPACING: f32 = 0.5;

#[derive(QueryData)]
pub(super) struct TileMarkers {
    barrier: Option<&'static Barrier>,
    drift: Option<&'static Drift>,
    is_twin: Has<Twin>,
    is_target: Has<Target>,
    is_lock: Has<Lock>,
}

/// The two sprites of something that a twist adds.
#[derive(Clone, Copy)]
pub(super) struct TwistArt {
    colored: SpriteName,
    glyph: SpriteName,
}

impl TwistArt {
    pub const RIFT: Self = Self {
        colored: SpriteName::ThingRift,
        glyph: SpriteName::GlyphRift,
    };
    const TWIN: Self = Self {
        colored: SpriteName::ThingTwin,
        glyph: SpriteName::GlyphTwin,
    };

    pub fn of(thing: Thing) -> Self {
        Self {
            colored: SpriteName::Thing(thing),
            glyph: SpriteName::Glyph(thing),
        }
    }
}

pub(super) fn picture(canvas: &Canvas, art: TwistArt, at: Vec2, z: f32) -> Stamp {
    match canvas.theme.tiles {
        Some(_) => canvas
            .stamp(art.glyph, at, z)
            .tinted(*canvas.theme.bonus.color),
        None => canvas.stamp(art.colored, at, z),
    }
}

/// The first is the entity's own sprite.
pub(super) fn stamps(
    canvas: &Canvas,
    thing: Thing,
    markers: &TileMarkersItem,
    at: Vec2,
) -> Vec<Stamp> {
    let kind = TwistArt::of(thing);
    match markers
        .barrier
        .filter(|&&barrier| barrier != Barrier::WHOLE)
    {
        Some(shield) => {
            let plate = |side| {
                picture(canvas, kind, at, layer::GUARD)
                    .sized(1.3)
                    .facing(canvas.orientation.direction(side))
            };
            shield.closed_sides().map(plate).collect()
        }
        None if markers.is_target => vec![picture(canvas, kind, at, layer::PORTAL)],
        // A glyph over the food's own would be a blot.
        None if markers.is_lock => {
            let blank =
                Stamp::new(default(), at, layer::GUARD - 0.2).tinted(*canvas.theme.floor[0]);
            let lock = picture(canvas, kind, at, layer::GUARD - 0.1);
            [lock]
                .into_iter()
                .chain(canvas.theme.tiles.is_some().then_some(blank))
                .collect()
        }
        None => with_shadow(canvas, picture(canvas, kind, at, layer::FOOD), at),
    }
}

pub(super) fn food_stamps(canvas: &Canvas, markers: &TileMarkersItem, at: Vec2) -> Vec<Stamp> {
    let mut stamps = with_shadow(
        canvas,
        Stamp::tile(&canvas.art, &canvas.theme.food, at, layer::FOOD),
        at,
    );
    // In one ink, a ring would blur which sides are shielded.
    let is_ring_clear =
        canvas.theme.tiles.is_none() || !canvas.setup.rules.twists.has(Twist::Shields);
    stamps.extend(
        (markers.is_twin && is_ring_clear)
            .then(|| picture(canvas, TwistArt::TWIN, at, layer::FOOD - 0.1).sized(1.5)),
    );
    stamps.extend(markers.drift.map(|&Drift(way)| {
        let [right, down] =
            [Heading::Right, Heading::Down].map(|way| canvas.orientation.direction(way));
        let onwards = right * way.x as f32 + down * way.y as f32;
        let arrow = canvas.stamp(SpriteName::Chevron, at + 0.54 * onwards, layer::FOOD - 0.1);
        arrow
            .sized(0.42)
            .facing(onwards)
            .tinted(faint_ink(canvas, 0.55))
    }));
    stamps
}

pub(super) fn with_shadow(canvas: &Canvas, stamp: Stamp, at: Vec2) -> Vec<Stamp> {
    let patch = canvas
        .stamp(SpriteName::Disc, at - Vec2::Y * 0.22, 0.0)
        .stretched(Vec2::new(0.8, 0.45));
    [stamp]
        .into_iter()
        .chain(canvas.theme.shadow.map(|color| patch.shadow(*color)))
        .collect()
}

fn faint_ink(canvas: &Canvas, strength: f32) -> Color {
    canvas.theme.floor[0].mix(&ink_for(*canvas.theme.floor[0]), strength)
}

/// Dots from each key, target or twin to its food.
pub(super) fn paint_links(
    mut canvas: Canvas,
    ends: Query<(&Cell, &BelongsTo), Without<Hazard>>,
    cells: Query<&Cell>,
) -> Result {
    for (&end, food) in ends.iter().filter(|_| LINKS_SHOWN.contains(&ends.count())) {
        let [from, to] = [end, *cells.get(food.0)?].map(|cell| canvas.orientation.centre(cell));
        let dots = (from.distance(to) / DOT_SPACING).round().min(80.0);
        for dot in 1..dots as u32 {
            let stamp = canvas.stamp(
                SpriteName::Disc,
                from.lerp(to, dot as f32 / dots),
                layer::FLOOR + 0.2,
            );
            canvas.add(stamp.sized(0.13).tinted(faint_ink(&canvas, 0.25)));
        }
    }
    Ok(())
}

/// The colour and the size, in cells, of the ring that marks a twist's doing.
pub(super) fn burst(twist: Twist) -> (Color, f32) {
    match twist {
        Twist::Stones => (Color::srgb_u8(150, 150, 160), 2.6),
        Twist::Swap => (Color::srgb_u8(255, 255, 255), 3.6),
        Twist::Warp => (Color::srgb_u8(170, 90, 255), 3.0),
        Twist::Keys => (Color::srgb_u8(255, 200, 50), 2.4),
        Twist::Shields => (Color::srgb_u8(120, 170, 230), 2.4),
        Twist::Poison => (Color::srgb_u8(150, 50, 190), 1.8),
        Twist::Crates => (Color::srgb_u8(220, 170, 110), 1.7),
        Twist::Dark => (Color::srgb_u8(255, 230, 150), 5.0),
        Twist::Drift | Twist::Holes | Twist::Mirror | Twist::Trail => (Color::WHITE, 1.5),
    }
}
