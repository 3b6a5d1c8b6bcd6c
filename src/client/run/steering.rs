//! Turning a person's actions into presses for their snake.

use bevy::prelude::*;

use super::{Phase, Seats, daily, presses::PressQueue, seats::GamepadSeats};
use crate::{
    client::{
        board_area::Orientation,
        input::{ActionPressed, Device},
    },
    game::{GamePress, Progress, Snakes},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(queue_turn);
}

/// Queues a turn for the snake of whoever pressed a direction. The first turn also sets a waiting
/// game off.
fn queue_turn(
    pressed: On<ActionPressed>,
    mut commands: Commands,
    run: Single<(&Seats, &mut PressQueue)>,
    phase: Res<State<Phase>>,
    progress: Res<Progress>,
    orientation: Res<Orientation>,
    snakes: Snakes,
    gamepads: Query<(), With<Gamepad>>,
    mut gamepad_seats: ResMut<GamepadSeats>,
) {
    let Some(direction_on_screen) = pressed.action.heading() else {
        return;
    };
    if pressed.is_repeat || !phase.takes_presses() {
        return;
    }
    // Arrows that were rebound away still work the menus, but no longer the snake.
    if pressed.device == Device::Other {
        return;
    }
    let (seats, mut queue) = run.into_inner();
    let Some(seat) = seats.seat_of(pressed.device, &mut gamepad_seats, &gamepads) else {
        return;
    };

    let heading = orientation.heading_for(direction_on_screen);
    queue.push(progress.ticks, seat, GamePress::Turn(heading));

    let is_backwards = heading == snakes.get(seat).heading().opposite();
    if *phase == Phase::Waiting && !is_backwards {
        commands.run_system_cached(daily::date_run_today);
        commands.set_state(Phase::Running);
    }
}
