//! Passing people's input to the right snake.

use bevy::prelude::*;

use super::{Phase, Purpose, Run, enter};
use crate::{
    controls::{Device, Input, Intent},
    game::{self, Press, Seat, Sight},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(steer);
}

fn steer(
    input: On<Input>,
    run: Res<Run>,
    phase: Res<State<Phase>>,
    gamepads: Query<Entity, With<Gamepad>>,
    mut commands: Commands,
) {
    let press = match input.intent {
        // Arrows that were rebound away still work the menus, but no longer the snake.
        Intent::Steer(heading) if input.device != Device::Other => Press::Turn(heading),
        Intent::Faster => Press::Faster,
        Intent::Slower => Press::Slower,
        _ => return,
    };
    let seat = match (&run.purpose, press) {
        (Purpose::Versus(contest), Press::Turn(_)) => contest.seat_of(input.device, gamepads.iter().sort::<Entity>()),
        (Purpose::Solo | Purpose::Race(_) | Purpose::Versus(_), _) => Some(Seat::FIRST),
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
        let backwards = Sight::of(world).snake(seat).heading().opposite();
        if phase == Phase::Waiting && matches!(press, Press::Turn(turn) if turn != backwards) {
            enter(world, Phase::Running);
        }
    });
}
