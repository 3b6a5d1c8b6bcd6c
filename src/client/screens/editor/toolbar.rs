//! The editor's buttons with icons: the tools, the mirror, undo, redo and zoom.

use bevy::{
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    ui::Checked,
    ui_widgets::{Activate, ValueChange},
};

use super::key_drawing::MapControl;
use crate::{
    client::{
        art::SpriteName,
        editor::{Draft, Pen, Tool, Viewport},
        frame::Frame,
        navigation::Screen,
        settings::Action,
        ui::{Caption, Paint, Shortcut, Tone, Widgets, column, row, set_switch},
    },
    i18n::{Phrase, phrase},
};

/// The factor by which a zoom button zooms.
const ZOOM_STEP: f32 = 1.5;

/// The key of each tool in [`Tool::ALL`].
static TOOL_KEYS: [&[Action]; Tool::ALL.len()] = [
    &[Action::Digit(1)],
    &[Action::Digit(2)],
    &[Action::Digit(3)],
    &[Action::Digit(4)],
    &[Action::Digit(5)],
    &[Action::Digit(6)],
    &[Action::Digit(7)],
    &[Action::Digit(8)],
    &[Action::Digit(9)],
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (outline_chosen_tool, update_icon_colors)
            .run_if(in_state(Screen::Editor))
            .in_set(Frame::Screens),
    );
}

/// A button that chooses a tool.
#[derive(Component)]
pub struct ToolButton(pub Tool);

/// What a tool's button shows beside its icon.
#[derive(Clone, Copy, PartialEq)]
pub enum ToolLabels {
    None,
    Name,
    NameAndKey,
}

/// An icon whose colour shows the editor's state.
#[derive(Component)]
enum StateIcon {
    Undo,
    Redo,
    Mirror,
}

/// Spawns a button for each tool.
pub fn tool_buttons(parent: &mut ChildSpawnerCommands, labels: ToolLabels) {
    for (index, tool) in Tool::ALL.into_iter().enumerate() {
        let name = phrase!(format!("tool-{}", tool.name()));
        let mut button = parent.tile_switch(name.clone(), false);
        button.insert((ToolButton(tool), Shortcut(TOOL_KEYS[index])));

        // A click changes the switch's value, whereas its shortcut activates it.
        button.observe(move |_: On<ValueChange<bool>>, mut commands: Commands| {
            commands.run_system_cached_with(choose_tool, tool);
        });
        button.observe(move |_: On<Activate>, mut commands: Commands| {
            commands.run_system_cached_with(choose_tool, tool);
        });

        button.with_children(|button| {
            tool_face(button, tool, name, labels);
            if labels == ToolLabels::NameAndKey {
                button.spawn(key_in_corner(Phrase::verbatim(index + 1)));
            }
        });
    }
}

/// Spawns a tool's icon, over its name if there is room for that.
fn tool_face(button: &mut ChildSpawnerCommands, tool: Tool, name: Phrase, labels: ToolLabels) {
    let node = Node {
        align_items: AlignItems::Center,
        ..column(0.0)
    };
    button.spawn(node).with_children(|face| {
        if labels == ToolLabels::None {
            face.icon(tool.icon(), 28.0, Paint::Text);
        } else {
            face.icon(tool.icon(), 36.0, Paint::Text);
            face.text(name, Tone::Small);
        }
    });
}

/// Returns a small label for a button's top right corner, which names its key.
pub fn key_in_corner(key: Phrase) -> impl Bundle {
    let node = Node {
        position_type: PositionType::Absolute,
        top: px(0),
        right: px(5),
        ..default()
    };
    (Caption(key), Tone::Note, node)
}

/// Spawns the five buttons for the mirror, undo, redo and zoom.
pub fn action_buttons(parent: &mut ChildSpawnerCommands) {
    icon_button(
        parent,
        "editor-mirror",
        SpriteName::Mirror,
        Some(StateIcon::Mirror),
    )
    .observe(cycle_mirror);
    icon_button(parent, "undo", SpriteName::Undo, Some(StateIcon::Undo))
        .insert(Shortcut(&[Action::Undo]))
        .observe(undo);
    icon_button(parent, "redo", SpriteName::Redo, Some(StateIcon::Redo))
        .insert(Shortcut(&[Action::Redo]))
        .observe(redo);
    icon_button(parent, "editor-zoom-out", SpriteName::ZoomOut, None)
        .insert(Shortcut(&[Action::Slower]))
        .observe(zoom_out);
    icon_button(parent, "editor-zoom-in", SpriteName::ZoomIn, None)
        .insert(Shortcut(&[Action::Faster]))
        .observe(zoom_in);
}

/// Spawns a button that shows only an icon. Screen readers are given the label.
fn icon_button<'a>(
    parent: &'a mut ChildSpawnerCommands,
    label: &'static str,
    sprite: SpriteName,
    state: Option<StateIcon>,
) -> EntityCommands<'a> {
    let centring = Node {
        justify_items: JustifyItems::Center,
        ..row()
    };
    let mut button = parent.empty_button(label);
    button.with_children(|button| {
        button.spawn(centring).with_children(|middle| {
            let mut icon = middle.icon(sprite, 26.0, Paint::Text);
            if let Some(state) = state {
                icon.insert(state);
            }
        });
    });
    button
}

/// Changes the tool, and gives the map the focus so that the arrow keys move it.
fn choose_tool(
    In(tool): In<Tool>,
    mut pen: ResMut<Pen>,
    mut draft: ResMut<Draft>,
    mut focus: ResMut<InputFocus>,
    map: Single<Entity, With<MapControl>>,
) {
    pen.release(&mut draft);
    pen.tool = tool;
    focus.set(*map, FocusCause::Navigated);
}

/// Goes on to the mirror's next setting.
fn cycle_mirror(_: On<Activate>, mut pen: ResMut<Pen>) {
    pen.mirror = pen.mirror.next();
}

/// Ends any stroke, and takes back the draft's latest change.
pub fn undo(_: On<Activate>, mut draft: ResMut<Draft>, mut pen: ResMut<Pen>) {
    pen.release(&mut draft);
    draft.undo();
}

/// Ends any stroke, and repeats the change that was last taken back.
pub fn redo(_: On<Activate>, mut draft: ResMut<Draft>, mut pen: ResMut<Pen>) {
    pen.release(&mut draft);
    draft.redo();
}

/// Shows more of the map.
fn zoom_out(_: On<Activate>, mut viewport: ResMut<Viewport>, pen: Res<Pen>) {
    zoom(&mut viewport, &pen, 1.0 / ZOOM_STEP);
}

/// Shows the map larger.
fn zoom_in(_: On<Activate>, mut viewport: ResMut<Viewport>, pen: Res<Pen>) {
    zoom(&mut viewport, &pen, ZOOM_STEP);
}

/// Zooms about the middle of the view, and keeps a cursor that keys are leading in sight.
fn zoom(viewport: &mut Viewport, pen: &Pen, factor: f32) {
    viewport.zoom_about(viewport.room().center(), factor);
    if pen.is_led_by_keys
        && let Some(cursor) = pen.cursor
    {
        viewport.reveal(cursor);
    }
}

/// Switches the chosen tool's button on, and the others off.
fn outline_chosen_tool(
    mut commands: Commands,
    buttons: Query<(Entity, &ToolButton, Has<Checked>)>,
    pen: Res<Pen>,
) {
    for (button, &ToolButton(tool), is_checked) in &buttons {
        let is_chosen = tool == pen.tool;
        if is_chosen != is_checked {
            set_switch(&mut commands, button, is_chosen);
        }
    }
}

/// Dulls Undo and Redo while they would do nothing, and lights the mirror while it is on.
fn update_icon_colors(
    mut icons: Query<(&StateIcon, &mut Paint)>,
    draft: Res<Draft>,
    pen: Res<Pen>,
) {
    for (icon, mut paint) in &mut icons {
        paint.set_if_neq(match icon {
            StateIcon::Undo if !draft.can_undo() => Paint::Faint,
            StateIcon::Redo if !draft.can_redo() => Paint::Faint,
            StateIcon::Mirror if pen.mirror.is_on() => Paint::Gold,
            StateIcon::Undo | StateIcon::Redo | StateIcon::Mirror => Paint::Text,
        });
    }
}
