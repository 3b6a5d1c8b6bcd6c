//! Using a mouse and a touch screen.

use bevy::input::mouse::MouseButtonInput;

use super::*;

/// A second click that comes this much later is no longer half of a double click.
const DOUBLE_CLICK_MS: u64 = 400;

/// The mouse.
impl Player {
    /// Queues a move of the mouse for the next frame.
    pub fn move_mouse(&mut self, position: Vec2) -> &mut Self {
        let window = self.window();
        self.send(CursorMoved {
            window,
            position,
            delta: None,
        })
    }

    /// Queues a move of the mouse into a corner, where it hovers over nothing.
    pub fn put_mouse_away(&mut self) -> &mut Self {
        self.move_mouse(Vec2::ZERO)
    }

    /// Queues a press or a release of the left button for the next frame.
    pub fn mouse(&mut self, state: ButtonState) -> &mut Self {
        let window = self.window();
        self.send(MouseButtonInput {
            button: MouseButton::Left,
            state,
            window,
        })
    }

    /// Clicks as quickly as can be: the mouse arrives, is pressed and is released within one frame.
    pub fn click_at(&mut self, position: Vec2) -> &mut Self {
        self.move_mouse(position)
            .mouse(ButtonState::Pressed)
            .mouse(ButtonState::Released);
        self.frame(0).frame(FRAME_MS).frame(0)
    }

    pub fn double_click_at(&mut self, position: Vec2) -> &mut Self {
        self.click_at(position).wait(100).click_at(position)
    }

    /// Clicks on a text, late enough after the last click that the two are no double click.
    #[track_caller]
    pub fn click(&mut self, text: &str) -> &mut Self {
        let position = self.place_of(text);
        if self.count_named("Click guard") > 0 {
            self.wait_out_double_click();
        }
        self.click_at(position)
    }

    /// Waits until another click or tap on the same spot would count.
    pub fn wait_out_double_click(&mut self) -> &mut Self {
        self.wait_roughly(DOUBLE_CLICK_MS)
    }
}

/// The touch screen.
impl Player {
    /// Queues what one of several fingers does for the next frame.
    pub fn finger(&mut self, id: u64, phase: TouchPhase, position: Vec2) -> &mut Self {
        let window = self.window();
        self.send_both_ways(TouchInput {
            phase,
            position,
            window,
            force: None,
            id,
        })
    }

    /// Queues what the only finger does for the next frame.
    pub fn touch(&mut self, phase: TouchPhase, position: Vec2) -> &mut Self {
        self.finger(1, phase, position)
    }

    pub fn tap(&mut self, position: Vec2) -> &mut Self {
        self.touch(TouchPhase::Started, position)
            .touch(TouchPhase::Ended, position)
            .frame(0)
            .settle()
    }

    /// Puts a finger down. Within the next frame it moves along a straight line, and lifts.
    pub fn swipe(&mut self, from: Vec2, by: Vec2) -> &mut Self {
        self.touch(TouchPhase::Started, from).frame(0);
        for share in [0.5, 0.75, 1.0] {
            self.touch(TouchPhase::Moved, from + by * share);
        }
        self.touch(TouchPhase::Ended, from + by).settle()
    }
}
