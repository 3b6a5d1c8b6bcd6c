//! A match: who sits where, and who has won how many rounds.

use serde::{Deserialize, Serialize};

use crate::{game::Seat, pilot::Skill};

pub const ROUNDS_TO_WIN: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Player {
    Arrows,
    Wasd,
    Ijkl,
    Gamepad,
    Rival(Skill),
    /// An index into the programs named on the command line.
    Bot(u8),
}

impl Player {
    pub fn is_person(self) -> bool {
        !matches!(self, Self::Rival(_) | Self::Bot(_))
    }
}

/// The seats as the versus screen shows them. The last two may be empty.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lineup(pub [Option<Player>; 4]);

impl Default for Lineup {
    fn default() -> Self {
        Self([
            Some(Player::Arrows),
            Some(Player::Rival(Skill::Normal)),
            None,
            None,
        ])
    }
}

impl Lineup {
    pub fn players(self) -> Vec<Player> {
        self.0.into_iter().flatten().collect()
    }

    /// With a rival standing in for any bot that this launch lacks.
    pub fn among(self, bots: usize) -> Self {
        Self(self.0.map(|player| match player {
            Some(Player::Bot(index)) if usize::from(index) >= bots => {
                Some(Player::Rival(Skill::Normal))
            }
            present => present,
        }))
    }

    /// Who may take a seat. A set of keys serves one seat only.
    pub fn choices(self, seat: usize, bots: usize) -> Vec<Option<Player>> {
        let is_spare = |keys: &Player| {
            self.0
                .iter()
                .enumerate()
                .all(|(other, player)| other == seat || *player != Some(*keys))
        };
        let keys = [Player::Arrows, Player::Wasd, Player::Ijkl]
            .into_iter()
            .filter(is_spare);
        let rivals = [Skill::Easy, Skill::Normal, Skill::Hard].map(Player::Rival);
        let players = keys
            .chain([Player::Gamepad])
            .chain(rivals)
            .chain((0..=u8::MAX).take(bots).map(Player::Bot));
        (seat >= 2)
            .then_some(None)
            .into_iter()
            .chain(players.map(Some))
            .collect()
    }
}

/// The standings before the round on the board, so that no round can be counted twice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Match {
    pub players: Vec<Player>,
    pub wins: Vec<u8>,
    pub rounds_played: u32,
}

impl Match {
    pub fn new(players: Vec<Player>) -> Self {
        Self {
            wins: vec![0; players.len()],
            players,
            rounds_played: 0,
        }
    }

    /// The standings once the round has gone to `winner`.
    pub fn after_round(&self, winner: Option<Seat>) -> Self {
        let wins = (0..)
            .zip(&self.wins)
            .map(|(seat, wins)| wins.saturating_add((winner == Some(Seat(seat))).into()));
        Self {
            players: self.players.clone(),
            wins: wins.collect(),
            rounds_played: self.rounds_played.saturating_add(1),
        }
    }

    pub fn champion(&self) -> Option<Seat> {
        self.wins
            .iter()
            .position(|&wins| wins >= ROUNDS_TO_WIN)
            .map(|seat| Seat(seat as u8))
    }

    pub fn has_people(&self) -> bool {
        self.players.iter().any(|player| player.is_person())
    }

    /// Whether it can be left and continued. A bot's program may not be there at the next launch.
    pub fn can_be_saved(&self) -> bool {
        self.has_people() && !self.has_bots()
    }

    /// Whether a program has a seat.
    pub fn has_bots(&self) -> bool {
        self.players
            .iter()
            .any(|player| matches!(player, Player::Bot(_)))
    }

    /// The seats that rivals have, each with its skill.
    pub fn rivals(&self) -> impl Iterator<Item = (Seat, Skill)> {
        self.seats().filter_map(|(seat, player)| match player {
            Player::Rival(skill) => Some((seat, skill)),
            _ => None,
        })
    }

    pub fn seats(&self) -> impl Iterator<Item = (Seat, Player)> + Clone {
        (0..).map(Seat).zip(self.players.iter().copied())
    }
}
