//! Bevy's headless widgets, given our looks.
//!
//! Observe `Activate` on a button, and `ValueChange` on the other controls. Labels are message ids
//! or [`Phrase`]s, and sizes are in unscaled pixels.

use std::ops::RangeInclusive;

use accesskit::Role;
use bevy::{
    a11y::AccessibilityNode,
    prelude::*,
    ui::Checked,
    ui_widgets::{
        Button, Checkbox, RadioButton, Slider, SliderPrecision, SliderRange, SliderThumb,
        SliderValue, TrackClick,
    },
};

use super::{
    Section, centred_row, centred_row_with_gap, column, left_aligned,
    slider_touch::TouchCover,
    spread,
    style::{Caption, Icon, Paint, Surface, Tone},
    values::{Arrow, Choice, SliderFill, StarSize, Stars, Stepper, SwitchTrack, ValueText},
};
use crate::{client::art::SpriteName, i18n::Phrase};

/// The least height of a control of the usual size.
const CONTROL_HEIGHT: f32 = 42.0;
/// The least height of a small control, which a finger can still hit.
const SMALL_CONTROL_HEIGHT: f32 = 34.0;
/// The side of a switch's knob and of a slider's thumb.
const KNOB_SIZE: f32 = 20.0;
const CORNER_RADIUS: f32 = 10.0;
/// How much of a setting's row its value takes. The rest is for the label.
const VALUE_WIDTH_PERCENT: f32 = 62.0;
const STARS_IN_A_ROW: u8 = 3;

/// Something that the player can operate, with the label that a screen reader gives it.
#[derive(Component)]
#[require(Name::new("Control"))]
pub struct Control(pub Phrase);

/// Marks a button that makes no sound, as what it does has a sound of its own.
#[derive(Component)]
pub struct Silent;

/// Methods that spawn texts, pictures and controls, for use inside `with_children`.
pub trait Widgets {
    /// Spawns an empty [`Section`], with a marker by which a system finds it to fill it.
    fn section(&mut self, marker: impl Bundle) -> EntityCommands<'_>;

    /// Spawns a centred text.
    fn text(&mut self, text: impl Into<Phrase>, tone: Tone) -> EntityCommands<'_>;

    /// Spawns a line with a text at each end.
    fn line(&mut self, left: impl Into<Phrase>, right: impl Into<Phrase>, tone: Tone);

    /// Spawns a square picture.
    fn icon(&mut self, sprite: SpriteName, size: f32, paint: Paint) -> EntityCommands<'_>;

    /// Spawns a row of three stars, of which `earned` are lit.
    fn stars(&mut self, earned: u8, size: f32) -> EntityCommands<'_>;

    /// Spawns a row of `total` stars, of which `earned` are lit.
    fn stars_out_of(&mut self, earned: u8, total: u8, size: f32) -> EntityCommands<'_>;

    /// Spawns a progress bar, and returns its filled part. `share` goes from 0 to 1.
    fn bar(&mut self, share: f32) -> EntityCommands<'_>;

    /// Spawns a value over its label, on a plate.
    fn figure(&mut self, label: impl Into<Phrase>, value: Phrase, tone: Tone);

    /// Spawns a figure whose value is spawned by the caller.
    fn empty_figure(
        &mut self,
        label: impl Into<Phrase>,
        fill: impl FnOnce(&mut ChildSpawnerCommands),
    );

    /// Spawns a bright button in large type, for what the player most likely wants.
    fn big_button(&mut self, label: impl Into<Phrase>) -> EntityCommands<'_>;

    /// Spawns a button that is as bright as a big one, but of the usual size.
    fn primary_button(&mut self, label: impl Into<Phrase>) -> EntityCommands<'_>;

    /// Spawns an ordinary button.
    fn button(&mut self, label: impl Into<Phrase>) -> EntityCommands<'_>;

    /// Spawns a low button in small type.
    fn small_button(&mut self, label: impl Into<Phrase>) -> EntityCommands<'_>;

    /// Spawns a button for the caller to fill. Only screen readers are given `label`.
    fn empty_button(&mut self, label: impl Into<Phrase>) -> EntityCommands<'_>;

    /// Like [`Self::empty_button`], but as low as a small button.
    fn small_empty_button(&mut self, label: impl Into<Phrase>) -> EntityCommands<'_>;

    /// Spawns a control that takes the focus and answers to Enter, but not to a pointer.
    fn bare_control(
        &mut self,
        label: impl Into<Phrase>,
        role: Role,
        node: Node,
    ) -> EntityCommands<'_>;

    /// Spawns a row with a label and an on/off switch. Observe `ValueChange<bool>`.
    fn switch(&mut self, label: impl Into<Phrase>, is_on: bool) -> EntityCommands<'_>;

    /// Spawns a switch for the caller to fill, which is outlined while it is on.
    fn tile_switch(&mut self, label: impl Into<Phrase>, is_on: bool) -> EntityCommands<'_>;

    /// Spawns one of the tiles of a `RadioGroup`, for the caller to fill. Observe
    /// `ValueChange<bool>`, which comes when it is chosen.
    fn radio_tile(&mut self, label: impl Into<Phrase>, is_chosen: bool) -> EntityCommands<'_>;

    /// Spawns a row with a label and one of several options. Observe `ValueChange<usize>`.
    fn choice(
        &mut self,
        label: impl Into<Phrase>,
        options: Vec<Phrase>,
        index: usize,
    ) -> EntityCommands<'_>;

    /// Spawns a button that shows a value between two arrows. Observe `ValueChange<i32>` for those.
    fn stepper(&mut self, label: impl Into<Phrase>, value: Phrase) -> EntityCommands<'_>;

    /// Spawns a button that looks like a text field with this value.
    fn field(&mut self, label: impl Into<Phrase>, value: Phrase) -> EntityCommands<'_>;

    /// Spawns a row with a label, a slider and its value. Observe `ValueChange<f32>`.
    fn slider(
        &mut self,
        label: &'static str,
        range: RangeInclusive<u32>,
        value: u32,
    ) -> EntityCommands<'_>;

    /// Spawns a slider with no row around it. Only screen readers are given `label`.
    fn bare_slider(
        &mut self,
        label: &'static str,
        range: RangeInclusive<u32>,
        value: u32,
    ) -> EntityCommands<'_>;
}

impl Widgets for ChildSpawnerCommands<'_> {
    fn section(&mut self, marker: impl Bundle) -> EntityCommands<'_> {
        self.spawn((Section, marker))
    }

    fn text(&mut self, text: impl Into<Phrase>, tone: Tone) -> EntityCommands<'_> {
        self.spawn((Caption(text.into()), tone))
    }

    fn line(&mut self, left: impl Into<Phrase>, right: impl Into<Phrase>, tone: Tone) {
        let right_aligned = TextLayout::new(Justify::Right, LineBreak::WordOrCharacter);
        self.spawn(spread()).with_children(|line| {
            line.text(left, tone).insert(left_aligned());
            line.text(right, tone).insert(right_aligned);
        });
    }

    fn icon(&mut self, sprite: SpriteName, size: f32, paint: Paint) -> EntityCommands<'_> {
        let node = Node {
            width: px(size),
            height: px(size),
            flex_shrink: 0.0,
            ..default()
        };
        self.spawn((Icon(sprite), paint, node))
    }

    fn stars(&mut self, earned: u8, size: f32) -> EntityCommands<'_> {
        self.stars_out_of(earned, STARS_IN_A_ROW, size)
    }

    fn stars_out_of(&mut self, earned: u8, total: u8, size: f32) -> EntityCommands<'_> {
        let node = Node {
            height: px(size),
            ..centred_row_with_gap(size / 7.0)
        };
        let mut row = self.spawn((Stars(earned), StarSize(size), node));
        row.with_children(|row| {
            // `show_stars` gives each its size and colour.
            for _ in 0..total {
                row.icon(SpriteName::Star, 0.0, Paint::Faint);
            }
        });
        row
    }

    fn bar(&mut self, share: f32) -> EntityCommands<'_> {
        let track_node = Node {
            height: px(6),
            ..pill()
        };
        let fill_node = Node {
            width: percent(100.0 * share),
            height: percent(100),
            ..pill()
        };
        let track = self.spawn((Paint::Track, track_node)).id();
        self.commands_mut()
            .spawn((Paint::Gold, fill_node, ChildOf(track)))
    }

    fn figure(&mut self, label: impl Into<Phrase>, value: Phrase, tone: Tone) {
        self.empty_figure(label, |plate| {
            plate.text(value, tone);
        });
    }

    fn empty_figure(
        &mut self,
        label: impl Into<Phrase>,
        fill: impl FnOnce(&mut ChildSpawnerCommands),
    ) {
        let node = Node {
            padding: UiRect::vertical(px(3)),
            border_radius: BorderRadius::all(px(CORNER_RADIUS)),
            ..column(0.0)
        };
        self.spawn((Paint::Plate, node)).with_children(|plate| {
            fill(plate);
            plate.text(label, Tone::Note);
        });
    }

    fn big_button(&mut self, label: impl Into<Phrase>) -> EntityCommands<'_> {
        let label = label.into();
        let mut button = self.empty_button(label.clone());
        button.insert(Surface::Primary);
        button.with_child((Caption(label), Tone::Title));
        button
    }

    fn primary_button(&mut self, label: impl Into<Phrase>) -> EntityCommands<'_> {
        let mut button = self.button(label);
        button.insert(Surface::Primary);
        button
    }

    fn button(&mut self, label: impl Into<Phrase>) -> EntityCommands<'_> {
        let label = label.into();
        let mut button = self.empty_button(label.clone());
        button.with_child((Caption(label), Tone::Body));
        button
    }

    fn small_button(&mut self, label: impl Into<Phrase>) -> EntityCommands<'_> {
        let label = label.into();
        let mut button = self.small_empty_button(label.clone());
        button.with_child((Caption(label), Tone::Small));
        button
    }

    fn empty_button(&mut self, label: impl Into<Phrase>) -> EntityCommands<'_> {
        let node = button_node(CONTROL_HEIGHT, UiRect::axes(px(8), px(4)));
        self.spawn((Button, Control(label.into()), Surface::Plain, node))
    }

    fn small_empty_button(&mut self, label: impl Into<Phrase>) -> EntityCommands<'_> {
        let node = button_node(SMALL_CONTROL_HEIGHT, UiRect::horizontal(px(2)));
        self.spawn((Button, Control(label.into()), Surface::Plain, node))
    }

    fn bare_control(
        &mut self,
        label: impl Into<Phrase>,
        role: Role,
        node: Node,
    ) -> EntityCommands<'_> {
        let node = Node {
            border: UiRect::all(px(2)),
            border_radius: BorderRadius::all(px(CORNER_RADIUS)),
            ..node
        };
        self.spawn((
            Control(label.into()),
            AccessibilityNode(accesskit::Node::new(role)),
            Surface::Well,
            node,
        ))
    }

    fn switch(&mut self, label: impl Into<Phrase>, is_on: bool) -> EntityCommands<'_> {
        let track = Node {
            width: px(46),
            height: px(26),
            padding: UiRect::all(px(3)),
            margin: UiRect::right(px(6)),
            ..pill()
        };

        let label = label.into();
        let mut switch = setting_row(self, label.clone());
        switch.insert((Checkbox, Control(label)));
        if is_on {
            switch.insert(Checked);
        }
        switch.with_child((
            SwitchTrack,
            Paint::Track,
            track,
            children![(Paint::Text, knob())],
        ));
        switch
    }

    fn tile_switch(&mut self, label: impl Into<Phrase>, is_on: bool) -> EntityCommands<'_> {
        outlined_tile(self, Checkbox, label.into(), is_on)
    }

    fn radio_tile(&mut self, label: impl Into<Phrase>, is_chosen: bool) -> EntityCommands<'_> {
        outlined_tile(self, RadioButton, label.into(), is_chosen)
    }

    fn choice(
        &mut self,
        label: impl Into<Phrase>,
        options: Vec<Phrase>,
        index: usize,
    ) -> EntityCommands<'_> {
        let label = label.into();
        let mut choice = setting_row(self, label.clone());
        let choice_id = choice.id();
        choice.insert((Button, Control(label), Choice { options, index }));
        choice.with_children(|row| {
            row.spawn(between_arrows(VALUE_WIDTH_PERCENT))
                .with_children(|parts| {
                    spawn_arrow(parts, -1);
                    parts.spawn(value_text(choice_id));
                    spawn_arrow(parts, 1);
                });
        });
        choice
    }

    fn stepper(&mut self, label: impl Into<Phrase>, value: Phrase) -> EntityCommands<'_> {
        let label = label.into();
        let mut stepper = setting_row(self, label.clone());
        stepper.insert((Button, Control(label), Stepper));
        stepper.with_children(|row| {
            row.spawn(between_arrows(50.0)).with_children(|parts| {
                spawn_arrow(parts, -1);
                parts.text(value, Tone::Body);
                spawn_arrow(parts, 1);
            });
        });
        stepper
    }

    fn field(&mut self, label: impl Into<Phrase>, value: Phrase) -> EntityCommands<'_> {
        let text_box = Node {
            width: percent(70),
            min_height: px(30),
            border: UiRect::ZERO,
            ..control_node()
        };

        let label = label.into();
        let mut field = setting_row(self, label.clone());
        field.insert((Button, Control(label)));
        field.with_child((Paint::Track, text_box, children![Caption(value)]));
        field
    }

    fn slider(
        &mut self,
        label: &'static str,
        range: RangeInclusive<u32>,
        value: u32,
    ) -> EntityCommands<'_> {
        let parts_node = Node {
            width: percent(VALUE_WIDTH_PERCENT),
            ..spread()
        };
        // Of a fixed width, so that the slider holds still when the number grows a digit.
        let number_node = Node {
            width: px(30),
            flex_shrink: 0.0,
            ..default()
        };
        let on_one_line = TextLayout::new(Justify::Center, LineBreak::NoWrap);

        let mut slider = Entity::PLACEHOLDER;
        setting_row(self, label.into()).with_children(|row| {
            row.spawn(parts_node).with_children(|parts| {
                slider = parts
                    .bare_slider(label, range, value)
                    .with_child(TouchCover::default())
                    .id();
                parts.spawn((value_text(slider), number_node, on_one_line));
            });
        });
        self.commands_mut().entity(slider)
    }

    fn bare_slider(
        &mut self,
        label: &'static str,
        range: RangeInclusive<u32>,
        value: u32,
    ) -> EntityCommands<'_> {
        let lowest = *range.start();
        let highest = *range.end();
        // The padding lets the thumb's middle travel the whole length of the track.
        let node = Node {
            height: px(SMALL_CONTROL_HEIGHT),
            flex_grow: 1.0,
            padding: UiRect::horizontal(px(KNOB_SIZE / 2.0)),
            align_items: AlignItems::Center,
            ..default()
        };

        let mut slider = self.spawn((
            Slider {
                track_click: TrackClick::Snap,
                ..default()
            },
            SliderRange::new(lowest as f32, highest as f32),
            SliderValue(value.clamp(lowest, highest) as f32),
            SliderPrecision(0),
            Control(label.into()),
            node,
        ));
        let slider_id = slider.id();
        slider.with_child(slider_track(slider_id));
        slider
    }
}

/// Spawns a row with a label on the left, to which the caller adds a value on the right.
fn setting_row<'a>(parent: &'a mut ChildSpawnerCommands, label: Phrase) -> EntityCommands<'a> {
    let node = Node {
        justify_content: JustifyContent::SpaceBetween,
        padding: UiRect::horizontal(px(8)),
        ..control_node()
    };
    let mut row = parent.spawn((Surface::Plain, node));
    row.with_child((Caption(label), left_aligned()));
    row
}

/// Spawns the arrow that steps a value by 1 or -1.
fn spawn_arrow(parent: &mut ChildSpawnerCommands, by: i32) {
    let points_left = by < 0;
    let label = if points_left { "previous" } else { "next" };
    let node = Node {
        width: px(SMALL_CONTROL_HEIGHT),
        min_height: px(SMALL_CONTROL_HEIGHT),
        border: UiRect::ZERO,
        ..control_node()
    };
    let image = ImageNode {
        flip_x: points_left,
        ..default()
    };

    parent
        .spawn((
            Button,
            Control(label.into()),
            Arrow(by),
            Surface::Clear,
            node,
        ))
        .with_children(|arrow| {
            arrow
                .icon(SpriteName::Chevron, 18.0, Paint::Gold)
                .insert(image);
        });
}

/// The caption of a choice's or a slider's value. It is empty until `show_value_texts` writes it.
fn value_text(control: Entity) -> impl Bundle {
    (
        Caption(Phrase::verbatim("")),
        Tone::Body,
        ValueText(control),
    )
}

/// A slider's track, with its filled part and its thumb.
///
/// All three let the pointer through, so that the whole slider is one target.
fn slider_track(slider: Entity) -> impl Bundle {
    let bar = Node {
        width: percent(100),
        height: px(8),
        ..pill()
    };
    let thumb = Node {
        margin: UiRect::left(px(-KNOB_SIZE / 2.0)),
        ..knob()
    };
    (
        Paint::Track,
        bar.clone(),
        Pickable::IGNORE,
        children![
            (SliderFill(slider), Paint::Gold, bar, Pickable::IGNORE),
            (SliderThumb, Paint::Text, thumb, Pickable::IGNORE),
        ],
    )
}

/// The rounded box with a border that every control starts from.
fn control_node() -> Node {
    Node {
        min_height: px(CONTROL_HEIGHT),
        border: UiRect::all(px(2)),
        border_radius: BorderRadius::all(px(CORNER_RADIUS)),
        column_gap: px(4),
        ..centred_row()
    }
}

/// The box of a button, whose contents are stacked from the top down.
fn button_node(min_height: f32, padding: UiRect) -> Node {
    Node {
        flex_direction: FlexDirection::Column,
        align_items: AlignItems::Stretch,
        min_height: px(min_height),
        padding,
        ..control_node()
    }
}

/// The part of a row that holds a value and its two arrows.
fn between_arrows(width_percent: f32) -> Node {
    Node {
        width: percent(width_percent),
        column_gap: px(0),
        ..spread()
    }
}

/// A shape with fully round ends.
fn pill() -> Node {
    Node {
        border_radius: BorderRadius::MAX,
        align_items: AlignItems::Center,
        flex_shrink: 0.0,
        ..default()
    }
}

/// The disc that moves in a switch or along a slider.
fn knob() -> Node {
    Node {
        width: px(KNOB_SIZE),
        height: px(KNOB_SIZE),
        ..pill()
    }
}

/// Spawns a tile that is outlined while it is checked. `widget` says how it comes to be so.
fn outlined_tile<'a>(
    parent: &'a mut ChildSpawnerCommands,
    widget: impl Component,
    label: Phrase,
    is_checked: bool,
) -> EntityCommands<'a> {
    let node = Node {
        padding: UiRect::axes(px(4), px(2)),
        column_gap: px(6),
        ..control_node()
    };
    let mut tile = parent.spawn((widget, Control(label), Surface::TileSwitch, node));
    if is_checked {
        tile.insert(Checked);
    }
    tile
}
