//! Spawning the nodes of a page's widgets.

use bevy::prelude::*;

use super::{
    Button, Tone, Widget,
    menu::{Control, Focusable},
    pointing::Target,
    readings::{LiveText, MeterFill},
    style::{GAP, Style},
};

pub(super) struct Builder<'w> {
    pub world: &'w mut World,
    pub style: Style,
    /// Collects the buttons that can take the focus; `None` where only the pointer works.
    pub controls: Option<Vec<Control>>,
    /// Buttons of one row are neighbours to the left and right.
    pub row: usize,
}

impl Builder<'_> {
    pub fn spawn(&mut self, parent: Entity, bundle: impl Bundle) -> Entity {
        self.world.spawn((ChildOf(parent), bundle)).id()
    }

    pub fn node(&mut self, parent: Entity, node: Node) -> Entity {
        self.spawn(parent, node)
    }

    pub fn stack(&mut self, parent: Entity, widgets: Vec<Widget>) {
        for widget in widgets {
            self.row += 1;
            self.widget(parent, widget, Justify::Center);
        }
    }

    fn widget(&mut self, parent: Entity, widget: Widget, justify: Justify) -> Entity {
        let across = Node { column_gap: px(GAP), align_items: AlignItems::Center, flex_shrink: 0.0, ..default() };
        match widget {
            Widget::Text(text, tone) => self.text(parent, text, tone, justify),
            Widget::Live(read, tone) => {
                let text = self.text(parent, read(self.world), tone, justify);
                self.world.entity_mut(text).insert(LiveText(read)).id()
            }
            Widget::Meter { read, seek } => self.meter(parent, read, seek),
            Widget::Picture { image, size, color } => {
                let node = Node {
                    width: px(size.x),
                    height: px(size.y),
                    align_self: AlignSelf::Center,
                    flex_shrink: 0.0,
                    ..default()
                };
                self.picture(parent, node, ImageNode { image, color, ..default() })
            }
            Widget::Stars(earned) => self.stars(parent, earned),
            Widget::Button(button) => self.button(parent, button),
            Widget::Row(widgets) => {
                self.widget(parent, Widget::Shares(widgets.into_iter().map(|widget| (1.0, widget)).collect()), justify)
            }
            Widget::Shares(cells) => {
                let (columns, widgets) = cells
                    .into_iter()
                    .map(|(share, widget)| (RepeatedGridTrack::flex::<RepeatedGridTrack>(1, share), widget))
                    .unzip();
                let node = Node {
                    display: Display::Grid,
                    grid_template_columns: columns,
                    align_items: AlignItems::Stretch,
                    ..across
                };
                self.group(parent, node, widgets, |_| Justify::Center)
            }
            Widget::Spread(widgets) => {
                let node = Node { justify_content: JustifyContent::SpaceBetween, ..across };
                self.group(parent, node, widgets, |index| if index == 0 { Justify::Left } else { Justify::Right })
            }
            Widget::Huddle(widgets) => {
                self.group(parent, Node { justify_content: JustifyContent::Center, ..across }, widgets, |_| {
                    Justify::Center
                })
            }
            Widget::Column(widgets) => {
                let node = Node {
                    flex_direction: FlexDirection::Column,
                    justify_content: JustifyContent::Center,
                    flex_shrink: 0.0,
                    ..default()
                };
                self.group(parent, node, widgets, |_| Justify::Center)
            }
            Widget::List(widgets) => {
                let list = self.node(
                    parent,
                    Node { flex_direction: FlexDirection::Column, row_gap: px(3), flex_shrink: 0.0, ..default() },
                );
                self.stack(list, widgets);
                list
            }
            Widget::Gap => self.node(parent, Node { flex_grow: 1.0, ..default() }),
        }
    }

    fn group(&mut self, parent: Entity, node: Node, widgets: Vec<Widget>, justify: fn(usize) -> Justify) -> Entity {
        let group = self.node(parent, node);
        for (index, widget) in widgets.into_iter().enumerate() {
            self.widget(group, widget, justify(index));
        }
        group
    }

    fn text(&mut self, parent: Entity, text: String, tone: Tone, justify: Justify) -> Entity {
        self.spawn(parent, self.style.text(text, tone, justify))
    }

    fn picture(&mut self, parent: Entity, node: Node, image: ImageNode) -> Entity {
        self.spawn(parent, (node, image))
    }

    fn stars(&mut self, parent: Entity, earned: u8) -> Entity {
        let palette = self.style.palette;
        let star = |index| Widget::Picture {
            image: self.style.star.clone(),
            // Missing stars are smaller as well as duller, so that colour alone does not tell.
            size: Vec2::splat(if index < earned { 14.0 } else { 8.0 }),
            color: if index < earned { *palette.gold } else { palette.faint.with_alpha(0.5) },
        };
        let node = Node {
            justify_content: JustifyContent::Center,
            column_gap: px(2),
            height: px(14),
            flex_shrink: 0.0,
            ..default()
        };
        self.group(parent, node, (0..3).map(star).collect(), |_| Justify::Center)
    }

    fn meter(&mut self, parent: Entity, read: fn(&World) -> f32, seek: Option<fn(&mut World, f32)>) -> Entity {
        // A bar that can be dragged gets a finger-sized margin.
        let height = px(if seek.is_some() { 28 } else { 10 });
        let meter = self.node(parent, Node { height, align_items: AlignItems::Center, flex_shrink: 0.0, ..default() });
        let bar = |width| Node { width, height: px(8), border_radius: BorderRadius::MAX, ..default() };
        let track = self.spawn(meter, (bar(percent(100)), BackgroundColor(*self.style.palette.button)));
        self.spawn(track, (bar(percent(0)), BackgroundColor(*self.style.palette.gold), MeterFill(read)));
        if let Some(seek) = seek {
            self.world.entity_mut(meter).insert(Target::Seek(seek));
        }
        meter
    }

    fn button(&mut self, parent: Entity, button: Button) -> Entity {
        let Button { label, extras, choice, on_press, on_focus, has_first_focus, is_small } = button;
        let node = Node {
            flex_direction: if choice.is_some() { FlexDirection::Row } else { FlexDirection::Column },
            justify_content: JustifyContent::Center,
            align_items: if choice.is_some() { AlignItems::Center } else { AlignItems::Stretch },
            min_height: px(if is_small { 34 } else { 42 }),
            padding: UiRect::axes(
                px(if is_small { 2 } else { 8 }),
                px(if extras.is_empty() || is_small { 0 } else { 4 }),
            ),
            border: UiRect::all(px(2)),
            border_radius: BorderRadius::all(px(10)),
            flex_shrink: 0.0,
            ..default()
        };
        let entity = self.spawn(parent, (node, BackgroundColor(*self.style.palette.button)));
        let is_dull = on_press.is_none() && choice.is_none();
        if !label.is_empty() {
            let text = self.text(
                entity,
                label,
                if is_small { Tone::Note } else { Tone::Body },
                if choice.is_some() { Justify::Left } else { Justify::Center },
            );
            let color = if is_dull { self.style.palette.faint } else { self.style.palette.text };
            self.world.entity_mut(text).insert(TextColor(*color));
        }
        for extra in extras {
            self.widget(entity, extra, Justify::Center);
        }
        let on_step = choice.map(|(value, step)| {
            self.widget(entity, Widget::Gap, Justify::Center);
            self.arrow(entity, Target::Step(step.clone(), -1), true);
            let slot =
                self.node(entity, Node { min_width: px(120), justify_content: JustifyContent::Center, ..default() });
            self.text(slot, value, Tone::Body, Justify::Center);
            self.arrow(entity, Target::Step(step.clone(), 1), false);
            step
        });
        if let Some(act) = &on_press {
            self.world.entity_mut(entity).insert(Target::GamePress(act.clone()));
        }
        if let Some(controls) = &mut self.controls {
            self.world.entity_mut(entity).insert(Focusable(controls.len()));
            controls.push(Control { row: self.row, on_press, on_step, on_focus, has_first_focus });
        }
        entity
    }

    fn arrow(&mut self, parent: Entity, target: Target, flip_x: bool) {
        let node = Node {
            width: px(36),
            height: px(38),
            align_items: AlignItems::Center,
            justify_content: JustifyContent::Center,
            flex_shrink: 0.0,
            ..default()
        };
        let arrow = self.spawn(parent, (node, target));
        let image =
            ImageNode { image: self.style.chevron.clone(), color: *self.style.palette.gold, flip_x, ..default() };
        self.picture(arrow, Node { width: px(18), height: px(18), ..default() }, image);
    }
}
