//! What menus share: a card beside the board, which shows the demo or a preview of a level.

use bevy::{ecs::system::SystemParam, input_focus::InputFocus, prelude::*};

use crate::{
    client::{
        board_area::BoardArea,
        frame::Frame,
        navigation::{GoTo, Navigate, Screen},
        screens::demo,
        settings::Action,
        ui::{Card, CardShape, Layout, Paint, Shortcut, column},
    },
    i18n::Phrase,
    level::Level,
};

/// The most of the window's height that a card takes when a preview lies above it.
const HEIGHT_PERCENT_UNDER_PREVIEW: f32 = 78.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        preview_focused_level
            .run_if(resource_changed::<InputFocus>)
            .in_set(PreviewSystems)
            .in_set(Frame::Screens),
    );
}

/// The systems that put the focused control's level on the board.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct PreviewSystems;

/// Makes the board show a level while this control has the focus.
#[derive(Component)]
pub struct Previews(pub Level);

/// Spawns the card of the screen that is being entered. It is despawned when the screen is left.
///
/// Most screens need one call: [`Menu::over_demo`] or, if they put a level of their own on the
/// board, [`Menu::beside_board`]. The other methods return the [`Card`], for adding more parts.
#[derive(SystemParam)]
pub struct Menu<'w, 's> {
    pub commands: Commands<'w, 's>,
    screen: Res<'w, State<Screen>>,
    pub layout: Res<'w, Layout>,
}

impl Menu<'_, '_> {
    /// Spawns a card with a title, a Back button and the body that `fill` gives it, by the demo.
    pub fn over_demo(
        &mut self,
        title: &'static str,
        back: Screen,
        shape: CardShape,
        fill: impl FnOnce(&mut ChildSpawnerCommands),
    ) {
        let card = self.bare_over_demo(shape);
        let card = self.add_title_and_back(card, title, back);
        card.fill(&mut self.commands, fill);
    }

    /// Spawns an empty card beside the demo or, where room is short, over the dimmed demo.
    pub fn bare_over_demo(&mut self, shape: CardShape) -> Card {
        self.commands.run_system_cached(demo::keep);
        if !self.layout.is_stacked() {
            return self.split(shape, 100.0);
        }

        let whole_window = Node {
            width: percent(100),
            height: percent(100),
            ..card_holder()
        };
        let screen = *self.screen.get();
        let holder = self
            .commands
            .spawn((DespawnOnExit(screen), BoardArea, Paint::Veil, whole_window))
            .id();
        self.spawn_card(holder, shape)
    }

    /// Spawns a card with a title, a Back button to the welcome screen, and the body that `fill`
    /// gives it. The caller decides what the board beside it shows.
    pub fn beside_board(
        &mut self,
        title: &'static str,
        fill: impl FnOnce(&mut ChildSpawnerCommands),
    ) {
        let card = self.titled_beside_board(title, Screen::Welcome);
        card.fill(&mut self.commands, fill);
    }

    /// Spawns a card with a title and a Back button beside the board, and leaves its body empty.
    pub fn titled_beside_board(&mut self, title: impl Into<Phrase>, back: Screen) -> Card {
        // In a small window the card needs all the room.
        let height_percent = if self.layout.is_small {
            100.0
        } else {
            HEIGHT_PERCENT_UNDER_PREVIEW
        };
        let card = self.split(CardShape::Menu, height_percent);
        self.add_title_and_back(card, title, back)
    }

    /// Splits the window between an empty card and the board.
    ///
    /// In a stacked layout the card is under the board, with at most this much of the height.
    pub fn split(&mut self, shape: CardShape, height_percent: f32) -> Card {
        let mut root_node = Node {
            width: percent(100),
            height: percent(100),
            flex_direction: FlexDirection::Row,
            ..default()
        };
        let mut holder_node = Node {
            max_height: percent(100),
            ..card_holder()
        };
        let board_node = Node {
            flex_grow: 1.0,
            ..default()
        };
        if self.layout.is_stacked() {
            root_node.flex_direction = FlexDirection::ColumnReverse;
            holder_node.max_height = percent(height_percent);
        }

        let screen = *self.screen.get();
        let root = self
            .commands
            .spawn((Name::new("Menu"), DespawnOnExit(screen), root_node))
            .id();
        let holder = self.commands.spawn((holder_node, ChildOf(root))).id();
        self.commands.spawn((BoardArea, board_node, ChildOf(root)));
        self.spawn_card(holder, shape)
    }

    /// Spawns a card that is named after the screen.
    fn spawn_card(&mut self, holder: Entity, shape: CardShape) -> Card {
        let name = format!("{:?}", self.screen.get());
        Card::spawn(&mut self.commands, holder, name, shape, &self.layout)
    }

    /// Adds a title, and a Back button that Esc presses too.
    fn add_title_and_back(&mut self, card: Card, title: impl Into<Phrase>, back: Screen) -> Card {
        let goes_back = (GoTo(back), Shortcut(&[Action::Back]));
        card.title(&mut self.commands, title)
            .footer(&mut self.commands, "back", goes_back)
    }
}

/// A node that holds a card in its middle.
fn card_holder() -> Node {
    Node {
        align_items: AlignItems::Center,
        padding: UiRect::all(px(8)),
        min_height: px(0),
        ..column(0.0)
    }
}

/// Puts the focused control's level on the board, if it [`Previews`] one.
fn preview_focused_level(
    mut commands: Commands,
    focus: Res<InputFocus>,
    previews: Query<&Previews>,
) {
    if let Some(focused) = focus.get()
        && let Ok(Previews(level)) = previews.get(focused)
    {
        commands.preview(level.clone(), 1);
    }
}
