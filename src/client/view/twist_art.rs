//! How the things of twists look, and the dotted lines that lead from them to their food.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use super::{canvas::Canvas, layer, placed_sprite::PlacedSprite, scene::GameScene};
use crate::{
    client::{art::SpriteName, theme::Theme},
    game::{Barrier, BelongsTo, Cell, Hazard, Heading, Thing, Twist, twists::drift::Drift},
};

/// For how many links the dotted lines are drawn. With fewer there is nothing to mix up, and more
/// would be a tangle.
const LINKS_SHOWN: RangeInclusive<usize> = 2..=6;
/// In cells.
const DOT_SPACING: f32 = 0.5;
const MOST_DOTS: f32 = 80.0;

/// The two sprites of something that a twist adds.
#[derive(Clone, Copy)]
pub struct TwistArt {
    colored: SpriteName,
    /// For the tiled themes, which draw in one colour.
    glyph: SpriteName,
}

impl TwistArt {
    /// The tear where a snake leaps to another cell, in the twist `warp`.
    pub const RIFT: Self = Self {
        colored: SpriteName::ThingRift,
        glyph: SpriteName::GlyphRift,
    };
    /// The ring around each of a pair of foods, in the twist `warp`.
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

    /// Places whichever of the two sprites suits the theme.
    pub fn place(self, theme: &Theme, at: Vec2, z: f32) -> PlacedSprite {
        if theme.is_tiled() {
            PlacedSprite::new(self.glyph, at, z).tinted(*theme.bonus.color)
        } else {
            PlacedSprite::new(self.colored, at, z)
        }
    }
}

/// Places a plate on each side of a food that is shielded.
pub fn shield_sprites(
    scene: &GameScene,
    art: TwistArt,
    shield: Barrier,
    at: Vec2,
) -> Vec<PlacedSprite> {
    let mut plates = Vec::new();
    for side in shield.closed_sides() {
        let plate = art.place(&scene.theme, at, layer::FOOD_GUARD);
        plates.push(plate.sized(1.3).facing(scene.direction(side)));
    }
    plates
}

/// Places a lock over its food.
pub fn lock_sprites(theme: &Theme, art: TwistArt, at: Vec2) -> Vec<PlacedSprite> {
    let mut sprites = vec![art.place(theme, at, layer::FOOD_GUARD - 0.1)];
    // One glyph over another would be a blot, so a patch of floor hides the food's.
    if theme.is_tiled() {
        sprites.push(PlacedSprite::rectangle(at, layer::FOOD_GUARD - 0.2).tinted(*theme.floor[0]));
    }
    sprites
}

/// Places the ring around a food that has a twin, unless it would be in the way.
pub fn twin_ring(scene: &GameScene, at: Vec2) -> Option<PlacedSprite> {
    // In one colour, a ring would blur which sides are shielded.
    if scene.theme.is_tiled() && scene.has_twist(Twist::Shields) {
        return None;
    }
    Some(
        TwistArt::TWIN
            .place(&scene.theme, at, layer::FOOD - 0.1)
            .sized(1.5),
    )
}

/// Places an arrow that shows which way a food is drifting.
pub fn drift_arrow(scene: &GameScene, &Drift(step): &Drift, at: Vec2) -> PlacedSprite {
    let across = scene.direction(Heading::Right) * step.x as f32;
    let down = scene.direction(Heading::Down) * step.y as f32;
    let onwards = across + down;

    PlacedSprite::new(SpriteName::Chevron, at + 0.54 * onwards, layer::FOOD - 0.1)
        .sized(0.42)
        .facing(onwards)
        .tinted(scene.theme.floor_ink(0.55))
}

/// Draws a dotted line from each key, target or twin to the food that it belongs to.
pub fn draw_links_to_food(
    mut canvas: ResMut<Canvas>,
    scene: GameScene,
    linked: Query<(&Cell, &BelongsTo), Without<Hazard>>,
    cells: Query<&Cell>,
) -> Result {
    if !LINKS_SHOWN.contains(&linked.count()) {
        return Ok(());
    }
    let color = scene.theme.floor_ink(0.25);

    for (&cell, &BelongsTo(food)) in &linked {
        let from = scene.centre(cell);
        let to = scene.centre(*cells.get(food)?);

        let gaps = (from.distance(to) / DOT_SPACING).round().min(MOST_DOTS);
        for dot in 1..gaps as u32 {
            let at = from.lerp(to, dot as f32 / gaps);
            let dot = PlacedSprite::new(SpriteName::Disc, at, layer::FLOOR + 0.2);
            canvas.add(dot.sized(0.13).tinted(color));
        }
    }
    Ok(())
}
