//! What menus share: a card beside the demo or a preview, or over the dimmed demo where room is short.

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
    level::Level,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        preview_focused
            .run_if(resource_changed::<InputFocus>)
            .in_set(PreviewSystems)
            .in_set(Frame::Screens),
    );
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct PreviewSystems;

/// A control whose level shows beside the card while it has the focus.
#[derive(Component)]
pub struct Previews(pub Level);

/// Spawns the card of the screen that is being entered. Both go when it is left.
#[derive(SystemParam)]
pub struct Menu<'w, 's> {
    pub commands: Commands<'w, 's>,
    screen: Res<'w, State<Screen>>,
    pub layout: Res<'w, Layout>,
}

impl Menu<'_, '_> {
    pub fn over_demo(
        &mut self,
        title: &'static str,
        back: Screen,
        shape: CardShape,
        fill: impl FnOnce(&mut ChildSpawnerCommands),
    ) {
        let card = self.bare_over_demo(shape);
        self.titled(card, title, back)
            .fill(&mut self.commands, fill);
    }

    pub fn bare_over_demo(&mut self, shape: CardShape) -> Card {
        self.commands.run_system_cached(demo::keep);
        if !self.layout.is_stacked() {
            return self.split(shape, 100.0);
        }
        let holder = self
            .commands
            .spawn((
                DespawnOnExit(**self.screen),
                BoardArea,
                Paint::Veil,
                Node {
                    width: percent(100),
                    height: percent(100),
                    ..centring()
                },
            ))
            .id();
        self.card(holder, shape)
    }

    pub fn beside_board(
        &mut self,
        title: &'static str,
        fill: impl FnOnce(&mut ChildSpawnerCommands),
    ) {
        self.titled_beside_board(title, Screen::Welcome)
            .fill(&mut self.commands, fill);
    }

    pub fn titled_beside_board(&mut self, title: &'static str, back: Screen) -> Card {
        // In a small window the card needs all the room.
        let card = self.split(
            CardShape::Menu,
            if self.layout.is_small { 100.0 } else { 78.0 },
        );
        self.titled(card, title, back)
    }

    /// A card beside the board or, in a stacked layout, under it with at most `share` percent of the height.
    pub fn split(&mut self, shape: CardShape, share: f32) -> Card {
        let (flex_direction, share) = if self.layout.is_stacked() {
            (FlexDirection::ColumnReverse, share)
        } else {
            (FlexDirection::Row, 100.0)
        };
        let holder = self
            .commands
            .spawn(Node {
                max_height: percent(share),
                ..centring()
            })
            .id();
        let board = (
            BoardArea,
            Node {
                flex_grow: 1.0,
                ..default()
            },
        );
        let root = (
            Name::new("Menu"),
            DespawnOnExit(**self.screen),
            Node {
                width: percent(100),
                height: percent(100),
                flex_direction,
                ..default()
            },
        );
        self.commands
            .spawn(root)
            .add_child(holder)
            .with_child(board);
        self.card(holder, shape)
    }

    fn card(&mut self, holder: Entity, shape: CardShape) -> Card {
        Card::spawn(
            &mut self.commands,
            holder,
            format!("{:?}", **self.screen),
            shape,
            &self.layout,
        )
    }

    fn titled(&mut self, card: Card, title: &'static str, back: Screen) -> Card {
        card.title(&mut self.commands, title).footer(
            &mut self.commands,
            "back",
            (GoTo(back), Shortcut(&[Action::Back])),
        )
    }
}

fn centring() -> Node {
    Node {
        align_items: AlignItems::Center,
        padding: UiRect::all(px(8)),
        min_height: px(0),
        ..column(0.0)
    }
}

fn preview_focused(mut commands: Commands, focus: Res<InputFocus>, previews: Query<&Previews>) {
    if let Some(Previews(level)) = focus.get().and_then(|focused| previews.get(focused).ok()) {
        commands.preview(level.clone(), 1);
    }
}
