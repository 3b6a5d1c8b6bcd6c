//! Cards: a title, a body that scrolls if it must, and a footer that stays in view.

use bevy::{
    input_focus::tab_navigation::TabGroup,
    prelude::*,
    ui_widgets::{ControlOrientation, ScrollArea, Scrollbar, ScrollbarThumb},
};

use super::{
    Caption, Layout, Paint, Section, Tone, Widgets, column, focus_history,
    page::{Footer, Page},
};
use crate::i18n::Phrase;

// These are in unscaled pixels.
const MENU_WIDTH: f32 = 430.0;
const TOOLS_WIDTH: f32 = 290.0;
const OVER_GAME_WIDTH: f32 = 380.0;
const LIST_HEIGHT: f32 = 640.0;
const SHORTEST_SCROLLBAR_THUMB: f32 = 24.0;
/// The width that a menu needs, with its margins.
pub(super) const MENU_ROOM: f32 = MENU_WIDTH + 16.0;

/// The most of the board's height that a card over a game takes. The rest is for the snake's head.
const OVER_GAME_HEIGHT_PERCENT: f32 = 88.0;

/// What a card is for, which decides its size.
#[derive(Clone, Copy, PartialEq)]
pub enum CardShape {
    /// As tall as its contents.
    Menu,
    /// Of one height whatever it lists, so that it holds still when the list changes.
    List,
    /// Compact, to leave the board all the room that it can.
    Tools,
    /// Small enough to lie over a game.
    OverGame,
}

impl CardShape {
    /// Returns the card's width in this layout.
    fn width(self, layout: &Layout) -> Val {
        if self == Self::OverGame {
            return px(OVER_GAME_WIDTH);
        }
        // A card's height is measured before `max_width` applies, so that alone would not do.
        if layout.is_narrow {
            return percent(100);
        }
        if self == Self::Tools && !layout.is_stacked() {
            return px(TOOLS_WIDTH);
        }
        px(MENU_WIDTH)
    }

    /// Returns the space between the card's rows, in unscaled pixels.
    fn gap(self, layout: &Layout) -> f32 {
        match self {
            Self::Tools => 5.0,
            Self::OverGame => 6.0,
            Self::Menu | Self::List if layout.is_short => 6.0,
            Self::Menu | Self::List => 8.0,
        }
    }

    /// Returns the space inside the card's border, in unscaled pixels.
    fn padding(self, layout: &Layout) -> f32 {
        match self {
            Self::Tools if layout.is_narrow => 8.0,
            Self::Tools => 10.0,
            Self::OverGame => 12.0,
            Self::Menu | Self::List if layout.is_short => 12.0,
            Self::Menu | Self::List => 16.0,
        }
    }

    /// Returns the card's outermost node.
    fn node(self, layout: &Layout) -> Node {
        let mut node = Node {
            width: self.width(layout),
            max_width: percent(100),
            max_height: percent(100),
            padding: UiRect::all(px(self.padding(layout))),
            border: UiRect::all(px(2)),
            border_radius: BorderRadius::all(px(18)),
            ..column(self.gap(layout))
        };
        match self {
            Self::List => node.height = px(LIST_HEIGHT),
            Self::OverGame => node.max_height = percent(OVER_GAME_HEIGHT_PERCENT),
            Self::Menu | Self::Tools => {}
        }
        node
    }
}

/// A card that has been spawned, and whose parts can now be added. Finish with [`Card::fill`].
///
/// From the top down they are: title, subtitle, body, whatever is pinned, and footer.
pub struct Card {
    pub root: Entity,
    body: Entity,
}

impl Card {
    /// Spawns an empty card. The focus is remembered for each `name`.
    pub fn spawn(
        commands: &mut Commands,
        parent: Entity,
        name: impl Into<Name>,
        shape: CardShape,
        layout: &Layout,
    ) -> Self {
        let page = Page {
            is_over_game: shape == CardShape::OverGame,
        };
        let root = commands
            .spawn((
                name.into(),
                page,
                TabGroup::default(),
                Paint::Card,
                shape.node(layout),
                ChildOf(parent),
            ))
            .id();

        // The frame holds the body and its scrollbar, which must not scroll with it.
        let frame_node = Node {
            flex_grow: 1.0,
            flex_shrink: 1.0,
            min_height: px(0),
            justify_content: JustifyContent::Start,
            ..column(shape.gap(layout))
        };
        let body_node = Node {
            overflow: Overflow::scroll_y(),
            ..frame_node.clone()
        };
        let frame = commands.spawn((frame_node, ChildOf(root))).id();
        let body = commands.spawn((ScrollArea, body_node, ChildOf(frame))).id();
        commands.spawn((scrollbar(body, shape.padding(layout)), ChildOf(frame)));

        Self { root, body }
    }

    /// Adds a title at the top.
    pub fn title(self, commands: &mut Commands, title: impl Into<Phrase>) -> Self {
        let node = Node {
            flex_shrink: 0.0,
            ..default()
        };
        let title = commands
            .spawn((Caption(title.into()), Tone::Title, node))
            .id();
        commands.entity(self.root).insert_child(0, title);
        self
    }

    /// Adds what stays in view between the title and the body.
    pub fn subtitle(
        self,
        commands: &mut Commands,
        fill: impl FnOnce(&mut ChildSpawnerCommands),
    ) -> Self {
        let subtitle = commands.spawn(column(0.0)).with_children(fill).id();
        commands.entity(self.root).insert_child(1, subtitle);
        self
    }

    /// Adds the button at the bottom, such as Back, with these extra components.
    pub fn footer(self, commands: &mut Commands, label: &'static str, extras: impl Bundle) -> Self {
        commands.entity(self.root).with_children(|card| {
            card.button(label).insert((Footer, extras));
        });
        self
    }

    /// Adds what stays in view under the body, on a card that has no footer yet.
    pub fn pin(
        self,
        commands: &mut Commands,
        fill: impl FnOnce(&mut ChildSpawnerCommands),
    ) -> Self {
        commands.entity(self.root).with_children(fill);
        self
    }

    /// Adds an empty [`Section`] that stays in view between the body and the footer.
    pub fn section_above_footer(self, commands: &mut Commands, marker: impl Bundle) -> Self {
        let section = commands.spawn((Section, marker)).id();
        self.insert_above_footer(commands, section);
        self
    }

    /// Fills the body, and then gives the card the focus.
    pub fn fill(self, commands: &mut Commands, fill: impl FnOnce(&mut ChildSpawnerCommands)) {
        commands.entity(self.body).with_children(fill);
        commands.run_system_cached_with(focus_history::open_page, self.root);
    }

    /// Makes `part` the card's last child but one.
    fn insert_above_footer(&self, commands: &mut Commands, part: Entity) {
        let insert = move |mut card: EntityWorldMut| {
            let footer_index = card.get::<Children>().map_or(0, |parts| parts.len() - 1);
            card.insert_child(footer_index, part);
        };
        commands.entity(self.root).queue(insert);
    }
}

/// The scrollbar of a card's body. It lies in the card's padding, so nothing moves when it appears.
fn scrollbar(body: Entity, card_padding: f32) -> impl Bundle {
    let track = Node {
        position_type: PositionType::Absolute,
        right: px(2.0 - card_padding),
        width: px(card_padding - 6.0),
        height: percent(100),
        border_radius: BorderRadius::MAX,
        ..default()
    };
    let thumb = ScrollbarThumb {
        border_radius: BorderRadius::MAX,
        ..default()
    };
    (
        Scrollbar::new(body, ControlOrientation::Vertical, SHORTEST_SCROLLBAR_THUMB),
        track,
        Paint::Track,
        Visibility::Hidden,
        children![(thumb, Paint::Faint)],
    )
}
