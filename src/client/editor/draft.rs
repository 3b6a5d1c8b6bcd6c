//! The level that is being edited, with its history. Every change goes through here, and so can
//! be undone.

use std::{collections::BTreeMap, mem, ops::Deref};

use bevy::prelude::*;

use super::{fields::switched_pace, resize::resize};
use crate::{
    client::storage::{Original, SavedDraft, SavedRun},
    game::{Cell, Pace},
    level::{BODY, FLOOR, FOOD, Sketch, WALL},
};

/// The [`Sketch`] that is open in the editor, and the changes that led to it.
///
/// It dereferences to the sketch, for reading only.
#[derive(Resource)]
pub struct Draft {
    saved: SavedDraft,
    /// The symbols of heads and portals, by their cells' indices. This saves each stroke from
    /// searching the whole map for them.
    heads_and_portals: BTreeMap<usize, char>,
    /// The symbols that the current stroke has replaced, oldest first.
    stroke: Vec<SymbolAt>,
    undos: Vec<Change>,
    redos: Vec<Change>,
    /// The sketch from before the latest changes of size. A map that shrinks and then grows again
    /// gets its cells back from it.
    before_resizing: Option<Sketch>,
    latest_pace_switch: Option<PaceSwitch>,
    changed_cells: ChangedCells,
    /// Whether it has changed since the last [`Review`](super::Review).
    pub(super) needs_review: bool,
}

/// A symbol of the map, and the index of its cell.
struct SymbolAt {
    index: usize,
    symbol: char,
}

/// One step of the history, which says what to put back.
enum Change {
    /// These symbols are written, from the last to the first.
    Symbols(Vec<SymbolAt>),
    /// The whole sketch is replaced.
    Whole(Box<Sketch>),
}

/// A switch between a fixed pace and an adjustable one.
#[derive(Clone, Copy)]
struct PaceSwitch {
    before: Pace,
    after: Pace,
}

/// The cells that have changed since the draft was last drawn.
#[derive(Debug, PartialEq)]
pub enum ChangedCells {
    Only(Vec<Cell>),
    All,
}

impl Deref for Draft {
    type Target = Sketch;

    fn deref(&self) -> &Sketch {
        &self.saved.sketch
    }
}

impl Draft {
    /// Opens a stored draft, with an empty history.
    pub fn new(saved: SavedDraft) -> Self {
        Self {
            heads_and_portals: find_heads_and_portals(&saved.sketch),
            saved,
            stroke: Vec::new(),
            undos: Vec::new(),
            redos: Vec::new(),
            before_resizing: None,
            latest_pace_switch: None,
            changed_cells: ChangedCells::All,
            needs_review: false,
        }
    }

    /// Returns the part of the draft that is stored.
    pub fn saved(&self) -> &SavedDraft {
        &self.saved
    }

    /// Keeps a trial run that was won, which will count once the draft is saved as a level.
    pub fn set_won_trial(&mut self, trial: SavedRun) {
        self.saved.won_trial = Some(trial);
    }

    /// Returns the level file that the draft was opened from, if any.
    pub fn original(&self) -> Option<&Original> {
        self.saved.original.as_ref()
    }

    /// Returns the map's width and height, in cells.
    pub fn size(&self) -> Vec2 {
        Vec2::new(self.width as f32, self.height() as f32)
    }

    /// Lists the cells of the snakes' heads, in the order of their seats.
    pub fn heads(&self) -> impl Iterator<Item = Cell> {
        self.heads_and_portals
            .iter()
            .filter(|(_, symbol)| !symbol.is_ascii_digit())
            .map(|(&index, _)| self.cell(index))
    }

    /// Counts the portals that have this digit.
    pub(super) fn count_portals(&self, digit: char) -> usize {
        self.heads_and_portals
            .values()
            .filter(|&&symbol| symbol == digit)
            .count()
    }

    /// Puts a symbol on a cell, as part of the current stroke.
    pub(super) fn set(&mut self, cell: Cell, symbol: char) {
        if self.at(cell) == symbol {
            return;
        }
        let index = self.index(cell);
        let replaced = self.replace_symbol(SymbolAt { index, symbol });
        self.stroke.push(replaced);
    }

    /// Makes the current stroke one step of the history.
    pub(super) fn end_stroke(&mut self) {
        if self.stroke.is_empty() {
            return;
        }
        let stroke = mem::take(&mut self.stroke);
        self.undos.push(Change::Symbols(stroke));
        self.redos.clear();
    }

    /// Undoes the current stroke, and leaves no trace of it in the history.
    pub(super) fn revert_stroke(&mut self) {
        let stroke = mem::take(&mut self.stroke);
        self.apply(Change::Symbols(stroke));
    }

    /// Makes any change other than a stroke, as one step of the history.
    pub fn change(&mut self, change: impl FnOnce(&mut Sketch)) {
        let mut changed = self.saved.sketch.clone();
        change(&mut changed);

        let is_resized = changed.width != self.width || changed.height() != self.height();
        if is_resized {
            // Resizing the map from before any cut brings back the cells that were cut off.
            let mut uncut = self
                .before_resizing
                .get_or_insert_with(|| self.saved.sketch.clone())
                .clone();
            resize(&mut uncut, changed.width, changed.height());
            changed.symbols = uncut.symbols;
        }
        if changed == self.saved.sketch {
            return;
        }

        self.end_stroke();
        let undo = self.apply(Change::Whole(Box::new(changed)));
        self.undos.push(undo);
        self.redos.clear();
    }

    /// Makes an adjustable pace a fixed one, or the reverse. Switching straight back restores the
    /// pace exactly.
    pub fn switch_pace(&mut self) {
        let before = self.rules.pace;
        let after = match self.latest_pace_switch {
            Some(latest) if latest.after == before => latest.before,
            _ => switched_pace(before),
        };
        self.latest_pace_switch = Some(PaceSwitch { before, after });
        self.change(|sketch| sketch.rules.pace = after);
    }

    pub fn can_undo(&self) -> bool {
        !self.undos.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redos.is_empty()
    }

    /// Takes back the latest step, if there is one.
    pub fn undo(&mut self) {
        self.end_stroke();
        self.before_resizing = None;
        if let Some(undo) = self.undos.pop() {
            let redo = self.apply(undo);
            self.redos.push(redo);
        }
    }

    /// Repeats the step that was last taken back, if there is one.
    pub fn redo(&mut self) {
        self.end_stroke();
        self.before_resizing = None;
        if let Some(redo) = self.redos.pop() {
            let undo = self.apply(redo);
            self.undos.push(undo);
        }
    }

    /// Returns the cells that have changed since this was last called.
    pub fn take_changed_cells(&mut self) -> ChangedCells {
        mem::replace(&mut self.changed_cells, ChangedCells::Only(Vec::new()))
    }

    /// Applies a change, and returns the one that reverses it.
    fn apply(&mut self, change: Change) -> Change {
        match change {
            Change::Symbols(symbols) => {
                let mut replaced = Vec::new();
                for symbol in symbols.into_iter().rev() {
                    replaced.push(self.replace_symbol(symbol));
                }
                Change::Symbols(replaced)
            }
            Change::Whole(sketch) => {
                self.heads_and_portals = find_heads_and_portals(&sketch);
                self.changed_cells = ChangedCells::All;
                self.needs_review = true;

                let replaced = mem::replace(&mut self.saved.sketch, *sketch);
                Change::Whole(Box::new(replaced))
            }
        }
    }

    /// Writes one symbol of the map, and returns the one that was there.
    fn replace_symbol(&mut self, SymbolAt { index, symbol }: SymbolAt) -> SymbolAt {
        self.before_resizing = None;
        self.needs_review = true;

        if is_head_or_portal(symbol) {
            self.heads_and_portals.insert(index, symbol);
        } else {
            self.heads_and_portals.remove(&index);
        }
        if let ChangedCells::Only(cells) = &mut self.changed_cells {
            cells.push(self.saved.sketch.cell(index));
        }

        SymbolAt {
            index,
            symbol: mem::replace(&mut self.saved.sketch.symbols[index], symbol),
        }
    }
}

fn is_head_or_portal(symbol: char) -> bool {
    ![FLOOR, WALL, FOOD, BODY].contains(&symbol)
}

/// Searches the whole map for heads and portals.
fn find_heads_and_portals(sketch: &Sketch) -> BTreeMap<usize, char> {
    let mut found = BTreeMap::new();
    for (index, &symbol) in sketch.symbols.iter().enumerate() {
        if is_head_or_portal(symbol) {
            found.insert(index, symbol);
        }
    }
    found
}
