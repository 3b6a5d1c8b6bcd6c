//! Sprites that last for one frame.
//!
//! Heads, tails and effects change their number and shape all the time. It is simpler to describe
//! them afresh in each frame than to keep an entity for each part.

use bevy::prelude::*;

use super::{
    ViewSystems,
    placed_sprite::{PlacedSprite, SpriteSlot},
};
use crate::client::art::Art;

pub fn plugin(app: &mut App) {
    app.init_resource::<Canvas>();
    app.add_systems(Update, show_canvas.in_set(ViewSystems::ShowCanvas));
}

/// The sprites that have been drawn so far in this frame.
#[derive(Resource, Default)]
pub struct Canvas {
    sprites: Vec<PlacedSprite>,
}

impl Canvas {
    /// Shows a sprite in this frame.
    pub fn add(&mut self, sprite: PlacedSprite) {
        self.sprites.push(sprite);
    }

    /// Shows several sprites in this frame.
    pub fn add_all(&mut self, sprites: Vec<PlacedSprite>) {
        self.sprites.extend(sprites);
    }

    /// Returns what has been drawn.
    pub fn into_sprites(self) -> Vec<PlacedSprite> {
        self.sprites
    }
}

/// Marks an entity of the pool that shows the [`Canvas`].
#[derive(Component)]
#[require(Name::new("Pooled sprite"))]
struct Pooled;

/// Moves the canvas's sprites onto the pool's entities, which leaves it empty for the next frame.
///
/// Entities that are left over are hidden, and if there are too few, more are spawned.
fn show_canvas(
    mut commands: Commands,
    art: Res<Art>,
    mut canvas: ResMut<Canvas>,
    mut pool: Query<SpriteSlot, With<Pooled>>,
) {
    let mut sprites = canvas.sprites.drain(..);
    for mut slot in &mut pool {
        match sprites.next() {
            Some(sprite) => slot.show(sprite, &art),
            None => slot.hide(),
        }
    }
    for sprite in sprites {
        commands.spawn((Pooled, sprite.into_bundle(&art)));
    }
}
