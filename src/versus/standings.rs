//! How a match stands: the rounds that each seat has won, and what else it can boast of.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Player, RoundsToWin};
use crate::{
    game::{GameView, Seat},
    i18n::{Phrase, phrase},
    level::MAX_STARTS,
    names::tidy_player_name,
    pilot::Skill,
};

/// The messages with the name of the rival in each seat.
const RIVAL_NAMES: [&str; MAX_STARTS] = [
    "name-adder",
    "name-boa",
    "name-cobra",
    "name-mamba",
    "name-viper",
    "name-krait",
    "name-taipan",
    "name-rattler",
];

/// The players of a match, and its standings between two rounds.
///
/// A match that an earlier release saved has only `players`, `wins` and `rounds_played`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Match {
    /// One for each seat.
    pub players: Vec<Player>,
    /// The names that people have chosen, by seat. One that is empty or absent was not chosen.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub names: Vec<String>,
    #[serde(default, skip_serializing_if = "RoundsToWin::is_usual")]
    pub rounds_to_win: RoundsToWin,
    /// How many rounds each seat has won.
    pub wins: Vec<u8>,
    /// How many rounds have ended, draws included.
    pub rounds_played: u32,
    /// What each seat has done in those rounds.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tallies: Vec<Tally>,
}

/// What one seat has done in a match, besides winning.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    /// How many other snakes have died on it, or in its traps.
    pub knockouts: u32,
    /// How many of those it trapped.
    pub traps: u32,
    /// Its greatest length at the end of a round.
    pub longest: u32,
    /// How many foods it has eaten.
    pub meals: u32,
    /// How many ticks it has lived through.
    pub ticks_lived: u64,
}

impl Match {
    /// A match of the usual length before its first round. Nobody has a name yet.
    pub fn new(players: Vec<Player>) -> Self {
        Self {
            wins: vec![0; players.len()],
            players,
            names: Vec::new(),
            rounds_to_win: RoundsToWin::default(),
            rounds_played: 0,
            tallies: Vec::new(),
        }
    }

    /// A new match of the same length, between the same players.
    pub fn rematch(&self) -> Self {
        Self {
            names: self.names.clone(),
            rounds_to_win: self.rounds_to_win,
            ..Self::new(self.players.clone())
        }
    }

    /// The standings with one more round counted, which `round` shows at its end.
    pub fn after_round(&self, round: GameView) -> Self {
        // The counts may come from a file, so they may be at their limit already.
        let mut after = self.clone();
        after.rounds_played = after.rounds_played.saturating_add(1);
        if let Some(seat) = round.progress().winner
            && let Some(wins) = after.wins.get_mut(seat.index())
        {
            *wins = wins.saturating_add(1);
        }

        after.tallies.resize(round.snakes().len(), Tally::default());
        for snake in round.snakes() {
            let tally = &mut after.tallies[snake.seat().index()];
            tally.longest = tally.longest.max(snake.length() as u32);
            tally.meals = tally.meals.saturating_add(snake.score().eaten);
            tally.ticks_lived = tally.ticks_lived.saturating_add(snake.score().ticks_lived);

            if let Some(victor) = round.victor_over(snake.seat()) {
                let tally = &mut after.tallies[victor.index()];
                tally.knockouts = tally.knockouts.saturating_add(1);
                if snake.trapped_by().is_some() {
                    tally.traps = tally.traps.saturating_add(1);
                }
            }
        }
        after
    }

    /// What a seat's player is called, wherever the match speaks of them.
    pub fn name(&self, seat: Seat) -> Phrase {
        match self.players[seat.index()] {
            Player::Rival(_) => RIVAL_NAMES[seat.index()].into(),
            Player::Bot(index) => phrase!("bot-number", number = u32::from(index) + 1),
            Player::Arrows
            | Player::Wasd
            | Player::Ijkl
            | Player::Numpad
            | Player::Gamepad
            | Player::Online => {
                let chosen = self
                    .names
                    .get(seat.index())
                    .map(|name| tidy_player_name(name));
                match chosen {
                    Some(name) if !name.is_empty() => Phrase::verbatim(name),
                    _ => phrase!("player-number", number = seat.0 + 1),
                }
            }
        }
    }

    /// The seat that has won the match, if one has.
    pub fn champion(&self) -> Option<Seat> {
        let RoundsToWin(needed) = self.rounds_to_win;
        let index = self.wins.iter().position(|&wins| wins >= needed)?;
        Some(Seat(index as u8))
    }

    /// What a seat has done so far.
    pub fn tally(&self, seat: Seat) -> Tally {
        self.tallies.get(seat.index()).copied().unwrap_or_default()
    }

    /// Lists the seats from the best to the worst, each with its place from 1.
    ///
    /// Rounds won come first, then knockouts, and then the time survived. Seats that are level in
    /// all three share a place.
    pub fn ranking(&self) -> Vec<(usize, Seat)> {
        let merit = |seat: Seat| {
            let tally = self.tally(seat);
            (self.wins[seat.index()], tally.knockouts, tally.ticks_lived)
        };

        let mut ranking = Vec::new();
        for (seat, _) in self.seats() {
            let better = self
                .seats()
                .filter(|&(other, _)| merit(other) > merit(seat));
            ranking.push((1 + better.count(), seat));
        }
        ranking.sort_by_key(|&(place, _)| place);
        ranking
    }

    /// Finds the one seat that has more of something than any other, and how much that is.
    pub fn sole_best(&self, amount: impl Fn(Tally) -> u32) -> Option<(Seat, u32)> {
        let mut amounts = Vec::new();
        for (seat, _) in self.seats() {
            amounts.push((seat, amount(self.tally(seat))));
        }
        amounts.sort_by_key(|&(_, amount)| Reverse(amount));

        match amounts[..] {
            [(seat, best), (_, second), ..] if best > second => Some((seat, best)),
            _ => None,
        }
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
