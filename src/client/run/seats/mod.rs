//! Who controls each snake, and which seat a person's device belongs to.

#[cfg(not(target_family = "wasm"))]
pub mod bots;
pub mod pilots;
pub mod recording;
pub mod speed;
pub mod steering;

use bevy::prelude::*;

use super::{components::Run, events::RunStarted};
use crate::{
    client::{
        input::{Device, SteersWithExtraKeys},
        settings::ExtraKeys,
    },
    game::Seat,
    pilot::Skill,
    versus::Player,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<GamepadSeats>();
    app.add_observer(seat_gamepads);
    app.add_observer(claim_extra_keys);
}

/// What makes the presses of one seat. Each kind has a file that gives them to the rules.
#[derive(Clone, Copy, PartialEq)]
pub enum Controller {
    /// A person at this machine. See `steering.rs`.
    Device(Controls),
    /// A computer player that competes for the food. See `pilots.rs`.
    Rival(Skill),
    /// The computer player that has the board to itself. See `pilots.rs`.
    Autopilot,
    /// A bot, by its index among those on the command line. See `bots/`.
    Program(u8),
    /// The run's `Recording`. See `recording.rs`.
    Recording,
    /// Whoever has the seat in an online room. See `clock/online.rs`.
    Connection,
    /// The snake is only on show.
    Nobody,
}

/// What a person steers with. It matters only if several people play.
#[derive(Clone, Copy, PartialEq)]
pub enum Controls {
    Any,
    /// The arrows, unless they were rebound.
    FirstKeys,
    /// WASD, unless they were rebound.
    SecondKeys,
    ExtraKeys(ExtraKeys),
    Gamepad,
}

impl From<Player> for Controller {
    fn from(player: Player) -> Self {
        match player {
            Player::Arrows => Self::Device(Controls::FirstKeys),
            Player::Wasd => Self::Device(Controls::SecondKeys),
            Player::Ijkl => Self::Device(Controls::ExtraKeys(ExtraKeys::Ijkl)),
            Player::Numpad => Self::Device(Controls::ExtraKeys(ExtraKeys::NumberPad)),
            Player::Gamepad => Self::Device(Controls::Gamepad),
            Player::Online => Self::Connection,
            Player::Rival(skill) => Self::Rival(skill),
            Player::Bot(index) => Self::Program(index),
        }
    }
}

/// The controller of each of a run's snakes.
#[derive(Component)]
pub struct Seats(Vec<Controller>);

impl Seats {
    pub(super) fn new(controllers: Vec<Controller>) -> Self {
        Self(controllers)
    }

    /// Each seat with its controller, in order.
    pub(super) fn iter(&self) -> impl Iterator<Item = (Seat, Controller)> {
        (0..).map(Seat).zip(self.0.iter().copied())
    }

    /// Whether a person at this machine steers the seat's snake.
    pub fn is_person(&self, seat: Seat) -> bool {
        matches!(self.0.get(seat.index()), Some(Controller::Device(_)))
    }

    /// Whether a bot steers the seat's snake.
    pub(super) fn is_program(&self, seat: Seat) -> bool {
        matches!(self.0.get(seat.index()), Some(Controller::Program(_)))
    }

    /// Whether a person steers any snake.
    pub fn has_people(&self) -> bool {
        !self.people().is_empty()
    }

    /// Whether people share this machine.
    pub(super) fn has_several_people(&self) -> bool {
        self.people().len() > 1
    }

    /// Whether a bot steers any snake.
    pub fn has_programs(&self) -> bool {
        self.iter().any(|(seat, _)| self.is_program(seat))
    }

    /// Whether there is one snake, and a person steers it.
    pub fn is_person_alone(&self) -> bool {
        self.0.len() == 1 && self.is_person(Seat::FIRST)
    }

    /// The seats that people have.
    fn people(&self) -> Vec<Seat> {
        self.iter()
            .map(|(seat, _)| seat)
            .filter(|&seat| self.is_person(seat))
            .collect()
    }

    /// The seats of the people who steer with these controls.
    fn steered_with(&self, controls: Controls) -> impl Iterator<Item = Seat> {
        self.iter()
            .filter(move |&(_, controller)| controller == Controller::Device(controls))
            .map(|(seat, _)| seat)
    }

    /// The seat that swipes and clicks steer: the first person's who has no gamepad, or else the first
    /// person's.
    fn touch_seat(&self) -> Option<Seat> {
        let people = self.people();
        for &seat in &people {
            if self.0[seat.index()] != Controller::Device(Controls::Gamepad) {
                return Some(seat);
            }
        }
        people.first().copied()
    }

    /// The seat that a device steers, if any. A spare gamepad takes over a seat whose gamepad is
    /// gone.
    pub(super) fn seat_of(
        &self,
        device: Device,
        gamepad_seats: &mut GamepadSeats,
        connected: &Query<(), With<Gamepad>>,
    ) -> Option<Seat> {
        // A lone person may use any device.
        if let [only_person] = self.people()[..] {
            return Some(only_person);
        }
        match device {
            Device::FirstKeys => self.steered_with(Controls::FirstKeys).next(),
            Device::SecondKeys => self.steered_with(Controls::SecondKeys).next(),
            Device::ExtraKeys(keys) => self.steered_with(Controls::ExtraKeys(keys)).next(),
            Device::Gamepad(gamepad) => gamepad_seats.claim(gamepad, self, connected),
            Device::Touch => self.touch_seat(),
            Device::Other => None,
        }
    }
}

/// Which gamepad has which seat.
///
/// A gamepad keeps its seat for a whole match, even while it is unplugged. So this outlives each
/// round's entity.
#[derive(Resource, Default)]
pub(super) struct GamepadSeats {
    /// The id that the match's rounds share.
    run_id: u64,
    taken: Vec<(Entity, Seat)>,
}

impl GamepadSeats {
    /// Returns the gamepad's own seat. One that has none is given a vacant seat, if there is one.
    fn claim(
        &mut self,
        gamepad: Entity,
        seats: &Seats,
        connected: &Query<(), With<Gamepad>>,
    ) -> Option<Seat> {
        for &(holder, seat) in &self.taken {
            if holder == gamepad {
                return Some(seat);
            }
        }

        let vacant_seat = seats
            .steered_with(Controls::Gamepad)
            .find(|&seat| !self.is_in_use(seat, connected))?;
        self.taken.retain(|&(_, seat)| seat != vacant_seat);
        self.taken.push((gamepad, vacant_seat));
        Some(vacant_seat)
    }

    /// Whether a gamepad that is plugged in has this seat.
    fn is_in_use(&self, wanted: Seat, connected: &Query<(), With<Gamepad>>) -> bool {
        self.taken
            .iter()
            .any(|&(gamepad, seat)| seat == wanted && connected.contains(gamepad))
    }
}

/// Gives the gamepads their seats when a new match starts.
fn seat_gamepads(
    _: On<RunStarted>,
    run: Single<(&Run, &Seats)>,
    gamepads: Query<Entity, With<Gamepad>>,
    mut gamepad_seats: ResMut<GamepadSeats>,
) {
    let (run, seats) = *run;
    let needs_gamepads = seats.steered_with(Controls::Gamepad).next().is_some();
    if !needs_gamepads || gamepad_seats.run_id == run.id {
        return;
    }

    let in_order = gamepads.iter().sort::<Entity>();
    gamepad_seats.run_id = run.id;
    gamepad_seats.taken = in_order
        .zip(seats.steered_with(Controls::Gamepad))
        .collect();
}

/// Makes each set of extra keys steer for as long as a run has a seat for it.
fn claim_extra_keys(_: On<RunStarted>, mut commands: Commands, run: Single<(Entity, &Seats)>) {
    let (entity, seats) = *run;
    let mut in_use = ExtraKeys::ALL.to_vec();
    in_use.retain(|&keys| {
        seats
            .steered_with(Controls::ExtraKeys(keys))
            .next()
            .is_some()
    });
    commands.entity(entity).insert(SteersWithExtraKeys(in_use));
}
