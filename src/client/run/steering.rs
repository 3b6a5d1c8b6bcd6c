//! Passing people's input to the right snake.

use bevy::prelude::*;

use super::{Phase, Run, enter, seats::GamepadSeats, speed};
use crate::{
    client::{
        board_area::Orientation,
        input::{ActionPressed, Device},
        platform::Today,
        settings::Action,
    },
    game::{self, GamePress, GameView, Seat},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<GamepadSeats>().add_observer(steer);
}

fn steer(
    pressed: On<ActionPressed>,
    run: Res<Run>,
    phase: Res<State<Phase>>,
    orientation: Res<Orientation>,
    gamepads: Query<(), With<Gamepad>>,
    mut seats: ResMut<GamepadSeats>,
    mut commands: Commands,
) {
    let phase = *phase.get();
    if pressed.is_repeat || !matches!(phase, Phase::Waiting | Phase::Countdown | Phase::Running) {
        return;
    }
    let press = match (pressed.action, pressed.action.heading()) {
        // Arrows that were rebound away still work the menus, but no longer the snake.
        (_, Some(heading)) if pressed.device != Device::Other => {
            GamePress::Turn(orientation.heading_for(heading))
        }
        (Action::Faster, _) => GamePress::Faster,
        (Action::Slower, _) => GamePress::Slower,
        _ => return,
    };
    let seat = match (run.versus(), press) {
        (Some(contest), GamePress::Turn(_)) => seats.seat_of(contest, pressed.device, |gamepad| {
            gamepads.contains(gamepad)
        }),
        (Some(_), _) => Some(Seat::FIRST),
        (None, _) => run.is_solo().then_some(Seat::FIRST),
    };
    let Some(seat) = seat else { return };
    commands.queue(move |world: &mut World| {
        game::press(world, seat, press);
        let backwards = GameView::of(world).snake(seat).heading().opposite();
        if phase == Phase::Waiting && matches!(press, GamePress::Turn(turn) if turn != backwards) {
            world.resource_mut::<Run>().day = **world.resource::<Today>();
            enter(world, Phase::Running);
        }
    });
    if !matches!(press, GamePress::Turn(_)) {
        commands.run_system_cached(speed::remember);
    }
}
