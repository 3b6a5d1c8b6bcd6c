//! `mirror`: each snake has an image, turned half round about the middle of the board.
//!
//! Only the snake's own head can hit it.

mod first_food;
mod floor;

use bevy::prelude::*;

pub(in crate::game) use first_food::with_safe_starts;
pub use floor::{dead_ends, is_deadly_step, longest_snake};

use super::{Thing, Twist, TwistSystems};
use crate::game::{
    Board, Cell, Crash, Death, GameEvent, Grid, Revision, Rules, Seat, Segment, Setup,
    grid::{Occupant, OffLimits},
    movement::Aim,
    schedule::{NewGame, Tick, TickSystems},
};

/// A head that comes within this [`Board::gap`] of its image's head has had a near miss.
const NEAR_MISS_GAP: u16 = 2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        NewGame,
        (close_middle, reserve_middle_start)
            .chain()
            .in_set(Twist::Mirror),
    );
    app.add_systems(
        Tick,
        (
            crash_into_images.in_set(TwistSystems(Twist::Mirror, TickSystems::Collision)),
            announce_near_misses.in_set(TwistSystems(Twist::Mirror, TickSystems::Scoring)),
        ),
    );
}

/// Whether snakes have images that can kill them.
pub fn is_harmful(rules: Rules) -> bool {
    !rules.peaceful && rules.twists.has(Twist::Mirror)
}

/// Returns the cell that lies opposite `cell`, across the middle of the board.
pub fn image_of(board: &Board, cell: Cell) -> Cell {
    Cell::new(board.width - 1 - cell.x, board.height - 1 - cell.y)
}

/// Lists the cells of the living snakes' images, each head first. There are none without the twist.
#[cfg(not(target_family = "wasm"))]
pub fn images(view: crate::game::GameView) -> impl Iterator<Item = Cell> {
    let has_images = view.rules().twists.has(Twist::Mirror);
    view.snakes()
        .filter(move |snake| has_images && snake.crash().is_none())
        .flat_map(|snake| snake.cells())
        .map(move |cell| image_of(view.board(), cell))
}

/// Closes the cells that only a deadly step leads to, so that no food has to be fetched from beyond
/// them.
fn close_middle(mut commands: Commands, setup: Res<Setup>) {
    if setup.rules.peaceful {
        return;
    }

    let board = &setup.board;
    let reached = floor::open_floor(board, setup.snakes);
    let mut is_settled = vec![false; board.area()];
    for &cell in &reached {
        is_settled[board.index(cell)] = true;
    }

    for &cell in &reached {
        for next in board.neighbours(cell) {
            if !is_settled[board.index(next)] {
                is_settled[board.index(next)] = true;
                commands.spawn((Name::new("Middle"), OffLimits, next));
            }
        }
    }
}

/// Keeps food off the middle cell when a head starts there. It is open floor, but nobody can return
/// to it.
fn reserve_middle_start(mut commands: Commands, setup: Res<Setup>) {
    if setup.revision == Revision::First || setup.rules.peaceful {
        return;
    }

    for head in setup.board.start_heads(setup.snakes) {
        if image_of(&setup.board, head) == head {
            // Not `OffLimits`: one cell less of open floor would move every food of every seed.
            commands.spawn((Name::new("Middle"), Occupant, head));
        }
    }
}

/// Notes a crash for each head that would end the tick on its own snake's image.
fn crash_into_images(
    rules: Res<Rules>,
    grid: Res<Grid>,
    mut snakes: Query<(&Seat, &mut Aim), Without<Crash>>,
    segments: Query<&Segment>,
) {
    if rules.peaceful {
        return;
    }

    for (&seat, mut aim) in &mut snakes {
        if aim.crash.is_some() {
            continue;
        }

        // The image covers the head's new cell exactly if the snake covers the opposite one.
        let opposite = image_of(grid.board(), aim.to);
        let own_segments_there = segments
            .iter_many(grid.occupants(opposite))
            .filter(|segment| segment.seat == seat)
            .count();
        let is_tail_leaving = opposite == aim.tail && !aim.grows;
        let leaving = if is_tail_leaving { 1 } else { 0 };

        if own_segments_there > leaving || opposite == aim.to {
            aim.crash = Some(Crash {
                death: Death::OwnBody,
                cell: aim.to,
                with: None,
                thing: Some(Thing::Image),
            });
        }
    }
}

/// Writes an event for each head that has just come close to its image's head.
fn announce_near_misses(
    grid: Res<Grid>,
    snakes: Query<&Aim, Without<Crash>>,
    mut events: MessageWriter<GameEvent>,
) {
    let board = grid.board();
    let is_close = |cell: Cell| board.gap(cell, image_of(board, cell)) <= NEAR_MISS_GAP;
    for aim in &snakes {
        if is_close(aim.to) && !is_close(aim.from) {
            events.write(GameEvent::Twisted {
                twist: Twist::Mirror,
                cell: aim.to,
            });
        }
    }
}
