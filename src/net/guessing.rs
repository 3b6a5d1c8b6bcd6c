//! Guessing the turn of a snake whose player's presses have not arrived yet.

use crate::game::{GameView, Heading, Seat, Segment, Solid};

/// How many cells are looked at to either side.
const SIGHT: usize = 4;

/// Returns the way with the most room, for a snake that would hit something by going straight on.
///
/// Any other snake is taken to carry on.
pub(super) fn guess_turn(view: GameView, seat: Seat) -> Option<Heading> {
    let snake = view.snake(seat);
    if view.rules().peaceful || snake.crash().is_some() || snake.next_turn().is_some() {
        return None;
    }

    let room_towards = |heading: Heading| {
        let mut cell = snake.head();
        for steps in 0..SIGHT {
            cell = view.board().step(cell, heading);
            if view.holds::<Solid>(cell) || view.holds::<Segment>(cell) {
                return steps;
            }
        }
        SIGHT
    };
    if room_towards(snake.heading()) > 0 {
        return None;
    }

    let right = snake.heading().clockwise();
    [right, right.opposite()]
        .into_iter()
        .filter(|&side| room_towards(side) > 0)
        .max_by_key(|&side| room_towards(side))
}
