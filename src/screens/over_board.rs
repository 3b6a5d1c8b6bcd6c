//! Cards and hints over a game, placed where they hide least.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    board_area::BoardArea,
    game::{Cell, Edible, Seat, Setup, Snakes},
    play::Phase,
    ui::{Card, CardShape, Layout, Paint, column},
};

/// What it spawns goes when the phase ends.
#[derive(SystemParam)]
pub(super) struct OverBoard<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub snakes: Snakes<'w, 's>,
    area: Single<'w, 's, Entity, With<BoardArea>>,
    phase: Res<'w, State<Phase>>,
    layout: Res<'w, Layout>,
    setup: Res<'w, Setup>,
    foods: Query<'w, 's, &'static Cell, With<Edible>>,
}

impl OverBoard<'_, '_> {
    /// Away from the crash, or else from the first snake's head. Returns what holds it.
    pub fn card(&mut self, name: &'static str, fill: impl FnOnce(&mut ChildSpawnerCommands)) -> Entity {
        let crashed = self.snakes.iter().filter_map(|snake| snake.crash()).last().map(|crash| crash.cell);
        let holder =
            self.holder(crashed.unwrap_or(self.snakes.get(Seat::FIRST).head()).y > self.setup.board.height / 2);
        Card::spawn(&mut self.commands, holder, name, CardShape::OverGame, &self.layout).fill(&mut self.commands, fill);
        holder
    }

    /// A hint covers only the middle of an edge, where it should hide no head or food.
    pub fn hint(&mut self, fill: impl FnOnce(&mut ChildSpawnerCommands)) {
        let board = &self.setup.board;
        let things = self.snakes.iter().map(|snake| snake.head()).chain(self.foods.iter().copied());
        let rows: Vec<u16> = things
            .filter(|cell| (board.width / 5..=board.width * 4 / 5).contains(&cell.x))
            .map(|cell| cell.y)
            .collect();
        let holder = self.holder(rows.iter().min() > rows.iter().map(|y| board.height - 1 - y).min().as_ref());
        let pill = Node {
            max_width: percent(100),
            padding: UiRect::axes(px(18), px(3)),
            border: UiRect::all(px(2)),
            border_radius: BorderRadius::all(px(18)),
            ..column(0.0)
        };
        self.commands.spawn((Name::new("Hint"), Paint::Card, pill, ChildOf(holder))).with_children(fill);
    }

    fn holder(&mut self, is_at_top: bool) -> Entity {
        let node = Node {
            height: percent(100),
            justify_content: if is_at_top { JustifyContent::Start } else { JustifyContent::End },
            align_items: AlignItems::Center,
            padding: UiRect::all(px(6)),
            ..column(0.0)
        };
        self.commands.spawn((node, DespawnOnExit(**self.phase), ChildOf(*self.area))).id()
    }
}
