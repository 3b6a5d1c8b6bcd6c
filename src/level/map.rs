//! The symbols of a level's map, and turning a picture made of them into a [`Board`].

use std::ops::RangeInclusive;

use super::{fault::Fault, lines::Line};
use crate::{
    game::{Board, Cell, Heading, Start, Terrain},
    i18n::{Phrase, phrase},
};

pub const WALL: char = '#';
pub const FLOOR: char = '.';
pub const FOOD: char = '*';
pub const BODY: char = 'o';
/// The two ends of a portal have the same digit.
pub const PORTAL_DIGITS: RangeInclusive<char> = '1'..='9';
/// The symbols for a head, in the order of [`Heading::ALL`].
pub const HEADS: [(char, Heading); 4] = [
    ('^', Heading::Up),
    ('>', Heading::Right),
    ('v', Heading::Down),
    ('<', Heading::Left),
];
/// The snake that a generated map starts with.
pub(super) const SHORT_SNAKE: [char; 3] = [BODY, BODY, '>'];

/// How many cells wide and high a map may be.
pub const SIDE: RangeInclusive<usize> = 3..=256;
pub const MAX_STARTS: usize = 8;

pub(super) fn head_symbol(heading: Heading) -> char {
    let (symbol, _) = HEADS[heading as usize];
    symbol
}

/// The way that a head faces, if the symbol is a head's.
pub(super) fn heading_of(symbol: char) -> Option<Heading> {
    let symbol = symbol.to_ascii_lowercase();
    let (_, heading) = HEADS.into_iter().find(|&(head, _)| head == symbol)?;
    Some(heading)
}

/// Whether a character may be in a map. Letters may be in either case.
pub(super) fn is_symbol(character: char) -> bool {
    [WALL, FLOOR, FOOD, BODY].contains(&character.to_ascii_lowercase())
        || PORTAL_DIGITS.contains(&character)
        || heading_of(character).is_some()
}

/// Refuses a map that is too wide or too tall, at the first row that shows it.
pub(super) fn refuse_too_large(rows: &[Line]) -> Result<(), Fault> {
    let max = *SIDE.end();
    let too_wide = rows.iter().find(|row| row.width() > max);
    let one_too_many = rows.get(max);
    match too_wide.or(one_too_many) {
        Some(row) => Err(Fault::at(
            row.offset,
            phrase!("refused-map-large", max = max),
        )),
        None => Ok(()),
    }
}

/// Returns the width of the rows. If they differ, it blames the first that is not as wide as most.
fn common_width(rows: &[Line]) -> Result<usize, Fault> {
    let widths: Vec<usize> = rows.iter().map(|row| row.width()).collect();
    let mut width = 0;
    let mut most_rows = 0;
    for &candidate in &widths {
        let rows_of_it = widths.iter().filter(|&&other| other == candidate).count();
        if rows_of_it > most_rows {
            width = candidate;
            most_rows = rows_of_it;
        }
    }

    for (row, length) in rows.iter().zip(widths) {
        if length != width {
            let cause = phrase!("refused-ragged", length = length, width = width);
            return Err(Fault::at(row.offset, cause));
        }
    }
    Ok(width)
}

/// A rectangle of map symbols that remembers where in the file each came from.
pub(super) struct Drawing {
    pub width: usize,
    /// The symbols in reading order.
    pub symbols: Vec<char>,
    /// Where each symbol is in the file.
    offsets: Vec<usize>,
    /// Where the map begins in the file, for a fault of the whole.
    start: Option<usize>,
}

impl Drawing {
    /// Reads the rows of a map that begins at `start`. `translate` gives a character's symbol, or
    /// refuses it.
    pub fn read(
        start: usize,
        rows: &[Line],
        translate: fn(char) -> Result<char, Phrase>,
    ) -> Result<Self, Fault> {
        refuse_too_large(rows)?;

        // Characters come before widths: a stray one also makes its row too long, and is the harder
        // fault to see.
        let mut symbols = Vec::new();
        let mut offsets = Vec::new();
        for row in rows {
            for (column, character) in row.text.char_indices() {
                let offset = row.offset + column;
                let symbol = translate(character).map_err(|cause| Fault::at(offset, cause))?;
                symbols.push(symbol);
                offsets.push(offset);
            }
        }

        Ok(Self {
            width: common_width(rows)?,
            symbols,
            offsets,
            start: Some(start),
        })
    }

    /// Wraps a picture that is from no file. The place of a fault is then its cell's index.
    pub fn generated(width: usize, symbols: Vec<char>) -> Self {
        Self {
            width,
            offsets: (0..symbols.len()).collect(),
            symbols,
            start: None,
        }
    }

    pub fn height(&self) -> usize {
        self.symbols.len().checked_div(self.width).unwrap_or(0)
    }

    /// Makes the board that the picture shows, or says why it shows none that can be played.
    pub fn board(&self) -> Result<Board, Fault> {
        let width = self.width;
        let height = self.height();
        if !SIDE.contains(&width) || !SIDE.contains(&height) {
            let cause = phrase!("refused-map-small", width = width, height = height);
            return Err(self.fault_of_whole(cause));
        }

        // Portals count as floor until they are linked.
        let mut terrain = vec![Terrain::Floor; self.symbols.len()];
        for wall in self.find(WALL) {
            terrain[wall] = Terrain::Wall;
        }
        let mut board = Board {
            width: width as u16,
            height: height as u16,
            terrain,
            starts: Vec::new(),
            foods: Vec::new(),
        };

        for digit in PORTAL_DIGITS {
            self.link_portal(&mut board, digit)?;
        }
        board.starts = self.starts(&board)?;
        board.foods = self.foods(&board)?;
        Ok(board)
    }

    /// The indices of the cells that have just this symbol.
    pub fn find(&self, symbol: char) -> impl Iterator<Item = usize> {
        (0..self.symbols.len()).filter(move |&index| self.symbols[index] == symbol)
    }

    fn is_body(&self, index: usize) -> bool {
        self.symbols[index].eq_ignore_ascii_case(&BODY)
    }

    fn fault(&self, index: usize, cause: Phrase) -> Fault {
        Fault::at(self.offsets[index], cause)
    }

    fn fault_of_whole(&self, cause: Phrase) -> Fault {
        Fault {
            offset: self.start,
            cause,
        }
    }

    /// Makes a portal of the two cells that have this digit, if any has.
    fn link_portal(&self, board: &mut Board, digit: char) -> Result<(), Fault> {
        let ends: Vec<usize> = self.find(digit).collect();
        match ends[..] {
            [] => Ok(()),
            [first, second] => {
                self.add_portal_end(board, first, second)?;
                self.add_portal_end(board, second, first)
            }
            [.., last] => {
                let cause = phrase!("refused-portal-count", symbol = digit, count = ends.len());
                Err(self.fault(last, cause))
            }
        }
    }

    fn add_portal_end(&self, board: &mut Board, end: usize, twin: usize) -> Result<(), Fault> {
        for heading in Heading::ALL {
            let neighbour = board.beside(board.cell(end), heading);
            if matches!(board.at(neighbour), Terrain::Portal { .. }) {
                let cause = phrase!("refused-portal-beside", symbol = self.symbols[end]);
                return Err(self.fault(end, cause));
            }
        }
        let twin = board.cell(twin);
        board.terrain[end] = Terrain::Portal { twin };
        Ok(())
    }

    /// Finds the snakes, in the reading order of their heads.
    fn starts(&self, board: &Board) -> Result<Vec<Start>, Fault> {
        let mut is_claimed = vec![false; board.area()];
        let mut starts = Vec::new();
        for (index, &symbol) in self.symbols.iter().enumerate() {
            let Some(heading) = heading_of(symbol) else {
                continue;
            };
            if starts.len() == MAX_STARTS {
                let cause = phrase!("refused-many-heads", symbol = symbol, max = MAX_STARTS);
                return Err(self.fault(index, cause));
            }
            let body = self.trace_body(board, board.cell(index), heading, &mut is_claimed)?;
            starts.push(Start { heading, body });
        }

        if starts.is_empty() {
            return Err(self.fault_of_whole(phrase!("refused-no-head")));
        }
        let stray = (0..board.area()).find(|&index| self.is_body(index) && !is_claimed[index]);
        if let Some(stray) = stray {
            return Err(self.fault(stray, phrase!("refused-stray-body")));
        }
        Ok(starts)
    }

    /// Follows a body from behind its head to its tail, and claims its cells. Returns them, head
    /// first.
    fn trace_body(
        &self,
        board: &Board,
        head: Cell,
        heading: Heading,
        is_claimed: &mut [bool],
    ) -> Result<Vec<Cell>, Fault> {
        let mut body = vec![head];
        let mut index = board.index(board.beside(head, heading.opposite()));
        if !self.is_body(index) {
            return Ok(body);
        }

        loop {
            let cell = board.cell(index);
            let belongs_to_another = is_claimed[index];
            is_claimed[index] = true;
            body.push(cell);

            let onward: Vec<usize> = Heading::ALL
                .into_iter()
                .map(|way| board.index(board.beside(cell, way)))
                .filter(|&other| self.is_body(other) && !is_claimed[other])
                .collect();
            if belongs_to_another || onward.len() > 1 {
                return Err(self.fault(index, phrase!("refused-branched-body")));
            }
            match onward.first() {
                Some(&next) => index = next,
                None => return Ok(body),
            }
        }
    }

    /// Finds the foods that are drawn. One that no snake can reach is refused.
    fn foods(&self, board: &Board) -> Result<Vec<Cell>, Fault> {
        // The open floor is in reading order, and so can be searched by halves.
        let open_floor = board.open_floor(board.starts.len());
        let mut foods = Vec::new();
        for index in self.find(FOOD) {
            let found = open_floor.binary_search_by_key(&index, |&cell| board.index(cell));
            if found.is_err() {
                return Err(self.fault(index, phrase!("refused-sealed-food")));
            }
            foods.push(board.cell(index));
        }
        Ok(foods)
    }
}
