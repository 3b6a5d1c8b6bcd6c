//! The sprites' images, which are decoded once, at the start.

mod mipmaps;
mod names;

use std::sync::LazyLock;

use bevy::{
    asset::RenderAssetUsages,
    image::{CompressedImageFormats, ImageSampler, ImageType},
    platform::collections::HashMap,
    prelude::*,
};

pub use names::SpriteName;

use crate::assets;

/// The side of a sprite's image, in pixels.
pub const SPRITE_PIXELS: f32 = 128.0;

/// The image of every sprite.
#[derive(Resource)]
pub struct Art {
    sprites: HashMap<SpriteName, Handle<Image>>,
}

impl Art {
    /// Returns a sprite's image. One whose file is missing shows as a white square, and a test
    /// names it.
    pub fn sprite(&self, name: SpriteName) -> Handle<Image> {
        self.sprites.get(&name).cloned().unwrap_or_default()
    }
}

impl FromWorld for Art {
    fn from_world(world: &mut World) -> Self {
        // Tests start the app many hundreds of times, and would spend much of their time on this.
        static DECODED_FOR_TESTS: LazyLock<Vec<(SpriteName, Image)>> =
            LazyLock::new(decode_sprites);
        let decoded = if cfg!(test) {
            DECODED_FOR_TESTS.clone()
        } else {
            decode_sprites()
        };

        let mut images = world.resource_mut::<Assets<Image>>();
        let mut sprites = HashMap::new();
        for (name, image) in decoded {
            sprites.insert(name, images.add(image));
        }
        Self { sprites }
    }
}

fn decode_sprites() -> Vec<(SpriteName, Image)> {
    let mut sprites = Vec::new();
    for stem in assets::stems("sprites") {
        if let Some(name) = SpriteName::from_file_stem(stem) {
            let mut image = decode_sprite(name);
            mipmaps::add_mipmaps(&mut image);
            sprites.push((name, image));
        }
    }
    sprites
}

/// Decodes a sprite's PNG file, which is compiled into the program.
pub fn decode_sprite(name: SpriteName) -> Image {
    let is_srgb = true;
    Image::from_buffer(
        assets::bytes(&name.path()),
        ImageType::Extension("png"),
        CompressedImageFormats::NONE,
        is_srgb,
        ImageSampler::linear(),
        RenderAssetUsages::default(),
    )
    .expect("our sprites are valid PNG")
}
