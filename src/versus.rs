//! A match: who sits where, and who has won how many rounds.

use serde::{Deserialize, Serialize};

use bevy::prelude::*;

use crate::{controls::Device, game::Seat, pilot::Skill};

pub const ROUNDS_TO_WIN: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Player {
    Arrows,
    Wasd,
    Ijkl,
    Gamepad,
    Rival(Skill),
}

impl Player {
    pub fn is_person(self) -> bool {
        !matches!(self, Self::Rival(_))
    }
}

/// The seats as the versus screen shows them. The last two may be empty.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lineup(pub [Option<Player>; 4]);

impl Default for Lineup {
    fn default() -> Self {
        Self([Some(Player::Arrows), Some(Player::Rival(Skill::Normal)), None, None])
    }
}

impl Lineup {
    pub fn players(self) -> Vec<Player> {
        self.0.into_iter().flatten().collect()
    }

    /// Who may take a seat. A set of keys serves one seat only.
    pub fn choices(self, seat: usize) -> Vec<Option<Player>> {
        let is_spare =
            |keys: &Player| self.0.iter().enumerate().all(|(other, player)| other == seat || *player != Some(*keys));
        let keys = [Player::Arrows, Player::Wasd, Player::Ijkl].into_iter().filter(is_spare);
        let rivals = [Skill::Easy, Skill::Normal, Skill::Hard].map(Player::Rival);
        (seat >= 2).then_some(None).into_iter().chain(keys.chain([Player::Gamepad]).chain(rivals).map(Some)).collect()
    }
}

#[derive(Clone, Debug)]
pub struct Match {
    pub players: Vec<Player>,
    pub wins: Vec<u8>,
    pub rounds_played: u32,
}

impl Match {
    pub fn new(players: Vec<Player>) -> Self {
        Self { wins: vec![0; players.len()], players, rounds_played: 0 }
    }

    pub fn champion(&self) -> Option<Seat> {
        self.wins.iter().position(|&wins| wins >= ROUNDS_TO_WIN).map(|seat| Seat(seat as u8))
    }

    pub(super) fn has_people(&self) -> bool {
        self.players.iter().any(|player| player.is_person())
    }

    pub(super) fn rivals(&self) -> impl Iterator<Item = (Seat, Skill)> {
        self.seats()
            .filter_map(|(seat, player)| if let Player::Rival(skill) = player { Some((seat, skill)) } else { None })
    }

    /// A lone person may use any device. Gamepads take their seats in the order given.
    pub(super) fn seat_of(&self, device: Device, mut gamepads: impl Iterator<Item = Entity>) -> Option<Seat> {
        let mut people = self.seats().filter(|(_, player)| player.is_person());
        let (wanted, place) = match device {
            _ if people.clone().count() == 1 => return people.next().map(|(seat, _)| seat),
            Device::Touch => return people.next().map(|(seat, _)| seat),
            Device::FirstKeys => (Player::Arrows, 0),
            Device::SecondKeys => (Player::Wasd, 0),
            Device::IjklKeys => (Player::Ijkl, 0),
            Device::Gamepad(entity) => (Player::Gamepad, gamepads.position(|gamepad| gamepad == entity)?),
            Device::Other => return None,
        };
        people.filter(|&(_, player)| player == wanted).nth(place).map(|(seat, _)| seat)
    }

    fn seats(&self) -> impl Iterator<Item = (Seat, Player)> + Clone {
        (0..).map(Seat).zip(self.players.iter().copied())
    }
}
