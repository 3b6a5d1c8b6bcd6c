//! What Bevy's picking leaves to us: very quick taps, and moving the focus with the pointer.

use bevy::{
    ecs::message::MessageCursor,
    input_focus::{FocusCause, InputFocus, tab_navigation::TabIndex},
    picking::{
        PickingSystems,
        pointer::{PointerAction, PointerId, PointerInput, PointerLocation},
    },
    prelude::*,
};

use super::{FocusMoved, scrolling::ScrolledIntoView, style::Surface};

/// How far a click may slip, and how far apart those of a double click may be, in logical pixels.
pub(super) const CLICK_SLACK: f32 = 12.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        First,
        delay_quick_releases
            .after(bevy::ui::widget::viewport_picking)
            .in_set(PickingSystems::PostInput),
    );
    app.configure_sets(
        PreUpdate,
        (PickingSystems::Backend, PickingSystems::Hover)
            // A delayed release can come after its finger has gone.
            .run_if(has_pointer.or_eager(on_message::<PointerInput>)),
    );
    app.add_observer(focus_on_move);
    app.add_observer(focus_on_press);
}

/// Whether there is anything to pick with. On a phone there is not, except during a touch.
///
/// It stays true for one more frame, in which Bevy notices that nothing is hovered any longer.
fn has_pointer(pointers: Query<&PointerLocation>, mut had_pointer: Local<bool>) -> bool {
    let has_pointer = pointers.iter().any(|pointer| pointer.location.is_some());
    let is_needed = has_pointer || *had_pointer;
    *had_pointer = has_pointer;
    is_needed
}

/// Makes a release wait a frame if a press or a move came before it in this one.
///
/// Picking clicks what was hovered a frame earlier, so a tap within one frame would miss. And a
/// flick within one frame would click the control that it began on, before the scrolling could call
/// that off.
fn delay_quick_releases(
    mut inputs: ResMut<Messages<PointerInput>>,
    mut waiting: Local<Vec<PointerInput>>,
    mut cursor: Local<MessageCursor<PointerInput>>,
) {
    // Take all new inputs out, and put back those that are due.
    waiting.extend(cursor.read(&inputs).cloned());
    inputs.clear();
    let due_count = count_due(&waiting);
    inputs.write_batch(waiting.drain(..due_count));

    // Those must not be read as new in the next frame.
    cursor.clear(&inputs);
}

/// Counts the inputs before the first release that follows a press or a move.
fn count_due(waiting: &[PointerInput]) -> usize {
    let mut has_pressed_or_moved = false;
    for (index, input) in waiting.iter().enumerate() {
        let is_release = matches!(input.action, PointerAction::Release(_));
        if !is_release {
            has_pressed_or_moved = true;
        } else if has_pressed_or_moved {
            return index;
        }
    }
    waiting.len()
}

/// Focuses the control that a pointer moves over.
fn focus_on_move(moved: On<Pointer<Move>>, mut commands: Commands) {
    // Picking reports a mouse that rests where the window opens as having come from the corner.
    let is_from_corner = moved.delta == moved.pointer_location.position;
    if !is_from_corner {
        commands.run_system_cached_with(focus_control_at, (moved.entity, moved.pointer_id));
    }
}

/// Focuses the control that a pointer presses. A finger does not move over it first.
fn focus_on_press(press: On<Pointer<Press>>, mut commands: Commands) {
    commands.run_system_cached_with(focus_control_at, (press.entity, press.pointer_id));
}

/// Focuses the control that a node belongs to, if there is one.
///
/// The search goes up to the nearest [`Surface`] and then down again, as a slider's label is beside
/// the slider and not within it.
fn focus_control_at(
    In((target, pointer)): In<(Entity, PointerId)>,
    mut commands: Commands,
    mut focus: ResMut<InputFocus>,
    mut scrolled_into_view: ResMut<ScrolledIntoView>,
    surfaces: Query<Entity, With<Surface>>,
    focusable: Query<Entity, With<TabIndex>>,
    parents: Query<&ChildOf>,
    children: Query<&Children>,
) {
    let target_and_ancestors = std::iter::once(target).chain(parents.iter_ancestors(target));
    for surface in surfaces.iter_many(target_and_ancestors) {
        let surface_and_parts = std::iter::once(surface).chain(children.iter_descendants(surface));
        let Some(control) = focusable.iter_many(surface_and_parts).next() else {
            continue;
        };

        if focus.get() != Some(control) {
            focus.set(control, FocusCause::Pressed);
            // Scrolling it into view would move it from under the pointer.
            scrolled_into_view.0 = Some(control);
            // A finger only comes to a control in order to press it, or to scroll.
            if pointer.is_mouse() {
                commands.trigger(FocusMoved);
            }
        }
        return;
    }
}
