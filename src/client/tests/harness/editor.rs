//! Using the level editor.

use super::*;

impl Player {
    pub fn in_editor() -> Self {
        let mut player = Self::at_welcome();
        player.click("Own levels").click("Make a level").wait(400);
        player
    }

    pub fn draft(&self) -> &Sketch {
        self.app.world().resource::<Draft>()
    }

    pub fn on_map(&mut self, x: u16, y: u16) -> Vec2 {
        let viewport = self.world().resource::<Viewport>();
        (Vec2::new(x.into(), y.into()) + 0.5 - viewport.point_at(Vec2::ZERO))
            * viewport.cell_pixels()
    }

    /// All within one frame.
    pub fn draw(&mut self, points: &[(u16, u16)]) -> &mut Self {
        let pixels = Vec::from_iter(points.iter().map(|&(x, y)| self.on_map(x, y)));
        self.move_mouse(pixels[0]).mouse(ButtonState::Pressed);
        pixels
            .into_iter()
            .for_each(|pixel| _ = self.move_mouse(pixel));
        self.mouse(ButtonState::Released).frame(0).frame(0)
    }

    pub fn row(&self, y: usize) -> String {
        self.draft()
            .symbols
            .chunks(self.draft().width)
            .nth(y)
            .unwrap()
            .iter()
            .collect()
    }

    /// Through the desktop's field, with Enter in the same frame as the last letter.
    pub fn fill_in(&mut self, label: &str, text: &str) -> &mut Self {
        self.scroll_to(label)
            .click(label)
            .frame(0)
            .frame(0)
            .write(text)
            .keys(&[Enter])
            .frame(0)
    }
}
