//! Finding cells for the things that twists bring, by the rules of fairness in `docs/rules.md`.

use std::collections::BTreeMap;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::ring::Ring;
use crate::game::{Board, Body, Cell, Crash, Dice, Grid, Hazard, Heading, Segment, Setup, Stream};

/// Nothing harmful appears within this many steps of a head.
const SAFE_STEPS: u32 = 3;
/// Things this far apart share no neighbour, so each can be judged alone.
pub(super) const APART: u16 = 3;
/// Tries at random before a search through all the floor.
const BLIND_TRIES: usize = 24;

/// How often each twist has asked for dice.
#[derive(Resource, Default)]
pub struct Draws(BTreeMap<&'static str, u64>);

#[derive(SystemParam)]
pub(super) struct Placer<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub grid: Res<'w, Grid>,
    pub cells: Query<'w, 's, &'static Cell>,
    pub setup: Res<'w, Setup>,
    draws: ResMut<'w, Draws>,
    bodies: Query<'w, 's, &'static Body, Without<Crash>>,
    segments: Query<'w, 's, (), With<Segment>>,
    hazards: Query<'w, 's, (), With<Hazard>>,
}

impl Placer<'_, '_> {
    /// The next of the streams that belong to this twist.
    pub fn dice(&mut self, twist: &'static str) -> Dice {
        let drawn = self.draws.0.entry(twist).or_default();
        *drawn += 1;
        Dice::new(self.setup.seed, Stream::Twist, (u64::from(crc32fast::hash(twist.as_bytes())) << 28) + *drawn)
    }

    pub fn board(&self) -> &Board {
        self.grid.board()
    }

    pub fn has_hazard(&self, cell: Cell) -> bool {
        self.hazards.iter_many(self.grid.occupants(cell)).next().is_some()
    }

    fn has_body(&self, cell: Cell) -> bool {
        self.segments.iter_many(self.grid.occupants(cell)).next().is_some()
    }

    /// Bodies apart, which move on.
    pub fn is_passable(&self, cell: Cell) -> bool {
        self.grid.is_open(cell) && !self.has_hazard(cell)
    }

    /// Whether a snake can come and go, so that something worth fetching is no trap there.
    pub fn is_no_dead_end(&self, cell: Cell) -> bool {
        self.board().exits(cell).filter(|&(_, next)| self.is_passable(next)).count() >= 2
    }

    /// Whether there is plain floor on all sides and corners.
    pub fn is_clearing(&self, cell: Cell) -> bool {
        Ring::around(self.board(), cell, |other| self.is_passable(other)).is_clear()
    }

    /// Whether something harmful may appear here.
    pub fn is_fair(&self, cell: Cell) -> bool {
        self.is_fair_move(cell, cell)
    }

    /// The same, for something that leaves the cell `from` at that moment.
    pub fn is_fair_move(&self, from: Cell, to: Cell) -> bool {
        let board = self.board();
        let is_passable = |cell: Cell| cell != to && (cell == from || self.is_passable(cell));
        let has_two_exits = |cell: Cell| board.exits(cell).filter(|&(_, next)| is_passable(next)).count() >= 2;
        let is_crowding = |cell: Cell| board.is_portal(cell) || (cell != from && self.has_hazard(cell));
        let ring = Ring::around(board, to, is_passable);
        ring.open_sides().count() >= 3
            && ring.joins_all_sides()
            && ring.open_sides().all(|side| has_two_exits(board.beside(to, side)))
            && !Ring::cells(board, to).into_iter().any(is_crowding)
            // A lane beside a body may be some snake's only way out.
            && Ring::around(board, to, |cell| is_passable(cell) && !self.has_body(cell)).joins_all_sides()
            && !self.is_near_head(to)
    }

    pub fn is_near_head(&self, cell: Cell) -> bool {
        self.cells.iter_many(self.bodies.iter().map(Body::head)).any(|&head| self.leads(head, cell, SAFE_STEPS))
    }

    /// Through walls too, which only errs on the safe side.
    fn leads(&self, from: Cell, to: Cell, steps: u32) -> bool {
        from == to
            || (steps > 0 && Heading::ALL.iter().any(|&way| self.leads(self.board().step(from, way), to, steps - 1)))
    }

    /// A free cell that `suits`, if there is any.
    pub fn draw(&self, dice: &mut Dice, suits: impl Fn(Cell) -> bool) -> Option<Cell> {
        let floor = self.grid.open_floor();
        let (before, after) = floor.split_at(dice.below(floor.len()));
        let tries = (0..BLIND_TRIES).map_while(|_| dice.pick(floor));
        tries.chain(after.iter().chain(before).copied()).find(|&cell| self.grid.is_free(cell) && suits(cell))
    }

    /// The same, at most `reach` cells across and down from `centre`.
    pub fn draw_near(&self, dice: &mut Dice, centre: Cell, reach: i32, suits: impl Fn(Cell) -> bool) -> Option<Cell> {
        let offsets = (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| IVec2::new(x, y)));
        let mut cells: Vec<Cell> = offsets.map(|offset| self.board().shifted(centre, offset)).collect();
        let shuffled = std::iter::from_fn(|| (!cells.is_empty()).then(|| cells.swap_remove(dice.below(cells.len()))));
        shuffled.into_iter().find(|&cell| self.grid.is_free(cell) && suits(cell))
    }

    /// For each of `foods`, a cell on which it may be closed off: its own, if that is fair.
    pub fn cells_to_guard(&self, dice: &mut Dice, foods: &[Entity]) -> Option<Vec<Cell>> {
        let mut chosen: Vec<Cell> = self.cells.iter_many(foods).copied().collect();
        for index in 0..chosen.len() {
            let own = chosen[index];
            let is_apart =
                |cell: Cell| chosen.iter().all(|&other| other == own || self.board().gap(cell, other) >= APART);
            if !self.has_hazard(own) && !self.is_fair(own) {
                chosen[index] = self.draw(dice, |cell| is_apart(cell) && self.is_fair(cell))?;
            }
        }
        Some(chosen)
    }
}
