//! Turning a person's actions into presses for their snake.

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};

use super::{GamepadSeats, Seats};
use crate::{
    client::{
        board_area::Orientation,
        input::{ActionPressed, Device},
        run::{
            clock::{assists::StepsOnPress, online},
            components::FollowsServer,
            daily,
            phase::Phase,
        },
        settings::{Settings, Steering},
    },
    game::{self, GamePress, Heading, Seat, Snakes},
    level::MAX_STARTS,
};

pub fn plugin(app: &mut App) {
    app.register_required_components::<Seats, GamepadsInHand>();
    app.add_observer(steer);
    app.add_observer(turn_towards_pointer);
}

/// Triggered for a click on the board, with its place in the world.
#[derive(Event)]
pub struct BoardClicked(pub Vec2);

/// Triggered when a player tries to set off backwards, which no snake can.
#[derive(Event)]
pub struct TriedBackwards;

/// The gamepad with which each seat was last steered, unless that was with another device.
#[derive(Component, Default)]
pub struct GamepadsInHand([Option<Entity>; MAX_STARTS]);

impl GamepadsInHand {
    pub fn of(&self, seat: Seat) -> Option<Entity> {
        self.0[seat.index()]
    }
}

/// Turns the snake of whoever pressed a direction.
fn steer(
    pressed: On<ActionPressed>,
    mut steering: PlayerSteering,
    orientation: Res<Orientation>,
    settings: Res<Settings>,
) {
    let Some(direction) = pressed.action.heading() else {
        return;
    };
    if pressed.is_repeat {
        return;
    }
    let Some(seat) = steering.seat_of(pressed.device) else {
        return;
    };
    steering.run.gamepads_in_hand.0[seat.index()] = match pressed.device {
        Device::Gamepad(gamepad) => Some(gamepad),
        _ => None,
    };

    // One person's choice is not forced on those who share the keyboard.
    let is_their_choice =
        pressed.device == Device::Touch || !steering.run.seats.has_several_people();
    if settings.steering == Steering::Turns && is_their_choice {
        steering.turn(seat, direction);
    } else {
        steering.head(seat, orientation.heading_for(direction));
    }
}

/// Turns the snake to the side of its head on which a click has landed.
fn turn_towards_pointer(
    click: On<BoardClicked>,
    mut steering: PlayerSteering,
    orientation: Res<Orientation>,
) {
    let Some(seat) = steering.seat_of(Device::Touch) else {
        return;
    };
    let heading = steering.planned_heading(seat);
    let offset = click.0 - orientation.centre(steering.snakes.get(seat).head());
    let ahead = offset.dot(orientation.direction(heading));
    let to_the_right = offset.dot(orientation.direction(heading.clockwise()));

    // A moving snake needs no click to go straight on, so for it any click off its lane is a turn.
    let is_in_lane = ahead > 0.0 && to_the_right.abs() <= 0.5;
    if is_in_lane || (steering.is_standing() && ahead > to_the_right.abs()) {
        steering.head(seat, heading);
    } else if to_the_right > 0.0 {
        steering.head(seat, heading.clockwise());
    } else {
        steering.head(seat, heading.anticlockwise());
    }
}

/// A system parameter that steers people's snakes.
#[derive(SystemParam)]
struct PlayerSteering<'w, 's> {
    commands: Commands<'w, 's>,
    run: Single<'w, 's, SteeredRun>,
    phase: Res<'w, State<Phase>>,
    snakes: Snakes<'w, 's>,
    gamepads: Query<'w, 's, (), With<Gamepad>>,
    gamepad_seats: ResMut<'w, GamepadSeats>,
}

/// The components of a run that take a person's turns.
#[derive(QueryData)]
#[query_data(mutable)]
struct SteeredRun {
    seats: &'static Seats,
    gamepads_in_hand: &'static mut GamepadsInHand,
    is_online: Has<FollowsServer>,
    steps: Option<&'static mut StepsOnPress>,
}

impl PlayerSteering<'_, '_> {
    /// The seat that a device steers just now, if any.
    fn seat_of(&mut self, device: Device) -> Option<Seat> {
        // Arrows that were rebound away still work the menus, but no longer the snake.
        if !self.phase.takes_presses() || device == Device::Other {
            return None;
        }
        let seats = self.run.seats;
        seats.seat_of(device, &mut self.gamepad_seats, &self.gamepads)
    }

    /// Whether the snake goes nowhere until it is told to.
    fn is_standing(&self) -> bool {
        *self.phase == Phase::Waiting || self.run.steps.is_some()
    }

    /// The way that a snake will face after all the turns that have been asked of it.
    fn planned_heading(&self, seat: Seat) -> Heading {
        let last_step = self.run.steps.as_ref().and_then(|steps| steps.last());
        last_step.unwrap_or(self.snakes.get(seat).planned_heading())
    }

    /// Steers by the snake's own left and right. Up is straight on.
    fn turn(&mut self, seat: Seat, direction: Heading) {
        let ahead = self.planned_heading(seat);
        let heading = match direction {
            Heading::Up => ahead,
            Heading::Right => ahead.clockwise(),
            Heading::Left => ahead.anticlockwise(),
            Heading::Down => ahead.opposite(),
        };

        // Two keys must do to set off along a corridor, so the first press does not turn.
        if *self.phase == Phase::Waiting && self.run.steps.is_none() && direction != Heading::Down {
            self.head(seat, ahead);
            self.commands
                .run_system_cached_with(turn_if_doomed, heading);
        } else {
            self.head(seat, heading);
        }
    }

    /// Sends a snake one way on the board. The first such press also sets a waiting game off.
    fn head(&mut self, seat: Seat, heading: Heading) {
        let is_waiting = *self.phase == Phase::Waiting;
        let is_backwards = heading == self.planned_heading(seat).opposite();
        if is_backwards && self.is_standing() {
            self.commands.trigger(TriedBackwards);
            return;
        }

        if let Some(steps) = &mut self.run.steps {
            steps.push(heading);
        } else if self.run.is_online {
            self.commands
                .queue(move |world: &mut World| online::send_turn(world, heading));
        } else {
            let press = GamePress::Turn(heading);
            self.commands
                .queue(move |world: &mut World| game::press(world, seat, press));
        }
        if is_waiting {
            self.commands.run_system_cached(daily::date_run_today);
            self.commands.set_state(Phase::Running);
        }
    }
}

/// Turns a lone snake that is about to set off, if straight on would kill it.
fn turn_if_doomed(In(heading): In<Heading>, world: &mut World) {
    if game::is_doomed(world, Seat::FIRST) {
        game::press(world, Seat::FIRST, GamePress::Turn(heading));
    }
}
