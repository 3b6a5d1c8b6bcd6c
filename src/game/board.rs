//! A level's map: its size, its portals, and where walls, snakes and food start.

use bevy::math::{IVec2, U16Vec2};

use super::{Cell, Heading};

/// What a map has on one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terrain {
    Floor,
    Wall,
    /// A head that steps in here comes out beyond the portal on `twin`.
    Portal {
        twin: Cell,
    },
}

/// Where a snake lies when a game starts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Start {
    pub heading: Heading,
    /// The snake's cells, head first. Never empty.
    pub body: Vec<Cell>,
}

/// A level's map. It is plain data, from which [`start`](super::start) spawns a game's entities.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub width: u16,
    pub height: u16,
    /// The terrain of every cell, in reading order: row by row, from the top left.
    pub terrain: Vec<Terrain>,
    pub starts: Vec<Start>,
    /// The foods that the map shows. Later ones appear at random.
    pub foods: Vec<Cell>,
}

impl Board {
    /// Returns a board of the same size with the same portals, and nothing else on it.
    pub(super) fn emptied(&self) -> Self {
        let mut terrain = self.terrain.clone();
        for ground in &mut terrain {
            if *ground == Terrain::Wall {
                *ground = Terrain::Floor;
            }
        }
        Self {
            width: self.width,
            height: self.height,
            terrain,
            starts: Vec::new(),
            foods: Vec::new(),
        }
    }

    /// Returns the number of cells, walls included.
    pub fn area(&self) -> usize {
        self.terrain.len()
    }

    /// Returns a cell's position in reading order.
    pub fn index(&self, cell: Cell) -> usize {
        usize::from(cell.y) * usize::from(self.width) + usize::from(cell.x)
    }

    /// Returns the cell at a position in reading order.
    pub fn cell(&self, index: usize) -> Cell {
        let width = usize::from(self.width);
        Cell::new((index % width) as u16, (index / width) as u16)
    }

    /// Lists every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.area()).map(|index| self.cell(index))
    }

    /// Returns the terrain of a cell.
    pub fn at(&self, cell: Cell) -> Terrain {
        self.terrain[self.index(cell)]
    }

    pub fn is_portal(&self, cell: Cell) -> bool {
        matches!(self.at(cell), Terrain::Portal { .. })
    }

    /// Lists the cells with a wall, in reading order.
    pub fn walls(&self) -> impl Iterator<Item = Cell> {
        self.cells().filter(|&cell| self.at(cell) == Terrain::Wall)
    }

    /// Lists each pair of portals once, in reading order.
    pub fn portals(&self) -> impl Iterator<Item = [Cell; 2]> {
        self.cells().filter_map(|cell| match self.at(cell) {
            Terrain::Portal { twin } if self.index(cell) < self.index(twin) => Some([cell, twin]),
            _ => None,
        })
    }

    /// Returns the neighbouring cell in a direction, wrapping at the edges.
    pub fn beside(&self, cell: Cell, heading: Heading) -> Cell {
        self.shifted(cell, heading.offset())
    }

    /// Returns the cell that lies `offset` away, wrapping at the edges.
    pub fn shifted(&self, cell: Cell, offset: IVec2) -> Cell {
        Cell::new(
            wrapped(i32::from(cell.x) + offset.x, self.width),
            wrapped(i32::from(cell.y) + offset.y, self.height),
        )
    }

    /// Returns the distances across and down between two cells, by way of an edge if that is
    /// shorter.
    pub fn offsets(&self, from: Cell, to: Cell) -> U16Vec2 {
        let direct = U16Vec2::new(from.x.abs_diff(to.x), from.y.abs_diff(to.y));
        let over_the_edge = U16Vec2::new(self.width, self.height) - direct;
        direct.min(over_the_edge)
    }

    /// Returns the fewest steps from one cell to another, if there were no walls and no portals.
    pub fn distance(&self, from: Cell, to: Cell) -> u32 {
        u32::from(self.offsets(from, to).element_sum())
    }

    /// Returns the larger of the two [`Self::offsets`]. It is 1 for cells that touch, even at a
    /// corner.
    pub fn gap(&self, from: Cell, to: Cell) -> u16 {
        self.offsets(from, to).max_element()
    }

    /// Returns the cell where a head lands after one step, through a portal if there is one.
    pub fn step(&self, cell: Cell, heading: Heading) -> Cell {
        let next = self.beside(cell, heading);
        match self.at(next) {
            Terrain::Portal { twin } => self.beside(twin, heading),
            Terrain::Floor | Terrain::Wall => next,
        }
    }

    /// Lists the steps from `cell` that end on floor, each as its direction and its landing.
    pub fn exits(&self, cell: Cell) -> impl Iterator<Item = (Heading, Cell)> {
        Heading::ALL
            .into_iter()
            .map(move |heading| (heading, self.step(cell, heading)))
            .filter(|&(_, landing)| self.at(landing) == Terrain::Floor)
    }

    /// Lists the cells that the [`Self::exits`] of `cell` lead to.
    pub(super) fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.exits(cell).map(|(_, landing)| landing)
    }

    /// Lists the cells on which the heads of the first `snakes` snakes start.
    pub(super) fn start_heads(&self, snakes: usize) -> impl Iterator<Item = Cell> {
        self.starts[..snakes].iter().map(|start| start.body[0])
    }

    /// Returns the floor that the first `snakes` snakes can reach, in reading order.
    pub fn open_floor(&self, snakes: usize) -> Vec<Cell> {
        self.reachable(self.start_heads(snakes), |_, _| true)
    }

    /// Returns the floor that can be reached from `origins`, in reading order.
    ///
    /// `can_step` is asked about each step, with the cell that it leaves and the one that it lands
    /// on.
    pub(super) fn reachable(
        &self,
        origins: impl IntoIterator<Item = Cell>,
        can_step: impl Fn(Cell, Cell) -> bool,
    ) -> Vec<Cell> {
        let mut is_reached = vec![false; self.area()];
        let mut frontier: Vec<Cell> = origins.into_iter().collect();
        while let Some(cell) = frontier.pop() {
            if is_reached[self.index(cell)] {
                continue;
            }
            is_reached[self.index(cell)] = true;

            for next in self.neighbours(cell) {
                if can_step(cell, next) {
                    frontier.push(next);
                }
            }
        }

        self.cells()
            .filter(|&cell| is_reached[self.index(cell)])
            .collect()
    }

    /// Returns the open floor that has one way in and no other way out.
    pub fn dead_ends(&self) -> Vec<Cell> {
        let mut floor = self.open_floor(self.starts.len());
        floor.retain(|&cell| self.exits(cell).count() == 1);
        floor
    }
}

/// Wraps a coordinate into `0..size`.
fn wrapped(coordinate: i32, size: u16) -> u16 {
    // Most are in range already, and dividing is the slowest part of a search.
    if (0..i32::from(size)).contains(&coordinate) {
        coordinate as u16
    } else {
        coordinate.rem_euclid(i32::from(size)) as u16
    }
}
