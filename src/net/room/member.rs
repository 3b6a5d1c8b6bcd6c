//! One person or bot in a room, as the server knows them.

use std::collections::VecDeque;

use crate::{
    net::{Hello, LinkQuality, MemberId},
    versus::{Tally, tidy_name},
};

/// How many of the latest round trips count.
const ROUND_TRIPS_KEPT: usize = 6;
/// A slower answer says nothing about the line: the page was busy or hidden.
const LONGEST_ROUND_TRIP_MS: u64 = 1000;
/// The longest round trips that count as good, and as fair.
const GOOD_ROUND_TRIP_MS: u64 = 120;
const FAIR_ROUND_TRIP_MS: u64 = 300;

/// What a member or a rival has done in the present match.
#[derive(Clone, Copy, Default)]
pub(super) struct Record {
    pub wins: u8,
    pub tally: Tally,
}

pub(super) struct Member {
    pub id: MemberId,
    pub name: String,
    /// The secret by which they get their place back.
    pub token: String,
    pub is_bot: bool,
    pub is_ready: bool,
    /// When their connection was lost, if they have none.
    pub away_since: Option<u64>,
    pub record: Record,
    pub matches_won: u32,
    round_trips: VecDeque<u64>,
}

impl Member {
    pub fn new(id: MemberId, hello: &Hello, token: String) -> Self {
        Self {
            id,
            name: tidy_name(&hello.name),
            token,
            is_bot: hello.is_bot,
            is_ready: hello.is_bot,
            away_since: None,
            record: Record::default(),
            matches_won: 0,
            round_trips: VecDeque::new(),
        }
    }

    pub fn is_present(&self) -> bool {
        self.away_since.is_none()
    }

    /// Whether they have had no connection for at least this long.
    pub fn has_been_away_for(&self, milliseconds: u64, now: u64) -> bool {
        self.away_since
            .is_some_and(|since| now >= since + milliseconds)
    }

    pub fn note_round_trip(&mut self, milliseconds: u64) {
        if milliseconds > LONGEST_ROUND_TRIP_MS {
            return;
        }
        if self.round_trips.len() == ROUND_TRIPS_KEPT {
            self.round_trips.pop_front();
        }
        self.round_trips.push_back(milliseconds);
    }

    /// The shortest recent round trip, which is the one that tells most about the line itself.
    pub fn round_trip(&self) -> u64 {
        self.round_trips.iter().copied().min().unwrap_or(0)
    }

    pub fn link(&self) -> LinkQuality {
        if !self.is_present() {
            LinkQuality::Away
        } else if self.round_trip() <= GOOD_ROUND_TRIP_MS {
            LinkQuality::Good
        } else if self.round_trip() <= FAIR_ROUND_TRIP_MS {
            LinkQuality::Fair
        } else {
            LinkQuality::Poor
        }
    }
}
