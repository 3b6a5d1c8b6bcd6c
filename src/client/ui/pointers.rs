//! What picking leaves to us: quick taps, and the focus following the pointer.

use bevy::{
    ecs::message::MessageCursor,
    input_focus::{FocusCause, InputFocus, tab_navigation::TabIndex},
    picking::{
        PickingSystems,
        pointer::{PointerAction, PointerInput},
    },
    prelude::*,
};

use super::{focus::Revealed, style::Surface};

/// In logical pixels: how far a click may slip, and how far the second of a double click may be from the first.
pub(super) const CLICK_SLACK: f32 = 12.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        First,
        spread_quick_taps
            .after(bevy::ui::widget::viewport_picking)
            .in_set(PickingSystems::PostInput),
    );
    app.add_observer(focus_on_move).add_observer(focus_on_press);
}

/// Makes a release wait a frame if a press or a move came before it in this one.
///
/// Picking clicks what was hovered a frame earlier, so a tap within one frame would miss. And a flick within one frame
/// would click the control that it began on, before the scrolling could call that off.
fn spread_quick_taps(
    mut inputs: ResMut<Messages<PointerInput>>,
    mut waiting: Local<Vec<PointerInput>>,
    mut seen: Local<MessageCursor<PointerInput>>,
) {
    waiting.extend(seen.read(&inputs).cloned());
    let is_release = |input: &PointerInput| matches!(input.action, PointerAction::Release(_));
    let leading_releases = waiting.iter().take_while(|input| is_release(input)).count();
    let others = waiting[leading_releases..]
        .iter()
        .take_while(|input| !is_release(input))
        .count();
    let due = leading_releases + others;
    inputs.clear();
    inputs.write_batch(waiting.drain(..due));
    seen.clear(&inputs);
}

fn focus_on_move(moved: On<Pointer<Move>>, mut commands: Commands) {
    // Picking reports a mouse that rests where the window opens as having moved there from the corner.
    if moved.delta != moved.pointer_location.position {
        commands.run_system_cached_with(focus_under, moved.entity);
    }
}

fn focus_on_press(press: On<Pointer<Press>>, mut commands: Commands) {
    commands.run_system_cached_with(focus_under, press.entity);
}

fn focus_under(
    In(target): In<Entity>,
    mut focus: ResMut<InputFocus>,
    mut revealed: ResMut<Revealed>,
    surfaces: Query<(), With<Surface>>,
    focusable: Query<(), With<TabIndex>>,
    parents: Query<&ChildOf>,
    children: Query<&Children>,
) {
    let ancestors = std::iter::once(target).chain(parents.iter_ancestors(target));
    let mut within = ancestors
        .filter(|&entity| surfaces.contains(entity))
        .flat_map(|surface| std::iter::once(surface).chain(children.iter_descendants(surface)));
    if let Some(control) = within
        .find(|&entity| focusable.contains(entity))
        .filter(|&control| focus.get() != Some(control))
    {
        focus.set(control, FocusCause::Pressed);
        // Scrolling it into view would move it from under the pointer.
        revealed.0 = Some(control);
    }
}
