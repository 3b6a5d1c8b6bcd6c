//! Estimating the server's clock from its pings.

use std::collections::VecDeque;

/// How many of the latest pings count.
const PINGS_KEPT: usize = 8;

/// How far the server's clock is ahead of ours.
#[derive(Default)]
pub(super) struct ServerClock {
    /// For each ping, the time in it less our time on its arrival. The highest was delayed least.
    leads: VecDeque<i64>,
    pub round_trip: u64,
}

impl ServerClock {
    /// Takes note of a ping that was sent at the server's time `sent`, and has arrived `now`.
    pub fn on_ping(&mut self, now: u64, sent: u64, round_trip: u64) {
        if self.leads.len() == PINGS_KEPT {
            self.leads.pop_front();
        }
        self.leads.push_back(sent.wrapping_sub(now) as i64);
        self.round_trip = round_trip;
    }

    /// Returns the server's time at our time `now`. A ping is taken to need half a round trip.
    pub fn read(&self, now: u64) -> u64 {
        let lead = self.leads.iter().copied().max().unwrap_or(0);
        now.saturating_add_signed(lead)
            .saturating_add(self.round_trip / 2)
    }
}
