//! The few sprites that move every frame are described afresh each time, and shown by a pool of entities.

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};

use super::{layer, track::Track};
use crate::{
    client::{
        art::{Art, SPRITE_PIXELS, SpriteName},
        board_area::Orientation,
        platform::Host,
        run::Glide,
        settings::Settings,
        theme::{Theme, TintedSprite},
    },
    game::{Cell, Edible, Pace, Progress, Setup, SnakeView},
};

/// The width of one character in `digits.png`, in pixels.
const DIGIT_PIXELS: f32 = 88.0;
const SHADOW_OFFSET: Vec2 = Vec2::new(0.0, -0.09);

/// A sprite and its place, as a value.
#[derive(Clone)]
pub(super) struct Stamp {
    sprite: Sprite,
    transform: Transform,
}

impl Stamp {
    /// One cell in size, facing right.
    pub fn new(image: Handle<Image>, at: Vec2, z: f32) -> Self {
        Self {
            sprite: Sprite {
                image,
                custom_size: Some(Vec2::ONE),
                ..default()
            },
            transform: Transform::from_translation(at.extend(z)),
        }
    }

    pub fn tile(art: &Art, tile: &TintedSprite, at: Vec2, z: f32) -> Self {
        Self::new(art.sprite(tile.sprite), at, z).tinted(*tile.color)
    }

    /// `text` holds digits and plus signs.
    pub fn digits(
        art: &Art,
        text: &str,
        middle: Vec2,
        height: f32,
        z: f32,
    ) -> impl Iterator<Item = Self> {
        text.chars().enumerate().map(move |(place, character)| {
            let left = character.to_digit(10).unwrap_or(10) as f32 * DIGIT_PIXELS;
            let across = (place as f32 - (text.len() - 1) as f32 / 2.0) * 0.47 * height;
            let mut stamp = Self::new(
                art.sprite(SpriteName::Digits),
                middle + Vec2::X * across,
                z + 0.001 * place as f32,
            );
            stamp.sprite.rect = Some(Rect::new(left, 0.0, left + DIGIT_PIXELS, SPRITE_PIXELS));
            stamp.stretched(Vec2::new(DIGIT_PIXELS / SPRITE_PIXELS, 1.0) * height)
        })
    }

    pub fn tinted(mut self, color: Color) -> Self {
        self.sprite.color = color;
        self
    }

    pub fn sized(self, side: f32) -> Self {
        self.stretched(Vec2::splat(side))
    }

    pub fn stretched(mut self, size: Vec2) -> Self {
        self.sprite.custom_size = Some(size);
        self
    }

    pub fn facing(mut self, direction: Vec2) -> Self {
        self.transform.rotation = Quat::from_rotation_z(direction.to_angle());
        self
    }

    pub fn mirrored(mut self, is_mirrored: bool) -> Self {
        self.sprite.flip_y = is_mirrored;
        self
    }

    /// Half a turn about `middle`.
    pub fn turn_about(&mut self, middle: Vec2) {
        self.transform.rotate_around(
            middle.extend(0.0),
            Quat::from_rotation_z(std::f32::consts::PI),
        );
    }

    pub fn shadow(&self, color: Color) -> Self {
        let mut shadow = self.clone().tinted(color);
        shadow.transform.translation =
            (self.transform.translation.truncate() + SHADOW_OFFSET).extend(layer::SHADOW);
        shadow
    }

    pub fn bundle(self) -> (Sprite, Transform) {
        (self.sprite, self.transform)
    }

    /// The same picture, for a child of `parent`.
    pub fn under(self, parent: &Self) -> Self {
        Self {
            transform: GlobalTransform::from(self.transform)
                .reparented_to(&parent.transform.into()),
            ..self
        }
    }
}

/// The parts of an entity that show a [`Stamp`].
#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Shown {
    sprite: &'static mut Sprite,
    transform: &'static mut Transform,
    visibility: &'static mut Visibility,
}

impl ShownItem<'_, '_> {
    pub fn show(&mut self, stamp: Option<Stamp>) {
        self.visibility.set_if_neq(if stamp.is_some() {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
        if let Some(stamp) = stamp {
            (*self.sprite, *self.transform) = stamp.bundle();
        }
    }
}

/// This frame's stamps so far.
#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct Stamps(Vec<Stamp>);

/// What the painting systems share.
#[derive(SystemParam)]
pub(super) struct Canvas<'w, 's> {
    pub art: Res<'w, Art>,
    pub theme: Res<'w, Theme>,
    pub setup: Res<'w, Setup>,
    pub orientation: Res<'w, Orientation>,
    pub progress: Res<'w, Progress>,
    pub pace: Res<'w, Pace>,
    pub stamps: ResMut<'w, Stamps>,
    glide: Res<'w, Glide>,
    settings: Res<'w, Settings>,
    host: Res<'w, Host>,
    foods: Query<'w, 's, &'static Cell, With<Edible>>,
}

impl Canvas<'_, '_> {
    /// Always 1 in a theme that moves cell by cell.
    pub fn glide(&self) -> f32 {
        if self.theme.tiles.is_some() {
            1.0
        } else {
            **self.glide
        }
    }

    pub fn has_effects(&self) -> bool {
        !self.settings.is_motion_reduced(&self.host)
    }

    pub fn foods(&self) -> Vec<Vec2> {
        self.foods
            .iter()
            .map(|&cell| self.orientation.centre(cell))
            .collect()
    }

    pub fn track<'a>(&self, snake: SnakeView<'a>) -> Track<'a> {
        Track::new(snake, self.glide(), &self.setup, *self.orientation)
    }

    pub fn stamp(&self, sprite: SpriteName, at: Vec2, z: f32) -> Stamp {
        Stamp::new(self.art.sprite(sprite), at, z)
    }

    pub fn add(&mut self, stamp: Stamp) {
        self.stamps.push(stamp);
    }
}

#[derive(Component)]
#[require(Name::new("Pooled sprite"))]
pub(super) struct Pooled;

pub(super) fn show(
    mut commands: Commands,
    mut stamps: ResMut<Stamps>,
    mut pool: Query<Shown, With<Pooled>>,
) {
    let mut stamps = stamps.drain(..);
    for mut shown in &mut pool {
        shown.show(stamps.next());
    }
    for stamp in stamps {
        commands.spawn((Pooled, stamp.bundle()));
    }
}
