//! Cards and hints over a game. They share the board's middle, and float to where they hide no
//! head.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::client::{
    board_area::BoardArea,
    run::Phase,
    ui::{Card, CardShape, Floating, Layout, Paint, column},
};

/// A system parameter that spawns cards and hints over the board. They go when the phase ends.
#[derive(SystemParam)]
pub struct OverBoard<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub layout: Res<'w, Layout>,
    area: Single<'w, 's, Entity, With<BoardArea>>,
    phase: Res<'w, State<Phase>>,
}

impl OverBoard<'_, '_> {
    /// Spawns a card, which is still to be filled. `extras` go on the node that holds it.
    pub fn card(&mut self, name: &'static str, place: Floating, extras: impl Bundle) -> Card {
        let holder = self.spawn_holder(extras);
        let card = Card::spawn(
            &mut self.commands,
            holder,
            name,
            CardShape::OverGame,
            &self.layout,
        );
        self.commands.entity(card.root).insert((place, shadow()));
        card
    }

    /// Spawns a small rounded box for a few words. It would like to be at `height`, from the top
    /// (0) to the foot (1).
    pub fn hint(&mut self, height: f32, fill: impl FnOnce(&mut ChildSpawnerCommands)) {
        let pill = Node {
            max_width: percent(100),
            padding: UiRect::axes(px(18), px(6)),
            border: UiRect::all(px(2)),
            border_radius: BorderRadius::all(px(18)),
            ..column(0.0)
        };
        let holder = self.spawn_holder(());
        let hint = (
            Name::new("Hint"),
            Floating::over_board(height),
            shadow(),
            Paint::Card,
            pill,
            ChildOf(holder),
        );
        self.commands.spawn(hint).with_children(fill);
    }

    /// Spawns a node that covers the board's area, for a card or a hint to float in.
    fn spawn_holder(&mut self, extras: impl Bundle) -> Entity {
        let node = Node {
            height: percent(100),
            justify_content: JustifyContent::Start,
            align_items: AlignItems::Center,
            padding: UiRect::all(px(6)),
            ..column(0.0)
        };
        self.commands
            .spawn((
                node,
                extras,
                DespawnOnExit(**self.phase),
                ChildOf(*self.area),
            ))
            .id()
    }
}

/// A shadow that sets a light card off from a light floor.
fn shadow() -> BoxShadow {
    BoxShadow::new(Color::BLACK.with_alpha(0.45), px(0), px(3), px(0), px(8))
}
