//! Scrolling a card by a drag or by keys. The wheel and the bar are Bevy's.

use bevy::{
    ecs::system::SystemParam,
    picking::events::PointerState,
    prelude::*,
    ui_widgets::{ScrollArea, Scrollbar},
};

use super::pointers::CLICK_SLACK;

/// Of the height in view.
const KEY_STRIDE: f32 = 0.6;
/// In unscaled pixels. With less than this out of sight, a key is better spent on moving the focus.
const WORTH_A_KEY: f32 = 6.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(drag_to_scroll);
}

/// How far an area can scroll, in unscaled pixels.
fn travel(area: &ComputedNode) -> f32 {
    ((area.content_size.y - area.size.y) * area.inverse_scale_factor).max(0.0)
}

/// Whether an area has more than it can show at once.
pub(super) fn overflows(area: &ComputedNode) -> bool {
    travel(area) > 1.0
}

/// The part of the page that scrolls.
#[derive(SystemParam)]
pub(super) struct Scroller<'w, 's> {
    areas: Query<'w, 's, (&'static ComputedNode, &'static mut ScrollPosition), With<ScrollArea>>,
    scale: Res<'w, UiScale>,
    pointers: ResMut<'w, PointerState>,
}

impl Scroller<'_, '_> {
    /// Down for 1 and up for -1. Returns whether there was more to see that way.
    pub fn advance(&mut self, way: i32) -> bool {
        let Ok((area, mut scroll)) = self.areas.single_mut() else {
            return false;
        };
        let stride = KEY_STRIDE * area.size.y * area.inverse_scale_factor;
        let from = scroll.y.clamp(0.0, travel(area));
        let to = (from + way as f32 * stride).clamp(0.0, travel(area));
        let has_more = (to - from).abs() > WORTH_A_KEY;
        if has_more {
            scroll.y = to;
        }
        has_more
    }

    /// Scrolls along with a pointer, once that has moved too far up or down for a click.
    pub fn follow_drag(&mut self, drag: &Pointer<Drag>) {
        let Ok((area, mut scroll)) = self.areas.single_mut() else {
            return;
        };
        if overflows(area) && drag.distance.y.abs() > CLICK_SLACK {
            let from = scroll.y.clamp(0.0, travel(area));
            scroll.y = (from - drag.delta.y / self.scale.0).clamp(0.0, travel(area));
            // What was pressed travels with the finger, and must not be clicked when that lifts.
            self.pointers
                .get_mut(drag.pointer_id, drag.button)
                .pressing
                .clear();
        }
    }
}

fn drag_to_scroll(drag: On<Pointer<Drag>>, mut scroller: Scroller) {
    if scroller.areas.contains(drag.entity) {
        scroller.follow_drag(&drag);
    }
}

pub(super) fn show_bars(
    mut bars: Query<(&Scrollbar, &mut Visibility)>,
    areas: Query<&ComputedNode>,
) -> Result {
    for (bar, mut visibility) in &mut bars {
        let is_needed = overflows(areas.get(bar.target)?);
        visibility.set_if_neq(if is_needed {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
    }
    Ok(())
}
