//! A sketch with its history. Every change goes through here, and so can be undone.

use std::{collections::BTreeMap, mem, ops::Deref};

use bevy::prelude::*;

use super::{fields::switched_pace, resize::resize};
use crate::{
    client::storage::{Original, SavedDraft, SavedRun},
    game::{Cell, Pace},
    level::{BODY, FLOOR, FOOD, Sketch, WALL},
};

#[derive(Resource)]
pub struct Draft {
    saved: SavedDraft,
    /// The heads and portals by their cells' indices, so that no stroke has to search the board for them.
    landmarks: BTreeMap<usize, char>,
    /// What the stroke under way has painted over.
    stroke: Vec<(usize, char)>,
    undos: Vec<Change>,
    redos: Vec<Change>,
    /// The draft as it was before the latest changes of size, from which a map that grows again gets its cells back.
    before_resizing: Option<Sketch>,
    /// The paces before and after the latest switch between a fixed and an adjustable one.
    pace_switch: Option<(Pace, Pace)>,
    repainted: Repainted,
    /// Whether it has changed since the last [`Review`](super::Review).
    pub(super) is_unreviewed: bool,
}

enum Change {
    Cells(Vec<(usize, char)>),
    Whole(Box<Sketch>),
}

/// What a picture of the draft has yet to catch up with.
#[derive(Debug, PartialEq)]
pub enum Repainted {
    Cells(Vec<Cell>),
    All,
}

impl Deref for Draft {
    type Target = Sketch;

    fn deref(&self) -> &Sketch {
        &self.saved.sketch
    }
}

impl Draft {
    pub fn new(saved: SavedDraft) -> Self {
        Self {
            landmarks: landmarks_of(&saved.sketch),
            saved,
            stroke: Vec::new(),
            undos: Vec::new(),
            redos: Vec::new(),
            before_resizing: None,
            pace_switch: None,
            repainted: Repainted::All,
            is_unreviewed: false,
        }
    }

    pub fn saved(&self) -> &SavedDraft {
        &self.saved
    }

    pub fn set_won_trial(&mut self, trial: SavedRun) {
        self.saved.won_trial = Some(trial);
    }

    pub fn original(&self) -> Option<&Original> {
        self.saved.original.as_ref()
    }

    pub fn size(&self) -> Vec2 {
        Vec2::new(self.width as f32, self.height() as f32)
    }

    /// In the order of their seats.
    pub fn heads(&self) -> impl Iterator<Item = Cell> {
        self.landmarks
            .iter()
            .filter(|(_, symbol)| !symbol.is_ascii_digit())
            .map(|(&index, _)| self.cell(index))
    }

    pub(super) fn count_portals(&self, digit: char) -> usize {
        self.landmarks
            .values()
            .filter(|&&symbol| symbol == digit)
            .count()
    }

    /// As part of the stroke under way.
    pub(super) fn paint(&mut self, cell: Cell, symbol: char) {
        if self.at(cell) != symbol {
            let before = self.swap(self.index(cell), symbol);
            self.stroke.push((self.index(cell), before));
        }
    }

    pub(super) fn end_stroke(&mut self) {
        if !self.stroke.is_empty() {
            self.undos.push(Change::Cells(mem::take(&mut self.stroke)));
            self.redos.clear();
        }
    }

    pub(super) fn take_back_stroke(&mut self) {
        let stroke = mem::take(&mut self.stroke);
        self.apply(Change::Cells(stroke));
    }

    /// For anything but a stroke.
    pub fn change(&mut self, change: impl FnOnce(&mut Sketch)) {
        let mut changed = Sketch::clone(self);
        change(&mut changed);
        if (changed.width, changed.height()) != (self.width, self.height()) {
            let mut uncut = self
                .before_resizing
                .get_or_insert_with(|| self.saved.sketch.clone())
                .clone();
            resize(&mut uncut, changed.width, changed.height());
            changed.symbols = uncut.symbols;
        }
        if changed != **self {
            self.end_stroke();
            let undo = self.apply(Change::Whole(Box::new(changed)));
            self.undos.push(undo);
            self.redos.clear();
        }
    }

    /// Makes an adjustable pace a fixed one, or the reverse. Switching straight back restores the pace exactly.
    pub fn switch_pace(&mut self) {
        let old = self.rules.pace;
        let new = match self.pace_switch {
            Some((before, after)) if after == old => before,
            _ => switched_pace(old),
        };
        self.pace_switch = Some((old, new));
        self.change(|sketch| sketch.rules.pace = new);
    }

    pub fn can_undo(&self) -> bool {
        !self.undos.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redos.is_empty()
    }

    pub fn undo(&mut self) {
        self.end_stroke();
        self.before_resizing = None;
        let redo = self.undos.pop().map(|undo| self.apply(undo));
        self.redos.extend(redo);
    }

    pub fn redo(&mut self) {
        self.end_stroke();
        self.before_resizing = None;
        let undo = self.redos.pop().map(|redo| self.apply(redo));
        self.undos.extend(undo);
    }

    pub fn take_repainted(&mut self) -> Repainted {
        mem::replace(&mut self.repainted, Repainted::Cells(Vec::new()))
    }

    /// Returns the change that reverses it.
    fn apply(&mut self, change: Change) -> Change {
        match change {
            Change::Cells(cells) => Change::Cells(
                cells
                    .into_iter()
                    .rev()
                    .map(|(index, symbol)| (index, self.swap(index, symbol)))
                    .collect(),
            ),
            Change::Whole(sketch) => {
                (self.landmarks, self.repainted, self.is_unreviewed) =
                    (landmarks_of(&sketch), Repainted::All, true);
                Change::Whole(Box::new(mem::replace(&mut self.saved.sketch, *sketch)))
            }
        }
    }

    /// Returns the symbol that was there.
    fn swap(&mut self, index: usize, symbol: char) -> char {
        self.before_resizing = None;
        self.landmarks.remove(&index);
        self.landmarks
            .extend(is_landmark(symbol).then_some((index, symbol)));
        if let Repainted::Cells(cells) = &mut self.repainted {
            cells.push(self.saved.sketch.cell(index));
        }
        self.is_unreviewed = true;
        mem::replace(&mut self.saved.sketch.symbols[index], symbol)
    }
}

fn is_landmark(symbol: char) -> bool {
    ![FLOOR, WALL, FOOD, BODY].contains(&symbol)
}

fn landmarks_of(sketch: &Sketch) -> BTreeMap<usize, char> {
    sketch
        .symbols
        .iter()
        .copied()
        .enumerate()
        .filter(|&(_, symbol)| is_landmark(symbol))
        .collect()
}
