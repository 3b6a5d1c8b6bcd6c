//! One image that holds all the parts of a snake, so that they take one draw call between them.
//!
//! Bevy's `TextureAtlasBuilder` makes no mipmaps, and would leave seams between the segments.

use bevy::{image::ImageSampler, prelude::*};

use super::{SPRITE_PIXELS, SpriteName, rgba_image};

const PARTS: [SpriteName; 23] = {
    use SpriteName::*;
    [
        // It lies between the snakes and their shadows, and would split their draw call in three.
        Apple,
        Corner,
        Disc,
        Eyelid,
        Funnel,
        Head,
        Joint,
        Mouth,
        Straight,
        Tongue,
        MarkArrow,
        MarkBand,
        MarkChecks,
        MarkClaws,
        MarkComet,
        MarkDots,
        MarkFlame,
        MarkHeart,
        MarkJewel,
        MarkKite,
        MarkRing,
        MarkScales,
        MarkStripes,
    ]
};
/// The atlas has this many slots across, and as many down.
const COLUMNS: usize = 5;
const SPRITE_SIDE: usize = SPRITE_PIXELS as usize;
/// Each part's edge pixels are repeated this far out, which is one pixel in the smallest mipmap.
const MARGIN: usize = 32;
const SLOT_SIDE: usize = SPRITE_SIDE + 2 * MARGIN;

/// Returns where a sprite lies in the atlas, if it is there.
pub(super) fn rect_of(name: SpriteName) -> Option<Rect> {
    let index = PARTS.iter().position(|&part| part == name)?;
    let left = (index % COLUMNS * SLOT_SIDE + MARGIN) as f32;
    let top = (index / COLUMNS * SLOT_SIDE + MARGIN) as f32;
    let corner = Vec2::new(left, top);
    Some(Rect::from_corners(corner, corner + SPRITE_PIXELS))
}

/// Builds the atlas from the sprites' own images, mipmap by mipmap.
pub(super) fn build<'a>(image_of: impl Fn(SpriteName) -> &'a Image) -> Image {
    let parts = PARTS.map(image_of);
    let levels = parts[0].texture_descriptor.mip_level_count;

    let size = UVec2::splat((COLUMNS * SLOT_SIDE) as u32);
    let mut atlas = rgba_image(size, pack(&parts, 0), ImageSampler::linear());
    atlas.texture_descriptor.mip_level_count = levels;
    let data = atlas.data.get_or_insert_default();
    for level in 1..levels {
        data.extend(pack(&parts, level));
    }
    atlas
}

/// Returns the bytes of one of the atlas's mipmaps.
fn pack(parts: &[&Image], level: u32) -> Vec<u8> {
    let side = SPRITE_SIDE >> level;
    let margin = MARGIN >> level;
    let slot = SLOT_SIDE >> level;
    let width = COLUMNS * slot;
    let level_start: usize = (0..level).map(|above| (SPRITE_SIDE >> above).pow(2)).sum();

    let mut pixels = vec![[0; 4]; width * width];
    for (index, part) in parts.iter().enumerate() {
        let bytes = part.data.as_deref().expect("it was just decoded");
        let source = &bytes.as_chunks().0[level_start..];
        let corner = index / COLUMNS * slot * width + index % COLUMNS * slot;
        for y in 0..slot {
            let source_y = y.saturating_sub(margin).min(side - 1);
            let source_row = &source[source_y * side..][..side];
            let row = &mut pixels[corner + y * width..][..slot];
            row[..margin].fill(source_row[0]);
            row[margin..margin + side].copy_from_slice(source_row);
            row[margin + side..].fill(source_row[side - 1]);
        }
    }
    pixels.into_flattened()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::client::art::decode_sprites;

    /// A pixel of one of a square image's mipmaps.
    fn pixel(image: &Image, level: u32, at: IVec2) -> [u8; 4] {
        let side = image.width() as i32;
        let start: i32 = (0..level).map(|larger| (side >> larger).pow(2)).sum();
        let index = start + at.y * (side >> level) + at.x;
        image.data.as_deref().unwrap().as_chunks().0[index as usize]
    }

    #[test]
    fn every_part_looks_as_it_does_alone_up_to_a_pixel_beyond_its_edge() {
        let decoded = decode_sprites();
        for name in PARTS {
            let alone = &decoded.sprites[&name];
            assert_eq!(alone.size(), UVec2::splat(128), "{name:?}");
            for level in 0..alone.texture_descriptor.mip_level_count {
                let corner = rect_of(name).unwrap().min.as_ivec2() >> level;
                let side = 128 >> level;
                for y in -1..=side {
                    for x in -1..=side {
                        let at = IVec2::new(x, y);
                        let nearest = at.clamp(IVec2::ZERO, IVec2::splat(side - 1));
                        let packed = pixel(&decoded.atlas, level, corner + at);
                        assert_eq!(packed, pixel(alone, level, nearest), "{name:?} at {at}");
                    }
                }
            }
        }
    }
}
