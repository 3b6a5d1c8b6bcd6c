//! Scrolling a card's body: by a drag, by keys, and to follow the focus.
//!
//! The mouse wheel and the scrollbar are Bevy's.

use bevy::{
    ecs::system::SystemParam,
    input_focus::InputFocus,
    picking::events::PointerState,
    prelude::*,
    ui_widgets::{ScrollArea, ScrollIntoView, Scrollbar},
};

use super::{Control, long_list::ListRow, pointers::CLICK_SLACK};
use crate::game::Heading;

/// How far one key scrolls, as a share of the height in view.
const KEY_SCROLL_SHARE: f32 = 0.6;
/// In unscaled pixels. With less than this out of sight, a key moves the focus instead.
const SHORTEST_KEY_SCROLL: f32 = 6.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ScrolledIntoView>();
    app.add_observer(drag_to_scroll);
}

/// The focused control, once it has been scrolled into view. Set this to prevent that scrolling.
#[derive(Resource, Default)]
pub(super) struct ScrolledIntoView(pub Option<Entity>);

/// Returns how far an area can scroll, in unscaled pixels.
fn scroll_range(area: &ComputedNode) -> f32 {
    let hidden_height = area.content_size.y - area.size.y;
    (hidden_height * area.inverse_scale_factor).max(0.0)
}

/// Whether an area has more than it can show at once.
pub(super) fn overflows(area: &ComputedNode) -> bool {
    scroll_range(area) > 1.0
}

/// Scrolls the page's body.
#[derive(SystemParam)]
pub(super) struct Scroller<'w, 's> {
    areas: Query<'w, 's, (&'static ComputedNode, &'static mut ScrollPosition), With<ScrollArea>>,
    scale: Res<'w, UiScale>,
    pointers: ResMut<'w, PointerState>,
}

impl Scroller<'_, '_> {
    /// Scrolls up or down for an arrow key, and returns whether there was more to see that way.
    pub fn scroll_by_key(&mut self, heading: Heading) -> bool {
        let Ok((area, mut scroll)) = self.areas.single_mut() else {
            return false;
        };
        let step = KEY_SCROLL_SHARE * area.size.y * area.inverse_scale_factor;
        let downwards = heading.offset().y as f32;

        let from = scroll.y.clamp(0.0, scroll_range(area));
        let to = (from + downwards * step).clamp(0.0, scroll_range(area));
        if (to - from).abs() <= SHORTEST_KEY_SCROLL {
            return false;
        }
        scroll.y = to;
        true
    }

    /// Scrolls along with a pointer, once that has moved too far up or down for a click.
    pub fn follow_drag(&mut self, drag: &Pointer<Drag>) {
        let Ok((area, mut scroll)) = self.areas.single_mut() else {
            return;
        };
        if !overflows(area) || drag.distance.y.abs() <= CLICK_SLACK {
            return;
        }

        let from = scroll.y.clamp(0.0, scroll_range(area));
        scroll.y = (from - drag.delta.y / self.scale.0).clamp(0.0, scroll_range(area));

        // What was pressed travels with the finger, and must not be clicked when that lifts.
        let pointer = self.pointers.get_mut(drag.pointer_id, drag.button);
        pointer.pressing.clear();
    }
}

/// Scrolls the body when it, or anything in it, is dragged.
fn drag_to_scroll(drag: On<Pointer<Drag>>, mut scroller: Scroller) {
    if scroller.areas.contains(drag.entity) {
        scroller.follow_drag(&drag);
    }
}

/// Scrolls a control into view when the keyboard reaches it, or once its new page is laid out.
pub(super) fn scroll_to_focus(
    mut commands: Commands,
    focus: Res<InputFocus>,
    controls: Query<&ComputedNode, With<Control>>,
    parents: Query<&ChildOf>,
    list_rows: Query<Entity, With<ListRow>>,
    mut scrolled_into_view: ResMut<ScrolledIntoView>,
) {
    let Some(focused) = focus.get() else {
        return;
    };
    let is_laid_out = controls.get(focused).is_ok_and(|node| !node.is_empty());
    if !is_laid_out || scrolled_into_view.0 == Some(focused) {
        return;
    }
    scrolled_into_view.0 = Some(focused);

    // In a list the whole row is shown, as the rest of it says what its buttons belong to.
    let row = list_rows.iter_many(parents.iter_ancestors(focused)).next();
    commands.trigger(ScrollIntoView {
        entity: row.unwrap_or(focused),
    });
}

/// Shows a scrollbar only while its area has something to scroll to.
pub(super) fn show_scrollbars(
    mut scrollbars: Query<(&Scrollbar, &mut Visibility)>,
    areas: Query<&ComputedNode>,
) -> Result {
    for (scrollbar, mut visibility) in &mut scrollbars {
        if overflows(areas.get(scrollbar.target)?) {
            visibility.set_if_neq(Visibility::Inherited);
        } else {
            visibility.set_if_neq(Visibility::Hidden);
        }
    }
    Ok(())
}
