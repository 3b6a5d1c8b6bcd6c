//! Using the level editor.

use super::*;
use crate::{
    client::editor::{Draft, Viewport},
    level::Sketch,
};

impl Player {
    /// A new player in the editor, on a walled field of 15×15 with a snake in row 7.
    pub fn in_editor() -> Self {
        let mut player = Self::at_welcome();
        player
            .click("My levels")
            .click("Make a level")
            .wait_out_double_click();
        player
    }

    /// Goes from the welcome screen to the library, and edits its only level.
    #[track_caller]
    pub fn edit_level(&mut self) -> &mut Self {
        self.click("My levels")
            .click("Edit")
            .wait_out_double_click()
    }

    /// Goes from the welcome screen to the library, and continues a draft.
    #[track_caller]
    pub fn continue_draft(&mut self) -> &mut Self {
        self.click("My levels")
            .click("Continue")
            .wait_out_double_click()
    }

    pub fn draft(&self) -> &Sketch {
        self.app.world().resource::<Draft>()
    }

    /// One row of the draft's map, as a level file would have it.
    pub fn draft_row(&self, y: usize) -> String {
        let mut rows = self.draft().symbols.chunks(self.draft().width);
        rows.nth(y).unwrap().iter().collect()
    }

    /// The side of a cell of the draft, in pixels.
    pub fn draft_cell_size(&self) -> f32 {
        self.app.world().resource::<Viewport>().cell_pixels()
    }

    /// The window's pixel in the middle of a cell of the draft.
    pub fn draft_pixel(&self, x: u16, y: u16) -> Vec2 {
        let middle_of_cell = Vec2::new(x.into(), y.into()) + 0.5;
        let corner_of_window = self.app.world().resource::<Viewport>().point_at(Vec2::ZERO);
        (middle_of_cell - corner_of_window) * self.draft_cell_size()
    }

    /// Drags the mouse through these cells of the draft, all within one frame.
    pub fn draw(&mut self, cells: &[(u16, u16)]) -> &mut Self {
        let (first_x, first_y) = cells[0];
        self.move_mouse(self.draft_pixel(first_x, first_y))
            .mouse(ButtonState::Pressed);
        for &(x, y) in cells {
            self.move_mouse(self.draft_pixel(x, y));
        }
        self.mouse(ButtonState::Released).settle()
    }

    /// Clicks on a field and types into it, with Enter in the same frame as the last letter.
    #[track_caller]
    pub fn fill_in(&mut self, label: &str, text: &str) -> &mut Self {
        // The focus scrolls the field into view.
        self.put_mouse_away().frame(0).focus_on(label).settle();
        self.click(label).settle();
        self.type_text(text).press(Enter).frame(0)
    }
}
