//! How much of the processor a room takes.

use std::time::Duration;

const PERIOD_MS: u64 = 10_000;
/// A room is heavy once its work within one period has taken this long, or one piece of it a tenth.
const HEAVY_WORK: Duration = Duration::from_millis(50);
/// A room is closed if its game takes this much processor time within one period.
const MOST_GAME_TIME: Duration = Duration::from_secs(2);

/// What a room has taken since its period began.
#[derive(Default)]
pub(super) struct Load {
    period_began: u64,
    work: Duration,
    game_time: Duration,
    was_heavy: bool,
    has_had_long_piece: bool,
}

impl Load {
    /// Adds a piece of work, by the clock on the wall. Too much only makes the room heavy.
    pub fn add_work(&mut self, now: u64, time: Duration) {
        if now >= self.period_began + PERIOD_MS {
            *self = Self {
                period_began: now,
                was_heavy: self.is_heavy_now(),
                ..Self::default()
            };
        }
        self.work += time;
        self.has_had_long_piece |= time > HEAVY_WORK / 10;
    }

    /// Adds processor time that has gone on the game. What a guest sends is no part of that, so no
    /// guest can have the room closed.
    pub fn add_game_time(&mut self, time: Duration) {
        self.game_time += time;
    }

    /// Whether the room should work on another thread. It does until it has had a light period.
    pub fn is_heavy(&self) -> bool {
        self.was_heavy || self.is_heavy_now()
    }

    fn is_heavy_now(&self) -> bool {
        self.work > HEAVY_WORK || self.has_had_long_piece
    }

    pub fn is_too_much(&self) -> bool {
        self.game_time > MOST_GAME_TIME
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stall_makes_a_room_heavy_for_a_while_and_never_closes_it() {
        let mut load = Load::default();
        load.add_work(0, Duration::from_secs(60));
        assert!(load.is_heavy() && !load.is_too_much());
        load.add_work(PERIOD_MS, Duration::ZERO);
        assert!(load.is_heavy());
        load.add_work(2 * PERIOD_MS, Duration::ZERO);
        assert!(!load.is_heavy());
    }

    #[test]
    fn a_game_is_too_much_only_if_its_time_falls_within_one_period() {
        let mut load = Load::default();
        load.add_game_time(MOST_GAME_TIME);
        load.add_work(PERIOD_MS, Duration::ZERO);
        load.add_game_time(MOST_GAME_TIME);
        assert!(!load.is_too_much());
        load.add_game_time(Duration::from_millis(1));
        assert!(load.is_too_much());
    }
}
