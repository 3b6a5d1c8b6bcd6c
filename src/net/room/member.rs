//! One person or bot in a room, as the server knows them.

use std::collections::VecDeque;

use crate::{
    net::{ConnectionQuality, Hello, MemberId},
    versus::Tally,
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
    pub is_sitting_out: bool,
    /// Whether they have the rules open. It matters only for the host.
    pub is_choosing: bool,
    /// When they hid their page or lost their connection, unless they are back.
    away_since: Option<u64>,
    /// When their connection was lost, if they have none.
    pub gone_since: Option<u64>,
    /// How many matches they have played without a break, and the round that began the last of any.
    pub matches_in_a_row: u32,
    pub last_match: Option<u32>,
    /// How often they have asked for the present round again.
    pub resyncs: u32,
    pub record: Record,
    pub matches_won: u32,
    round_trips: VecDeque<u64>,
}

impl Member {
    pub fn new(id: MemberId, hello: &Hello, token: String) -> Self {
        Self {
            id,
            name: String::new(),
            token,
            is_bot: hello.is_bot,
            is_ready: hello.is_bot,
            is_sitting_out: false,
            is_choosing: false,
            away_since: None,
            gone_since: None,
            matches_in_a_row: 0,
            last_match: None,
            resyncs: 0,
            record: Record::default(),
            matches_won: 0,
            round_trips: VecDeque::new(),
        }
    }

    pub fn is_present(&self) -> bool {
        self.away_since.is_none()
    }

    /// Takes note that they no longer see the room. Nobody is ready while they look elsewhere.
    pub fn go_away(&mut self, now: u64) {
        self.away_since.get_or_insert(now);
        self.is_ready = false;
        self.is_choosing = false;
    }

    pub fn come_back(&mut self) {
        self.away_since = None;
        self.gone_since = None;
        self.is_ready = self.is_bot;
        self.is_choosing = false;
    }

    /// Whether they have been away for at least this long.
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

    pub fn link(&self) -> ConnectionQuality {
        if !self.is_present() {
            ConnectionQuality::Away
        } else if self.round_trip() <= GOOD_ROUND_TRIP_MS {
            ConnectionQuality::Good
        } else if self.round_trip() <= FAIR_ROUND_TRIP_MS {
            ConnectionQuality::Fair
        } else {
            ConnectionQuality::Poor
        }
    }
}
