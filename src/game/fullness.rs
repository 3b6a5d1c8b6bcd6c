//! Deciding whether the snakes have filled the board.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Body, Cell, Crash, Grid, Revision, Segment, Setup, Twist, twists::mirror};

/// A system parameter for asking whether the board is full.
#[derive(SystemParam)]
pub(super) struct Fullness<'w, 's> {
    setup: Res<'w, Setup>,
    grid: Res<'w, Grid>,
    bodies: Query<'w, 's, &'static Body, Without<Crash>>,
    segments: Query<'w, 's, (), With<Segment>>,
}

impl Fullness<'_, '_> {
    /// Whether the living snakes fill the open floor.
    ///
    /// Lengths are compared first, so that only a snake which may have won costs a pass over the
    /// floor.
    pub fn is_full(&self) -> bool {
        let rules = self.setup.rules;
        let floor = self.grid.open_floor();
        let length: usize = self.bodies.iter().map(|body| body.len()).sum();

        if self.setup.revision == Revision::First {
            return length >= floor.len();
        }

        // A lone snake's image covers cells too. With company, it is floor that another snake can
        // use.
        if mirror::is_harmful(rules) && self.setup.snakes == 1 {
            // The extra one is for a middle cell, which nobody can cover.
            let is_long_enough = 2 * length + 1 >= floor.len();
            return is_long_enough && floor.iter().all(|&cell| self.has_body_or_image(cell));
        }

        if length < floor.len() {
            return false;
        }

        // A length says little about the cells that are covered if segments pile up on one cell, or
        // lie on floor that has been cut off.
        let misleading = [Twist::Trail, Twist::Holes, Twist::Squeeze];
        if misleading.into_iter().any(|twist| rules.twists.has(twist)) {
            return self.grid.edibles.is_empty() && floor.iter().all(|&cell| self.has_body(cell));
        }
        true
    }

    fn has_body(&self, cell: Cell) -> bool {
        self.grid
            .occupants(cell)
            .iter()
            .any(|&occupant| self.segments.contains(occupant))
    }

    /// Whether a body or its image covers `cell`. A cell that is its own image counts as covered.
    fn has_body_or_image(&self, cell: Cell) -> bool {
        let image = mirror::image_of(self.grid.board(), cell);
        image == cell || self.has_body(cell) || self.has_body(image)
    }
}
