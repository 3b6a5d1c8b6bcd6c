//! Gliding a head to where it really is, when an online round has shown it in the wrong place.

use bevy::prelude::*;

use crate::{
    client::{board_area::Orientation, run::HeadCorrected},
    game::Seat,
    level::MAX_STARTS,
};

/// How fast a head closes the gap. It has gone nine tenths of the way in about 0.15 s.
const DECAY_RATE: f32 = 15.0;
/// A head that is further off than this, in cells, has gone through a portal or over an edge.
const LONGEST_GLIDE: f32 = 6.0;
/// A gap smaller than this cannot be seen.
const SMALLEST_GAP: f32 = 0.01;

/// How far each seat's head is drawn from its true place.
#[derive(Resource, Default)]
pub struct Sways([Vec2; MAX_STARTS]);

impl Sways {
    pub fn of(&self, seat: Seat) -> Vec2 {
        self.0[seat.index()]
    }
}

/// Shrinks each gap, and opens one for each head that has just been corrected.
pub fn follow_corrections(
    mut sways: ResMut<Sways>,
    mut corrections: MessageReader<HeadCorrected>,
    orientation: Res<Orientation>,
    time: Res<Time>,
) {
    for sway in &mut sways.0 {
        sway.smooth_nudge(&Vec2::ZERO, DECAY_RATE, time.delta_secs());
    }
    for HeadCorrected(correction) in corrections.read() {
        let gap = orientation.centre(correction.shown_at) - orientation.centre(correction.moved_to);
        sways.0[correction.seat.index()] += gap;
    }
    for sway in &mut sways.0 {
        if !(SMALLEST_GAP..=LONGEST_GLIDE).contains(&sway.length()) {
            *sway = Vec2::ZERO;
        }
    }
}
