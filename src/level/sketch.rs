//! A level that is still being drawn: a file's keys and picture, which may have faults yet.

use std::{collections::BTreeSet, sync::Arc};

use super::{
    Level,
    custom::Custom,
    map::{Drawing, FLOOR, HEADS, SIDE},
    read, write,
};
use crate::{
    game::{Board, Cell, Heading, Pace, Rules, Speed},
    i18n::{Phrase, phrase},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Sketch {
    pub name: String,
    pub author: Option<String>,
    pub rules: Rules,
    pub par: Option<u32>,
    pub width: usize,
    /// In reading order, and in lower case.
    pub symbols: Vec<char>,
}

/// Why a sketch is no level yet.
#[derive(Clone, Debug, PartialEq)]
pub struct Flaw {
    pub cell: Option<Cell>,
    pub cause: Phrase,
}

impl Sketch {
    pub fn of(level: &Level) -> Self {
        let Level {
            name,
            author,
            board,
            rules,
            par,
        } = level.clone();
        Self {
            name,
            author,
            rules,
            par,
            width: board.width.into(),
            symbols: write::symbols(&board),
        }
    }

    /// A walled field with a snake, and a goal so that it can be won.
    pub fn blank(name: String) -> Self {
        let rules = Rules {
            pace: Pace::Adjustable(Speed(6)),
            goal: Some(10),
            ..Rules::default()
        };
        Self {
            name,
            rules,
            ..Self::of(
                &Custom {
                    width: 13,
                    height: 13,
                    ..Custom::default()
                }
                .level(),
            )
        }
    }

    /// The inverse of [`Self::to_toml`].
    pub fn from_toml(text: &str) -> Result<Self, Phrase> {
        let (sketch, _) =
            read::sketch(text, false).map_err(|fault| fault.in_file("level", text))?;
        match SIDE.contains(&sketch.width) && SIDE.contains(&sketch.height()) {
            true => Ok(sketch),
            false => Err(phrase!(
                "refused-map-small",
                width = sketch.width,
                height = sketch.height()
            )),
        }
    }

    pub fn to_toml(&self) -> String {
        write::file(self)
    }

    /// By the checks that a file gets.
    pub fn level(&self) -> Result<Level, Flaw> {
        match Drawing::generated(self.width, self.symbols.clone()).board() {
            Ok(board) => Ok(self.with_board(board)),
            Err(fault) => Err(Flaw {
                cell: fault.offset.map(|index| self.cell(index)),
                cause: fault.cause,
            }),
        }
    }

    pub(super) fn with_board(&self, board: Board) -> Level {
        let (name, author) = (self.name.clone(), self.author.clone());
        Level {
            name,
            author,
            board: Arc::new(board),
            rules: self.rules,
            par: self.par,
        }
    }

    pub fn height(&self) -> usize {
        self.symbols.len().checked_div(self.width).unwrap_or(0)
    }

    pub fn index(&self, cell: Cell) -> usize {
        usize::from(cell.y) * self.width + usize::from(cell.x)
    }

    pub fn cell(&self, index: usize) -> Cell {
        Cell::new((index % self.width) as u16, (index / self.width) as u16)
    }

    pub fn at(&self, cell: Cell) -> char {
        self.symbols[self.index(cell)]
    }

    /// The adjoining cell, wrapping at the edges.
    pub fn beside(&self, cell: Cell, heading: Heading) -> Cell {
        let wrap =
            |at: u16, by: i32, size: usize| (i32::from(at) + by).rem_euclid(size as i32) as u16;
        Cell::new(
            wrap(cell.x, heading.offset().x, self.width),
            wrap(cell.y, heading.offset().y, self.height()),
        )
    }

    /// Of the head on this cell, if there is one.
    pub fn heading_at(&self, cell: Cell) -> Option<Heading> {
        HEADS
            .into_iter()
            .find(|&(symbol, _)| symbol == self.at(cell))
            .map(|(_, heading)| heading)
    }

    /// The cells of the snake whose head is here, head first.
    pub fn snake_from(&self, head: Cell) -> Vec<Cell> {
        let (mut cells, mut seen) = (vec![head], BTreeSet::new());
        let mut onward: Vec<Cell> = self
            .heading_at(head)
            .map(|way| self.beside(head, way.opposite()))
            .into_iter()
            .collect();
        while let Some(next) = onward
            .iter()
            .copied()
            .find(|&cell| self.at(cell) == super::BODY && seen.insert(self.index(cell)))
        {
            cells.push(next);
            onward = Heading::ALL.map(|way| self.beside(next, way)).into();
        }
        cells
    }

    pub fn is_floor(&self, cell: Cell) -> bool {
        self.at(cell) == FLOOR
    }
}
