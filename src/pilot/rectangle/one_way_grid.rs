//! One-way lanes on an empty rectangle, along which a snake with a free tail can neither crash nor
//! be shut in.
//!
//! The floor is tiled with blocks, each a ring of cells. Where two rings run side by side, a
//! *switch* lets the two cells that face each other cross over instead:
//!
//! ```text
//! a → B → c → d      B and G can both go on to c or to f
//! ↑   ↓   ↑   ↓
//! e ← f ← G ← h
//! ```
//!
//! Those two cells share the same two exits and nothing else leads there, so the body can block at
//! most one of them.
//! The other is empty, or holds the tail.
//!
//! Blocks are 2×2, or 3 across at the end of an odd side. With two odd sides the last block is 3×3,
//! and its ring passes through either the floor's corner or the block's centre.

/// The way round that every ring runs.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Rotation {
    Clockwise,
    Anticlockwise,
}

/// The lanes of a rectangle. Each list has an item for each cell.
pub(super) struct OneWayGrid {
    /// Where the lanes lead. A cell with one exit has it twice.
    pub exits: Vec<[u32; 2]>,
    /// The cells on all four sides. The cell itself stands in for a wall.
    pub neighbours: Vec<[u32; 4]>,
    /// How many cells lie between this one and the nearest wall.
    pub wall_distances: Vec<i32>,
}

impl OneWayGrid {
    /// Lays the lanes. Both sides must be at least 2.
    pub fn new(width: usize, height: usize, rotation: Rotation) -> Self {
        let mut lanes = Lanes {
            width,
            height,
            rotation,
            exits: vec![None; width * height],
        };
        for (top, bottom) in block_spans(height) {
            for (left, right) in block_spans(width) {
                lanes.add_block(left, top, right, bottom);
            }
        }

        let index = |x: usize, y: usize| (y * width + x) as u32;
        let last_x = width - 1;
        let last_y = height - 1;
        let mut neighbours = Vec::new();
        let mut wall_distances = Vec::new();
        for y in 0..height {
            for x in 0..width {
                neighbours.push([
                    index(x.saturating_sub(1), y),
                    index((x + 1).min(last_x), y),
                    index(x, y.saturating_sub(1)),
                    index(x, (y + 1).min(last_y)),
                ]);
                wall_distances.push(x.min(y).min(last_x - x).min(last_y - y) as i32);
            }
        }

        Self {
            // Every cell has an exit by now.
            exits: lanes.exits.into_iter().flatten().collect(),
            neighbours,
            wall_distances,
        }
    }

    /// Whether a lane leads straight from one cell to the other.
    pub fn leads(&self, from: u32, to: u32) -> bool {
        self.exits[from as usize].contains(&to)
    }
}

/// The exits of a grid while they are being laid.
struct Lanes {
    width: usize,
    height: usize,
    rotation: Rotation,
    exits: Vec<Option<[u32; 2]>>,
}

impl Lanes {
    /// Adds a block's ring, and the switches to the blocks to its right and below it.
    fn add_block(&mut self, left: usize, top: usize, right: usize, bottom: usize) {
        for x in left..right {
            self.connect((x, top), (x + 1, top));
            self.connect((x + 1, bottom), (x, bottom));
        }
        for y in top..bottom {
            self.connect((right, y), (right, y + 1));
            self.connect((left, y + 1), (left, y));
        }

        if right + 1 < self.width {
            self.connect((right, top), (right + 1, top));
            self.connect((right + 1, top + 1), (right, top + 1));
        }
        if bottom + 1 < self.height {
            self.connect((left + 1, bottom), (left + 1, bottom + 1));
            self.connect((left, bottom + 1), (left, bottom));
        }

        let has_centre = right - left == 2 && bottom - top == 2;
        if has_centre {
            let centre = (left + 1, top + 1);
            self.connect((right, top + 1), centre);
            self.connect(centre, (left + 1, bottom));
        }
    }

    /// Adds a lane between two places, given as `(x, y)` and the way that it runs in a clockwise
    /// grid.
    fn connect(&mut self, mut from: (usize, usize), mut to: (usize, usize)) {
        if self.rotation == Rotation::Anticlockwise {
            std::mem::swap(&mut from, &mut to);
        }
        let index = |(x, y): (usize, usize)| y * self.width + x;
        let exit = index(to) as u32;
        let exits = &mut self.exits[index(from)];
        *exits = match *exits {
            None => Some([exit, exit]),
            Some([first, _]) => Some([first, exit]),
        };
    }
}

/// Lists the first and the last coordinate of each block along a side.
fn block_spans(side: usize) -> Vec<(usize, usize)> {
    let mut spans = Vec::new();
    for first in (0..side - 1).step_by(2) {
        let size = if side - first == 3 { 3 } else { 2 };
        spans.push((first, first + size - 1));
    }
    spans
}
