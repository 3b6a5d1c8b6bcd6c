//! When the next round starts.

use super::{
    Member, Room,
    seating::{SHORT_ABSENCE_MS, SeatHolder},
};
use crate::net::{Stage, Start};

/// Even bots wait this long, so that those who watch them see the round end.
const SHORTEST_BREAK_MS: u64 = 700;
/// The next round of a match starts after this long, even if not all are ready.
const LONGEST_BREAK_MS: u64 = 15_000;
/// How long the others have to get ready for a match, once most are.
const LAST_CALL_MS: u64 = 20_000;

impl Room {
    /// Works out when the next round starts, and starts it if that is now.
    pub(super) fn start_when_due(&mut self, now: u64) {
        if !has_two_snakes(&self.seats(now)) {
            // A match that has lost its players is over, so that the rules can be changed.
            self.stage = Stage::Lobby;
            self.start = Start::NeedsPlayers;
        }
        let seats = self.seats(now);
        self.start = self.plan_start(now, &seats);
        let Start::At(time) = self.start else {
            return;
        };
        if now < time || self.is_closing {
            return;
        }

        let players = self.members_in(&seats);
        if self.stage == Stage::BetweenRounds || players.iter().all(|member| member.is_ready) {
            self.start_round(now, seats);
            return;
        }
        // The last call has run out. Whoever has missed it watches, until they ask to play.
        for member in &mut self.members {
            member.is_sitting_out |=
                !member.is_ready && seats.contains(&SeatHolder::Member(member.id));
        }
        self.start = Start::NeedsReadiness;
        self.start_when_due(now);
    }

    fn plan_start(&self, now: u64, seats: &[SeatHolder]) -> Start {
        if self.stage == Stage::Lobby && self.host_missed_since.is_some() {
            return Start::HostIsAway;
        }
        if self.stage == Stage::Lobby && self.member(self.host).is_some_and(|host| host.is_choosing)
        {
            return Start::HostIsChoosing;
        }
        let players = self.members_in(seats);
        let is_anybody_here = players.iter().any(|member| member.is_present());
        let awaits_players = self.round.is_none() && self.members.len() < self.players_wanted;
        if !has_two_snakes(seats) || !is_anybody_here || awaits_players {
            return Start::NeedsPlayers;
        }

        let awaited = players
            .iter()
            .filter(|member| !member.is_ready && !member.has_been_away_for(SHORT_ABSENCE_MS, now))
            .count();
        let ready = self.members.iter().filter(|member| member.is_ready).count();
        let after_break = |length: u64| self.round_ended_at.map_or(0, |ended| ended + length);

        if awaited == 0 {
            return Start::At(after_break(SHORTEST_BREAK_MS));
        }
        if self.stage == Stage::BetweenRounds {
            return Start::At(after_break(LONGEST_BREAK_MS));
        }
        if ready <= awaited {
            return Start::NeedsReadiness;
        }
        match self.start {
            // The last call is on already.
            Start::At(time) if time > after_break(SHORTEST_BREAK_MS) => self.start,
            _ => Start::At(now + LAST_CALL_MS),
        }
    }

    fn members_in(&self, seats: &[SeatHolder]) -> Vec<&Member> {
        seats
            .iter()
            .filter_map(|seat| self.member(seat.member()?))
            .collect()
    }
}

fn has_two_snakes(seats: &[SeatHolder]) -> bool {
    seats
        .iter()
        .filter(|&&seat| seat != SeatHolder::Substitute)
        .count()
        >= 2
}
