//! Making mipmaps: ever smaller copies of an image, among which the GPU picks one that fits.
//!
//! A cell may be a tenth of a sprite's size, where edges would flicker without them. Bevy makes
//! none itself.

use bevy::prelude::*;

/// Red, green, blue and alpha.
type Pixel = [u8; 4];

/// No copy is made of an image whose shorter side is this small.
const SMALLEST_SIDE: usize = 4;

/// Appends copies of an image to its data, each half as wide and as high as the one before.
pub(super) fn add_mipmaps(image: &mut Image) {
    let mut width = image.width() as usize;
    let mut height = image.height() as usize;

    let bytes = image.data.take().unwrap_or_default();
    let mut pixels: Vec<Pixel> = bytes.as_chunks().0.to_vec();
    recolour_invisible_pixels(&mut pixels);

    let mut data = pixels.as_flattened().to_vec();
    while width.min(height) > SMALLEST_SIDE {
        pixels = halved(&pixels, width, height);
        width /= 2;
        height /= 2;

        data.extend(pixels.as_flattened());
        image.texture_descriptor.mip_level_count += 1;
    }
    image.data = Some(data);
}

/// Gives transparent pixels the image's mean colour.
///
/// Filtering mixes their colour into the edges, where black would show as a fringe.
fn recolour_invisible_pixels(pixels: &mut [Pixel]) {
    let [red, green, blue, _] = mean(pixels);
    for pixel in pixels {
        let [_, _, _, alpha] = *pixel;
        if alpha == 0 {
            *pixel = [red, green, blue, 0];
        }
    }
}

/// Returns an image in which each pixel is the mean of a square of four.
fn halved(pixels: &[Pixel], width: usize, height: usize) -> Vec<Pixel> {
    let mut smaller = Vec::new();
    for y in 0..height / 2 {
        for x in 0..width / 2 {
            let top = 2 * y * width + 2 * x;
            let bottom = top + width;
            smaller.push(mean(&[
                pixels[top],
                pixels[top + 1],
                pixels[bottom],
                pixels[bottom + 1],
            ]));
        }
    }
    smaller
}

/// Returns the mean of some pixels, with each colour weighted by its opacity.
fn mean(pixels: &[Pixel]) -> Pixel {
    let mut color_sum = Vec3::ZERO;
    let mut alpha_sum = 0;
    for &[red, green, blue, alpha] in pixels {
        color_sum += Vec3::new(red.into(), green.into(), blue.into()) * f32::from(alpha);
        alpha_sum += usize::from(alpha);
    }
    if alpha_sum == 0 {
        return pixels[0];
    }

    let color = (color_sum / alpha_sum as f32).round();
    let alpha = alpha_sum / pixels.len();
    [color.x as u8, color.y as u8, color.z as u8, alpha as u8]
}
