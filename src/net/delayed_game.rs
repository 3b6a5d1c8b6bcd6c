//! The game from which the other players' snakes are drawn: only sealed ticks, late enough to come
//! evenly. So no segment of theirs is ever taken back.

use crate::game::{self, Game, GameView, Pace, PressLog, Setup};

/// What a seal takes beyond the round trip: a frame at either end, and jitter.
const MARGIN_MS: u64 = 50;
/// A seal that comes later than this does not make the following ticks later still.
const LONGEST_DELAY_MS: u64 = 450;
/// After a late seal, each tick makes up this fraction of the time that was lost.
const RECOVERY: u64 = 32;

/// Follows the sealed game.
pub struct DelayedGame {
    game: Game,
    /// How many of the sealed game's presses it has made.
    presses_made: usize,
    /// How long after it is due a tick is shown.
    delay: u64,
    /// How far the picture has come from the previous tick (0) to the latest (1).
    pub glide: f32,
}

impl DelayedGame {
    pub(super) fn new(setup: &Setup) -> Self {
        Self {
            game: Game::new(setup),
            presses_made: 0,
            delay: 0,
            glide: 1.0,
        }
    }

    pub fn view(&self) -> GameView<'_> {
        self.game.view()
    }

    /// Shows the sealed ticks whose time has come, this long after the round's first was due.
    pub(super) fn follow(&mut self, sealed: &Game, round_time: u64, round_trip: u64) {
        let least_delay = round_trip.saturating_add(MARGIN_MS).min(LONGEST_DELAY_MS);
        self.delay = self.delay.max(least_delay);

        while round_time >= self.next_tick_at() {
            if self.view().progress().ticks >= sealed.view().progress().ticks {
                // The seal is late, and the next may be as well.
                let lateness = round_time - self.view().progress().elapsed_ms;
                self.delay = lateness.min(LONGEST_DELAY_MS);
                self.glide = 1.0;
                return;
            }
            self.tick(sealed);
            self.delay -= (self.delay - least_delay).div_ceil(RECOVERY);
        }

        let step = self.game.world.resource::<Pace>().step_ms();
        let time_left = self.next_tick_at() - round_time;
        self.glide = (1.0 - time_left as f32 / step as f32).max(0.0);
    }

    fn next_tick_at(&self) -> u64 {
        self.view().progress().elapsed_ms + self.delay
    }

    fn tick(&mut self, sealed: &Game) {
        let ticks = self.view().progress().ticks;
        for logged in &sealed.world.resource::<PressLog>()[self.presses_made..] {
            if logged.after_ticks > ticks {
                break;
            }
            game::press(&mut self.game.world, logged.seat, logged.press);
            self.presses_made += 1;
        }
        self.game.tick();
    }
}
