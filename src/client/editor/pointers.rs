//! The mouse and fingers on the map. Raw inputs, in order, so that a stroke loses no cell to a slow frame.

use bevy::{
    input::mouse::MouseScrollUnit,
    picking::pointer::{PointerAction, PointerId, PointerInput},
    prelude::*,
};

use super::{Draft, DraftOnShow, Pen, Tool, Viewport};
use crate::client::{board_area::ClickGuard, notice::Notice};

const ZOOM_A_LINE: f32 = 1.25;
const PIXELS_A_LINE: f32 = 100.0;

/// The pointers that went down on the map and are still down, each with its latest pixel.
type Held = Vec<(PointerId, Vec2)>;

pub(super) fn follow(
    mut inputs: MessageReader<PointerInput>,
    window: Single<&Window>,
    on_show: Res<DraftOnShow>,
    guards: Query<(), With<ClickGuard>>,
    mut draft: ResMut<Draft>,
    mut pen: ResMut<Pen>,
    mut viewport: ResMut<Viewport>,
    mut notices: MessageWriter<Notice>,
    mut held: Local<Held>,
    mut pans: Local<bool>,
) {
    // What was pressed or released on another screen is none of ours.
    if on_show.is_changed() {
        inputs.clear();
        held.clear();
    }
    for input in inputs.read() {
        let (id, pixel) = (
            input.pointer_id,
            input.location.position * window.scale_factor(),
        );
        let is_held = held.iter().any(|&(other, _)| other == id);
        match input.action {
            PointerAction::Press(button)
                if viewport.room().contains(pixel) && guards.is_empty() =>
            {
                held.retain(|&(other, _)| other != id);
                held.push((id, pixel));
                let tool = if button == PointerButton::Secondary {
                    Tool::Erase
                } else {
                    pen.tool
                };
                *pans = held.len() > 1 || tool == Tool::Move || button == PointerButton::Middle;
                // A second finger shows that the first was not meant to draw.
                pen.cancel(&mut draft);
                let pressed = viewport
                    .cell_at(pixel)
                    .filter(|_| !*pans)
                    .map(|cell| pen.press(&mut draft, tool, cell));
                notices.write_batch(pressed.and_then(Result::err).map(Notice::News));
            }
            PointerAction::Move { .. } if is_held && *pans => {
                pinch(&mut viewport, &mut held, id, pixel)
            }
            PointerAction::Move { .. } if is_held => {
                pen.drag(&mut draft, viewport.nearest_cell(pixel))
            }
            PointerAction::Release(_) | PointerAction::Cancel if is_held => {
                held.retain(|&(other, _)| other != id);
                pen.release(&mut draft);
            }
            PointerAction::Scroll { unit, y, .. } if viewport.room().contains(pixel) => {
                let lines = if unit == MouseScrollUnit::Line {
                    y
                } else {
                    y / PIXELS_A_LINE
                };
                viewport.zoom_about(pixel, ZOOM_A_LINE.powf(lines));
            }
            _ => {}
        }
        (pen.is_keyed, pen.cursor) = (
            false,
            viewport.cell_at(pixel).filter(|_| id == PointerId::Mouse),
        );
    }
}

/// The map follows the middle of the fingers, and grows as they part.
fn pinch(viewport: &mut Viewport, held: &mut Held, moved: PointerId, to: Vec2) {
    let grip = |held: &Held| {
        let (first, last) = (held[0].1, held[held.len() - 1].1);
        (first.midpoint(last), first.distance(last).max(1.0))
    };
    let (middle_before, span_before) = grip(held);
    held.iter_mut()
        .filter(|(id, _)| *id == moved)
        .for_each(|(_, pixel)| *pixel = to);
    let (middle, span) = grip(held);
    viewport.zoom_about(middle_before, span / span_before);
    viewport.pan(middle - middle_before);
}
