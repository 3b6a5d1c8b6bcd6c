//! Drawing cells for the things that twists bring. `fairness.rs` says which cells are fair.

mod fairness;

use std::collections::BTreeMap;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::Twist;
use crate::game::{Board, Body, Cell, Crash, Dice, Grid, Hazard, Segment, Setup, Stream};

/// Two things with at least this [`Board::gap`] share no neighbour, so each can be judged alone.
pub(super) const MIN_GAP: u16 = 3;
/// How many cells are tried at random, before a search through all the floor.
const BLIND_TRIES: usize = 24;
/// A twist's streams are numbered by a hash of its name, followed by this many bits for a count.
const COUNT_BITS: u32 = 28;

/// Counts how often each twist has asked for dice.
#[derive(Resource, Clone, Default, PartialEq, Hash)]
pub struct DiceCounts(BTreeMap<Twist, u64>);

/// A system parameter that gives a twist its dice, and finds cells for its things.
#[derive(SystemParam)]
pub(super) struct Placer<'w, 's> {
    pub grid: Res<'w, Grid>,
    pub setup: Res<'w, Setup>,
    dice_counts: ResMut<'w, DiceCounts>,
    cells: Query<'w, 's, &'static Cell>,
    bodies: Query<'w, 's, &'static Body, Without<Crash>>,
    segments: Query<'w, 's, (), With<Segment>>,
    hazards: Query<'w, 's, (), With<Hazard>>,
}

impl Placer<'_, '_> {
    /// Returns fresh dice for a twist. Each twist has streams of its own, so none changes another's
    /// draws.
    pub fn dice(&mut self, twist: Twist) -> Dice {
        let count = self.dice_counts.0.entry(twist).or_default();
        *count += 1;

        let name_hash = u64::from(crc32fast::hash(twist.name().as_bytes()));
        let number = (name_hash << COUNT_BITS) + *count;
        Dice::new(self.setup.seed, Stream::Twist, number)
    }

    pub fn board(&self) -> &Board {
        self.grid.board()
    }

    /// Returns the cell that an entity is on.
    pub fn cell_of(&self, entity: Entity) -> Result<Cell> {
        Ok(*self.cells.get(entity)?)
    }

    /// Draws a free cell that `suits`. Returns `None` only if there is none.
    pub fn draw(&self, dice: &mut Dice, suits: impl Fn(Cell) -> bool) -> Option<Cell> {
        let floor = self.grid.open_floor();
        let is_good = |cell: Cell| self.grid.is_free(cell) && suits(cell);
        // Drawn even if it is not needed. Stored replays depend on the order of the draws.
        let search_start = dice.below(floor.len());

        for _ in 0..BLIND_TRIES {
            let cell = dice.pick(floor)?;
            if is_good(cell) {
                return Some(cell);
            }
        }

        let (before, after) = floor.split_at(search_start);
        after
            .iter()
            .chain(before)
            .copied()
            .find(|&cell| is_good(cell))
    }

    /// Draws a free cell that `suits`, at most `range` cells across and down from `centre`.
    pub fn draw_near(
        &self,
        dice: &mut Dice,
        centre: Cell,
        range: i32,
        suits: impl Fn(Cell) -> bool,
    ) -> Option<Cell> {
        let mut candidates = Vec::new();
        for y in -range..=range {
            for x in -range..=range {
                candidates.push(self.board().shifted(centre, IVec2::new(x, y)));
            }
        }

        while !candidates.is_empty() {
            let cell = candidates.swap_remove(dice.below(candidates.len()));
            if self.grid.is_free(cell) && suits(cell) {
                return Some(cell);
            }
        }
        None
    }

    /// Finds a cell for each of `foods` on which it may be locked or shielded: its own, if that is
    /// fair.
    ///
    /// Returns `None` if there is no room for one of them.
    pub fn cells_to_guard(&self, dice: &mut Dice, foods: &[Entity]) -> Option<Vec<Cell>> {
        let mut chosen: Vec<Cell> = self.cells.iter_many(foods).copied().collect();
        for index in 0..chosen.len() {
            let own = chosen[index];
            // A hazard is there if an earlier twist has found the cell fair already.
            if self.has_hazard(own) || self.is_fair(own) {
                continue;
            }

            let is_apart = |cell: Cell| {
                chosen
                    .iter()
                    .all(|&other| other == own || self.board().gap(cell, other) >= MIN_GAP)
            };
            chosen[index] = self.draw(dice, |cell| is_apart(cell) && self.is_fair(cell))?;
        }
        Some(chosen)
    }
}
