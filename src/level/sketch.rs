//! A level that is still being drawn: a file's keys and picture, which may have faults yet.

use std::{collections::BTreeSet, sync::Arc};

use super::{
    Level,
    custom::Custom,
    map::{BODY, Drawing, FLOOR, SIDE, heading_of},
    read, write,
};
use crate::{
    game::{Board, Cell, Heading, Pace, Rules, Speed},
    i18n::{Phrase, phrase},
};

/// A level's keys and the symbols of its map. Unlike a [`Level`], it need not be playable.
#[derive(Clone, Debug, PartialEq)]
pub struct Sketch {
    pub name: String,
    pub author: Option<String>,
    pub rules: Rules,
    pub par: Option<u32>,
    pub width: usize,
    /// The map's symbols in reading order, and in lower case.
    pub symbols: Vec<char>,
}

/// Why a sketch is no level yet.
#[derive(Clone, Debug, PartialEq)]
pub struct Flaw {
    /// The cell that is to blame, if one is.
    pub cell: Option<Cell>,
    pub cause: Phrase,
}

impl Sketch {
    pub fn of(level: &Level) -> Self {
        Self {
            name: level.name.clone(),
            author: level.author.clone(),
            rules: level.rules,
            par: level.par,
            width: level.board.width.into(),
            symbols: write::symbols(&level.board),
        }
    }

    /// Makes a walled field with a snake, and a goal so that it can be won.
    pub fn blank(name: String) -> Self {
        let field = Custom {
            width: 13,
            height: 13,
            ..Custom::default()
        };
        let mut sketch = Self::of(&field.level());
        sketch.name = name;
        sketch.rules = Rules {
            pace: Pace::Adjustable(Speed(6)),
            goal: Some(10),
            ..Rules::default()
        };
        sketch
    }

    /// Reads what [`Self::to_toml`] wrote. Of the map, it checks only the symbols and the size.
    pub fn from_toml(text: &str) -> Result<Self, Phrase> {
        let (sketch, _) =
            read::sketch(text, read::Source::Game).map_err(|fault| fault.in_file("level", text))?;
        let width = sketch.width;
        let height = sketch.height();
        if !SIDE.contains(&width) || !SIDE.contains(&height) {
            return Err(phrase!("refused-map-small", width = width, height = height));
        }
        Ok(sketch)
    }

    /// Writes the sketch as a level file.
    pub fn to_toml(&self) -> String {
        write::file(self)
    }

    /// Makes a level of it, if it passes the checks that a file gets.
    pub fn level(&self) -> Result<Level, Flaw> {
        match Drawing::generated(self.width, self.symbols.clone()).board() {
            Ok(board) => Ok(self.with_board(board)),
            Err(fault) => Err(Flaw {
                cell: fault.offset.map(|index| self.cell(index)),
                cause: fault.cause,
            }),
        }
    }

    /// Makes a level of its keys, and of the board that was made of its map.
    pub(super) fn with_board(&self, board: Board) -> Level {
        Level {
            name: self.name.clone(),
            author: self.author.clone(),
            board: Arc::new(board),
            rules: self.rules,
            par: self.par,
        }
    }

    pub fn height(&self) -> usize {
        self.symbols.len().checked_div(self.width).unwrap_or(0)
    }

    /// Where a cell is in `symbols`.
    pub fn index(&self, cell: Cell) -> usize {
        usize::from(cell.y) * self.width + usize::from(cell.x)
    }

    /// The cell at an index of `symbols`.
    pub fn cell(&self, index: usize) -> Cell {
        Cell::new((index % self.width) as u16, (index / self.width) as u16)
    }

    /// The symbol on a cell.
    pub fn at(&self, cell: Cell) -> char {
        self.symbols[self.index(cell)]
    }

    /// The adjoining cell, wrapping at the edges.
    pub fn beside(&self, cell: Cell, heading: Heading) -> Cell {
        let step = heading.offset();
        let x = (i32::from(cell.x) + step.x).rem_euclid(self.width as i32);
        let y = (i32::from(cell.y) + step.y).rem_euclid(self.height() as i32);
        Cell::new(x as u16, y as u16)
    }

    /// The way that the head on this cell faces, if there is one.
    pub fn heading_at(&self, cell: Cell) -> Option<Heading> {
        heading_of(self.at(cell))
    }

    /// Lists the cells of the snake whose head is here, head first. At a fork it follows one
    /// branch.
    pub fn snake_from(&self, head: Cell) -> Vec<Cell> {
        let mut cells = vec![head];
        let Some(heading) = self.heading_at(head) else {
            return cells;
        };

        let mut seen = BTreeSet::new();
        // The neck is straight behind the head, and any later part may be on any side.
        let mut candidates = vec![self.beside(head, heading.opposite())];
        loop {
            let is_new_part =
                |cell: &Cell| self.at(*cell) == BODY && !seen.contains(&self.index(*cell));
            let Some(next) = candidates.into_iter().find(is_new_part) else {
                return cells;
            };
            seen.insert(self.index(next));
            cells.push(next);
            candidates = Heading::ALL.map(|way| self.beside(next, way)).to_vec();
        }
    }

    pub fn is_floor(&self, cell: Cell) -> bool {
        self.at(cell) == FLOOR
    }
}
