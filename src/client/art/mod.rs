//! The sprites, decoded once at the start.

mod names;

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

#[derive(Resource)]
pub struct Art {
    sprites: HashMap<SpriteName, Handle<Image>>,
}

impl Art {
    /// Returns a sprite's image. One whose file is missing shows as a white square, and a test names it.
    pub fn sprite(&self, name: SpriteName) -> Handle<Image> {
        self.sprites.get(&name).cloned().unwrap_or_default()
    }
}

impl FromWorld for Art {
    fn from_world(world: &mut World) -> Self {
        let mut images = world.resource_mut::<Assets<Image>>();
        let mut sprites = HashMap::new();
        for stem in assets::stems("sprites") {
            if let Some(name) = SpriteName::from_file_stem(stem) {
                sprites.insert(name, images.add(with_mipmaps(decode_sprite(name))));
            }
        }
        Self { sprites }
    }
}

pub fn decode_sprite(name: SpriteName) -> Image {
    let png = assets::bytes(&name.path());
    let (format, usage) = (ImageType::Extension("png"), RenderAssetUsages::default());
    Image::from_buffer(
        png,
        format,
        CompressedImageFormats::NONE,
        true,
        ImageSampler::linear(),
        usage,
    )
    .expect("our sprites are valid PNG")
}

/// A cell may be a tenth of a sprite's size, where edges would crawl without mipmaps. Bevy makes none itself.
fn with_mipmaps(mut image: Image) -> Image {
    let (mut width, mut height) = (image.width() as usize, image.height() as usize);
    let mut level: Vec<[u8; 4]> = image.data.take().unwrap_or_default().as_chunks().0.to_vec();
    // Filtering mixes in the colour of invisible pixels, and black would show as a fringe.
    let [red, green, blue, _] = blend(&level);
    level
        .iter_mut()
        .filter(|pixel| pixel[3] == 0)
        .for_each(|pixel| *pixel = [red, green, blue, 0]);

    let mut data = level.concat();
    while width.min(height) > 4 {
        let corners =
            (0..height / 2).flat_map(|y| (0..width / 2).map(move |x| 2 * (y * width + x)));
        level = corners
            .map(|corner| blend(&[0, 1, width, width + 1].map(|offset| level[corner + offset])))
            .collect();
        (width, height) = (width / 2, height / 2);
        data.extend(level.as_flattened());
        image.texture_descriptor.mip_level_count += 1;
    }
    image.data = Some(data);
    image
}

/// The mean, with each colour weighted by its opacity.
fn blend(pixels: &[[u8; 4]]) -> [u8; 4] {
    let (mut sums, mut opacity) = (Vec3::ZERO, 0);
    for &[red, green, blue, alpha] in pixels {
        sums += Vec3::new(red.into(), green.into(), blue.into()) * f32::from(alpha);
        opacity += usize::from(alpha);
    }
    let mean = (sums / opacity as f32).round();
    if opacity == 0 {
        pixels[0]
    } else {
        [
            mean.x as u8,
            mean.y as u8,
            mean.z as u8,
            (opacity / pixels.len()) as u8,
        ]
    }
}
