//! Swipes. Taps and drags on controls go through Bevy's picking instead.

use bevy::{input::touch::TouchPhase, platform::collections::HashMap, prelude::*};

use crate::game::Heading;

/// How far a finger moves for a turn, in logical pixels.
const SWIPE_DISTANCE: f32 = 22.0;

/// For each finger: where the current leg of its swipe began, and the way the last one went.
#[derive(Default)]
pub(super) struct Swipes(HashMap<u64, (Vec2, Option<Heading>)>);

impl Swipes {
    /// Gives a turn while the finger is still moving, and another each time it changes direction.
    pub fn follow(&mut self, touch: &TouchInput) -> Option<Heading> {
        match touch.phase {
            TouchPhase::Started => _ = self.0.insert(touch.id, (touch.position, None)),
            TouchPhase::Ended | TouchPhase::Canceled => _ = self.0.remove(&touch.id),
            TouchPhase::Moved => {}
        }
        let (anchor, last) = self.0.get_mut(&touch.id)?;
        let leg = touch.position - *anchor;
        if leg.abs().max_element() < SWIPE_DISTANCE {
            return None;
        }
        *anchor = touch.position;
        // A slanting stroke wavers between two axes; only a clear bend counts as a second turn.
        if last.is_some() && leg.abs().max_element() < 1.5 * leg.abs().min_element() {
            return None;
        }
        let heading = heading_of(leg);
        (last.replace(heading) != Some(heading)).then_some(heading)
    }
}

/// With `y` downwards.
pub(super) fn heading_of(motion: Vec2) -> Heading {
    match (
        motion.x.abs() > motion.y.abs(),
        motion.x > 0.0,
        motion.y > 0.0,
    ) {
        (true, true, _) => Heading::Right,
        (true, false, _) => Heading::Left,
        (false, _, true) => Heading::Down,
        (false, _, false) => Heading::Up,
    }
}
