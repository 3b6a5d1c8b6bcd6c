//! Using a mouse and a touch screen.

use super::*;

impl Player {
    pub fn move_mouse(&mut self, position: Vec2) -> &mut Self {
        let window = self.window();
        self.send(CursorMoved {
            window,
            position,
            delta: None,
        })
    }

    pub fn mouse(&mut self, state: ButtonState) -> &mut Self {
        let window = self.window();
        self.send(MouseButtonInput {
            button: MouseButton::Left,
            state,
            window,
        })
    }

    /// As quick as can be: the mouse arrives, is pressed and is released within one frame.
    pub fn click_at(&mut self, position: Vec2) -> &mut Self {
        self.move_mouse(position)
            .mouse(ButtonState::Pressed)
            .mouse(ButtonState::Released)
            .frame(0)
            .frame(FRAME_MS)
            .frame(0)
    }

    /// Unhurried, so that it is no double click.
    pub fn click(&mut self, label: &str) -> &mut Self {
        let position = self.place_of(label);
        let world = self.world();
        if world
            .query::<&Name>()
            .iter(world)
            .any(|name| name.as_str() == "Click guard")
        {
            self.frame(200).frame(200);
        }
        self.click_at(position)
    }

    pub fn touch(&mut self, phase: TouchPhase, position: Vec2) -> &mut Self {
        let touch = TouchInput {
            phase,
            position,
            window: self.window(),
            force: None,
            id: 1,
        };
        self.world().write_message(touch);
        self.send(touch)
    }

    /// Moves a finger along a straight line in three steps, and lifts it.
    pub fn swipe(&mut self, from: Vec2, by: Vec2) -> &mut Self {
        self.touch(TouchPhase::Started, from).frame(0);
        for share in [0.5, 0.75, 1.0] {
            self.touch(TouchPhase::Moved, from + by * share);
        }
        self.touch(TouchPhase::Ended, from + by).frame(0).frame(0)
    }

    pub fn tap(&mut self, at: Vec2) -> &mut Self {
        self.touch(TouchPhase::Started, at)
            .touch(TouchPhase::Ended, at)
            .frame(0)
            .frame(0)
            .frame(0)
    }

    pub fn double_click_at(&mut self, at: Vec2) -> &mut Self {
        self.click_at(at).wait(100).click_at(at)
    }

    pub fn finger(&mut self, id: u64, phase: TouchPhase, position: Vec2) -> &mut Self {
        let touch = TouchInput {
            phase,
            position,
            window: self.window(),
            force: None,
            id,
        };
        self.send(touch).frame(0)
    }
}
