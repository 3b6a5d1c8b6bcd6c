//! Fitting the interface to the window's shape and size.

use bevy::prelude::*;

use super::card::MENU_ROOM;
use crate::client::frame::Frame;

/// The room, in unscaled pixels, that pages are designed for.
const WIDE_DESIGN: Vec2 = Vec2::new(840.0, 640.0);
const TALL_DESIGN: Vec2 = Vec2::new(380.0, 720.0);
pub const PANEL_WIDTH: f32 = 216.0;
/// Each text size fills a font atlas, so resizing passes through few of them.
const SCALE_STEPS: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Layout>()
        .add_systems(PreUpdate, follow_window.in_set(Frame::Pointers));
}

#[derive(Resource, Default, PartialEq)]
pub struct Layout {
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

fn follow_window(window: Single<&Window>, mut layout: ResMut<Layout>, mut scale: ResMut<UiScale>) {
    let is_tall = window.height() > window.width();
    let fit = (window.size() / if is_tall { TALL_DESIGN } else { WIDE_DESIGN }).min_element();
    let stepped = ((fit * SCALE_STEPS).floor() / SCALE_STEPS).clamp(0.75, 2.5);
    scale
        .reborrow()
        .map_unchanged(|scale| &mut scale.0)
        .set_if_neq(stepped);
    let room = window.size() / stepped;
    let is_small = if is_tall {
        window.height() < 560.0
    } else {
        window.height() < 600.0 && room.x < room.y + PANEL_WIDTH
    };
    layout.set_if_neq(Layout {
        is_tall,
        is_short: room.y < 600.0,
        is_narrow: room.x < MENU_ROOM,
        is_small,
    });
}
