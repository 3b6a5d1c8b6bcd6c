//! Copying a snake's segments. There can be a great many, so they have a compact form of their own.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::game::{Body, Cell, Segment, grid::Occupant};

/// A copy of a snake's segments, tail first.
#[derive(Hash)]
pub(super) struct SavedBody(Vec<SavedSegment>);

/// A copy of one segment.
#[derive(Hash)]
struct SavedSegment {
    cell: Cell,
    segment: Segment,
    /// False in a dead snake, and for a peaceful trail's segment that lies under a newer one.
    is_occupant: bool,
}

impl SavedBody {
    pub fn take(world: &World, snake: Entity) -> Self {
        let body = world.get::<Body>(snake).expect("a snake has a body");
        let mut segments = Vec::with_capacity(body.len());
        for &segment in body.iter().rev() {
            let entity = world.entity(segment);
            segments.push(SavedSegment {
                cell: *entity.get().expect("a segment has a cell"),
                segment: *entity.get().expect("a body lists only segments"),
                is_occupant: entity.contains::<Occupant>(),
            });
        }
        Self(segments)
    }

    /// Returns the memory that this copy takes, in bytes.
    pub fn size(&self) -> usize {
        size_of::<Self>() + self.0.len() * size_of::<SavedSegment>()
    }

    /// Gives `snake` this body, reusing the segment entities that it has.
    ///
    /// They are matched from the tail, so that none has to move in a snake that has only grown.
    pub fn restore(&self, world: &mut World, snake: Entity) {
        let mut body = world.get_mut::<Body>(snake).expect("a snake has a body");
        let mut spare = std::mem::take(&mut body.0);

        let mut segments = VecDeque::with_capacity(self.0.len());
        for saved in &self.0 {
            let mut entity = match spare.pop_back() {
                Some(segment) => world.entity_mut(segment),
                None => world.spawn((saved.cell, saved.segment)),
            };
            saved.restore(&mut entity);
            segments.push_front(entity.id());
        }

        for segment in spare {
            world.despawn(segment);
        }
        world.entity_mut(snake).insert(Body(segments));
    }
}

impl SavedSegment {
    fn restore(&self, entity: &mut EntityWorldMut) {
        // Written even if it is the same: the view redraws the segments that have changed, and a
        // snake that lives again needs its colours back.
        if let Some(mut segment) = entity.get_mut::<Segment>() {
            *segment = self.segment;
        }

        if entity.get::<Cell>() != Some(&self.cell) {
            entity.insert(self.cell);
        }

        let is_occupant = entity.contains::<Occupant>();
        if self.is_occupant && !is_occupant {
            entity.insert(Occupant);
        } else if !self.is_occupant && is_occupant {
            entity.remove::<Occupant>();
        }
    }
}
