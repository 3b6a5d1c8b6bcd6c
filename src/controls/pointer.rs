//! The mouse and fingers: clicks, drags and swipes.

use bevy::{
    input::{mouse::MouseScrollUnit, touch::TouchPhase},
    platform::collections::HashMap,
    prelude::*,
    window::WindowEvent,
};

use super::{Device, Input, Intent, Pointer, Signal};
use crate::game::Heading;

/// In logical pixels: how far a click may slip, and how far a finger moves for a turn.
const CLICK_SLACK: f32 = 12.0;
const SWIPE_DISTANCE: f32 = 22.0;
const PIXELS_PER_WHEEL_LINE: f32 = 40.0;

#[derive(Resource, Default)]
pub(super) struct Tracker {
    cursor: Vec2,
    mouse: Option<Stroke>,
    fingers: HashMap<u64, Stroke>,
}

struct Stroke {
    start: Vec2,
    latest: Vec2,
    is_drag: bool,
    /// Where the current leg of a swipe began, and the way the last one went.
    anchor: Vec2,
    heading: Option<Heading>,
}

impl Tracker {
    pub fn follow(&mut self, event: &WindowEvent, signals: &mut Vec<Signal>) {
        match event {
            WindowEvent::CursorMoved(moved) if moved.position != self.cursor => {
                self.cursor = moved.position;
                let drag = self.mouse.as_mut().and_then(|stroke| stroke.drag(moved.position));
                signals.push(drag.unwrap_or(Signal::Pointer(Pointer::Hover(moved.position))));
            }
            WindowEvent::MouseButtonInput(button) if button.button == MouseButton::Left => {
                let ended =
                    std::mem::replace(&mut self.mouse, button.state.is_pressed().then(|| Stroke::at(self.cursor)));
                signals.extend(ended.filter(|_| !button.state.is_pressed()).and_then(Stroke::click));
            }
            WindowEvent::MouseWheel(wheel) => {
                let unit = if wheel.unit == MouseScrollUnit::Line { PIXELS_PER_WHEEL_LINE } else { 1.0 };
                signals.push(Signal::Pointer(Pointer::Scroll(-wheel.y * unit)));
            }
            WindowEvent::TouchInput(touch) => match touch.phase {
                TouchPhase::Started => _ = self.fingers.insert(touch.id, Stroke::at(touch.position)),
                TouchPhase::Moved => {
                    if let Some(stroke) = self.fingers.get_mut(&touch.id) {
                        signals.extend(stroke.drag(touch.position));
                        signals.extend(stroke.swipe(touch.position));
                    }
                }
                TouchPhase::Ended => signals.extend(self.fingers.remove(&touch.id).and_then(Stroke::click)),
                TouchPhase::Canceled => _ = self.fingers.remove(&touch.id),
            },
            _ => {}
        }
    }
}

impl Stroke {
    fn at(start: Vec2) -> Self {
        Self { start, latest: start, is_drag: false, anchor: start, heading: None }
    }

    fn drag(&mut self, to: Vec2) -> Option<Signal> {
        self.is_drag |= to.distance(self.start) > CLICK_SLACK;
        let by = to - std::mem::replace(&mut self.latest, to);
        self.is_drag.then_some(Signal::Pointer(Pointer::Drag { start: self.start, to, by }))
    }

    /// Fires while the finger is still moving, and again each time it changes direction.
    fn swipe(&mut self, to: Vec2) -> Option<Signal> {
        let leg = to - self.anchor;
        if leg.abs().max_element() < SWIPE_DISTANCE {
            return None;
        }
        self.anchor = to;
        // A slanting stroke wavers between two axes; only a clear bend counts as a second turn.
        if self.heading.is_some() && leg.abs().max_element() < 1.5 * leg.abs().min_element() {
            return None;
        }
        let heading = heading_of(leg);
        (self.heading.replace(heading) != Some(heading))
            .then_some(Signal::Input(Input::new(Intent::Steer(heading), Device::Touch)))
    }

    fn click(self) -> Option<Signal> {
        (!self.is_drag).then_some(Signal::Pointer(Pointer::Click(self.start)))
    }
}

/// With `y` downwards.
pub(super) fn heading_of(motion: Vec2) -> Heading {
    match (motion.x.abs() > motion.y.abs(), motion.x > 0.0, motion.y > 0.0) {
        (true, true, _) => Heading::Right,
        (true, false, _) => Heading::Left,
        (false, _, true) => Heading::Down,
        (false, _, false) => Heading::Up,
    }
}
