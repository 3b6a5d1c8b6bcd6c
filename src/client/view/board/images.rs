//! Making images of a map, with one pixel for each cell.

use bevy::{image::ImageSampler, math::U16Vec2, prelude::*};

use super::passages::portal_color;
use crate::{
    client::{art::rgba_image, theme::Theme},
    game::{Cell, Seat},
    level::{FLOOR, FOOD, Sketch, WALL},
};

const APPLE_RED: Color = Color::srgb_u8(238, 64, 47);

/// Makes a small picture of a map, for a menu.
pub fn thumbnail(sketch: &Sketch, theme: &Theme) -> Image {
    let size = U16Vec2::new(sketch.width as u16, sketch.height() as u16);
    cell_image(size, |cell| {
        symbol_color(theme, sketch.at(cell)).unwrap_or(*theme.floor[0])
    })
}

/// Returns the colour that stands for a level file's symbol, or `None` for bare floor.
pub fn symbol_color(theme: &Theme, symbol: char) -> Option<Color> {
    if let Some(number) = symbol.to_digit(10) {
        return Some(portal_color(number as usize));
    }
    match symbol {
        FLOOR => None,
        WALL => Some(theme.floor_ink(0.55)),
        FOOD => Some(APPLE_RED),
        _head_or_body => Some(theme.snake(Seat::FIRST)),
    }
}

/// Makes an image with one pixel for each cell. Its edges stay sharp when it is enlarged.
pub fn cell_image(size: U16Vec2, color_of: impl Fn(Cell) -> Color) -> Image {
    let mut rgba = Vec::new();
    for y in 0..size.y {
        for x in 0..size.x {
            rgba.extend(color_of(Cell::new(x, y)).to_srgba().to_u8_array());
        }
    }
    rgba_image(size.as_uvec2(), rgba, ImageSampler::nearest())
}
