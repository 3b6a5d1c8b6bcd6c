//! The frame around a game: a panel with its figures, beside the board or above it.

mod bar;
pub mod buttons;
mod figures;
mod news;
mod parts;
mod seats;
mod side;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::shown_run::ShownRun;
use crate::client::{
    board_area::BoardArea,
    navigation::Screen,
    platform::Host,
    settings::Settings,
    ui::{Layout, Paint, column, growing},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((buttons::plugin, figures::plugin, news::plugin));
}

/// The nodes to which a screen adds its own parts. They take no room while they are empty.
pub struct Slots {
    /// At the foot of a panel at the side, or at the end of the first line of a panel above.
    pub buttons: Entity,
    pub under_board: Entity,
    /// On the far side of the board from the panel.
    pub beside_board: Entity,
}

/// A system parameter that spawns the frame, for the screen that is being entered.
#[derive(SystemParam)]
pub struct Panel<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub run: Single<'w, 's, ShownRun>,
    pub settings: Res<'w, Settings>,
    pub host: Res<'w, Host>,
    pub layout: Res<'w, Layout>,
    screen: Res<'w, State<Screen>>,
}

impl Panel<'_, '_> {
    /// Whether there is room to list keys, and a keyboard to press them on.
    pub fn lists_keys(&self) -> bool {
        !self.host.has_touch && !self.layout.is_short && !self.layout.is_small
    }

    /// Spawns the panel and the area for the board. They fill the window, and go when the screen is
    /// left.
    pub fn spawn(&mut self) -> Slots {
        let root = self.spawn_root();
        let buttons = self.commands.spawn(column(4.0)).id();

        let panel = if self.layout.is_stacked() {
            bar::spawn(self, buttons)
        } else {
            side::spawn(self, buttons)
        };
        self.commands
            .entity(panel)
            .insert((Name::new("Panel"), Paint::Card, ChildOf(root)));
        self.commands.run_system_cached(figures::fill_figures);

        let board_column = self.commands.spawn((growing(), ChildOf(root))).id();
        self.commands
            .spawn((BoardArea, growing(), ChildOf(board_column)));

        Slots {
            buttons,
            under_board: self.spawn_slot(board_column),
            beside_board: self.spawn_slot(root),
        }
    }

    /// Spawns the node that holds the whole screen.
    fn spawn_root(&mut self) -> Entity {
        let flex_direction = if self.layout.is_stacked() {
            FlexDirection::Column
        } else {
            FlexDirection::Row
        };
        let whole_window = Node {
            width: percent(100),
            height: percent(100),
            flex_direction,
            ..default()
        };
        let root = (
            Name::new("Game"),
            DespawnOnExit(**self.screen),
            whole_window,
        );
        self.commands.spawn(root).id()
    }

    /// Spawns a slot next to the board. It is painted, as a board that is larger than its area runs
    /// on behind it.
    fn spawn_slot(&mut self, parent: Entity) -> Entity {
        self.commands
            .spawn((column(0.0), Paint::Track, ChildOf(parent)))
            .id()
    }
}

/// A column with the panel's padding, for the panel itself and for what a screen puts into a slot.
pub fn padded_column() -> Node {
    Node {
        padding: UiRect::axes(px(14), px(10)),
        justify_content: JustifyContent::Start,
        ..column(4.0)
    }
}
