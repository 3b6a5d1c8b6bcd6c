//! Finding cells for the things that twists bring, by the rules of fairness in `docs/rules.md`.

use std::collections::BTreeMap;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{holes::is_hole, mirror, ring::Ring};
use crate::game::{
    Barrier, Board, Body, Cell, Crash, Dice, Grid, Hazard, Heading, Revision, Segment, Setup,
    Stream, Twist,
};

/// Nothing harmful appears within this many steps of a head.
const SAFE_STEPS: u32 = 3;
/// Things this far apart share no neighbour, so each can be judged alone.
pub(super) const APART: u16 = 3;
/// Tries at random before a search through all the floor.
const BLIND_TRIES: usize = 24;

/// How often each twist has asked for dice.
#[derive(Resource, Default)]
pub struct Draws(BTreeMap<Twist, u64>);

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
    pub fn dice(&mut self, twist: Twist) -> Dice {
        let drawn = self.draws.0.entry(twist).or_default();
        *drawn += 1;
        Dice::new(
            self.setup.seed,
            Stream::Twist,
            (u64::from(crc32fast::hash(twist.name().as_bytes())) << 28) + *drawn,
        )
    }

    pub fn board(&self) -> &Board {
        self.grid.board()
    }

    pub fn has_hazard(&self, cell: Cell) -> bool {
        self.hazards
            .iter_many(self.grid.occupants(cell))
            .next()
            .is_some()
    }

    fn has_body(&self, cell: Cell) -> bool {
        self.segments
            .iter_many(self.grid.occupants(cell))
            .next()
            .is_some()
    }

    /// Whether a snake could pass here. Bodies are ignored, as they move away.
    pub fn is_passable(&self, cell: Cell) -> bool {
        self.grid.is_free(cell) || (self.grid.is_open(cell) && !self.has_hazard(cell))
    }

    /// Whether fairness has to allow for the steps that an image forbids.
    fn minds_image(&self) -> bool {
        self.setup.revision >= Revision::Second && mirror::is_harmful(self.setup.rules)
    }

    /// Whether fairness has to allow for bodies that never move on.
    fn minds_trail(&self) -> bool {
        let rules = self.setup.rules;
        self.setup.revision >= Revision::Second && !rules.peaceful && rules.twists.has(Twist::Trail)
    }

    /// Whether a snake can come and go, so that something worth fetching is no trap there.
    pub fn is_no_dead_end(&self, cell: Cell) -> bool {
        let is_deadly =
            |next: Cell| self.minds_image() && mirror::is_deadly_step(self.board(), cell, next);
        self.board()
            .exits(cell)
            .filter(|&(_, next)| self.is_passable(next) && !is_deadly(next))
            .count()
            >= 2
    }

    /// Whether a head can come in by an open side of a shield on the fair cell `cell`, and live.
    ///
    /// It then lands on `landing`, which is another cell only with `warp`.
    pub fn has_way_in(&self, shield: Barrier, cell: Cell, landing: Cell) -> bool {
        let (board, minds_image, minds_trail) =
            (self.board(), self.minds_image(), self.minds_trail());
        // Otherwise there is: a fair cell has floor on three sides, and a shield closes two.
        if !minds_image && !minds_trail {
            return true;
        }
        Heading::ALL
            .into_iter()
            .filter(|&heading| !shield.stops(heading))
            .any(|heading| {
                let side = board.beside(cell, heading.opposite());
                let is_trail =
                    minds_trail && self.has_body(side) && !is_hole(self.setup.rules.twists, side);
                let is_middle = side == mirror::image_of(board, side);
                let is_deadly =
                    minds_image && (is_middle || mirror::is_deadly_step(board, side, landing));
                self.is_passable(side) && !is_trail && !is_deadly
            })
    }

    /// Whether there is plain floor on all sides and corners.
    pub fn is_clearing(&self, cell: Cell) -> bool {
        Ring::cells(self.board(), cell)
            .into_iter()
            .all(|other| self.is_passable(other))
    }

    /// Whether something harmful may appear here.
    pub fn is_fair(&self, cell: Cell) -> bool {
        self.is_fair_move(cell, cell)
    }

    /// The same, for something that leaves the cell `from` at that moment.
    pub fn is_fair_move(&self, from: Cell, to: Cell) -> bool {
        self.leaves_ways_open(from, to)
            && !self.is_near_head(to)
            && (!self.minds_image() || self.leaves_ways_round_image(from, to))
    }

    /// Whether `cell` is passable once something harmful has moved from `from` to `to`.
    fn is_passable_after_move(&self, from: Cell, to: Cell, cell: Cell) -> bool {
        cell != to && (cell == from || self.is_passable(cell))
    }

    /// Whether the move cuts nothing off, makes no dead end, and keeps clear of portals and other hazards.
    fn leaves_ways_open(&self, from: Cell, to: Cell) -> bool {
        let board = self.board();
        let around = Ring::cells(board, to);
        // The usual case, and a cheap one: with nothing around it, all that follows holds.
        if around
            .iter()
            .all(|&cell| cell == from || self.grid.is_free(cell))
        {
            return true;
        }
        let is_passable = |cell: Cell| self.is_passable_after_move(from, to, cell);
        let has_two_exits = |cell: Cell| {
            board
                .exits(cell)
                .filter(|&(_, next)| is_passable(next))
                .count()
                >= 2
        };
        let is_crowding =
            |cell: Cell| board.is_portal(cell) || (cell != from && self.has_hazard(cell));
        let ring = Ring::around(board, to, is_passable);
        ring.open_sides().count() >= 3
            && ring.joins_all_sides()
            && !around.into_iter().any(is_crowding)
            && ring.open_sides().all(|side| has_two_exits(board.beside(to, side)))
            // A lane beside a body may be some snake's only way out.
            && Ring::around(board, to, |cell| is_passable(cell) && !self.has_body(cell)).joins_all_sides()
    }

    /// Whether the move still cuts nothing off and makes no dead end, for a snake that has to avoid its image.
    fn leaves_ways_round_image(&self, from: Cell, to: Cell) -> bool {
        let board = self.board();
        let is_passable = |cell: Cell| self.is_passable_after_move(from, to, cell);
        let can_step = |here: Cell, next: Cell| {
            is_passable(next) && !mirror::is_deadly_step(board, here, next)
        };
        let sides: Vec<Cell> = board
            .exits(to)
            .map(|(_, side)| side)
            .filter(|&side| can_step(to, side))
            .collect();
        if sides.iter().any(|&side| {
            board
                .exits(side)
                .filter(|&(_, next)| can_step(side, next))
                .count()
                < 2
        }) {
            return false;
        }
        // The ring joins the sides, unless a step along it is deadly. Only then is the floor searched for another way.
        let around = Ring::cells(board, to);
        let is_barred = |here: Cell, next: Cell| {
            is_passable(here) && is_passable(next) && !can_step(here, next)
        };
        if !(0..8).any(|place| is_barred(around[place], around[(place + 1) % 8])) {
            return true;
        }
        let joined = board.reachable(sides.iter().copied().take(1), can_step);
        sides.iter().all(|side| joined.contains(side))
    }

    /// Whether a living head is within [`SAFE_STEPS`] of `cell`.
    pub fn is_near_head(&self, cell: Cell) -> bool {
        let is_close = |other: Cell| self.board().distance(cell, other) <= SAFE_STEPS;
        let has_portal_close = self.grid.portals().iter().any(|&portal| is_close(portal));
        for &head in self.cells.iter_many(self.bodies.iter().map(Body::head)) {
            // Trying every way is slow, and a head that is far off can only come through a portal.
            if (is_close(head) || has_portal_close) && self.leads(head, cell, SAFE_STEPS) {
                return true;
            }
        }
        false
    }

    /// Whether at most `steps` steps lead from one cell to another. Walls are ignored, which errs on the safe side.
    fn leads(&self, from: Cell, to: Cell, steps: u32) -> bool {
        from == to
            || (steps > 0
                && Heading::ALL
                    .iter()
                    .any(|&way| self.leads(self.board().step(from, way), to, steps - 1)))
    }

    /// A free cell that `suits`, if there is any.
    pub fn draw(&self, dice: &mut Dice, suits: impl Fn(Cell) -> bool) -> Option<Cell> {
        let floor = self.grid.open_floor();
        let (before, after) = floor.split_at(dice.below(floor.len()));
        let tries = (0..BLIND_TRIES).map_while(|_| dice.pick(floor));
        tries
            .chain(after.iter().chain(before).copied())
            .find(|&cell| self.grid.is_free(cell) && suits(cell))
    }

    /// The same, at most `reach` cells across and down from `centre`.
    pub fn draw_near(
        &self,
        dice: &mut Dice,
        centre: Cell,
        reach: i32,
        suits: impl Fn(Cell) -> bool,
    ) -> Option<Cell> {
        let offsets =
            (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| IVec2::new(x, y)));
        let mut cells: Vec<Cell> = offsets
            .map(|offset| self.board().shifted(centre, offset))
            .collect();
        let shuffled = std::iter::from_fn(|| {
            (!cells.is_empty()).then(|| cells.swap_remove(dice.below(cells.len())))
        });
        shuffled
            .into_iter()
            .find(|&cell| self.grid.is_free(cell) && suits(cell))
    }

    /// For each of `foods`, a cell on which it may be closed off: its own, if that is fair.
    pub fn cells_to_guard(&self, dice: &mut Dice, foods: &[Entity]) -> Option<Vec<Cell>> {
        let mut chosen: Vec<Cell> = self.cells.iter_many(foods).copied().collect();
        for index in 0..chosen.len() {
            let own = chosen[index];
            let is_apart = |cell: Cell| {
                chosen
                    .iter()
                    .all(|&other| other == own || self.board().gap(cell, other) >= APART)
            };
            if !self.has_hazard(own) && !self.is_fair(own) {
                chosen[index] = self.draw(dice, |cell| is_apart(cell) && self.is_fair(cell))?;
            }
        }
        Some(chosen)
    }
}
