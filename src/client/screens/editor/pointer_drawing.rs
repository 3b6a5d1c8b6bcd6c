//! Drawing, panning and zooming with the mouse or with fingers.
//!
//! This reads raw pointer inputs, in order, so that a stroke loses no cell to a slow frame.

use bevy::{
    ecs::system::SystemParam,
    input::mouse::MouseScrollUnit,
    picking::pointer::{PointerAction, PointerId, PointerInput},
    prelude::*,
};

use crate::client::{
    editor::{CheckDraftSystems, Draft, Pen, ShowingDraft, Tool, Viewport},
    frame::Frame,
    navigation::Screen,
    notice::Notice,
    ui::ClickGuard,
};

/// The factor by which one notch of the wheel zooms.
const ZOOM_PER_LINE: f32 = 1.25;
/// How far a touchpad scrolls for one notch of a wheel.
const PIXELS_PER_LINE: f32 = 100.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Gesture>();
    app.add_systems(
        Update,
        follow_pointers
            .run_if(in_state(Screen::Editor))
            .before(CheckDraftSystems)
            .in_set(Frame::Edit),
    );
}

/// The pointers that went down on the map and are still down.
#[derive(Resource, Default)]
struct Gesture {
    pointers: Vec<HeldPointer>,
    /// Whether they move the map rather than draw on it.
    is_panning: bool,
}

struct HeldPointer {
    id: PointerId,
    pixel: Vec2,
}

impl Gesture {
    fn holds(&self, id: PointerId) -> bool {
        self.pointers.iter().any(|pointer| pointer.id == id)
    }

    fn let_go(&mut self, id: PointerId) {
        self.pointers.retain(|pointer| pointer.id != id);
    }

    /// Returns the pixel halfway between the first pointer and the last, and their distance.
    fn middle_and_span(&self) -> (Vec2, f32) {
        let first = self.pointers[0].pixel;
        let last = self.pointers[self.pointers.len() - 1].pixel;
        (first.midpoint(last), first.distance(last).max(1.0))
    }
}

/// Everything that a pointer on the map can change.
#[derive(SystemParam)]
struct Map<'w> {
    gesture: ResMut<'w, Gesture>,
    draft: ResMut<'w, Draft>,
    pen: ResMut<'w, Pen>,
    viewport: ResMut<'w, Viewport>,
    notices: MessageWriter<'w, Notice>,
}

/// Passes each of this frame's pointer inputs on to the map.
fn follow_pointers(
    mut inputs: MessageReader<PointerInput>,
    window: Single<&Window>,
    showing: Res<ShowingDraft>,
    click_guards: Query<(), With<ClickGuard>>,
    mut map: Map,
) {
    // The screen has just opened, so these inputs were meant for another.
    if showing.is_changed() {
        inputs.clear();
        map.gesture.pointers.clear();
    }

    for input in inputs.read() {
        let id = input.pointer_id;
        let pixel = input.location.position * window.scale_factor();
        let is_over_map = map.viewport.room().contains(pixel);
        let is_held = map.gesture.holds(id);

        match input.action {
            PointerAction::Press(button) if is_over_map && click_guards.is_empty() => {
                map.press(id, pixel, button);
            }
            PointerAction::Move { .. } if is_held => map.drag(id, pixel),
            PointerAction::Release(_) | PointerAction::Cancel if is_held => map.release(id),
            PointerAction::Scroll { unit, y, .. } if is_over_map => map.scroll(pixel, unit, y),
            _ => {}
        }
        map.move_cursor(id, pixel);
    }
}

impl Map<'_> {
    /// Begins to draw or to pan. The right button erases, and the middle one pans.
    fn press(&mut self, id: PointerId, pixel: Vec2, button: PointerButton) {
        self.gesture.let_go(id);
        self.gesture.pointers.push(HeldPointer { id, pixel });
        // A second finger shows that the first was not meant to draw.
        self.pen.cancel(&mut self.draft);

        let tool = match button {
            PointerButton::Primary => self.pen.tool,
            PointerButton::Secondary => Tool::Erase,
            PointerButton::Middle => Tool::Move,
        };
        self.gesture.is_panning = tool == Tool::Move || self.gesture.pointers.len() > 1;
        if self.gesture.is_panning {
            return;
        }

        if let Some(cell) = self.viewport.cell_at(pixel)
            && let Err(refusal) = self.pen.press(&mut self.draft, tool, cell)
        {
            self.notices.write(Notice::News(refusal));
        }
    }

    /// Continues the stroke, or the pan.
    fn drag(&mut self, id: PointerId, pixel: Vec2) {
        if self.gesture.is_panning {
            self.pan_and_pinch(id, pixel);
        } else {
            let cell = self.viewport.nearest_cell(pixel);
            self.pen.drag(&mut self.draft, cell);
        }
    }

    /// Moves the map with the middle of the fingers, and zooms in as they part.
    fn pan_and_pinch(&mut self, id: PointerId, pixel: Vec2) {
        let (middle_before, span_before) = self.gesture.middle_and_span();
        for pointer in &mut self.gesture.pointers {
            if pointer.id == id {
                pointer.pixel = pixel;
            }
        }
        let (middle, span) = self.gesture.middle_and_span();

        self.viewport.zoom_about(middle_before, span / span_before);
        self.viewport.pan(middle - middle_before);
    }

    fn release(&mut self, id: PointerId) {
        self.gesture.let_go(id);
        self.pen.release(&mut self.draft);
    }

    /// Zooms about the pointer.
    fn scroll(&mut self, pixel: Vec2, unit: MouseScrollUnit, amount: f32) {
        let lines = match unit {
            MouseScrollUnit::Line => amount,
            MouseScrollUnit::Pixel => amount / PIXELS_PER_LINE,
        };
        self.viewport.zoom_about(pixel, ZOOM_PER_LINE.powf(lines));
    }

    /// Puts the cursor under the mouse. A finger has no cursor.
    fn move_cursor(&mut self, id: PointerId, pixel: Vec2) {
        self.pen.is_led_by_keys = false;
        self.pen.cursor = if id == PointerId::Mouse {
            self.viewport.cell_at(pixel)
        } else {
            None
        };
    }
}
