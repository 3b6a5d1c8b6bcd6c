//! Images: the sprites', which are decoded once, at the start, and those made of pixels.

mod atlas;
mod mipmaps;
mod names;

use std::sync::LazyLock;

use bevy::{
    asset::RenderAssetUsages,
    image::{CompressedImageFormats, ImageAddressMode, ImageSampler, ImageType},
    platform::collections::HashMap,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

pub use names::SpriteName;

use crate::assets;

/// The side of a sprite's image, in pixels.
pub const SPRITE_PIXELS: f32 = 128.0;

/// The image of every sprite.
#[derive(Resource)]
pub struct Art {
    sprites: HashMap<SpriteName, Handle<Image>>,
    atlas: Handle<Image>,
}

impl Art {
    /// Returns a sprite's image. One whose file is missing shows as a white square, and a test
    /// names it.
    pub fn sprite(&self, name: SpriteName) -> Handle<Image> {
        self.sprites.get(&name).cloned().unwrap_or_default()
    }

    /// Returns the image that shows a sprite on the board and, if that is the atlas, the part of it.
    pub fn on_board(&self, name: SpriteName) -> (Handle<Image>, Option<Rect>) {
        match atlas::rect_of(name) {
            Some(rect) => (self.atlas.clone(), Some(rect)),
            None => (self.sprite(name), None),
        }
    }
}

impl FromWorld for Art {
    fn from_world(world: &mut World) -> Self {
        // Tests start the app many hundreds of times, and would spend much of their time on this.
        static DECODED_FOR_TESTS: LazyLock<DecodedSprites> = LazyLock::new(decode_sprites);
        let decoded = if cfg!(test) {
            DECODED_FOR_TESTS.clone()
        } else {
            decode_sprites()
        };

        let mut images = world.resource_mut::<Assets<Image>>();
        let mut sprites = HashMap::new();
        for (name, image) in decoded.sprites {
            sprites.insert(name, images.add(image));
        }
        let atlas = images.add(decoded.atlas);
        Self { sprites, atlas }
    }
}

#[derive(Clone)]
struct DecodedSprites {
    sprites: HashMap<SpriteName, Image>,
    atlas: Image,
}

fn decode_sprites() -> DecodedSprites {
    let mut sprites = HashMap::new();
    for name in SpriteName::all() {
        if assets::find(&name.path()).is_none() {
            continue;
        }
        let mut image = decode_sprite(name);
        mipmaps::add_mipmaps(&mut image);
        if name == SpriteName::ExitArrow {
            // For `PlacedSprite::stacked`.
            image.sampler.get_or_init_descriptor().address_mode_v = ImageAddressMode::Repeat;
        }
        sprites.insert(name, image);
    }
    let atlas = atlas::build(|name| &sprites[&name]);
    DecodedSprites { sprites, atlas }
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

/// Makes an image from four bytes for each pixel, in reading order.
pub fn rgba_image(size: UVec2, rgba: Vec<u8>, sampler: ImageSampler) -> Image {
    let extent = Extent3d {
        width: size.x,
        height: size.y,
        depth_or_array_layers: 1,
    };
    let mut image = Image::new(
        extent,
        TextureDimension::D2,
        rgba,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    );
    image.sampler = sampler;
    image
}
