//! A link as a QR code, for a friend's phone to read off the screen.

use bevy::{image::ImageSampler, prelude::*};
use qrcodegen::{QrCode, QrCodeEcc};

use crate::client::art::rgba_image;

/// The width of the white border that the standard asks for, in modules.
const QUIET_ZONE: i32 = 4;
/// Drawn this large and then smoothed, all modules look the same size at any scale.
const PIXELS_PER_MODULE: i32 = 6;

/// Draws the code in black on white. Returns `None` for a text that is too long for one.
pub(super) fn image(link: &str) -> Option<Image> {
    let code = QrCode::encode_text(link, QrCodeEcc::Low).ok()?;
    let side = (code.size() + 2 * QUIET_ZONE) * PIXELS_PER_MODULE;
    let module_at = |pixel: i32| pixel / PIXELS_PER_MODULE - QUIET_ZONE;

    let mut rgba = Vec::new();
    for y in 0..side {
        for x in 0..side {
            let is_dark = code.get_module(module_at(x), module_at(y));
            let shade = if is_dark { 0 } else { 255 };
            rgba.extend([shade, shade, shade, 255]);
        }
    }
    Some(rgba_image(
        UVec2::splat(side as u32),
        rgba,
        ImageSampler::linear(),
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_margin_is_four_modules() {
        let image = image("http://192.168.1.20:8000/#room=BCDFGH").unwrap();
        let is_dark = |at: u32| image.pixel_bytes(UVec3::new(at, at, 0)).unwrap()[0] == 0;
        // A code's top left module is always dark.
        let margin = (0..image.width()).position(is_dark);
        assert_eq!(margin, Some(4 * PIXELS_PER_MODULE as usize));
    }
}
