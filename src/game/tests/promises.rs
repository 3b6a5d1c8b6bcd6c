//! Checks of what `docs/rules.md` promises about food and winning, worked out by the slow, sure
//! way.

use std::collections::{HashMap, HashSet};

use super::*;
use crate::game::twists::{
    holes::is_hole,
    keys::Lock,
    mirror::{self, image_of},
    warp,
};

/// The cell of each thing on the board, at one moment.
pub type ThingCells = HashMap<Entity, Cell>;

pub fn thing_cells(view: GameView) -> ThingCells {
    view.things()
        .map(|(cell, thing)| (thing.id(), cell))
        .collect()
}

/// Checks a game between two ticks. `earlier` says where the things were a tick before.
pub fn check_all(view: GameView, board: &Board, earlier: &ThingCells) {
    check_fullness(view, board);
    check_cause_of_death(view, earlier);
    if view.is_playing() && !view.rules().peaceful {
        assert!(are_heads_apart(view), "two heads share a cell");
        assert!(is_all_food_reachable(view), "a food is walled off");
        check_new_shields(view, board, earlier);
        check_new_things_beside_image(view, board, earlier);
        check_food_beside_image(view, board);
        check_food_beside_trail(view, board);
    }
}

pub fn living(view: GameView<'_>) -> impl Iterator<Item = SnakeView<'_>> {
    view.snakes().filter(|snake| snake.crash().is_none())
}

pub fn are_heads_apart(view: GameView) -> bool {
    let heads: HashSet<Cell> = living(view).map(SnakeView::head).collect();
    heads.len() == living(view).count()
}

/// Whether a living head can get to each food without crossing anything solid.
pub fn is_all_food_reachable(view: GameView) -> bool {
    let heads = living(view).map(SnakeView::head);
    let is_floor = |cell: Cell| !view.holds::<Solid>(cell);
    let reached = view.board().reachable(heads, |_, to| is_floor(to));
    view.foods().iter().all(|food| reached.contains(food))
}

pub fn is_harmful(thing: EntityRef) -> bool {
    thing.contains::<Hazard>() || thing.contains::<Solid>()
}

/// Returns a thing's barrier, if it is a shield.
pub fn shield_of(thing: EntityRef) -> Option<Barrier> {
    let barrier = *thing.get::<Barrier>()?;
    if barrier == Barrier::WHOLE {
        return None;
    }
    Some(barrier)
}

/// Whether snakes have images that can kill them.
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
    let is_trail = twists.has(Twist::Trail) && view.holds::<Segment>(cell);
    view.holds::<Solid>(cell) || (is_trail && !is_hole(twists, cell))
}

/// Checks that a board is full exactly when nothing is left to cover.
fn check_fullness(view: GameView, board: &Board) {
    let twists = view.rules().twists;
    let is_decided_by_length =
        view.rules().peaceful && !twists.has(Twist::Trail) && !twists.has(Twist::Holes);
    if is_decided_by_length || view.progress().ticks == 0 || living(view).count() == 0 {
        return;
    }

    let mut covered: Vec<Cell> = living(view).flat_map(SnakeView::cells).collect();
    if has_image(view) && view.snakes().len() == 1 {
        covered.extend(mirror::images(view));
        covered.extend(board.cells().filter(|&cell| image_of(board, cell) == cell));
    }

    let floor = view.grid().open_floor();
    let is_covered = floor.iter().all(|cell| covered.contains(cell));
    assert_eq!(view.progress().is_full, is_covered, "whether it is full");
}

/// Checks that whoever runs into a lock is told so, whatever is under it.
fn check_cause_of_death(view: GameView, earlier: &ThingCells) {
    if view.snakes().len() > 1 {
        return;
    }
    let Some(crash) = view.snake(Seat::FIRST).crash() else {
        return;
    };

    for (cell, thing) in view.things() {
        let was_there = earlier.get(&thing.id()) == Some(&cell);
        if thing.contains::<Lock>() && cell == crash.cell && was_there {
            assert_eq!(crash.thing, Some(Thing::Lock));
        }
    }
}

/// Checks that a shield which has just appeared or moved can be entered.
fn check_new_shields(view: GameView, board: &Board, earlier: &ThingCells) {
    for (cell, thing) in view.things() {
        let Some(shield) = shield_of(thing) else {
            continue;
        };
        if earlier.get(&thing.id()) == Some(&cell) {
            continue;
        }

        let mut landing = cell;
        if let Some([_, twin]) = warp::leaps(view).find(|&[entrance, _]| entrance == cell) {
            // The twin may have drifted after this one, so the landing may not be what it was.
            if view.rules().twists.has(Twist::Drift) {
                continue;
            }
            landing = twin;
        }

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

/// Checks that no new thing cuts the floor or makes a dead end, given the steps that an image
/// forbids.
fn check_new_things_beside_image(view: GameView, board: &Board, earlier: &ThingCells) {
    if !has_image(view) {
        return;
    }
    let can_step = |from: Cell, to: Cell| !is_blocked(view, to) && !meets_image(view, from, to);
    for (cell, thing) in view.things() {
        let is_new = !earlier.contains_key(&thing.id());
        if !is_harmful(thing) || !is_new {
            continue;
        }

        let mut sides: Vec<Cell> = board.neighbours(cell).collect();
        sides.retain(|&side| can_step(cell, side));
        let can_pass = |from: Cell, to: Cell| to != cell && can_step(from, to);
        let joined = board.reachable(sides.first().copied(), can_pass);

        for side in sides {
            assert!(joined.contains(&side), "{cell:?} cuts the floor");
            let exits = board.neighbours(side).filter(|&to| can_pass(side, to));
            assert!(exits.count() >= 2, "{cell:?} makes a dead end");
        }
    }
}

/// Checks that no food lies where only a deadly step leads.
fn check_food_beside_image(view: GameView, board: &Board) {
    if !has_image(view) {
        return;
    }
    for food in view.foods() {
        let is_safe = |from: Cell| !meets_image(view, from, food);
        assert!(
            board.neighbours(food).any(is_safe),
            "nobody can eat {food:?}"
        );
    }
}

/// Checks that the board has its number of foods, as long as a head can get to an empty cell.
fn check_food_beside_trail(view: GameView, board: &Board) {
    // A pair of twins counts as one food.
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
        for (heading, to) in board.exits(snake.head()) {
            if heading != snake.heading().opposite() && is_open(to) {
                first_steps.push(to);
            }
        }
    }

    for cell in board.reachable(first_steps, |_, to| is_open(to)) {
        assert!(
            !view.grid().occupants(cell).is_empty(),
            "only {foods} foods, with room at {cell:?}"
        );
    }
}
