//! Fitting the interface to the window's shape and size.
//!
//! Sizes in the interface are in *unscaled* pixels. Multiplied by [`UiScale`] they give the
//! window's *logical* pixels, and those by its scale factor give the screen's *physical* pixels.

use bevy::prelude::*;

use super::card::MENU_ROOM;
use crate::client::frame::Frame;

/// The room that pages are designed for in a wide window, in unscaled pixels.
const WIDE_DESIGN: Vec2 = Vec2::new(840.0, 640.0);
/// The same for a tall window.
const TALL_DESIGN: Vec2 = Vec2::new(380.0, 720.0);
/// The width of the panel beside a game, in unscaled pixels.
pub const PANEL_WIDTH: f32 = 216.0;

/// The scale is a multiple of this. Each text size fills a font atlas, so there should be few.
const SCALE_STEP: f32 = 0.125;
const SMALLEST_SCALE: f32 = 0.75;
const LARGEST_SCALE: f32 = 2.5;

/// A window with less height than this is short, in unscaled pixels.
const SHORT_HEIGHT: f32 = 600.0;
/// A tall window with less height than this is small, in logical pixels.
const SMALL_TALL_HEIGHT: f32 = 560.0;
/// A wide window with less height than this may be small, in logical pixels.
const SMALL_WIDE_HEIGHT: f32 = 600.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Layout>();
    app.add_systems(PreUpdate, follow_window.in_set(Frame::PrepareInterface));
}

/// The window's shape, in the few terms that screens care about.
#[derive(Resource, Default, PartialEq)]
pub struct Layout {
    /// Higher than it is wide.
    pub is_tall: bool,
    /// Too low for the side panel to list the keys.
    pub is_short: bool,
    /// Too narrow for a menu of the usual width.
    pub is_narrow: bool,
    /// So small that a full panel would squeeze the board.
    pub is_small: bool,
}

impl Layout {
    /// Whether what goes with the board lies above and below it, rather than beside it.
    pub fn is_stacked(&self) -> bool {
        self.is_tall || self.is_small
    }
}

/// Sets the [`UiScale`] and the [`Layout`] from the window's size.
fn follow_window(
    window: Single<&Window>,
    mut layout: ResMut<Layout>,
    mut ui_scale: ResMut<UiScale>,
) {
    let is_tall = window.height() > window.width();
    let design = if is_tall { TALL_DESIGN } else { WIDE_DESIGN };
    let scale = scale_to_fit(design, window.size());
    if ui_scale.0 != scale {
        ui_scale.0 = scale;
    }

    let room = window.size() / scale;
    let is_small = if is_tall {
        window.height() < SMALL_TALL_HEIGHT
    } else {
        let fits_square_board_and_panel = room.x >= room.y + PANEL_WIDTH;
        window.height() < SMALL_WIDE_HEIGHT && !fits_square_board_and_panel
    };
    layout.set_if_neq(Layout {
        is_tall,
        is_short: room.y < SHORT_HEIGHT,
        is_narrow: room.x < MENU_ROOM,
        is_small,
    });
}

/// Returns the largest scale at which a design fits the window, within the limits.
fn scale_to_fit(design: Vec2, window_size: Vec2) -> f32 {
    let exact = (window_size / design).min_element();
    let rounded_down = (exact / SCALE_STEP).floor() * SCALE_STEP;
    rounded_down.clamp(SMALLEST_SCALE, LARGEST_SCALE)
}
