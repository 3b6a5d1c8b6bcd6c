//! What picking leaves to us: quick taps, double clicks, and the focus following the pointer.

use bevy::{
    ecs::message::MessageCursor,
    input_focus::{FocusCause, InputFocus, tab_navigation::TabIndex},
    picking::{
        PickingSystems,
        pointer::{PointerAction, PointerInput},
    },
    prelude::*,
};

use super::{Lifetime, style::Surface};
use crate::board_area::ClickGuard;

/// In logical pixels: how far a click may slip, and how far the second of a double click may be from the first.
pub(super) const CLICK_SLACK: f32 = 12.0;
const DOUBLE_CLICK_SECONDS: f32 = 0.35;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        First,
        spread_quick_taps.after(bevy::ui::widget::viewport_picking).in_set(PickingSystems::PostInput),
    );
    app.add_observer(focus_on_move).add_observer(focus_on_press);
}

/// Picking clicks what was hovered a frame earlier, so a tap within one frame would miss. Its release waits a frame.
fn spread_quick_taps(
    mut inputs: ResMut<Messages<PointerInput>>,
    mut waiting: Local<Vec<PointerInput>>,
    mut seen: Local<MessageCursor<PointerInput>>,
) {
    waiting.extend(seen.read(&inputs).cloned());
    let press =
        waiting.iter().position(|input| matches!(input.action, PointerAction::Press(_))).unwrap_or(waiting.len());
    let release = waiting[press..].iter().position(|input| matches!(input.action, PointerAction::Release(_)));
    let due = release.map_or(waiting.len(), |release| press + release);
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
    surfaces: Query<(), With<Surface>>,
    focusable: Query<(), With<TabIndex>>,
    parents: Query<&ChildOf>,
    children: Query<&Children>,
) {
    let ancestors = std::iter::once(target).chain(parents.iter_ancestors(target));
    let mut within = ancestors
        .filter(|&entity| surfaces.contains(entity))
        .flat_map(|surface| std::iter::once(surface).chain(children.iter_descendants(surface)));
    if let Some(control) =
        within.find(|&entity| focusable.contains(entity)).filter(|&control| focus.get() != Some(control))
    {
        focus.set(control, FocusCause::Pressed);
    }
}

/// Run this when the screen changes. If a click changed it, the spot that was clicked is covered for a moment.
pub fn guard_against_double_click(mut commands: Commands, clicks: Res<Messages<Pointer<Click>>>, scale: Res<UiScale>) {
    for click in clicks.iter_current_update_messages() {
        let (corner, side) =
            ((click.pointer_location.position - CLICK_SLACK) / scale.0, px(2.0 * CLICK_SLACK / scale.0));
        let node = Node {
            position_type: PositionType::Absolute,
            left: px(corner.x),
            top: px(corner.y),
            width: side,
            height: side,
            ..default()
        };
        commands.spawn((ClickGuard, node, GlobalZIndex(2), Lifetime::new(DOUBLE_CLICK_SECONDS)));
    }
}
