//! Each snake has an image, turned half round about the middle of the board. Only its own head can hit it.

mod first_food;
mod floor;

use bevy::prelude::*;

pub(in crate::game) use first_food::without_lures;
pub use floor::{dead_ends, is_deadly_step, longest_snake};

use super::Thing;
use crate::game::{
    Board, Cell, Crash, Death, GameEvent, Grid, Revision, Rules, Seat, Segment, Setup, Twist,
    grid::{Occupant, OffLimits},
    movement::Aim,
    rulebook::{Rulebook, Stage},
};

pub(super) fn rules(book: &mut Rulebook) {
    book.add(Stage::Preparing, close_middle)
        .add(Stage::Preparing, reserve_middle_start);
    book.add(Stage::Collision, meet_image)
        .add(Stage::Scoring, announce);
}

/// Whether snakes have images that can kill them.
pub fn is_harmful(rules: Rules) -> bool {
    !rules.peaceful && rules.twists.has(Twist::Mirror)
}

pub fn image_of(board: &Board, cell: Cell) -> Cell {
    board.cell(board.area() - 1 - board.index(cell))
}

/// The cells of the living snakes' images, each head first.
#[cfg(not(target_family = "wasm"))]
pub fn images(view: crate::game::GameView) -> impl Iterator<Item = Cell> {
    let snakes = view
        .snakes()
        .filter(move |snake| snake.crash().is_none() && view.rules().twists.has(Twist::Mirror));
    snakes
        .flat_map(|snake| snake.cells())
        .map(move |cell| image_of(view.board(), cell))
}

/// No head survives on a cell that is its own image, or a step to the image of its cell. Nothing may have to be
/// fetched from beyond those.
fn close_middle(mut commands: Commands, setup: Res<Setup>) {
    let board = &setup.board;
    let reached = floor::open_floor(board, setup.snakes);
    let is_reached = |cell: Cell| {
        reached
            .binary_search_by_key(&board.index(cell), |&at| board.index(at))
            .is_ok()
    };
    let mut beyond: Vec<Cell> = reached
        .iter()
        .flat_map(|&cell| board.exits(cell))
        .map(|(_, to)| to)
        .collect();
    beyond.retain(|&cell| !is_reached(cell) && !setup.rules.peaceful);
    beyond.dedup();
    for cell in beyond {
        commands.spawn((Name::new("Middle"), OffLimits, cell));
    }
}

/// Keeps food off the middle cell when a head starts there, which leaves it open floor that nobody can return to.
fn reserve_middle_start(mut commands: Commands, setup: Res<Setup>) {
    if setup.revision == Revision::First || setup.rules.peaceful {
        return;
    }
    for start in &setup.board.starts[..setup.snakes] {
        let head = start.body[0];
        if image_of(&setup.board, head) == head {
            // Not `OffLimits`: one cell less of open floor would move every food of every seed.
            commands.spawn((Name::new("Middle"), Occupant, head));
        }
    }
}

fn meet_image(
    rules: Res<Rules>,
    grid: Res<Grid>,
    mut snakes: Query<(&Seat, &mut Aim), Without<Crash>>,
    segments: Query<&Segment>,
) {
    for (&seat, mut aim) in snakes
        .iter_mut()
        .filter(|(_, aim)| aim.crash.is_none() && !rules.peaceful)
    {
        let opposite = image_of(grid.board(), aim.to);
        let there = segments
            .iter_many(grid.occupants(opposite))
            .filter(|segment| segment.seat == seat)
            .count();
        let leaving = usize::from(opposite == aim.tail && !aim.grows);
        if there > leaving || opposite == aim.to {
            aim.crash = Some(Crash {
                death: Death::OwnBody,
                cell: aim.to,
                with: None,
                thing: Some(Thing::Image),
            });
        }
    }
}

/// A head passes its own image's by a hair.
fn announce(
    grid: Res<Grid>,
    snakes: Query<&Aim, Without<Crash>>,
    mut events: MessageWriter<GameEvent>,
) {
    let is_close = |cell: Cell| grid.board().gap(cell, image_of(grid.board(), cell)) <= 2;
    let passing = snakes
        .iter()
        .filter(|aim| is_close(aim.to) && !is_close(aim.from));
    events.write_batch(passing.map(|aim| GameEvent::Twisted {
        twist: Twist::Mirror,
        cell: aim.to,
    }));
}
