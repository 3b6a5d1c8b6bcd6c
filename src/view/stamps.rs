//! The few sprites that move every frame are described afresh each time, and shown by a pool of entities.

use bevy::prelude::*;

use super::{Art, Theme, art::SPRITE_PIXELS, effects, food, is_motion_reduced, snake, theme::Tile};
use crate::play::Glide;

/// The width of one character in `digits.png`, in pixels.
const DIGIT_PIXELS: f32 = 88.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, paint.pipe(show).after(effects::EffectSystems));
}

#[derive(Clone)]
pub(super) struct Stamp {
    sprite: Sprite,
    transform: Transform,
}

impl Stamp {
    /// One cell in size, facing right.
    pub fn new(image: Handle<Image>, at: Vec2, z: f32) -> Self {
        Self {
            sprite: Sprite { image, custom_size: Some(Vec2::ONE), ..default() },
            transform: Transform::from_translation(at.extend(z)),
        }
    }

    pub fn tile(art: &Art, tile: &Tile, at: Vec2, z: f32) -> Self {
        Self::new(art.sprite(&tile.sprite), at, z).tinted(*tile.color)
    }

    /// `text` holds digits and plus signs.
    pub fn digits(art: &Art, text: &str, middle: Vec2, height: f32, z: f32) -> impl Iterator<Item = Self> {
        text.chars().enumerate().map(move |(place, character)| {
            let left = character.to_digit(10).unwrap_or(10) as f32 * DIGIT_PIXELS;
            let across = (place as f32 - (text.len() - 1) as f32 / 2.0) * 0.47 * height;
            let mut stamp = Self::new(art.sprite("digits"), middle + Vec2::X * across, z + 0.001 * place as f32);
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

    /// Cut rather than squeezed, so that its edges stay as sharp as a whole one's.
    pub fn shortened(mut self, length: f32) -> Self {
        self.sprite.rect = Some(Rect::new(0.0, 0.0, SPRITE_PIXELS * length.min(1.0), SPRITE_PIXELS));
        self.stretched(Vec2::new(length, 1.0))
    }

    pub fn facing(mut self, direction: Vec2) -> Self {
        self.transform.rotation = Quat::from_rotation_z(direction.to_angle());
        self
    }

    pub fn mirrored(mut self, is_mirrored: bool) -> Self {
        self.sprite.flip_y = is_mirrored;
        self
    }

    pub fn shadow(&self, color: Color) -> Self {
        let mut shadow = self.clone().tinted(color);
        shadow.transform.translation =
            (self.transform.translation.truncate() + super::SHADOW_OFFSET).extend(super::layer::SHADOW);
        shadow
    }

    pub fn bundle(self) -> (Sprite, Transform) {
        (self.sprite, self.transform)
    }

    pub fn bundle_under(self, parent: &Self) -> (Sprite, Transform) {
        (self.sprite, GlobalTransform::from(self.transform).reparented_to(&parent.transform.into()))
    }
}

/// What the painters share, and the stamps they have made so far.
pub(super) struct Canvas<'w> {
    pub world: &'w World,
    pub art: &'w Art,
    pub theme: &'w Theme,
    /// Always 1 in a theme that moves cell by cell.
    pub glide: f32,
    pub has_effects: bool,
    pub stamps: Vec<Stamp>,
}

impl Canvas<'_> {
    pub fn stamp(&self, sprite: &str, at: Vec2, z: f32) -> Stamp {
        Stamp::new(self.art.sprite(sprite), at, z)
    }

    pub fn add(&mut self, stamp: Stamp) {
        self.stamps.push(stamp);
    }
}

fn paint(world: &World) -> Vec<Stamp> {
    let theme = world.resource::<Theme>();
    let glide = if theme.body_tile.is_some() { 1.0 } else { **world.resource::<Glide>() };
    let has_effects = !is_motion_reduced(world.resource(), world.resource());
    let mut canvas = Canvas { world, art: world.resource(), theme, glide, has_effects, stamps: Vec::new() };
    // The boards on the way to a far tick are not the one that was asked for.
    if world.contains_resource::<crate::play::Seek>() {
        let board = crate::game::GameView::of(world).board();
        let size = Vec2::new(board.width.into(), board.height.into());
        let curtain = Stamp::new(default(), size * Vec2::new(0.5, -0.5), super::layer::EFFECT);
        return vec![curtain.stretched(size).tinted(*theme.palette.card)];
    }
    snake::paint(&mut canvas);
    food::paint(&mut canvas);
    effects::paint(&mut canvas);
    canvas.stamps
}

#[derive(Component)]
pub(super) struct Pooled;

fn show(
    In(stamps): In<Vec<Stamp>>,
    mut commands: Commands,
    mut pool: Query<(&mut Sprite, &mut Transform, &mut Visibility), With<Pooled>>,
) {
    let mut stamps = stamps.into_iter();
    for (mut sprite, mut transform, mut visibility) in &mut pool {
        let stamp = stamps.next();
        visibility.set_if_neq(if stamp.is_some() { Visibility::Inherited } else { Visibility::Hidden });
        if let Some(stamp) = stamp {
            (*sprite, *transform) = stamp.bundle();
        }
    }
    for stamp in stamps {
        commands.spawn((Pooled, stamp.bundle()));
    }
}
