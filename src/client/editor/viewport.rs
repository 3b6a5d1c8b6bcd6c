//! Which part of the draft is in view.
//!
//! A *point* is a place on the map, in cells, with `y` downwards. A *pixel* is a place in the
//! window, in physical pixels.

use bevy::prelude::*;

use crate::game::Cell;

/// At the highest zoom, the shorter side of the room holds this many cells.
const FEWEST_CELLS: f32 = 5.0;
/// From this size up, a cell is a whole number of pixels.
const SMALLEST_ROUNDED_CELL: f32 = 6.0;
/// From the middle of a cell to the far side of its neighbour.
const NEIGHBOUR_REACH: f32 = 1.5;

/// How far the draft is zoomed and panned.
#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Viewport {
    /// The pixels in which the map is shown.
    room: Rect,
    map_size: Vec2,
    /// At 1, the whole map just fits.
    zoom: f32,
    /// The point that lies in the middle of the room.
    centre: Vec2,
}

impl Default for Viewport {
    fn default() -> Self {
        Self {
            room: Rect::new(0.0, 0.0, 1.0, 1.0),
            map_size: Vec2::ONE,
            zoom: 1.0,
            centre: Vec2::ZERO,
        }
    }
}

impl Viewport {
    /// Returns this view, adjusted to a new room and size of map.
    pub fn fitted(mut self, room: Rect, map_size: Vec2) -> Self {
        self.room = room;
        self.map_size = map_size;
        self.keep_within_limits();
        self
    }

    /// Returns the pixels in which the map is shown.
    pub fn room(&self) -> Rect {
        self.room
    }

    /// Returns the side of a cell in pixels. It is whole where it can be, so that no seam opens
    /// between tiles.
    pub fn cell_pixels(&self) -> f32 {
        let pixels = self.zoom * self.unzoomed_cell_pixels();
        if pixels >= SMALLEST_ROUNDED_CELL {
            pixels.floor()
        } else {
            pixels
        }
    }

    /// Returns the point that shows at a pixel. It may lie beyond the map.
    pub fn point_at(&self, pixel: Vec2) -> Vec2 {
        let map_corner = (self.room.center() - self.centre * self.cell_pixels()).round();
        (pixel - map_corner) / self.cell_pixels()
    }

    /// Returns the cell that shows at a pixel, if one does.
    pub fn cell_at(&self, pixel: Vec2) -> Option<Cell> {
        let map = Rect::from_corners(Vec2::ZERO, self.map_size);
        if self.room.contains(pixel) && map.contains(self.point_at(pixel)) {
            Some(self.nearest_cell(pixel))
        } else {
            None
        }
    }

    /// Returns the cell that is nearest to a pixel.
    pub fn nearest_cell(&self, pixel: Vec2) -> Cell {
        let point = self.point_at(pixel).clamp(Vec2::ZERO, self.map_size - 1.0);
        Cell::new(point.x as u16, point.y as u16)
    }

    /// Drags the map by some pixels.
    pub fn pan(&mut self, pixels: Vec2) {
        self.centre -= pixels / self.cell_pixels();
        self.keep_within_limits();
    }

    /// Multiplies the zoom by `factor`. What lies under `pixel` stays there.
    pub fn zoom_about(&mut self, pixel: Vec2, factor: f32) {
        let point_before = self.point_at(pixel);
        self.zoom *= factor;
        self.keep_within_limits();

        let point_after = self.point_at(pixel);
        self.centre = self.centre + point_before - point_after;
        self.keep_within_limits();
    }

    /// Pans no further than it must to show a cell and its neighbours.
    pub fn reveal(&mut self, cell: Cell) {
        let middle = Vec2::new(cell.x.into(), cell.y.into()) + 0.5;
        let slack = (self.half_view() - NEIGHBOUR_REACH).max(Vec2::ZERO);
        self.centre = self.centre.clamp(middle - slack, middle + slack);
        self.keep_within_limits();
    }

    /// Returns the side of a cell, in pixels, at which the whole map just fits.
    fn unzoomed_cell_pixels(&self) -> f32 {
        (self.room.size() / self.map_size).min_element()
    }

    /// Returns the distance from the middle of the room to its edges, in cells.
    fn half_view(&self) -> Vec2 {
        self.room.half_size() / self.cell_pixels()
    }

    /// Limits the zoom, and leaves no gap beside a map that could fill the room.
    fn keep_within_limits(&mut self) {
        let largest_cell = self.room.size().min_element() / FEWEST_CELLS;
        let highest_zoom = largest_cell / self.unzoomed_cell_pixels();
        // Not `clamp`: on a tiny map, the highest zoom is below 1.
        self.zoom = self.zoom.min(highest_zoom).max(1.0);

        let middle = self.map_size / 2.0;
        let slack = (middle - self.half_view()).max(Vec2::ZERO);
        self.centre = self.centre.clamp(middle - slack, middle + slack);
    }
}
