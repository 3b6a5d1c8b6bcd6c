//! Steering by clicks on the board, and by taps on the two halves of the window.

use bevy::prelude::*;

use crate::client::{
    board_area::BoardArea,
    input::{ActionQueue, Device},
    navigation::Screen,
    run::{BoardClicked, StepsOnPress},
    settings::{Action, Settings, Steering},
    ui::{ClickGuard, Control},
    view::GameFraming,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(steer_by_click);
    app.add_observer(steer_by_halves);
}

/// Steers towards a click as its button comes down. Waiting for it to lift would lose a tick.
fn steer_by_click(
    press: On<Pointer<Press>>,
    mut commands: Commands,
    areas: Query<(), With<BoardArea>>,
    window: Single<&Window>,
    screen: Res<State<Screen>>,
    settings: Res<Settings>,
    framing: Res<GameFraming>,
) {
    // A finger that comes down is the start of a swipe.
    let is_click = press.button == PointerButton::Primary && !press.pointer_id.is_touch();
    let takes_clicks = *screen == Screen::Play && settings.steering == Steering::Directions;
    if is_click && takes_clicks && areas.contains(press.entity) {
        let pixel = press.pointer_location.position * window.scale_factor();
        let place = framing.to_window.inverse().transform_point2(pixel);
        commands.trigger(BoardClicked(place));
    }
}

/// Steers by the half of the window that is pressed, anywhere but on a button.
fn steer_by_halves(
    press: On<Pointer<Press>>,
    window: Single<&Window>,
    screen: Res<State<Screen>>,
    settings: Res<Settings>,
    parents: Query<&ChildOf>,
    buttons: Query<(), Or<(With<Control>, With<ClickGuard>)>>,
    stepping_runs: Query<(), With<StepsOnPress>>,
    mut queue: ResMut<ActionQueue>,
) {
    let has_halves = *screen == Screen::Play && settings.steering == Steering::Turns;
    // The event comes again for each ancestor of the node that was pressed.
    let is_first = press.entity == press.original_event_target();
    if !has_halves || !is_first || press.button != PointerButton::Primary {
        return;
    }
    let mut ancestors = parents.iter_ancestors(press.entity);
    if buttons.contains(press.entity) || ancestors.any(|node| buttons.contains(node)) {
        return;
    }

    let across = press.pointer_location.position.x / window.width() - 0.5;
    queue.send_from(Device::Touch, action_at(across, !stepping_runs.is_empty()));
}

/// What a press means, from the window's left edge (-0.5) to its right (0.5). A snake that waits for
/// each step has the middle third for going straight on.
fn action_at(across: f32, has_middle: bool) -> Action {
    if has_middle && across.abs() < 1.0 / 6.0 {
        Action::Up
    } else if across < 0.0 {
        Action::Left
    } else {
        Action::Right
    }
}
