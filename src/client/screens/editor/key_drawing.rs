//! Drawing with keys or a gamepad. One control stands for the map, and moves a cursor over it.

use bevy::{prelude::*, ui_widgets::Activate};

use crate::{
    client::{
        editor::{Draft, Pen, Tool, Viewport},
        input::{ActionPressed, Device},
        navigation::Screen,
        notice::Notice,
        platform::Request,
        settings::Action,
        ui::{ArrowPressed, TakesArrows, Widgets},
    },
    game::Cell,
    i18n::{Translator, phrase},
};

/// How many cells an arrow key moves the cursor with [`Tool::Move`]. With other tools it is one.
const MOVE_TOOL_STRIDE: i32 = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(switch_to_keys.run_if(in_state(Screen::Editor)));
}

/// Marks the control that stands for the map. While it has the focus, keys draw.
#[derive(Component)]
pub struct MapControl;

/// Spawns the [`MapControl`].
pub fn map_control<'a>(card: &'a mut ChildSpawnerCommands, node: Node) -> EntityCommands<'a> {
    let mut control = card.bare_control("editor-map", accesskit::Role::Canvas, node);
    control
        .insert((MapControl, TakesArrows))
        .observe(move_cursor)
        .observe(use_tool);
    control
}

/// Notes that the player has taken to keys, and makes sure that there is a cursor on the map.
fn switch_to_keys(
    pressed: On<ActionPressed>,
    mut pen: ResMut<Pen>,
    draft: Res<Draft>,
    viewport: Res<Viewport>,
) {
    let is_drawing_key =
        pressed.action.steers() || pressed.action == Action::Confirm || pressed.is_space;
    if !is_drawing_key || pressed.device == Device::Touch {
        return;
    }

    let middle_of_view = viewport.nearest_cell(viewport.room().center());
    let cursor = pen.cursor.unwrap_or(middle_of_view);
    // The map may have shrunk since the cursor last moved.
    pen.cursor = Some(moved_within_map(&draft, cursor, IVec2::ZERO));
    pen.is_led_by_keys = true;
}

/// Moves a cell by an offset, and stops at the map's edges.
fn moved_within_map(draft: &Draft, cell: Cell, offset: IVec2) -> Cell {
    let moved = IVec2::new(cell.x.into(), cell.y.into()) + offset;
    let within = moved.clamp(IVec2::ZERO, draft.size().as_ivec2() - 1);
    Cell::new(within.x as u16, within.y as u16)
}

/// Moves the cursor with an arrow key, drags any stroke along, and tells a screen reader the place.
fn move_cursor(
    arrow: On<ArrowPressed>,
    mut pen: ResMut<Pen>,
    mut draft: ResMut<Draft>,
    mut viewport: ResMut<Viewport>,
    translator: Res<Translator>,
    mut requests: MessageWriter<Request>,
) {
    let stride = if pen.tool == Tool::Move {
        MOVE_TOOL_STRIDE
    } else {
        1
    };
    let offset = arrow.heading.offset() * stride;
    let cursor = moved_within_map(&draft, pen.cursor.unwrap_or_default(), offset);

    pen.cursor = Some(cursor);
    pen.drag(&mut draft, cursor);
    viewport.reveal(cursor);

    let place = phrase!("editor-place", x = cursor.x, y = cursor.y);
    requests.write(Request::Announce(translator.say(&place)));
}

/// Uses the tool at the cursor. A tool with two ends stays down until it is used again.
fn use_tool(
    _: On<Activate>,
    mut pen: ResMut<Pen>,
    mut draft: ResMut<Draft>,
    mut notices: MessageWriter<Notice>,
) {
    let Some(cursor) = pen.cursor else {
        return;
    };
    if pen.is_down() {
        pen.release(&mut draft);
        return;
    }

    let tool = pen.tool;
    if let Err(refusal) = pen.press(&mut draft, tool, cursor) {
        notices.write(Notice::News(refusal));
    }
    if !tool.needs_two_ends() {
        pen.release(&mut draft);
    }
}
