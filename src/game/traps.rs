//! Giving credit for a trap: a snake that hits a wall or itself may have been boxed in by another.
//!
//! This changes no rule. The cause of death stays what `collision` has made it.

use bevy::{ecs::system::SystemParam, platform::collections::HashSet, prelude::*};

use super::{
    Body, Cell, Crash, Grid, Rules, Seat, Segment, Solid, movement::Aim, snake::Roster,
    twists::holes::is_hole,
};

/// A snake has room if it can reach as many free cells as it is long, or this many.
const AMPLE_ROOM: usize = 100;

/// On a dead snake: the snake that left it no way out.
#[derive(Component, Clone, Copy, Hash)]
pub(super) struct TrappedBy(pub Seat);

/// Notes who has trapped each snake that is about to die on its own.
pub(super) fn credit_traps(
    mut commands: Commands,
    roster: Res<Roster>,
    snakes: Query<(Entity, &Seat, &Aim, &Body), Without<Crash>>,
    cells: Query<&Cell>,
    floor: Floor,
) {
    if roster.len() == 1 {
        return;
    }
    for (snake, &seat, aim, body) in &snakes {
        if aim.crash.is_none_or(|crash| crash.with.is_some()) {
            continue;
        }
        let path: Vec<Cell> = cells
            .iter_many(body.iter())
            .take(AMPLE_ROOM)
            .copied()
            .collect();
        let mut others: Vec<Seat> = (0..roster.len() as u8).map(Seat).collect();
        others.remove(seat.index());

        if let Some(trapper) = floor.find_trapper(&path, &others) {
            commands.entity(snake).insert(TrappedBy(trapper));
        }
    }
}

/// A system parameter for asking where a snake could go.
#[derive(SystemParam)]
pub(super) struct Floor<'w, 's> {
    grid: Res<'w, Grid>,
    rules: Res<'w, Rules>,
    solids: Query<'w, 's, (), With<Solid>>,
    segments: Query<'w, 's, &'static Segment>,
}

impl Floor<'_, '_> {
    /// Finds the snake without which the one on `path`, head first, would have had room.
    ///
    /// A trapped snake coils up until it touches only itself, so this goes back along its body.
    fn find_trapper(&self, path: &[Cell], others: &[Seat]) -> Option<Seat> {
        for steps_back in 1..=path.len() {
            let start = &path[..steps_back];
            if self.has_room(start, path.len(), None) {
                return None;
            }
            for &other in others {
                if self.has_room(start, path.len(), Some(other)) {
                    return Some(other);
                }
            }
        }
        None
    }

    /// Whether `needed` more cells can be reached from those of `start`, if one snake is left out.
    fn has_room(&self, start: &[Cell], needed: usize, left_out: Option<Seat>) -> bool {
        let mut seen: HashSet<Cell> = start.iter().copied().collect();
        let enough = seen.len() + needed;
        let mut to_visit = start.to_vec();

        while let Some(cell) = to_visit.pop() {
            for next in self.grid.board().neighbours(cell) {
                if self.is_passable(next, left_out) && seen.insert(next) {
                    to_visit.push(next);
                }
            }
            if seen.len() >= enough {
                return true;
            }
        }
        false
    }

    fn is_passable(&self, cell: Cell, left_out: Option<Seat>) -> bool {
        let occupants = self.grid.occupants(cell);
        if self.solids.iter_many(occupants).next().is_some() {
            return false;
        }
        let mut bodies = self.segments.iter_many(occupants);
        is_hole(self.rules.twists, cell) || bodies.all(|segment| Some(segment.seat) == left_out)
    }
}
