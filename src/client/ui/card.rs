//! Cards: a title, a body that scrolls if it must, and a footer that stays in view.

use bevy::{
    input_focus::tab_navigation::TabGroup,
    prelude::*,
    ui_widgets::{ControlOrientation, ScrollArea, Scrollbar, ScrollbarThumb},
};

use super::{
    Caption, Layout, Paint, Tone, Widgets, column,
    focus::{Footer, Page},
    focus_history,
};
use crate::i18n::Phrase;

const MENU_WIDTH: f32 = 430.0;
const TOOLS_WIDTH: f32 = 290.0;
const OVER_GAME_WIDTH: f32 = 380.0;
/// As a percentage. The rest is for the head.
const OVER_GAME_HEIGHT: f32 = 88.0;
/// A menu with its margins.
pub(super) const MENU_ROOM: f32 = MENU_WIDTH + 16.0;

#[derive(Clone, Copy, PartialEq)]
pub enum CardShape {
    Menu,
    /// Of one height whatever it lists, so that it holds still when the list changes.
    List,
    /// Leaves the board all the room that it can.
    Tools,
    OverGame,
}

/// A spawned card, to be filled.
pub struct Card {
    pub root: Entity,
    body: Entity,
}

impl Card {
    /// `name` tells a page that is spawned afresh, and keeps its focus, from another page.
    pub fn spawn(
        commands: &mut Commands,
        parent: Entity,
        name: impl Into<Name>,
        shape: CardShape,
        layout: &Layout,
    ) -> Self {
        let (gap, padding) = if layout.is_short {
            (6.0, 12)
        } else {
            (8.0, 16)
        };
        let (width, gap, padding) = match shape {
            CardShape::OverGame => (px(OVER_GAME_WIDTH), 6.0, 12),
            CardShape::Tools if layout.is_narrow => (percent(100), 5.0, 8),
            CardShape::Tools => (
                px(if layout.is_stacked() {
                    MENU_WIDTH
                } else {
                    TOOLS_WIDTH
                }),
                5.0,
                10,
            ),
            // A card's height is measured before `max_width` applies, so a narrow window sets the width itself.
            _ => (
                if layout.is_narrow {
                    percent(100)
                } else {
                    px(MENU_WIDTH)
                },
                gap,
                padding,
            ),
        };
        let node = Node {
            width,
            height: if shape == CardShape::List {
                px(640)
            } else {
                auto()
            },
            max_width: percent(100),
            max_height: percent(if shape == CardShape::OverGame {
                OVER_GAME_HEIGHT
            } else {
                100.0
            }),
            padding: UiRect::all(px(padding)),
            border: UiRect::all(px(2)),
            border_radius: BorderRadius::all(px(18)),
            ..column(gap)
        };
        let page = Page {
            is_over_game: shape == CardShape::OverGame,
        };
        let root = commands
            .spawn((
                name.into(),
                page,
                TabGroup::default(),
                Paint::Card,
                node,
                ChildOf(parent),
            ))
            .id();

        let shrinking = || Node {
            flex_grow: 1.0,
            flex_shrink: 1.0,
            min_height: px(0),
            justify_content: JustifyContent::Start,
            ..column(gap)
        };
        let frame = commands.spawn((shrinking(), ChildOf(root))).id();
        let body = commands
            .spawn((
                ScrollArea,
                Node {
                    overflow: Overflow::scroll_y(),
                    ..shrinking()
                },
                ChildOf(frame),
            ))
            .id();
        // In the card's padding, so that nothing moves when it appears.
        let gutter = Node {
            position_type: PositionType::Absolute,
            right: px(2 - padding),
            width: px(padding - 6),
            height: percent(100),
            border_radius: BorderRadius::MAX,
            ..default()
        };
        let thumb = (
            ScrollbarThumb {
                border_radius: BorderRadius::MAX,
                ..default()
            },
            Paint::Faint,
        );
        let bar = Scrollbar::new(body, ControlOrientation::Vertical, 24.0);
        commands.spawn((
            bar,
            gutter,
            Paint::Track,
            Visibility::Hidden,
            ChildOf(frame),
            children![thumb],
        ));
        Self { root, body }
    }

    pub fn title(self, commands: &mut Commands, title: impl Into<Phrase>) -> Self {
        let title = commands
            .spawn((
                Caption(title.into()),
                Tone::Title,
                Node {
                    flex_shrink: 0.0,
                    ..default()
                },
            ))
            .id();
        commands.entity(self.root).insert_child(0, title);
        self
    }

    /// The button under the body.
    pub fn footer(self, commands: &mut Commands, label: &'static str, extras: impl Bundle) -> Self {
        commands
            .entity(self.root)
            .with_children(|card| _ = card.button(label).insert((Footer, extras)));
        self
    }

    /// What stays in view between the title and the body.
    pub fn subtitle(
        self,
        commands: &mut Commands,
        fill: impl FnOnce(&mut ChildSpawnerCommands),
    ) -> Self {
        let subtitle = commands.spawn(column(0.0)).with_children(fill).id();
        commands.entity(self.root).insert_child(1, subtitle);
        self
    }

    /// Whatever else stays in view under the body.
    pub fn pin(
        self,
        commands: &mut Commands,
        fill: impl FnOnce(&mut ChildSpawnerCommands),
    ) -> Self {
        commands.entity(self.root).with_children(fill);
        self
    }

    /// What stays in view between the body and the footer.
    pub fn pin_above_footer(
        self,
        commands: &mut Commands,
        fill: impl FnOnce(&mut ChildSpawnerCommands),
    ) -> Self {
        let pinned = commands.spawn(column(0.0)).with_children(fill).id();
        commands
            .entity(self.root)
            .queue(move |mut card: EntityWorldMut| {
                let footer = card.get::<Children>().map_or(0, |parts| parts.len() - 1);
                card.insert_child(footer, pinned);
            });
        self
    }

    /// Fills the body, and then gives the card the focus.
    pub fn fill(self, commands: &mut Commands, fill: impl FnOnce(&mut ChildSpawnerCommands)) {
        commands.entity(self.body).with_children(fill);
        commands.run_system_cached_with(focus_history::open_page, self.root);
    }
}
