//! Bevy's headless widgets, given our looks. Observe `Activate` on a button, and `ValueChange` on the others.

use std::ops::RangeInclusive;

use accesskit::Role;
use bevy::{
    a11y::AccessibilityNode,
    prelude::*,
    ui::Checked,
    ui_widgets::{
        Button, Checkbox, Slider, SliderPrecision, SliderRange, SliderThumb, SliderValue,
        TrackClick,
    },
};

use super::{
    centred_row, column,
    slider_touch::TouchCover,
    spread,
    style::{Caption, Icon, Paint, Surface, Tone},
    values::{Arrow, Choice, SliderFill, StarSize, Stars, Stepper, SwitchTrack, ValueText},
};
use crate::{client::art::SpriteName, i18n::Phrase};

const THUMB: f32 = 20.0;

/// Something to operate, and what a screen reader calls it.
#[derive(Component)]
#[require(Name::new("Control"))]
pub struct Control(pub Phrase);

pub trait Widgets {
    fn text(&mut self, text: impl Into<Phrase>, tone: Tone) -> EntityCommands<'_>;
    /// Two texts, pushed apart.
    fn line(&mut self, left: impl Into<Phrase>, right: impl Into<Phrase>, tone: Tone);
    fn icon(&mut self, sprite: SpriteName, size: f32, paint: Paint) -> EntityCommands<'_>;
    fn stars(&mut self, earned: u8, size: f32) -> EntityCommands<'_>;
    /// Returns the filled part, which is `share` of the whole.
    fn bar(&mut self, share: f32) -> EntityCommands<'_>;
    /// A value over its label.
    fn figure(&mut self, label: impl Into<Phrase>, value: Phrase, tone: Tone);
    fn big_button(&mut self, label: impl Into<Phrase>) -> EntityCommands<'_>;
    /// As bright as a big one, and of the usual size.
    fn primary_button(&mut self, label: impl Into<Phrase>) -> EntityCommands<'_>;
    fn button(&mut self, label: impl Into<Phrase>) -> EntityCommands<'_>;
    fn small_button(&mut self, label: impl Into<Phrase>) -> EntityCommands<'_>;
    /// A button for the caller to fill. Only screen readers are given `label`.
    fn blank_button(&mut self, label: impl Into<Phrase>, is_small: bool) -> EntityCommands<'_>;
    /// Takes the focus and answers to Enter, but not to a pointer.
    fn bare_control(
        &mut self,
        label: impl Into<Phrase>,
        role: Role,
        node: Node,
    ) -> EntityCommands<'_>;
    fn switch(&mut self, label: impl Into<Phrase>, is_on: bool) -> EntityCommands<'_>;
    /// A switch for the caller to fill, which is outlined while it is on.
    fn tile_switch(&mut self, label: impl Into<Phrase>, is_on: bool) -> EntityCommands<'_>;
    fn choice(
        &mut self,
        label: impl Into<Phrase>,
        options: Vec<Phrase>,
        index: usize,
    ) -> EntityCommands<'_>;
    /// A button that shows a value. Observe `ValueChange<i32>` for the arrows beside that.
    fn stepper(&mut self, label: impl Into<Phrase>, value: Phrase) -> EntityCommands<'_>;
    /// A button that shows a text.
    fn field(&mut self, label: impl Into<Phrase>, value: Phrase) -> EntityCommands<'_>;
    /// A slider in a row with its label and its value.
    fn slider(
        &mut self,
        label: &'static str,
        range: RangeInclusive<u32>,
        value: u32,
    ) -> EntityCommands<'_>;
    fn bare_slider(
        &mut self,
        label: &'static str,
        range: RangeInclusive<u32>,
        value: u32,
    ) -> EntityCommands<'_>;
}

impl Widgets for ChildSpawnerCommands<'_> {
    fn text(&mut self, text: impl Into<Phrase>, tone: Tone) -> EntityCommands<'_> {
        self.spawn((Caption(text.into()), tone))
    }

    fn line(&mut self, left: impl Into<Phrase>, right: impl Into<Phrase>, tone: Tone) {
        self.spawn(spread()).with_children(|line| {
            line.text(left, tone).insert(justified(Justify::Left));
            line.text(right, tone).insert(justified(Justify::Right));
        });
    }

    fn icon(&mut self, sprite: SpriteName, size: f32, paint: Paint) -> EntityCommands<'_> {
        self.spawn((
            Icon(sprite),
            paint,
            Node {
                width: px(size),
                height: px(size),
                flex_shrink: 0.0,
                ..default()
            },
        ))
    }

    fn stars(&mut self, earned: u8, size: f32) -> EntityCommands<'_> {
        let node = Node {
            column_gap: px(size / 7.0),
            height: px(size),
            ..centred_row()
        };
        let mut stars = self.spawn((Stars(earned), StarSize(size), node));
        stars.with_children(|stars| {
            (0..3).for_each(|_| _ = stars.icon(SpriteName::Star, 0.0, Paint::Faint))
        });
        stars
    }

    fn bar(&mut self, share: f32) -> EntityCommands<'_> {
        let track = self
            .spawn((
                Paint::Track,
                Node {
                    height: px(6),
                    ..pill()
                },
            ))
            .id();
        let fill = Node {
            width: percent(100.0 * share),
            height: percent(100),
            ..pill()
        };
        self.commands_mut()
            .spawn((Paint::Gold, fill, ChildOf(track)))
    }

    fn figure(&mut self, label: impl Into<Phrase>, value: Phrase, tone: Tone) {
        let node = Node {
            padding: UiRect::vertical(px(3)),
            border_radius: BorderRadius::all(px(10)),
            ..column(0.0)
        };
        self.spawn((
            Paint::Plate,
            node,
            children![(Caption(value), tone), (Caption(label.into()), Tone::Note)],
        ));
    }

    fn big_button(&mut self, label: impl Into<Phrase>) -> EntityCommands<'_> {
        let label = label.into();
        let mut button = self.blank_button(label.clone(), false);
        button
            .insert(Surface::Primary)
            .with_child((Caption(label), Tone::Title));
        button
    }

    fn primary_button(&mut self, label: impl Into<Phrase>) -> EntityCommands<'_> {
        let mut button = self.button(label);
        button.insert(Surface::Primary);
        button
    }

    fn bare_control(
        &mut self,
        label: impl Into<Phrase>,
        role: Role,
        node: Node,
    ) -> EntityCommands<'_> {
        let node = Node {
            border: UiRect::all(px(2)),
            border_radius: BorderRadius::all(px(10)),
            ..node
        };
        self.spawn((
            Control(label.into()),
            AccessibilityNode(accesskit::Node::new(role)),
            Surface::Well,
            node,
        ))
    }

    fn button(&mut self, label: impl Into<Phrase>) -> EntityCommands<'_> {
        labelled(self, label.into(), false)
    }

    fn small_button(&mut self, label: impl Into<Phrase>) -> EntityCommands<'_> {
        labelled(self, label.into(), true)
    }

    fn blank_button(&mut self, label: impl Into<Phrase>, is_small: bool) -> EntityCommands<'_> {
        let (min_height, padding) = if is_small {
            (34, UiRect::horizontal(px(2)))
        } else {
            (42, UiRect::axes(px(8), px(4)))
        };
        let node = Node {
            flex_direction: FlexDirection::Column,
            align_items: AlignItems::Stretch,
            min_height: px(min_height),
            padding,
            ..plate()
        };
        self.spawn((Button, Control(label.into()), Surface::default(), node))
    }

    fn switch(&mut self, label: impl Into<Phrase>, is_on: bool) -> EntityCommands<'_> {
        let label = label.into();
        let mut switch = setting_row(self, label.clone());
        let track = Node {
            width: px(46),
            height: px(26),
            padding: UiRect::all(px(3)),
            margin: UiRect::right(px(6)),
            ..pill()
        };
        let knob = (
            Paint::Text,
            Node {
                width: px(THUMB),
                height: px(THUMB),
                ..pill()
            },
        );
        switch
            .insert((Checkbox, Control(label)))
            .insert_if(Checked, || is_on);
        switch.with_child((SwitchTrack, Paint::Track, track, children![knob]));
        switch
    }

    fn tile_switch(&mut self, label: impl Into<Phrase>, is_on: bool) -> EntityCommands<'_> {
        let node = Node {
            padding: UiRect::axes(px(4), px(2)),
            column_gap: px(6),
            ..plate()
        };
        let mut tile = self.spawn((Checkbox, Control(label.into()), Surface::TileSwitch, node));
        tile.insert_if(Checked, || is_on);
        tile
    }

    fn choice(
        &mut self,
        label: impl Into<Phrase>,
        options: Vec<Phrase>,
        index: usize,
    ) -> EntityCommands<'_> {
        let label = label.into();
        let mut choice = setting_row(self, label.clone());
        let id = choice.id();
        choice
            .insert((Button, Control(label), Choice { options, index }))
            .with_children(|choice| {
                choice
                    .spawn(Node {
                        width: percent(62),
                        column_gap: px(0),
                        ..spread()
                    })
                    .with_children(|value| {
                        arrow(value, -1);
                        value
                            .text(Phrase::verbatim(""), Tone::Body)
                            .insert(ValueText(id));
                        arrow(value, 1);
                    });
            });
        choice
    }

    fn stepper(&mut self, label: impl Into<Phrase>, value: Phrase) -> EntityCommands<'_> {
        let label = label.into();
        let mut stepper = setting_row(self, label.clone());
        stepper
            .insert((Button, Control(label), Stepper))
            .with_children(|stepper| {
                stepper
                    .spawn(Node {
                        width: percent(50),
                        column_gap: px(0),
                        ..spread()
                    })
                    .with_children(|parts| {
                        arrow(parts, -1);
                        parts.text(value, Tone::Body);
                        arrow(parts, 1);
                    });
            });
        stepper
    }

    fn field(&mut self, label: impl Into<Phrase>, value: Phrase) -> EntityCommands<'_> {
        let label = label.into();
        let mut field = setting_row(self, label.clone());
        field
            .insert((Button, Control(label)))
            .with_children(|field| {
                let well = Node {
                    width: percent(70),
                    min_height: px(30),
                    border: UiRect::ZERO,
                    ..plate()
                };
                field.spawn((Paint::Track, well)).with_child(Caption(value));
            });
        field
    }

    fn slider(
        &mut self,
        label: &'static str,
        range: RangeInclusive<u32>,
        value: u32,
    ) -> EntityCommands<'_> {
        let mut id = Entity::PLACEHOLDER;
        setting_row(self, label.into()).with_children(|row| {
            row.spawn(Node {
                width: percent(62),
                ..spread()
            })
            .with_children(|parts| {
                id = parts
                    .bare_slider(label, range, value)
                    .with_child(TouchCover::default())
                    .id();
                let slot = Node {
                    width: px(30),
                    flex_shrink: 0.0,
                    ..default()
                };
                parts.text(Phrase::verbatim(""), Tone::Body).insert((
                    ValueText(id),
                    slot,
                    TextLayout::new(Justify::Center, LineBreak::NoWrap),
                ));
            });
        });
        self.commands_mut().entity(id)
    }

    fn bare_slider(
        &mut self,
        label: &'static str,
        range: RangeInclusive<u32>,
        value: u32,
    ) -> EntityCommands<'_> {
        let mut slider = self.spawn((
            Slider {
                track_click: TrackClick::Snap,
                ..default()
            },
            SliderRange::new(*range.start() as f32, *range.end() as f32),
            SliderValue(value.clamp(*range.start(), *range.end()) as f32),
            SliderPrecision(0),
            Control(label.into()),
            // Tall enough for a finger. The thumb's middle travels the length of the track.
            Node {
                height: px(34),
                flex_grow: 1.0,
                padding: UiRect::horizontal(px(THUMB / 2.0)),
                align_items: AlignItems::Center,
                ..default()
            },
        ));
        let id = slider.id();
        let thumb = Node {
            width: px(THUMB),
            height: px(THUMB),
            margin: UiRect::left(px(-THUMB / 2.0)),
            ..pill()
        };
        let bar = || Node {
            width: percent(100),
            height: px(8),
            ..pill()
        };
        // The parts let the pointer through, so that the whole slider is one target.
        slider.with_child((
            (Paint::Track, bar(), Pickable::IGNORE),
            children![
                (SliderFill(id), Paint::Gold, bar(), Pickable::IGNORE),
                (SliderThumb, Paint::Text, thumb, Pickable::IGNORE),
            ],
        ));
        slider
    }
}

fn labelled<'a>(
    parent: &'a mut ChildSpawnerCommands,
    label: Phrase,
    is_small: bool,
) -> EntityCommands<'a> {
    let mut button = parent.blank_button(label.clone(), is_small);
    button.with_child((
        Caption(label),
        if is_small { Tone::Small } else { Tone::Body },
    ));
    button
}

fn setting_row<'a>(parent: &'a mut ChildSpawnerCommands, label: Phrase) -> EntityCommands<'a> {
    let node = Node {
        justify_content: JustifyContent::SpaceBetween,
        padding: UiRect::horizontal(px(8)),
        ..plate()
    };
    let mut row = parent.spawn((Surface::default(), node));
    row.with_child((Caption(label), justified(Justify::Left)));
    row
}

fn arrow(parent: &mut ChildSpawnerCommands, by: i32) {
    let node = Node {
        width: px(34),
        min_height: px(34),
        border: UiRect::ZERO,
        ..plate()
    };
    let label = Control(if by < 0 { "previous" } else { "next" }.into());
    parent
        .spawn((Button, label, Arrow(by), Surface::Clear, node))
        .with_children(|arrow| {
            arrow
                .icon(SpriteName::Chevron, 18.0, Paint::Gold)
                .insert(ImageNode {
                    flip_x: by < 0,
                    ..default()
                });
        });
}

fn justified(justify: Justify) -> TextLayout {
    TextLayout::new(justify, LineBreak::WordOrCharacter)
}

fn plate() -> Node {
    Node {
        min_height: px(42),
        border: UiRect::all(px(2)),
        border_radius: BorderRadius::all(px(10)),
        column_gap: px(4),
        ..centred_row()
    }
}

fn pill() -> Node {
    Node {
        border_radius: BorderRadius::MAX,
        align_items: AlignItems::Center,
        flex_shrink: 0.0,
        ..default()
    }
}
