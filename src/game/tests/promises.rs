//! Checks of what `docs/rules.md` promises about food and winning, worked out by the slow, sure way.

use std::collections::HashMap;

use super::*;
use crate::game::twists::{holes::is_hole, keys::Lock, mirror::image_of, warp};

/// Checks a game between two ticks. `known` holds where each harmful thing was a tick earlier.
pub fn check_all(view: GameView, board: &Board, known: &HashMap<Entity, Cell>) {
    check_fullness(view, board);
    check_cause_of_death(view, known);
    if view.is_playing() && !view.rules().peaceful {
        check_new_shields(view, board, known);
        check_new_things_beside_image(view, board, known);
        check_food_beside_image(view, board);
        check_food_beside_trail(view, board);
    }
}

fn living(view: GameView<'_>) -> impl Iterator<Item = SnakeView<'_>> {
    view.snakes().filter(|snake| snake.crash().is_none())
}

fn has_image(view: GameView) -> bool {
    view.rules().twists.has(Twist::Mirror) && !view.rules().peaceful
}

/// Whether a head that leaves `from` for `to` would die on its image, whatever its length.
fn meets_image(view: GameView, from: Cell, to: Cell) -> bool {
    has_image(view) && [from, to].contains(&image_of(view.board(), to))
}

/// Whether something lies here that will never move on.
fn is_blocked(view: GameView, cell: Cell) -> bool {
    let twists = view.rules().twists;
    view.holds::<Solid>(cell)
        || (twists.has(Twist::Trail) && view.holds::<Segment>(cell) && !is_hole(twists, cell))
}

/// A board is full exactly when nothing is left to cover.
fn check_fullness(view: GameView, board: &Board) {
    let twists = view.rules().twists;
    let is_decided_by_length =
        view.rules().peaceful && !twists.has(Twist::Trail) && !twists.has(Twist::Holes);
    if is_decided_by_length || view.progress().ticks == 0 || living(view).count() == 0 {
        return;
    }
    let mut covered: Vec<Cell> = living(view).flat_map(SnakeView::cells).collect();
    if has_image(view) && view.snakes().len() == 1 {
        covered.extend(twists::mirror::images(view));
        covered.extend(board.cells().filter(|&cell| image_of(board, cell) == cell));
    }
    let is_covered = view
        .grid()
        .open_floor()
        .iter()
        .all(|cell| covered.contains(cell));
    assert_eq!(
        view.progress().is_full,
        is_covered,
        "whether the board is full"
    );
}

/// Whoever runs into a lock is told so, whatever is under it.
fn check_cause_of_death(view: GameView, known: &HashMap<Entity, Cell>) {
    let Some(crash) = view
        .snake(Seat::FIRST)
        .crash()
        .filter(|_| view.snakes().len() == 1)
    else {
        return;
    };
    for (cell, thing) in view.things() {
        if thing.contains::<Lock>() && cell == crash.cell && known.get(&thing.id()) == Some(&cell) {
            assert_eq!(crash.thing, Some(Thing::Lock));
        }
    }
}

/// A shield that has just appeared or moved can be entered.
fn check_new_shields(view: GameView, board: &Board, known: &HashMap<Entity, Cell>) {
    for (cell, thing) in view.things() {
        let Some(shield) = thing
            .get::<Barrier>()
            .filter(|&&barrier| barrier != Barrier::WHOLE)
        else {
            continue;
        };
        if known.get(&thing.id()) == Some(&cell) {
            continue;
        }
        // A twin may drift on after this one, so then the landing is no longer what it was.
        let landing = match warp::leaps(view).find(|&[from, _]| from == cell) {
            Some(_) if view.rules().twists.has(Twist::Drift) => continue,
            Some([_, twin]) => twin,
            None => cell,
        };
        let is_way_in = |(side, from): (Heading, Cell)| {
            !shield.stops(side.opposite())
                && !is_blocked(view, from)
                && !meets_image(view, from, landing)
        };
        assert!(
            board.exits(cell).any(is_way_in),
            "no head can enter the shield at {cell:?}"
        );
    }
}

/// What has just appeared neither cuts the floor nor makes a dead end, though an image forbids some steps.
fn check_new_things_beside_image(view: GameView, board: &Board, known: &HashMap<Entity, Cell>) {
    if !has_image(view) {
        return;
    }
    let can_step = |from: Cell, to: Cell| !is_blocked(view, to) && !meets_image(view, from, to);
    for (cell, thing) in view.things() {
        let is_harmful = thing.contains::<Hazard>() || thing.contains::<Solid>();
        if !is_harmful || known.contains_key(&thing.id()) {
            continue;
        }
        let can_pass = |from: Cell, to: Cell| to != cell && can_step(from, to);
        let sides: Vec<Cell> = board
            .exits(cell)
            .map(|(_, side)| side)
            .filter(|&side| can_step(cell, side))
            .collect();
        let joined = board.reachable(sides.iter().copied().take(1), can_pass);
        for side in sides {
            assert!(
                joined.contains(&side),
                "the thing at {cell:?} cuts the floor"
            );
            let exits = board
                .exits(side)
                .filter(|&(_, to)| can_pass(side, to))
                .count();
            assert!(exits >= 2, "the thing at {cell:?} makes a dead end");
        }
    }
}

/// No food lies where only a deadly step leads.
fn check_food_beside_image(view: GameView, board: &Board) {
    if !has_image(view) {
        return;
    }
    for food in view.foods() {
        assert!(
            board
                .exits(food)
                .any(|(_, from)| !meets_image(view, from, food)),
            "no head can eat {food:?}"
        );
    }
}

/// The board has its number of foods, as long as a head can get to an empty cell.
fn check_food_beside_trail(view: GameView, board: &Board) {
    let foods = view.foods().len() - warp::leaps(view).count() / 2;
    if !view.rules().twists.has(Twist::Trail) || foods >= view.rules().food as usize {
        return;
    }
    // A head may lie on a hole, but cannot turn back through it.
    let heads: Vec<Cell> = living(view).map(SnakeView::head).collect();
    let is_open = |cell: Cell| {
        !is_blocked(view, cell) && !view.holds::<Barrier>(cell) && !heads.contains(&cell)
    };
    let mut first_steps = Vec::new();
    for snake in living(view) {
        let ways = board
            .exits(snake.head())
            .filter(|&(way, to)| way != snake.heading().opposite() && is_open(to));
        first_steps.extend(ways.map(|(_, to)| to));
    }
    for cell in board.reachable(first_steps, |_, to| is_open(to)) {
        assert!(
            !view.grid().occupants(cell).is_empty(),
            "only {foods} foods, with room at {cell:?}"
        );
    }
}
