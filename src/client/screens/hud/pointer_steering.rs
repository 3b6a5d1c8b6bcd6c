//! Steering by clicks on the board, and by taps on its two halves.

use bevy::prelude::*;

use crate::client::{
    board_area::BoardArea,
    input::{ActionQueue, Device},
    navigation::Screen,
    run::{BoardClicked, StepsOnPress},
    settings::{Action, Settings, Steering},
    view::GameFraming,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(steer_by_pointer);
}

/// Steers as a button or a finger comes down. Waiting for it to lift would lose a tick.
fn steer_by_pointer(
    press: On<Pointer<Press>>,
    mut commands: Commands,
    areas: Query<(&ComputedNode, &UiGlobalTransform), With<BoardArea>>,
    window: Single<&Window>,
    screen: Res<State<Screen>>,
    settings: Res<Settings>,
    framing: Res<GameFraming>,
    stepping_runs: Query<(), With<StepsOnPress>>,
    mut queue: ResMut<ActionQueue>,
) {
    let Ok((area, middle)) = areas.get(press.entity) else {
        return;
    };
    if *screen != Screen::Play || press.button != PointerButton::Primary {
        return;
    }
    let pixel = press.pointer_location.position * window.scale_factor();

    match settings.steering {
        Steering::Turns => {
            let across = (pixel.x - middle.translation.x) / area.size.x;
            let action = action_at(across, !stepping_runs.is_empty());
            queue.send_from(Device::Touch, action);
        }
        // A finger that comes down is the start of a swipe.
        Steering::Directions if press.pointer_id.is_touch() => {}
        Steering::Directions => {
            let place = framing.to_window.inverse().transform_point2(pixel);
            commands.trigger(BoardClicked(place));
        }
    }
}

/// What a press means, from the area's left edge (-0.5) to its right (0.5). A snake that waits for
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
