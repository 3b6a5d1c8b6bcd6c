//! Passing people's input to the right snake.

use bevy::prelude::*;

use super::{Phase, Run, RunKind, enter, seats::GamepadSeats};
use crate::{
    controls::{Device, Input, Intent},
    game::{self, GamePress, GameView, Seat},
    platform::Today,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<GamepadSeats>().add_observer(steer);
}

fn steer(
    input: On<Input>,
    run: Res<Run>,
    phase: Res<State<Phase>>,
    gamepads: Query<(), With<Gamepad>>,
    mut seats: ResMut<GamepadSeats>,
    mut commands: Commands,
) {
    let press = match input.intent {
        // Arrows that were rebound away still work the menus, but no longer the snake.
        Intent::Steer(heading) if input.device != Device::Other => GamePress::Turn(heading),
        Intent::Faster => GamePress::Faster,
        Intent::Slower => GamePress::Slower,
        _ => return,
    };
    let seat = match (&run.kind, press) {
        (RunKind::Versus(contest), GamePress::Turn(_)) => {
            seats.seat_of(contest, input.device, |gamepad| gamepads.contains(gamepad))
        }
        (RunKind::Solo | RunKind::Race(_) | RunKind::Versus(_), _) => Some(Seat::FIRST),
        _ => None,
    };
    let phase = *phase.get();
    let Some(seat) =
        seat.filter(|_| !input.is_repeat && matches!(phase, Phase::Waiting | Phase::Countdown | Phase::Running))
    else {
        return;
    };
    commands.queue(move |world: &mut World| {
        game::press(world, seat, press);
        let backwards = GameView::of(world).snake(seat).heading().opposite();
        if phase == Phase::Waiting && matches!(press, GamePress::Turn(turn) if turn != backwards) {
            let today = **world.resource::<Today>();
            world.resource_mut::<Run>().bypass_change_detection().day = today;
            enter(world, Phase::Running);
        }
    });
}
