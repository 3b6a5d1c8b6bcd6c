//! The flow of a room's matches: starting a round, and what it counts for.
//!
//! Members come and go between rounds, so each keeps their own record, and the standings are put
//! together anew for each round.

use super::{Record, Room, Round, round::STAND_IN, seating::SeatHolder};
use crate::{
    game::{Dice, Seat, Stream},
    net::{Stage, Start},
    versus::{Match, Player},
};

/// The countdown before a round. The first of a match is longer, as there may be twists to read of.
const COUNTDOWN_MS: u64 = 2400;
const FIRST_COUNTDOWN_MS: u64 = 4500;
/// A seed stays below this, so that any reader of JSON gets it right.
const SEED_LIMIT: usize = u32::MAX as usize;

impl Room {
    /// Goes on with the round that is on, or starts one if its time has come.
    pub(super) fn advance_match(&mut self, now: u64) {
        if self.stage != Stage::Round {
            self.start_when_due(now);
            return;
        }

        let Some(round) = &mut self.round else {
            return;
        };
        let mut news = Vec::new();
        round.advance(now, &mut news);
        let is_over = round.is_over;
        for message in news {
            self.tell_all(message);
        }
        if is_over {
            self.count_round(now);
        }
    }

    pub(super) fn start_round(&mut self, now: u64, seats: Vec<SeatHolder>) {
        let number = self.round.as_ref().map_or(0, |round| round.number + 1);
        let mut countdown = COUNTDOWN_MS;
        if self.stage == Stage::Lobby {
            countdown = FIRST_COUNTDOWN_MS;
            self.begin_match(number, &seats);
        }
        for (index, seat) in seats.iter().enumerate() {
            if self.match_seats.get(index) != Some(seat) {
                self.rival_records[index] = Record::default();
            }
        }
        self.match_seats = seats;

        let seed = match self.rules.seed {
            Some(first) => first.wrapping_add(number.into()),
            None => {
                Dice::new(self.secret_seed, Stream::Food, number.into()).below(SEED_LIMIT) as u64
            }
        };
        let seated = Vec::from_iter(
            self.match_seats
                .iter()
                .map(|seat| self.member(seat.member()?)),
        );
        let round = Round::new(
            number,
            &self.level,
            seed,
            self.standings(),
            &seated,
            now + countdown,
        );
        self.round = Some(round);
        self.stage = Stage::Round;
        self.start = Start::NeedsReadiness;

        for index in 0..self.members.len() {
            self.members[index].resyncs = 0;
            self.tell_round(self.members[index].id);
        }
    }

    /// Clears the records, and notes who plays the match that begins with this round.
    fn begin_match(&mut self, round: u32, seats: &[SeatHolder]) {
        self.rounds_played = 0;
        self.match_seats.clear();
        for member in &mut self.members {
            member.record = Record::default();
            if seats.contains(&SeatHolder::Member(member.id)) {
                member.matches_in_a_row += 1;
                member.last_match = Some(round);
            } else {
                member.matches_in_a_row = 0;
            }
        }
    }

    /// Puts the standings together, for those who are about to play.
    fn standings(&self) -> Match {
        let mut standings = Match::new(Vec::new());
        standings.rounds_to_win = self.rules.rounds_to_win;
        standings.rounds_played = self.rounds_played;
        for (index, &seat) in self.match_seats.iter().enumerate() {
            standings.players.push(match seat {
                SeatHolder::Member(_) => Player::Online,
                SeatHolder::Rival(skill) => Player::Rival(skill),
                SeatHolder::Substitute => Player::Rival(STAND_IN),
            });
            let member = seat.member().and_then(|id| self.member(id));
            let record = member.map_or(self.rival_records[index], |member| member.record);
            standings
                .names
                .push(member.map_or(String::new(), |member| member.name.clone()));
            standings.wins.push(record.wins);
            standings.tallies.push(record.tally);
        }
        standings
    }

    /// Enters the round that has just ended in each player's record.
    fn count_round(&mut self, now: u64) {
        let Some(round) = &self.round else {
            return;
        };
        let standings = round.standings.after_round(round.game.view());
        let champion = standings.champion();
        let record_of = |seat: Seat| Record {
            wins: standings.wins[seat.index()],
            tally: standings.tally(seat),
        };

        for member in &mut self.members {
            if let Some(seat) = round.seat_of(member.id) {
                member.record = record_of(seat);
                if champion == Some(seat) {
                    member.matches_won += 1;
                }
            }
        }
        for (seat, _) in standings.rivals() {
            self.rival_records[seat.index()] = record_of(seat);
        }

        self.rounds_played = standings.rounds_played;
        self.round_ended_at = Some(now);
        self.stage = if champion.is_some() {
            Stage::Lobby
        } else {
            Stage::BetweenRounds
        };
        self.clear_readiness();
    }
}
