//! The flow of a room's matches: when a round starts, who plays it, and what it counts for.
//!
//! Members come and go between rounds, so each keeps their own record, and the standings are put
//! together anew for each round.

use super::{Record, Room, Round, SHORT_ABSENCE_MS};
use crate::{
    game::{Dice, Seat, Stream},
    net::Stage,
    versus::{Match, Player},
};

/// The countdown before a round. The first of a match is longer, as there may be twists to read of.
const COUNTDOWN_MS: u64 = 2400;
const FIRST_COUNTDOWN_MS: u64 = 4500;
/// Even bots wait this long, so that those who watch them see the round end.
const SHORTEST_BREAK_MS: u64 = 700;
/// The next round of a match starts after this long, even if not all are ready.
const LONGEST_BREAK_MS: u64 = 15_000;
/// A seed stays below this, so that any reader of JSON gets it right.
const SEED_LIMIT: usize = u32::MAX as usize;

impl Room {
    /// Goes on with the round that is on, or starts one if its time has come.
    pub(super) fn advance_match(&mut self, now: u64) {
        if self.stage != Stage::Round {
            if self.can_start_round(now) {
                self.start_round(now);
            }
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

    /// The seat that the member with this index would have in the next round.
    pub(super) fn next_seat_of(&self, index: usize) -> Option<Seat> {
        if index < self.seated_count() {
            Some(Seat(index as u8))
        } else {
            None
        }
    }

    /// How many members the arena has a start for. They are the first who came.
    fn seated_count(&self) -> usize {
        self.members.len().min(self.level.board.starts.len())
    }

    /// How many rivals the members leave a start for.
    fn rival_count(&self) -> usize {
        let free_starts = self.level.board.starts.len() - self.seated_count();
        self.rules.rivals.len().min(free_starts)
    }

    fn can_start_round(&mut self, now: u64) -> bool {
        if self.seated_count() + self.rival_count() < 2 {
            // A match that has lost its players is over, so that the rules can be changed.
            self.stage = Stage::Lobby;
            return false;
        }
        let seated = &self.members[..self.seated_count()];
        let is_anybody_here = seated.iter().any(|member| member.is_present());
        let awaits_players = self.round.is_none() && self.members.len() < self.players_wanted;
        if self.is_closing || !is_anybody_here || awaits_players {
            return false;
        }

        let break_ms = self.round_ended_at.map_or(u64::MAX, |ended| now - ended);
        if break_ms < SHORTEST_BREAK_MS {
            return false;
        }
        let is_break_over = self.stage == Stage::BetweenRounds && break_ms >= LONGEST_BREAK_MS;
        let are_all_ready = seated
            .iter()
            .all(|member| member.is_ready || member.has_been_away_for(SHORT_ABSENCE_MS, now));
        are_all_ready || is_break_over
    }

    fn start_round(&mut self, now: u64) {
        let mut countdown = COUNTDOWN_MS;
        if self.stage == Stage::Lobby {
            countdown = FIRST_COUNTDOWN_MS;
            self.rounds_played = 0;
            self.rival_records = vec![Record::default(); self.rules.rivals.len()];
            for member in &mut self.members {
                member.record = Record::default();
            }
        }

        let number = self.round.as_ref().map_or(0, |round| round.number + 1);
        let seed = match self.rules.seed {
            Some(first) => first.wrapping_add(number.into()),
            None => {
                Dice::new(self.secret_seed, Stream::Food, number.into()).below(SEED_LIMIT) as u64
            }
        };
        let seated = &self.members[..self.seated_count()];
        let round = Round::new(
            number,
            &self.level,
            seed,
            self.standings(),
            seated,
            now + countdown,
        );
        self.round = Some(round);
        self.stage = Stage::Round;

        for index in 0..self.members.len() {
            self.tell_round(self.members[index].id);
        }
    }

    /// Puts the standings together, for those who are about to play.
    fn standings(&self) -> Match {
        let seated = &self.members[..self.seated_count()];
        let mut players = vec![Player::Online; seated.len()];
        let mut records: Vec<Record> = seated.iter().map(|member| member.record).collect();
        for index in 0..self.rival_count() {
            players.push(Player::Rival(self.rules.rivals[index]));
            records.push(self.rival_records[index]);
        }

        Match {
            players,
            names: seated.iter().map(|member| member.name.clone()).collect(),
            rounds_to_win: self.rules.rounds_to_win,
            wins: records.iter().map(|record| record.wins).collect(),
            rounds_played: self.rounds_played,
            tallies: records.iter().map(|record| record.tally).collect(),
        }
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
        for (index, (seat, _)) in standings.rivals().enumerate() {
            self.rival_records[index] = record_of(seat);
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
