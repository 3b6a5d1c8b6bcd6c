//! One-way streets on an empty rectangle, along which a snake with a free tail can neither crash nor be shut in.
//!
//! The floor is tiled with blocks, each a ring of cells. Where two rings run side by side, a *switch* lets the two
//! cells that face each other cross over instead. Those two cells share the same two exits and nothing else leads
//! there, so the body can block at most one of them: the other is empty, or holds the tail.
//!
//! Blocks are 2×2, or 3 across at the end of an odd side. With two odd sides the last block is 3×3, and its ring
//! passes through either the floor's corner or the block's centre.

/// Cells are indices in the reading order of the floor.
pub(super) struct OneWayGrid {
    /// A cell with one exit has it twice.
    pub exits: Vec<[u32; 2]>,
    /// On all four sides; the cell itself stands in for a wall.
    pub neighbours: Vec<[u32; 4]>,
    /// How many cells lie between each cell and the nearest wall.
    pub depths: Vec<i32>,
}

impl OneWayGrid {
    /// Both sides must be at least 2.
    pub fn new(width: usize, height: usize, clockwise: bool) -> Self {
        let at = |x: usize, y: usize| y * width + x;
        let mut edges: Vec<(usize, usize)> = Vec::new();
        for (top, bottom) in spans(height) {
            for (left, right) in spans(width) {
                edges.extend((left..right).flat_map(|x| {
                    [
                        (at(x, top), at(x + 1, top)),
                        (at(x + 1, bottom), at(x, bottom)),
                    ]
                }));
                edges.extend((top..bottom).flat_map(|y| {
                    [
                        (at(right, y), at(right, y + 1)),
                        (at(left, y + 1), at(left, y)),
                    ]
                }));
                if right + 1 < width {
                    edges.extend([
                        (at(right, top), at(right + 1, top)),
                        (at(right + 1, top + 1), at(right, top + 1)),
                    ]);
                }
                if bottom + 1 < height {
                    edges.extend([
                        (at(left + 1, bottom), at(left + 1, bottom + 1)),
                        (at(left, bottom + 1), at(left, bottom)),
                    ]);
                }
                if right - left == 2 && bottom - top == 2 {
                    let centre = at(left + 1, top + 1);
                    edges.extend([(at(right, top + 1), centre), (centre, at(left + 1, bottom))]);
                }
            }
        }
        let mut exits: Vec<Option<[u32; 2]>> = vec![None; width * height];
        for (from, to) in edges {
            let (from, to) = if clockwise { (from, to) } else { (to, from) };
            exits[from].get_or_insert([to as u32; 2])[1] = to as u32;
        }
        let places = || (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        let around = |(x, y): (usize, usize)| {
            [
                at(x.saturating_sub(1), y),
                at((x + 1).min(width - 1), y),
                at(x, y.saturating_sub(1)),
                at(x, (y + 1).min(height - 1)),
            ]
        };
        Self {
            exits: exits.into_iter().flatten().collect(),
            neighbours: places()
                .map(|place| around(place).map(|cell| cell as u32))
                .collect(),
            depths: places()
                .map(|(x, y)| x.min(y).min(width - 1 - x).min(height - 1 - y) as i32)
                .collect(),
        }
    }

    pub fn lead(&self, from: u32, to: u32) -> bool {
        self.exits[from as usize].contains(&to)
    }
}

/// The first and last coordinate of each block along a side.
fn spans(side: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..side - 1).step_by(2).map(move |first| {
        (
            first,
            if first + 3 == side {
                first + 2
            } else {
                first + 1
            },
        )
    })
}
