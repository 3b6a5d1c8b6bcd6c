//! Drawing with keys or a gamepad: one control stands for the map, and leads a cursor over it.

use bevy::{
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    ui_widgets::Activate,
};

use super::editing::ToolButton;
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

/// With the tool that moves the board, an arrow goes this many cells.
const LEAP: i32 = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(notice_keys.run_if(in_state(Screen::Editor)));
}

#[derive(Component)]
pub struct MapControl;

pub fn map_control<'a>(card: &'a mut ChildSpawnerCommands, node: Node) -> EntityCommands<'a> {
    let mut control = card.bare_control("editor-map", accesskit::Role::Canvas, node);
    control
        .insert((MapControl, TakesArrows))
        .observe(lead)
        .observe(apply);
    control
}

fn notice_keys(
    pressed: On<ActionPressed>,
    mut pen: ResMut<Pen>,
    draft: Res<Draft>,
    viewport: Res<Viewport>,
) {
    let draws = pressed.action.steers() || pressed.action == Action::Confirm || pressed.is_space;
    if draws && pressed.device != Device::Touch {
        let cursor = pen
            .cursor
            .unwrap_or(viewport.nearest_cell(viewport.room().center()));
        (pen.is_keyed, pen.cursor) = (true, Some(shifted(&draft, cursor, IVec2::ZERO)));
    }
}

/// Stops at the edges.
fn shifted(draft: &Draft, cell: Cell, by: IVec2) -> Cell {
    let to = (IVec2::new(cell.x.into(), cell.y.into()) + by)
        .clamp(IVec2::ZERO, draft.size().as_ivec2() - 1);
    Cell::new(to.x as u16, to.y as u16)
}

fn lead(
    arrow: On<ArrowPressed>,
    mut pen: ResMut<Pen>,
    mut draft: ResMut<Draft>,
    mut viewport: ResMut<Viewport>,
    words: Res<Translator>,
    mut requests: MessageWriter<Request>,
) {
    let stride = if pen.tool == Tool::Move { LEAP } else { 1 };
    let cursor = shifted(
        &draft,
        pen.cursor.unwrap_or_default(),
        arrow.heading.offset() * stride,
    );
    pen.cursor = Some(cursor);
    pen.drag(&mut draft, cursor);
    viewport.reveal(cursor);
    requests.write(Request::Announce(words.say(&phrase!(
        "editor-place",
        x = cursor.x,
        y = cursor.y
    ))));
}

fn apply(
    _: On<Activate>,
    mut pen: ResMut<Pen>,
    mut draft: ResMut<Draft>,
    mut notices: MessageWriter<Notice>,
) {
    let (tool, Some(cursor)) = (pen.tool, pen.cursor) else {
        return;
    };
    if pen.is_down() {
        return pen.release(&mut draft);
    }
    notices.write_batch(pen.press(&mut draft, tool, cursor).err().map(Notice::News));
    if !tool.needs_two_ends() {
        pen.release(&mut draft);
    }
}

/// Out of a stroke, then from the map to the tools, and then out of the editor.
pub fn step_back(
    _: On<Activate>,
    mut commands: Commands,
    mut pen: ResMut<Pen>,
    mut draft: ResMut<Draft>,
    mut focus: ResMut<InputFocus>,
    map: Single<Entity, With<MapControl>>,
    tools: Query<(Entity, &ToolButton)>,
) {
    match tools.iter().find(|(_, button)| button.0 == pen.tool) {
        _ if pen.is_down() => pen.cancel(&mut draft),
        Some((tool, _)) if pen.is_keyed && focus.get() == Some(*map) => {
            focus.set(tool, FocusCause::Navigated)
        }
        _ => commands.set_state(Screen::OwnLevels),
    }
}
