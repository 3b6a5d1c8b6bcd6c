//! A level's map: its size, its portals, and where walls, snakes and food start.

use bevy::math::{IVec2, U16Vec2};

use super::{Cell, Heading};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terrain {
    Floor,
    Wall,
    Portal { twin: Cell },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Start {
    pub heading: Heading,
    /// Head first; never empty.
    pub body: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub width: u16,
    pub height: u16,
    /// In reading order.
    pub terrain: Vec<Terrain>,
    pub starts: Vec<Start>,
    pub foods: Vec<Cell>,
}

impl Board {
    /// The same size and portals, with nothing else on it.
    pub(super) fn emptied(&self) -> Self {
        let terrain = self
            .terrain
            .iter()
            .map(|&at| {
                if at == Terrain::Wall {
                    Terrain::Floor
                } else {
                    at
                }
            })
            .collect();
        Self {
            terrain,
            starts: Vec::new(),
            foods: Vec::new(),
            ..*self
        }
    }

    pub fn area(&self) -> usize {
        self.terrain.len()
    }

    /// The cell's position in reading order.
    pub fn index(&self, cell: Cell) -> usize {
        usize::from(cell.y) * usize::from(self.width) + usize::from(cell.x)
    }

    pub fn cell(&self, index: usize) -> Cell {
        let width = usize::from(self.width);
        Cell::new((index % width) as u16, (index / width) as u16)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.area()).map(|index| self.cell(index))
    }

    pub fn at(&self, cell: Cell) -> Terrain {
        self.terrain[self.index(cell)]
    }

    pub fn is_portal(&self, cell: Cell) -> bool {
        matches!(self.at(cell), Terrain::Portal { .. })
    }

    pub fn walls(&self) -> impl Iterator<Item = Cell> {
        self.cells().filter(|&cell| self.at(cell) == Terrain::Wall)
    }

    /// Each pair once, in reading order.
    pub fn portals(&self) -> impl Iterator<Item = [Cell; 2]> {
        self.cells().filter_map(|cell| match self.at(cell) {
            Terrain::Portal { twin } if self.index(cell) < self.index(twin) => Some([cell, twin]),
            _ => None,
        })
    }

    /// The adjoining cell, wrapping at the edges.
    pub fn beside(&self, cell: Cell, heading: Heading) -> Cell {
        self.shifted(cell, heading.offset())
    }

    /// Wraps at the edges.
    pub fn shifted(&self, cell: Cell, offset: IVec2) -> Cell {
        Cell::new(
            wrapped(i32::from(cell.x) + offset.x, self.width),
            wrapped(i32::from(cell.y) + offset.y, self.height),
        )
    }

    /// The distances across and down, by way of an edge where that is shorter.
    pub fn offsets(&self, from: Cell, to: Cell) -> U16Vec2 {
        let direct = U16Vec2::new(from.x.abs_diff(to.x), from.y.abs_diff(to.y));
        direct.min(U16Vec2::new(self.width, self.height) - direct)
    }

    /// The fewest steps from one cell to another, were there no walls and no portals.
    pub fn distance(&self, from: Cell, to: Cell) -> u32 {
        u32::from(self.offsets(from, to).element_sum())
    }

    /// The larger of the two [`Self::offsets`].
    pub fn gap(&self, from: Cell, to: Cell) -> u16 {
        self.offsets(from, to).max_element()
    }

    /// Where a head lands after one step, through a portal if there is one.
    pub fn step(&self, cell: Cell, heading: Heading) -> Cell {
        let next = self.beside(cell, heading);
        match self.at(next) {
            Terrain::Portal { twin } => self.beside(twin, heading),
            _ => next,
        }
    }

    /// The steps from `cell` that do not end in a wall.
    pub fn exits(&self, cell: Cell) -> impl Iterator<Item = (Heading, Cell)> {
        let steps = Heading::ALL
            .into_iter()
            .map(move |heading| (heading, self.step(cell, heading)));
        steps.filter(|&(_, landing)| self.at(landing) == Terrain::Floor)
    }

    /// The floor that the first `snakes` starts can reach, in reading order.
    pub fn open_floor(&self, snakes: usize) -> Vec<Cell> {
        self.reachable(
            self.starts[..snakes].iter().map(|start| start.body[0]),
            |_, _| true,
        )
    }

    /// The floor that can be reached by steps, from one cell to another, that are `allowed`, in reading order.
    pub(super) fn reachable(
        &self,
        from: impl Iterator<Item = Cell>,
        allowed: impl Fn(Cell, Cell) -> bool,
    ) -> Vec<Cell> {
        let mut reached = vec![false; self.area()];
        let mut frontier: Vec<Cell> = from.collect();
        while let Some(cell) = frontier.pop() {
            if !std::mem::replace(&mut reached[self.index(cell)], true) {
                frontier.extend(
                    self.exits(cell)
                        .map(|(_, landing)| landing)
                        .filter(|&landing| allowed(cell, landing)),
                );
            }
        }
        self.cells()
            .filter(|&cell| reached[self.index(cell)])
            .collect()
    }

    /// Open floor with one way in and no other way out.
    pub fn dead_ends(&self) -> Vec<Cell> {
        let mut floor = self.open_floor(self.starts.len());
        floor.retain(|&cell| self.exits(cell).count() == 1);
        floor
    }
}

/// Brings a coordinate back onto a side of this size.
fn wrapped(coordinate: i32, size: u16) -> u16 {
    // Most are on it already, and dividing is the slowest part of a search.
    if (0..i32::from(size)).contains(&coordinate) {
        coordinate as u16
    } else {
        coordinate.rem_euclid(i32::from(size)) as u16
    }
}
