//! Which part of the draft is in view. Points on the map are in cells, with `y` downwards; pixels are physical.

use bevy::prelude::*;

use crate::game::Cell;

/// As near as one can come, the shorter side of the room holds this many cells.
const FEWEST_CELLS: f32 = 5.0;

#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Viewport {
    room: Rect,
    map_size: Vec2,
    /// At 1, the whole map just fits.
    zoom: f32,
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
    pub fn fitted(self, room: Rect, map_size: Vec2) -> Self {
        Self {
            room,
            map_size,
            ..self
        }
        .settled()
    }

    pub fn room(&self) -> Rect {
        self.room
    }

    /// Whole where it can be, so that no seam opens between tiles.
    pub fn cell_pixels(&self) -> f32 {
        let pixels = self.zoom * self.fitting_pixels();
        if pixels >= 6.0 {
            pixels.floor()
        } else {
            pixels
        }
    }

    pub fn point_at(&self, pixel: Vec2) -> Vec2 {
        let corner = (self.room.center() - self.centre * self.cell_pixels()).round();
        (pixel - corner) / self.cell_pixels()
    }

    pub fn cell_at(&self, pixel: Vec2) -> Option<Cell> {
        let is_on_map =
            Rect::from_corners(Vec2::ZERO, self.map_size).contains(self.point_at(pixel));
        (is_on_map && self.room.contains(pixel)).then(|| self.nearest_cell(pixel))
    }

    pub fn nearest_cell(&self, pixel: Vec2) -> Cell {
        let point = self.point_at(pixel).clamp(Vec2::ZERO, self.map_size - 1.0);
        Cell::new(point.x as u16, point.y as u16)
    }

    pub fn pan(&mut self, pixels: Vec2) {
        *self = Self {
            centre: self.centre - pixels / self.cell_pixels(),
            ..*self
        }
        .settled();
    }

    /// What lies under `pixel` stays there.
    pub fn zoom_about(&mut self, pixel: Vec2, factor: f32) {
        let zoomed = Self {
            zoom: self.zoom * factor,
            ..*self
        }
        .settled();
        *self = Self {
            centre: zoomed.centre + self.point_at(pixel) - zoomed.point_at(pixel),
            ..zoomed
        }
        .settled();
    }

    /// Pans no further than it must to show a cell and its neighbours.
    pub fn reveal(&mut self, cell: Cell) {
        let middle = Vec2::new(cell.x.into(), cell.y.into()) + 0.5;
        let slack = (self.half_view() - 1.5).max(Vec2::ZERO);
        *self = Self {
            centre: self.centre.clamp(middle - slack, middle + slack),
            ..*self
        }
        .settled();
    }

    fn fitting_pixels(&self) -> f32 {
        (self.room.size() / self.map_size).min_element()
    }

    fn half_view(&self) -> Vec2 {
        self.room.half_size() / self.cell_pixels()
    }

    /// Neither too near nor too far, and with no gap beside a map that could fill the room.
    fn settled(mut self) -> Self {
        let nearest = self.room.size().min_element() / FEWEST_CELLS / self.fitting_pixels();
        self.zoom = self.zoom.min(nearest).max(1.0);
        let (middle, slack) = (
            self.map_size / 2.0,
            (self.map_size / 2.0 - self.half_view()).max(Vec2::ZERO),
        );
        Self {
            centre: self.centre.clamp(middle - slack, middle + slack),
            ..self
        }
    }
}
