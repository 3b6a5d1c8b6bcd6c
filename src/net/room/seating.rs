//! Who has which seat. Within a match nobody moves to another, so every snake keeps its colour.

use super::{Member, Room};
use crate::{
    net::{MemberId, Stage},
    pilot::Skill,
};

/// A member who has been away for this long is not waited for, and gets no seat in a new match.
pub(super) const SHORT_ABSENCE_MS: u64 = 30_000;

/// Whoever has a seat.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum SeatHolder {
    Member(MemberId),
    Rival(Skill),
    /// A rival who fills the seat of a member who has left the match, as a round has no gaps.
    Substitute,
}

impl SeatHolder {
    pub fn member(self) -> Option<MemberId> {
        match self {
            Self::Member(id) => Some(id),
            Self::Rival(_) | Self::Substitute => None,
        }
    }
}

impl Room {
    /// The seats of the round that is on, or else of the next as things stand.
    pub(super) fn seats(&self, now: u64) -> Vec<SeatHolder> {
        match self.stage {
            Stage::Lobby => self.seats_of_new_match(now),
            Stage::Round => self.match_seats.clone(),
            Stage::BetweenRounds => self.seats_of_next_round(now),
        }
    }

    /// Lists those who want to play: first those who are present, and of them first those who have
    /// had the least play lately.
    fn queue_for_seats(&self, now: u64) -> Vec<&Member> {
        let mut queue = Vec::from_iter(&self.members);
        queue.retain(|member| {
            !member.is_sitting_out && !member.has_been_away_for(SHORT_ABSENCE_MS, now)
        });
        queue.sort_by_key(|member| {
            (
                !member.is_present(),
                member.matches_in_a_row,
                member.last_match,
            )
        });
        queue
    }

    /// Seats the head of the queue in the order in which they came, and then the rivals.
    fn seats_of_new_match(&self, now: u64) -> Vec<SeatHolder> {
        let starts = self.level.board.starts.len();
        let mut players = self.queue_for_seats(now);
        players.truncate(starts);
        players.sort_by_key(|member| member.id);

        let mut seats = Vec::from_iter(players.iter().map(|member| SeatHolder::Member(member.id)));
        seats.extend(self.rules.rivals.iter().copied().map(SeatHolder::Rival));
        seats.truncate(starts);
        seats
    }

    /// Keeps the match's seats, less those who have left it and with those who have come since.
    fn seats_of_next_round(&self, now: u64) -> Vec<SeatHolder> {
        let mut seats = self.match_seats.clone();
        for seat in &mut seats {
            if let Some(id) = seat.member()
                && self.member(id).is_none_or(|member| member.is_sitting_out)
            {
                *seat = SeatHolder::Substitute;
            }
        }

        for member in self.queue_for_seats(now) {
            let newcomer = SeatHolder::Member(member.id);
            if !member.is_present() || seats.contains(&newcomer) {
                continue;
            }
            if !seats.contains(&SeatHolder::Substitute)
                && seats.len() < self.level.board.starts.len()
            {
                seats.push(newcomer);
            } else if let Some(index) = self.seat_to_take_over(&seats) {
                seats[index] = newcomer;
            }
        }

        while seats.last() == Some(&SeatHolder::Substitute) {
            seats.pop();
        }
        seats
    }

    /// Finds a substitute's seat, or else a rival's, or else that of a member who is away.
    fn seat_to_take_over(&self, seats: &[SeatHolder]) -> Option<usize> {
        let is_away = |seat: &SeatHolder| {
            let member = seat.member().and_then(|id| self.member(id));
            member.is_some_and(|member| !member.is_present())
        };
        let substitute = seats
            .iter()
            .position(|&seat| seat == SeatHolder::Substitute);
        let rival = seats
            .iter()
            .rposition(|seat| matches!(seat, SeatHolder::Rival(_)));
        substitute.or(rival).or(seats.iter().rposition(is_away))
    }
}
