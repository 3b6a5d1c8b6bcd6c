//! A match: who sits where, and who has won how many rounds.

use serde::{Deserialize, Serialize};

use crate::{game::Seat, pilot::Skill};

/// The first player to win this many rounds wins the match.
pub const ROUNDS_TO_WIN: u8 = 3;

/// How many of a lineup's seats must be filled.
const REQUIRED_SEATS: usize = 2;

/// Who takes a seat. Settings and saved matches store these by their names.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Player {
    /// A person on the first set of steering keys, which are the arrows unless they were rebound.
    Arrows,
    /// A person on the second set of steering keys.
    Wasd,
    /// A person on I, J, K and L.
    Ijkl,
    /// A person with a gamepad.
    Gamepad,
    /// A computer player.
    Rival(Skill),
    /// A program, by its index among those that were named on the command line.
    Bot(u8),
}

impl Player {
    /// Whether this is a person rather than a rival or a bot.
    pub fn is_person(self) -> bool {
        !matches!(self, Self::Rival(_) | Self::Bot(_))
    }
}

/// The seats as the Versus screen shows them. The last two may be empty.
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
    /// The players in order, without the empty seats.
    pub fn players(self) -> Vec<Player> {
        self.0.into_iter().flatten().collect()
    }

    /// This lineup for a launch that has this many bots. A rival stands in for each bot that is
    /// missing.
    pub fn with_available_bots(mut self, bot_count: usize) -> Self {
        for seat in &mut self.0 {
            if let Some(Player::Bot(index)) = *seat
                && usize::from(index) >= bot_count
            {
                *seat = Some(Player::Rival(Skill::Normal));
            }
        }
        self
    }

    /// Who may take a seat, in the order in which they are offered. `None` leaves it empty.
    pub fn choices(self, seat: usize, bot_count: usize) -> Vec<Option<Player>> {
        let mut choices = Vec::new();
        if seat >= REQUIRED_SEATS {
            choices.push(None);
        }

        // A set of keys serves one seat only.
        for keys in [Player::Arrows, Player::Wasd, Player::Ijkl] {
            if !self.has_in_another_seat(keys, seat) {
                choices.push(Some(keys));
            }
        }
        choices.push(Some(Player::Gamepad));

        for skill in [Skill::Easy, Skill::Normal, Skill::Hard] {
            choices.push(Some(Player::Rival(skill)));
        }
        for index in (0..=u8::MAX).take(bot_count) {
            choices.push(Some(Player::Bot(index)));
        }
        choices
    }

    /// Whether a player has a seat other than this one.
    fn has_in_another_seat(self, player: Player, seat: usize) -> bool {
        let mut others = self.0;
        others[seat] = None;
        others.contains(&Some(player))
    }
}

/// The players of a match, and its standings between two rounds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Match {
    /// One for each seat.
    pub players: Vec<Player>,
    /// How many rounds each seat has won.
    pub wins: Vec<u8>,
    /// How many rounds have ended, draws included.
    pub rounds_played: u32,
}

impl Match {
    /// A match before its first round.
    pub fn new(players: Vec<Player>) -> Self {
        Self {
            wins: vec![0; players.len()],
            players,
            rounds_played: 0,
        }
    }

    /// The standings once one more round has gone to `winner`, or was drawn.
    pub fn after_round(&self, winner: Option<Seat>) -> Self {
        // The counts may come from a file, so they may be at their limit already.
        let mut after = self.clone();
        after.rounds_played = after.rounds_played.saturating_add(1);
        if let Some(seat) = winner
            && let Some(wins) = after.wins.get_mut(seat.index())
        {
            *wins = wins.saturating_add(1);
        }
        after
    }

    /// The seat that has won the match, if one has.
    pub fn champion(&self) -> Option<Seat> {
        let index = self.wins.iter().position(|&wins| wins >= ROUNDS_TO_WIN)?;
        Some(Seat(index as u8))
    }

    /// Whether a person has a seat.
    pub fn has_people(&self) -> bool {
        self.players.iter().any(|player| player.is_person())
    }

    /// Whether a program has a seat.
    pub fn has_bots(&self) -> bool {
        self.players
            .iter()
            .any(|player| matches!(player, Player::Bot(_)))
    }

    /// Whether it can be left and continued. A bot's program may not be there at the next launch.
    pub fn can_be_saved(&self) -> bool {
        self.has_people() && !self.has_bots()
    }

    /// The seats that rivals have, each with its rival's skill.
    pub fn rivals(&self) -> impl Iterator<Item = (Seat, Skill)> {
        self.seats().filter_map(|(seat, player)| match player {
            Player::Rival(skill) => Some((seat, skill)),
            _ => None,
        })
    }

    /// Each seat with its player, in order.
    pub fn seats(&self) -> impl Iterator<Item = (Seat, Player)> {
        (0..).map(Seat).zip(self.players.iter().copied())
    }
}
