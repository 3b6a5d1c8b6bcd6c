//! Watching how a client draws the other players' snakes, from frame to frame.

use crate::{
    game::{GameView, Seat},
    net::Prediction,
};

/// What has been seen of the game from which the others are drawn.
#[derive(Default)]
pub struct OthersPicture {
    pub steps: u64,
    /// The steps in which it has stood still for a frame or more, or has gone back.
    pub hitches: u64,
    /// How far it was behind the player's own snake in each frame, in milliseconds.
    pub lags: Vec<i64>,
    /// The tick and the glide of the last frame.
    last: Option<(u64, f32)>,
    last_hitch: Option<u64>,
}

impl OthersPicture {
    pub fn start_round(&mut self) {
        self.last = None;
        self.last_hitch = None;
    }

    /// Looks at one frame, and checks that only what is sealed is drawn, and never taken back.
    pub fn look_at(&mut self, round: &Prediction, shown: GameView, time_left: i64) {
        let mut seats = [Seat(0), Seat(1)].into_iter();
        let Some(delayed) = seats.find_map(|seat| round.delayed_game_for(seat)) else {
            return;
        };
        let sealed = round.sealed_game().view();
        let progress = delayed.view().progress();
        assert!(progress.ticks <= sealed.progress().ticks);
        if progress.ticks == sealed.progress().ticks {
            for (drawn, certain) in delayed.view().snakes().zip(sealed.snakes()) {
                assert!(
                    drawn.cells().eq(certain.cells()),
                    "a segment is not certain"
                );
            }
        }

        let now = (progress.ticks, delayed.glide);
        let Some(last) = self.last.replace(now).filter(|&(ticks, _)| ticks > 0) else {
            return;
        };
        assert!(now.0 >= last.0, "a step was taken back");
        self.steps += now.0 - last.0;
        if now <= last && self.last_hitch.replace(now.0) != Some(now.0) {
            self.hitches += 1;
        }

        let step = f64::from(shown.pace().step_ms());
        let own_time = shown.progress().elapsed_ms as i64 - time_left;
        let their_time = progress.elapsed_ms as f64 - step * f64::from(1.0 - delayed.glide);
        self.lags.push(own_time - their_time as i64);
    }
}
