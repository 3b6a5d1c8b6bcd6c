//! Swipes. Taps and drags on controls go through Bevy's picking instead.

use bevy::{input::touch::TouchPhase, platform::collections::HashMap, prelude::*};

use crate::game::Heading;

/// How far a finger moves for a turn, in logical pixels.
const SWIPE_DISTANCE: f32 = 22.0;
/// How many times further it must move along one axis than along the other, for a second turn in
/// one swipe.
const CLEAR_BEND: f32 = 1.5;

/// The swipe of each finger that is down, by the finger's id.
#[derive(Default)]
pub(super) struct Swipes(HashMap<u64, Swipe>);

/// One finger's way across the screen. It is measured in legs of [`SWIPE_DISTANCE`].
struct Swipe {
    /// Where the present leg began.
    leg_start: Vec2,
    /// The turn that it gave last.
    last_turn: Option<Heading>,
}

impl Swipes {
    /// Follows a finger. It gives a turn while the finger still moves, and another each time it
    /// changes direction.
    pub fn update(&mut self, touch: &TouchInput) -> Option<Heading> {
        match touch.phase {
            TouchPhase::Started => {
                let swipe = Swipe {
                    leg_start: touch.position,
                    last_turn: None,
                };
                self.0.insert(touch.id, swipe);
                None
            }
            TouchPhase::Moved => self.0.get_mut(&touch.id)?.move_to(touch.position),
            TouchPhase::Ended | TouchPhase::Canceled => {
                self.0.remove(&touch.id);
                None
            }
        }
    }
}

impl Swipe {
    /// Moves the finger, and returns a turn if that completes a leg in a new direction.
    fn move_to(&mut self, position: Vec2) -> Option<Heading> {
        let leg = position - self.leg_start;
        let longer_side = leg.abs().max_element();
        let shorter_side = leg.abs().min_element();
        if longer_side < SWIPE_DISTANCE {
            return None;
        }
        self.leg_start = position;

        // A slanting stroke wavers between two axes, so only a clear bend counts as a second turn.
        if self.last_turn.is_some() && longer_side < CLEAR_BEND * shorter_side {
            return None;
        }

        let turn = nearest_heading(leg);
        if self.last_turn == Some(turn) {
            return None;
        }
        self.last_turn = Some(turn);
        Some(turn)
    }
}

/// The heading that is nearest to a motion on the screen, where `y` points down.
pub(super) fn nearest_heading(motion: Vec2) -> Heading {
    if motion.x.abs() > motion.y.abs() {
        if motion.x > 0.0 {
            Heading::Right
        } else {
            Heading::Left
        }
    } else if motion.y > 0.0 {
        Heading::Down
    } else {
        Heading::Up
    }
}
