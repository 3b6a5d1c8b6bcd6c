//! What twists ask of a pilot: where to go, and which steps are not what they seem.

use super::search_graph::{FloodFill, UNREACHED};
use crate::game::{
    Barrier, Cell, GameView, Hazard, Heading, Twist,
    twists::{drift, keys, warp},
};

/// How many ticks ahead a drifting food is followed.
const FORESIGHT: usize = 120;

/// A step onto `cell` with `heading` ends on `landing` instead, or is not to be taken.
pub(super) struct Detour {
    pub cell: Cell,
    pub heading: Heading,
    pub landing: Option<Cell>,
}

/// Later ones outrank earlier ones.
pub(super) fn detours(view: GameView, pushes: &[(Cell, Heading)]) -> Vec<Detour> {
    let from_all_sides = |cell, landing| {
        Heading::ALL.map(|heading| Detour {
            cell,
            heading,
            landing,
        })
    };
    let mut detours: Vec<Detour> = warp::leaps(view)
        .flat_map(|[cell, landing]| from_all_sides(cell, Some(landing)))
        .collect();
    for (cell, thing) in view
        .things()
        .filter(|(_, thing)| thing.contains::<Hazard>())
    {
        let harms = |detour: &Detour| {
            thing
                .get::<Barrier>()
                .is_none_or(|barrier| barrier.stops(detour.heading))
        };
        detours.extend(from_all_sides(cell, None).into_iter().filter(harms));
    }
    detours.extend(pushes.iter().map(|&(cell, heading)| Detour {
        cell,
        heading,
        landing: Some(cell),
    }));
    detours
}

/// The cells worth reaching, for a head whose ways are in `flood`.
pub(super) fn goals(
    view: GameView,
    pushes: &[(Cell, Heading)],
    flood: impl FnOnce() -> FloodFill,
) -> Vec<usize> {
    let index = |cell: Cell| view.board().index(cell);
    let mut foods = view.foods();
    foods.retain(|&food| !view.holds::<keys::Lock>(food));
    if view.rules().twists.has(Twist::Drift) {
        let arrival = flood().arrival;
        let meeting = |food: Cell| {
            let mut course = drift::course(view, food).take(FORESIGHT).zip(1..UNREACHED);
            let meeting = course.find(|&(cell, tick)| (1..=tick).contains(&arrival[index(cell)]));
            // A shield holds still for a head that is near.
            let is_waiting = view.holds::<Barrier>(food) && arrival[index(food)] <= 8;
            meeting
                .filter(|_| !is_waiting)
                .map_or(food, |(cell, _)| cell)
        };
        foods = foods.into_iter().map(meeting).collect();
    }
    let keys = view
        .things()
        .filter(|(_, thing)| thing.contains::<keys::Key>())
        .map(|(cell, _)| cell);
    let crates = pushes.iter().map(|&(cell, _)| cell);
    foods
        .into_iter()
        .chain(keys)
        .chain(crates)
        .map(index)
        .collect()
}
