//! Reading a game: [`GameView`] for whoever holds its world, and [`Snakes`] for systems.

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};

use super::{
    Board, Body, Cell, Crash, Edible, Grid, Heading, LastStep, Outcome, Progress, Rules, Score,
    Seat, Segment, TurnQueue, snake::Roster,
};

/// All that a player can see, and nothing of the foods to come.
#[derive(Clone, Copy)]
pub struct GameView<'w>(&'w World);

impl<'w> GameView<'w> {
    pub fn of(world: &'w World) -> Self {
        Self(world)
    }

    pub fn grid(self) -> &'w Grid {
        self.0.resource()
    }

    /// Its size and portals; for walls, ask [`Self::holds`].
    pub fn board(self) -> &'w Board {
        self.grid().board()
    }

    pub fn rules(self) -> Rules {
        *self.0.resource()
    }

    pub fn progress(self) -> Progress {
        *self.0.resource()
    }

    pub fn is_playing(self) -> bool {
        self.progress().outcome == Outcome::Playing
    }

    pub fn is_edible(self, cell: Cell) -> bool {
        self.holds::<Edible>(cell)
    }

    /// Oldest first.
    pub fn foods(self) -> Vec<Cell> {
        self.grid()
            .edibles
            .iter()
            .filter_map(|&food| self.0.get(food).copied())
            .collect()
    }

    pub fn snake(self, seat: Seat) -> SnakeView<'w> {
        let snake = self.0.entity(self.0.resource::<Roster>().0[seat.index()]);
        let parts = || {
            Some(PartsItem {
                body: snake.get()?,
                heading: snake.get()?,
                turns: snake.get()?,
                score: snake.get()?,
                last_step: snake.get()?,
                crash: snake.get(),
            })
        };
        SnakeView {
            seat,
            parts: parts().expect("a snake requires its parts"),
            segments: self.0,
        }
    }

    /// By seat, dead ones included.
    pub fn snakes(self) -> impl ExactSizeIterator<Item = SnakeView<'w>> {
        (0..self.0.resource::<Roster>().0.len() as u8).map(move |seat| self.snake(Seat(seat)))
    }

    /// What twists have put on the board, oldest first.
    pub fn things(self) -> impl Iterator<Item = (Cell, EntityRef<'w>)> {
        self.grid()
            .things
            .iter()
            .filter_map(move |&thing| self.placed(thing))
    }

    pub fn holds<C: Component>(self, cell: Cell) -> bool {
        self.grid()
            .occupants(cell)
            .iter()
            .any(|&occupant| self.0.entity(occupant).contains::<C>())
    }

    pub(super) fn placed(self, entity: Entity) -> Option<(Cell, EntityRef<'w>)> {
        let entity = self.0.get_entity(entity).ok()?;
        Some((*entity.get()?, entity))
    }
}

#[cfg(not(target_family = "wasm"))]
impl GameView<'_> {
    pub fn pace(self) -> super::Pace {
        *self.0.resource()
    }

    /// The first thing on the board that has a `C`.
    pub fn find<C: Component + Copy>(self) -> Option<(Cell, C)> {
        let mut things = self.0.try_query::<(&Cell, &C)>()?;
        things
            .iter(self.0)
            .next()
            .map(|(&cell, &thing)| (cell, thing))
    }
}

#[derive(QueryData)]
#[query_data(derive(Clone, Copy))]
struct Parts {
    body: &'static Body,
    heading: &'static Heading,
    turns: &'static TurnQueue,
    score: &'static Score,
    last_step: &'static LastStep,
    crash: Option<&'static Crash>,
}

#[derive(SystemParam)]
pub struct Snakes<'w, 's> {
    roster: Res<'w, Roster>,
    snakes: Query<'w, 's, Parts>,
    segments: Query<'w, 's, (&'static Cell, &'static Segment)>,
}

impl Snakes<'_, '_> {
    pub fn get(&self, seat: Seat) -> SnakeView<'_> {
        let parts = self
            .snakes
            .get(self.roster.0[seat.index()])
            .expect("a snake requires its parts");
        SnakeView {
            seat,
            parts,
            segments: &self.segments,
        }
    }

    /// By seat, dead ones included.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = SnakeView<'_>> {
        (0..self.roster.0.len() as u8).map(|seat| self.get(Seat(seat)))
    }
}

#[derive(Clone, Copy)]
pub struct SnakeView<'w> {
    seat: Seat,
    parts: PartsItem<'w, 'w>,
    segments: &'w dyn SegmentSource,
}

impl SnakeView<'_> {
    pub fn seat(self) -> Seat {
        self.seat
    }

    pub fn length(self) -> usize {
        self.parts.body.len()
    }

    pub fn heading(self) -> Heading {
        *self.parts.heading
    }

    /// The turn that the next tick will take.
    pub fn next_turn(self) -> Option<Heading> {
        self.parts.turns.next()
    }

    pub fn score(self) -> Score {
        *self.parts.score
    }

    pub fn last_step(self) -> LastStep {
        *self.parts.last_step
    }

    pub fn crash(self) -> Option<Crash> {
        self.parts.crash.copied()
    }

    pub fn head(self) -> Cell {
        self.segment(0).0
    }

    /// The segment `index` cells behind the head.
    pub fn segment(self, index: usize) -> (Cell, Segment) {
        self.segments
            .read(self.parts.body[index])
            .expect("a body lists only segments")
    }

    /// Head first.
    pub fn cells(self) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator {
        (0..self.length()).map(move |index| self.segment(index).0)
    }
}

trait SegmentSource {
    fn read(&self, segment: Entity) -> Option<(Cell, Segment)>;
}

impl SegmentSource for World {
    fn read(&self, segment: Entity) -> Option<(Cell, Segment)> {
        let segment = self.get_entity(segment).ok()?;
        Some((*segment.get()?, *segment.get()?))
    }
}

impl SegmentSource for Query<'_, '_, (&'static Cell, &'static Segment)> {
    fn read(&self, segment: Entity) -> Option<(Cell, Segment)> {
        self.get(segment)
            .ok()
            .map(|(&cell, &segment)| (cell, segment))
    }
}
