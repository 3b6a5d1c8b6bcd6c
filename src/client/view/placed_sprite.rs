//! A sprite and its place, as a plain value that is not yet on any entity.

use std::f32::consts::PI;

use bevy::{ecs::query::QueryData, prelude::*};

use super::layer;
use crate::client::{
    art::{Art, SPRITE_PIXELS, SpriteName},
    theme::TintedSprite,
};

/// The width of one character in `digits.png`, in pixels. It holds `0123456789+`.
const DIGIT_PIXELS: f32 = 88.0;
const PLUS_SIGN_INDEX: u32 = 10;
/// From the middle of one digit to that of the next, as a share of their height.
const DIGIT_SPACING: f32 = 0.47;
/// From a thing to its shadow, in cells.
const SHADOW_OFFSET: Vec2 = Vec2::new(0.0, -0.09);

/// Says which picture to show, where, and how. Its methods can be chained:
/// `PlacedSprite::new(SpriteName::Disc, at, layer::FOOD).sized(0.5).tinted(color)`.
#[derive(Clone)]
pub struct PlacedSprite {
    /// If there is a name, its image replaces that of `sprite` when this is shown.
    name: Option<SpriteName>,
    sprite: Sprite,
    transform: Transform,
}

impl PlacedSprite {
    /// Places one of our sprites. It starts out one cell in size, and facing right.
    pub fn new(name: SpriteName, at: Vec2, z: f32) -> Self {
        Self {
            name: Some(name),
            ..Self::rectangle(at, z)
        }
    }

    /// Places a sprite that a theme has chosen, in the theme's colour for it.
    pub fn themed(look: TintedSprite, at: Vec2, z: f32) -> Self {
        Self::new(look.sprite, at, z).tinted(*look.color)
    }

    /// Places a plain white rectangle.
    pub fn rectangle(at: Vec2, z: f32) -> Self {
        Self::from_image(Handle::default(), at, z)
    }

    /// Places an image that was made while the program runs.
    pub fn from_image(image: Handle<Image>, at: Vec2, z: f32) -> Self {
        Self {
            name: None,
            sprite: Sprite {
                image,
                custom_size: Some(Vec2::ONE),
                ..default()
            },
            transform: Transform::from_translation(at.extend(z)),
        }
    }

    /// Places a sprite for each character of `text`, which holds only digits and plus signs.
    pub fn digits(text: &str, middle: Vec2, height: f32, z: f32) -> Vec<Self> {
        let size = Vec2::new(DIGIT_PIXELS / SPRITE_PIXELS, 1.0) * height;
        let middle_place = (text.len() - 1) as f32 / 2.0;

        let mut digits = Vec::new();
        for (place, character) in text.chars().enumerate() {
            let offset = (place as f32 - middle_place) * DIGIT_SPACING * height;
            // Their outlines overlap, so each lies just over the one before.
            let z = z + 0.001 * place as f32;
            let mut digit = Self::new(SpriteName::Digits, middle + Vec2::X * offset, z);

            let left = character.to_digit(10).unwrap_or(PLUS_SIGN_INDEX) as f32 * DIGIT_PIXELS;
            digit.sprite.rect = Some(Rect::new(left, 0.0, left + DIGIT_PIXELS, SPRITE_PIXELS));
            digits.push(digit.stretched(size));
        }
        digits
    }

    /// Multiplies its colours by `color`.
    pub fn tinted(mut self, color: Color) -> Self {
        self.sprite.color = color;
        self
    }

    /// Makes it a square with this side, in cells.
    pub fn sized(self, side: f32) -> Self {
        self.stretched(Vec2::splat(side))
    }

    /// Gives it a width and a height, in cells.
    pub fn stretched(mut self, size: Vec2) -> Self {
        self.sprite.custom_size = Some(size);
        self
    }

    /// Repeats it from top to bottom, one cell for each copy. Its image's sampler must repeat.
    pub fn stacked(mut self, copies: usize) -> Self {
        let size = Vec2::new(1.0, copies as f32);
        self.sprite.rect = Some(Rect::from_corners(Vec2::ZERO, size * SPRITE_PIXELS));
        self.stretched(size)
    }

    /// Turns it so that its right side points in `direction`.
    pub fn facing(mut self, direction: Vec2) -> Self {
        self.transform.rotation = Quat::from_rotation_z(direction.to_angle());
        self
    }

    /// Swaps its top and its bottom, if `is_flipped`.
    pub fn flipped(mut self, is_flipped: bool) -> Self {
        self.sprite.flip_y = is_flipped;
        self
    }

    /// Moves it half a turn about a point.
    pub fn turned_about(mut self, pivot: Vec2) -> Self {
        let half_turn = Quat::from_rotation_z(PI);
        self.transform.rotate_around(pivot.extend(0.0), half_turn);
        self
    }

    /// Returns its shadow: the same shape in this colour, a little lower, and on the floor.
    pub fn shadow(&self, color: Color) -> Self {
        let at = self.transform.translation.truncate() + SHADOW_OFFSET;
        let mut shadow = self.clone().tinted(color);
        shadow.transform.translation = at.extend(layer::SHADOW);
        shadow
    }

    /// Changes its transform so that it keeps its place as a child of `parent`.
    pub fn relative_to(mut self, parent: &Self) -> Self {
        let parent = GlobalTransform::from(parent.transform);
        self.transform = GlobalTransform::from(self.transform).reparented_to(&parent);
        self
    }

    /// Returns the components that show it.
    pub fn into_bundle(mut self, art: &Art) -> (Sprite, Transform) {
        if let Some(name) = self.name {
            let (image, part) = art.on_board(name);
            self.sprite.image = image;
            self.sprite.rect = part.or(self.sprite.rect);
        }
        (self.sprite, self.transform)
    }
}

/// Marks a child entity that shows a further part of its parent's picture, such as its shadow.
#[derive(Component)]
#[require(Name::new("Detail"))]
pub struct Detail;

/// The components with which an existing entity shows a [`PlacedSprite`].
#[derive(QueryData)]
#[query_data(mutable)]
pub struct SpriteSlot {
    sprite: &'static mut Sprite,
    transform: &'static mut Transform,
    visibility: &'static mut Visibility,
}

impl SpriteSlotItem<'_, '_> {
    /// Replaces what the entity shows.
    pub fn show(&mut self, placed: PlacedSprite, art: &Art) {
        let (sprite, transform) = placed.into_bundle(art);
        *self.sprite = sprite;
        *self.transform = transform;
        self.visibility.set_if_neq(Visibility::Inherited);
    }

    /// Hides the entity, and its children with it.
    pub fn hide(&mut self) {
        self.visibility.set_if_neq(Visibility::Hidden);
    }
}
