//! The editor: its tools beside the draft, and a line that says what to do or what is wrong.

use bevy::{
    input_focus::{AutoFocus, FocusCause, InputFocus},
    prelude::*,
    ui::Checked,
    ui_widgets::{Activate, ValueChange},
};

use super::{
    draft_rules::text_field,
    draft_saving::{save, try_out},
    key_drawing::{self, MapControl},
};
use crate::{
    client::{
        art::SpriteName,
        editor::{Draft, DraftOnShow, Field, Pen, Review, Tool, Viewport, review_now},
        frame::Frame,
        navigation::{GoTo, Navigate, Screen},
        platform::Host,
        screens::{library::templates::blank_level, parts::menu_card::Menu},
        settings::{Action, Settings},
        ui::{Caption, CardShape, Paint, Shortcut, Tone, Widgets, column, columns, row},
    },
    i18n::{Phrase, phrase},
};

const ZOOM_STEP: f32 = 1.5;
static DIGITS: [Action; 9] = {
    use Action::Digit;
    [
        Digit(1),
        Digit(2),
        Digit(3),
        Digit(4),
        Digit(5),
        Digit(6),
        Digit(7),
        Digit(8),
        Digit(9),
    ]
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Editor), (show_draft(true), spawn));
    app.add_systems(OnExit(Screen::Editor), put_draft_away);
    app.add_systems(
        Update,
        (show_status, show_tools, show_icons)
            .run_if(in_state(Screen::Editor))
            .in_set(Frame::Screens),
    );
}

#[derive(Component)]
pub struct ToolButton(pub Tool);

#[derive(Component)]
struct Status;

/// An icon that is dull while it would do nothing, or is off.
#[derive(Component)]
enum LitWhen {
    CanUndo,
    CanRedo,
    Mirroring,
}

/// The game that is always on the board must meanwhile be a small one that stands still.
pub fn show_draft(takes_strokes: bool) -> impl Fn(Commands) {
    move |mut commands| {
        commands.preview(blank_level(), 1);
        commands.insert_resource(DraftOnShow { takes_strokes });
    }
}

pub fn put_draft_away(mut commands: Commands, mut draft: ResMut<Draft>, mut pen: ResMut<Pen>) {
    pen.release(&mut draft);
    commands.run_system_cached(review_now);
    commands.remove_resource::<DraftOnShow>();
}

fn spawn(mut menu: Menu, draft: Res<Draft>, settings: Res<Settings>, host: Res<Host>) {
    let (is_stacked, is_short) = (menu.layout.is_stacked(), menu.layout.is_short);
    let is_roomy = !is_stacked && !is_short;
    menu.split(CardShape::Tools, 62.0)
        .fill(&mut menu.commands, |card| {
            let height = px(if is_stacked { 42 } else { 62 });
            key_drawing::map_control(
                card,
                Node {
                    height,
                    overflow: Overflow::clip(),
                    ..column(0.0)
                },
            )
            .insert(AutoFocus)
            .with_child((Caption(Phrase::verbatim("")), Tone::Small, Status));
            if is_roomy {
                text_field(card, Field::Name, &draft);
                card.spawn(grid(3))
                    .with_children(|grid| tools(grid, true, !host.has_touch));
                card.spawn(grid(5)).with_children(helpers);
            } else {
                card.spawn(grid(if is_stacked { 7 } else { 5 }))
                    .with_children(|grid| {
                        tools(grid, false, false);
                        helpers(grid);
                    });
            }
            card.spawn(grid(if is_stacked { 4 } else { 2 }))
                .with_children(|grid| {
                    grid.button("back").insert(GoTo(Screen::OwnLevels));
                    grid.button("editor-rules").insert(GoTo(Screen::DraftRules));
                    let mut trial = grid.button("editor-try");
                    trial.insert(Shortcut(&[Action::Restart])).observe(try_out);
                    if !host.has_touch {
                        trial.with_child(key_in_corner(settings.keys.label(Action::Restart)));
                    }
                    grid.primary_button("editor-save").observe(save);
                });
            card.spawn(Shortcut(&[Action::Back]))
                .observe(key_drawing::step_back);
        });
}

fn grid(count: usize) -> Node {
    Node {
        row_gap: px(4),
        column_gap: px(4),
        ..columns(&[1.0; 7][..count])
    }
}

fn key_in_corner(key: Phrase) -> impl Bundle {
    (
        Caption(key),
        Tone::Note,
        Node {
            position_type: PositionType::Absolute,
            top: px(0),
            right: px(5),
            ..default()
        },
    )
}

fn tools(grid: &mut ChildSpawnerCommands, has_labels: bool, names_keys: bool) {
    for (index, tool) in Tool::ALL.into_iter().enumerate() {
        let name = format!("tool-{}", tool.name());
        let mut button = grid.tile_switch(phrase!(name.clone()), false);
        button.insert((ToolButton(tool), Shortcut(&DIGITS[index..=index])));
        button.observe(move |_: On<ValueChange<bool>>, mut commands: Commands| {
            commands.run_system_cached_with(take_up, tool)
        });
        button.observe(move |_: On<Activate>, mut commands: Commands| {
            commands.run_system_cached_with(take_up, tool)
        });
        button.with_children(|button| {
            button
                .spawn(Node {
                    align_items: AlignItems::Center,
                    ..column(0.0)
                })
                .with_children(|face| {
                    face.icon(
                        tool.icon(),
                        if has_labels { 36.0 } else { 28.0 },
                        Paint::Text,
                    );
                    if has_labels {
                        face.text(phrase!(name), Tone::Small);
                    }
                });
            if names_keys {
                button.spawn(key_in_corner(Phrase::verbatim(index + 1)));
            }
        });
    }
}

fn helpers(grid: &mut ChildSpawnerCommands) {
    helper(
        grid,
        "editor-mirror",
        SpriteName::Mirror,
        Some(LitWhen::Mirroring),
    )
    .observe(|_: On<Activate>, mut pen: ResMut<Pen>| pen.mirror = pen.mirror.next());
    helper(grid, "undo", SpriteName::Undo, Some(LitWhen::CanUndo))
        .insert(Shortcut(&[Action::Undo]))
        .observe(rewind(Draft::undo));
    helper(grid, "redo", SpriteName::Redo, Some(LitWhen::CanRedo))
        .insert(Shortcut(&[Action::Redo]))
        .observe(rewind(Draft::redo));
    helper(grid, "editor-zoom-out", SpriteName::ZoomOut, None)
        .insert(Shortcut(&[Action::Slower]))
        .observe(zoom(1.0 / ZOOM_STEP));
    helper(grid, "editor-zoom-in", SpriteName::ZoomIn, None)
        .insert(Shortcut(&[Action::Faster]))
        .observe(zoom(ZOOM_STEP));
}

fn helper<'a>(
    grid: &'a mut ChildSpawnerCommands,
    label: &'static str,
    sprite: SpriteName,
    lit_when: Option<LitWhen>,
) -> EntityCommands<'a> {
    let mut button = grid.blank_button(label, false);
    button.with_children(|button| {
        button
            .spawn(Node {
                justify_items: JustifyItems::Center,
                ..row()
            })
            .with_children(|middle| {
                let mut icon = middle.icon(sprite, 26.0, Paint::Text);
                if let Some(lit_when) = lit_when {
                    icon.insert(lit_when);
                }
            });
    });
    button
}

/// The focus goes to the map, where the arrows lead the tool.
fn take_up(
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

fn rewind(step: fn(&mut Draft)) -> impl Fn(On<Activate>, ResMut<Draft>, ResMut<Pen>) {
    move |_, mut draft, mut pen| {
        pen.release(&mut draft);
        step(&mut draft);
    }
}

fn zoom(factor: f32) -> impl Fn(On<Activate>, ResMut<Viewport>, Res<Pen>) {
    move |_, mut viewport, pen| {
        let middle = viewport.room().center();
        viewport.zoom_about(middle, factor);
        if let Some(cursor) = pen.cursor.filter(|_| pen.is_keyed) {
            viewport.reveal(cursor);
        }
    }
}

fn show_status(
    status: Single<(&mut Caption, &mut Tone), With<Status>>,
    review: Res<Review>,
    pen: Res<Pen>,
) {
    let flaw = review.level.as_ref().err().map(|flaw| flaw.cause.clone());
    let remark = flaw
        .or(review.warning.clone())
        .filter(|_| !pen.is_down() || !pen.is_keyed);
    let hint = match pen.is_keyed {
        true if pen.is_down() => "editor-keys-finish".into(),
        true if pen.tool != Tool::Move => "editor-keys".into(),
        _ => phrase!(format!("use-{}", pen.tool.name())),
    };
    let (mut caption, mut tone) = status.into_inner();
    *tone = if remark.is_some() {
        Tone::Heading
    } else {
        Tone::Small
    };
    caption.set_if_neq(Caption(remark.unwrap_or(hint)));
}

fn show_tools(
    mut commands: Commands,
    buttons: Query<(Entity, &ToolButton, Has<Checked>)>,
    pen: Res<Pen>,
) {
    for (entity, button, is_checked) in &buttons {
        match (button.0 == pen.tool, is_checked) {
            (true, false) => _ = commands.entity(entity).insert(Checked),
            (false, true) => _ = commands.entity(entity).remove::<Checked>(),
            _ => {}
        }
    }
}

fn show_icons(mut icons: Query<(&LitWhen, &mut Paint)>, draft: Res<Draft>, pen: Res<Pen>) {
    for (lit_when, mut paint) in &mut icons {
        paint.set_if_neq(match lit_when {
            LitWhen::CanUndo if !draft.can_undo() => Paint::Faint,
            LitWhen::CanRedo if !draft.can_redo() => Paint::Faint,
            LitWhen::Mirroring if pen.mirror != default() => Paint::Gold,
            _ => Paint::Text,
        });
    }
}
