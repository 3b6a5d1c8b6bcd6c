//! Turning a level's picture into a [`Board`].

use std::ops::RangeInclusive;

use super::fault::Fault;
use crate::{
    game::{Board, Cell, Heading, Start, Terrain},
    i18n::{Phrase, phrase},
};

pub const WALL: char = '#';
pub const FLOOR: char = '.';
pub const FOOD: char = '*';
pub const BODY: char = 'o';
pub const SIDE: RangeInclusive<usize> = 3..=256;
pub const MAX_STARTS: usize = 8;
pub const PORTAL_DIGITS: RangeInclusive<char> = '1'..='9';
pub const HEADS: [(char, Heading); 4] = [
    ('^', Heading::Up),
    ('>', Heading::Right),
    ('v', Heading::Down),
    ('<', Heading::Left),
];

pub(super) fn is_symbol(character: char) -> bool {
    matches!(
        character,
        '#' | '.' | '*' | 'o' | 'O' | '^' | '>' | 'v' | 'V' | '<' | '1'..='9'
    )
}

pub(super) fn check_size(rows: &[(usize, impl AsRef<str>)]) -> Result<(), Fault> {
    let max = *SIDE.end();
    match rows
        .iter()
        .find(|(_, row)| row.as_ref().chars().count() > max)
        .or(rows.get(max))
    {
        Some(&(offset, _)) => Err(Fault::at(offset, phrase!("refused-map-large", max = max))),
        None => Ok(()),
    }
}

/// A rectangle of map symbols that remembers where in the file each came from.
pub(super) struct Drawing {
    start: Option<usize>,
    pub width: usize,
    pub symbols: Vec<char>,
    offsets: Vec<usize>,
}

impl Drawing {
    /// Each row comes with its offset in the file. `translate` gives a character's symbol, or refuses it.
    pub fn read(
        start: usize,
        rows: &[(usize, impl AsRef<str>)],
        translate: impl Fn(char) -> Result<char, Phrase>,
    ) -> Result<Self, Fault> {
        check_size(rows)?;
        let (mut symbols, mut offsets) = (Vec::new(), Vec::new());
        // Characters first: a stray one also makes its row too long, and is the harder fault to see.
        for (offset, row) in rows {
            for (column, character) in row.as_ref().char_indices() {
                symbols
                    .push(translate(character).map_err(|cause| Fault::at(offset + column, cause))?);
                offsets.push(offset + column);
            }
        }
        let lengths: Vec<usize> = rows
            .iter()
            .map(|(_, row)| row.as_ref().chars().count())
            .collect();
        let rows_of = |length: &usize| lengths.iter().filter(|&other| other == length).count();
        let width = lengths
            .iter()
            .copied()
            .rev()
            .max_by_key(rows_of)
            .unwrap_or(0);
        match lengths.iter().position(|&length| length != width) {
            Some(odd) => Err(Fault::at(
                rows[odd].0,
                phrase!("refused-ragged", length = lengths[odd], width = width),
            )),
            None => Ok(Self {
                start: Some(start),
                width,
                symbols,
                offsets,
            }),
        }
    }

    /// A picture from no file. The place of a fault is its cell's index.
    pub fn generated(width: usize, symbols: Vec<char>) -> Self {
        Self {
            start: None,
            width,
            offsets: (0..symbols.len()).collect(),
            symbols,
        }
    }

    pub fn height(&self) -> usize {
        self.symbols.len().checked_div(self.width).unwrap_or(0)
    }

    pub fn board(&self) -> Result<Board, Fault> {
        let (width, height) = (self.width, self.height());
        if !SIDE.contains(&width) || !SIDE.contains(&height) {
            return Err(Fault {
                offset: self.start,
                cause: phrase!("refused-map-small", width = width, height = height),
            });
        }
        // Portals count as floor until they are linked.
        let terrain = self
            .symbols
            .iter()
            .map(|&symbol| {
                if symbol == WALL {
                    Terrain::Wall
                } else {
                    Terrain::Floor
                }
            })
            .collect();
        let mut board = Board {
            width: width as u16,
            height: height as u16,
            terrain,
            starts: vec![],
            foods: vec![],
        };
        self.link_portals(&mut board)?;
        board.starts = self.starts(&board)?;
        board.foods = self.foods(&board)?;
        Ok(board)
    }

    pub fn find(&self, symbol: char) -> impl Iterator<Item = usize> {
        (0..self.symbols.len()).filter(move |&index| self.symbols[index] == symbol)
    }

    fn is(&self, index: usize, symbol: char) -> bool {
        self.symbols[index].eq_ignore_ascii_case(&symbol)
    }

    fn fault(&self, index: usize, cause: Phrase) -> Fault {
        Fault::at(self.offsets[index], cause)
    }

    fn link_portals(&self, board: &mut Board) -> Result<(), Fault> {
        for digit in PORTAL_DIGITS {
            let ends: Vec<usize> = self.find(digit).collect();
            let pair = match ends[..] {
                [] => continue,
                [first, second] => [(first, second), (second, first)],
                [.., last] => {
                    return Err(self.fault(
                        last,
                        phrase!("refused-portal-count", symbol = digit, count = ends.len()),
                    ));
                }
            };
            for (end, twin) in pair {
                let neighbours = Heading::ALL.map(|heading| board.beside(board.cell(end), heading));
                if neighbours
                    .iter()
                    .any(|&cell| matches!(board.at(cell), Terrain::Portal { .. }))
                {
                    return Err(self.fault(end, phrase!("refused-portal-beside", symbol = digit)));
                }
                board.terrain[end] = Terrain::Portal {
                    twin: board.cell(twin),
                };
            }
        }
        Ok(())
    }

    fn starts(&self, board: &Board) -> Result<Vec<Start>, Fault> {
        let mut claimed = vec![false; board.area()];
        let mut starts = Vec::new();
        for index in 0..board.area() {
            let Some(&(_, heading)) = HEADS.iter().find(|&&(symbol, _)| self.is(index, symbol))
            else {
                continue;
            };
            if starts.len() == MAX_STARTS {
                return Err(self.fault(
                    index,
                    phrase!(
                        "refused-many-heads",
                        symbol = self.symbols[index],
                        max = MAX_STARTS
                    ),
                ));
            }
            starts.push(Start {
                heading,
                body: self.trace_body(board, board.cell(index), heading, &mut claimed)?,
            });
        }
        if starts.is_empty() {
            return Err(Fault {
                offset: self.start,
                cause: phrase!("refused-no-head"),
            });
        }
        match (0..board.area()).find(|&index| self.is(index, BODY) && !claimed[index]) {
            Some(stray) => Err(self.fault(stray, phrase!("refused-stray-body"))),
            None => Ok(starts),
        }
    }

    fn trace_body(
        &self,
        board: &Board,
        head: Cell,
        heading: Heading,
        claimed: &mut [bool],
    ) -> Result<Vec<Cell>, Fault> {
        let mut body = vec![head];
        let neck = board.index(board.beside(head, heading.opposite()));
        let mut next = self.is(neck, BODY).then_some(neck);
        while let Some(index) = next {
            let shared = std::mem::replace(&mut claimed[index], true);
            body.push(board.cell(index));
            let neighbours =
                Heading::ALL.map(|way| board.index(board.beside(board.cell(index), way)));
            let mut onward = neighbours
                .into_iter()
                .filter(|&other| self.is(other, BODY) && !claimed[other]);
            next = onward.next();
            if shared || onward.next().is_some() {
                return Err(self.fault(index, phrase!("refused-branched-body")));
            }
        }
        Ok(body)
    }

    fn foods(&self, board: &Board) -> Result<Vec<Cell>, Fault> {
        let open_floor = board.open_floor(board.starts.len());
        let check = |index: usize| match open_floor
            .binary_search_by_key(&index, |&cell| board.index(cell))
        {
            Ok(_) => Ok(board.cell(index)),
            Err(_) => Err(self.fault(index, phrase!("refused-sealed-food"))),
        };
        self.find(FOOD).map(check).collect()
    }
}
