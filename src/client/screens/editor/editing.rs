//! The editor's main screen: a card of tools beside the draft.

use bevy::{
    input_focus::{AutoFocus, FocusCause, InputFocus},
    prelude::*,
    ui_widgets::Activate,
};

use super::{
    draft_rules::text_row,
    draft_saving::{save, try_out},
    key_drawing::{MapControl, map_control},
    status_line::status_line,
    toolbar::{ToolButton, ToolLabels, action_buttons, key_in_corner, tool_buttons},
};
use crate::client::{
    editor::{Draft, Field, Pen},
    navigation::{GoTo, Screen},
    platform::Host,
    screens::parts::menu_card::Menu,
    settings::{Action, Settings},
    ui::{CardShape, Refill, RefreshScreen, Shortcut, Widgets, column, grid},
};

/// The most of the window's height that the card takes when it lies under the map.
const CARD_HEIGHT_PERCENT: f32 = 62.0;
/// The space between buttons, in unscaled pixels.
const BUTTON_GAP: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Editor), spawn);
    app.add_systems(
        RefreshScreen,
        fill_name.run_if(resource_exists_and_changed::<Draft>),
    );
}

/// The section with the draft's name.
#[derive(Component, Default)]
struct NameSection {
    /// The name that it was last filled with.
    shown: Option<String>,
}

/// Spawns the screen. In a small window it leaves out the draft's name and the tools' labels.
fn spawn(mut menu: Menu, settings: Res<Settings>, host: Res<Host>) {
    let is_stacked = menu.layout.is_stacked();
    let is_roomy = !is_stacked && !menu.layout.is_short;

    let card = menu.split(CardShape::Tools, CARD_HEIGHT_PERCENT);
    card.fill(&mut menu.commands, |card| {
        let status_node = Node {
            height: px(if is_stacked { 42 } else { 62 }),
            overflow: Overflow::clip(),
            ..column(0.0)
        };
        map_control(card, status_node)
            .insert(AutoFocus)
            .with_child(status_line());

        if is_roomy {
            card.section(NameSection::default());
            card.commands().run_system_cached(fill_name);
            labelled_toolbar(card, &host);
        } else {
            compact_toolbar(card, if is_stacked { 7 } else { 5 });
        }

        let columns = if is_stacked { 4 } else { 2 };
        card.spawn(grid(columns, BUTTON_GAP))
            .with_children(|grid| ways_out(grid, &settings, &host));
        card.spawn(Shortcut(&[Action::Back])).observe(step_back);
    });
}

/// Shows the draft's name, if that is new. Most changes of the draft are strokes.
fn fill_name(
    mut commands: Commands,
    section: Single<(Entity, &mut NameSection)>,
    draft: Res<Draft>,
) {
    let (entity, mut section) = section.into_inner();
    if section.shown.as_ref() != Some(&draft.name) {
        section.shown = Some(draft.name.clone());
        commands.refill(entity, |section| text_row(section, Field::Name, &draft));
    }
}

/// Spawns a grid of tools with their names, over a row of the other icon buttons.
fn labelled_toolbar(card: &mut ChildSpawnerCommands, host: &Host) {
    let labels = if host.has_touch {
        ToolLabels::Name
    } else {
        ToolLabels::NameAndKey
    };
    card.spawn(grid(3, BUTTON_GAP))
        .with_children(|grid| tool_buttons(grid, labels));
    card.spawn(grid(5, BUTTON_GAP))
        .with_children(action_buttons);
}

/// Spawns all the icon buttons in one grid, without labels.
fn compact_toolbar(card: &mut ChildSpawnerCommands, columns: usize) {
    card.spawn(grid(columns, BUTTON_GAP)).with_children(|grid| {
        tool_buttons(grid, ToolLabels::None);
        action_buttons(grid);
    });
}

/// Spawns the four buttons that lead to other screens.
fn ways_out(grid: &mut ChildSpawnerCommands, settings: &Settings, host: &Host) {
    grid.button("back").insert(GoTo(Screen::OwnLevels));
    grid.button("editor-rules").insert(GoTo(Screen::DraftRules));

    let mut trial = grid.button("editor-try");
    trial.insert(Shortcut(&[Action::Restart])).observe(try_out);
    if !host.has_touch {
        trial.with_child(key_in_corner(settings.keys.label(Action::Restart)));
    }

    grid.primary_button("editor-save").observe(save);
}

/// Goes one step back: out of a stroke, then from the map to the tools, then out of the editor.
fn step_back(
    _: On<Activate>,
    mut commands: Commands,
    mut pen: ResMut<Pen>,
    mut draft: ResMut<Draft>,
    mut focus: ResMut<InputFocus>,
    map: Single<Entity, With<MapControl>>,
    tools: Query<(Entity, &ToolButton)>,
) {
    if pen.is_down() {
        pen.cancel(&mut draft);
        return;
    }

    let is_drawing_with_keys = pen.is_led_by_keys && focus.get() == Some(*map);
    if !is_drawing_with_keys {
        commands.set_state(Screen::OwnLevels);
        return;
    }
    for (button, &ToolButton(tool)) in &tools {
        if tool == pen.tool {
            focus.set(button, FocusCause::Navigated);
        }
    }
}
