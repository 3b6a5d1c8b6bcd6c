//! Which device steers which snake in a match.

use bevy::prelude::*;

use crate::{
    client::input::Device,
    game::Seat,
    versus::{Match, Player},
};

/// A gamepad keeps its seat for the whole match, even while it is unplugged.
#[derive(Resource, Default)]
pub(super) struct GamepadSeats {
    /// The id of the match.
    pub run: u64,
    held: Vec<(Entity, Seat)>,
}

impl GamepadSeats {
    /// Seats the gamepads in the order given.
    pub fn new(run: u64, contest: &Match, gamepads: impl IntoIterator<Item = Entity>) -> Self {
        Self {
            run,
            held: gamepads
                .into_iter()
                .zip(seats_of(contest, Player::Gamepad))
                .collect(),
        }
    }

    /// A lone person may use any device.
    pub fn seat_of(
        &mut self,
        contest: &Match,
        device: Device,
        is_connected: impl Fn(Entity) -> bool,
    ) -> Option<Seat> {
        let mut people = contest.seats().filter(|(_, player)| player.is_person());
        match device {
            _ if people.clone().count() == 1 => people.next().map(|(seat, _)| seat),
            Device::Touch => people
                .min_by_key(|&(_, player)| player == Player::Gamepad)
                .map(|(seat, _)| seat),
            Device::FirstKeys => seats_of(contest, Player::Arrows).next(),
            Device::SecondKeys => seats_of(contest, Player::Wasd).next(),
            Device::IjklKeys => seats_of(contest, Player::Ijkl).next(),
            Device::Gamepad(gamepad) => self.claim(contest, gamepad, is_connected),
            Device::Other => None,
        }
    }

    /// The gamepad's own seat or, for a spare one, a seat whose gamepad is gone.
    fn claim(
        &mut self,
        contest: &Match,
        gamepad: Entity,
        is_connected: impl Fn(Entity) -> bool,
    ) -> Option<Seat> {
        if let Some(&(_, seat)) = self.held.iter().find(|&&(holder, _)| holder == gamepad) {
            return Some(seat);
        }
        let is_vacant = |seat: &Seat| {
            self.held
                .iter()
                .all(|(holder, held)| held != seat || !is_connected(*holder))
        };
        let seat = seats_of(contest, Player::Gamepad).find(is_vacant)?;
        self.held.retain(|&(_, held)| held != seat);
        self.held.push((gamepad, seat));
        Some(seat)
    }
}

fn seats_of(contest: &Match, wanted: Player) -> impl Iterator<Item = Seat> {
    contest
        .seats()
        .filter(move |&(_, player)| player == wanted)
        .map(|(seat, _)| seat)
}
