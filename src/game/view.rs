//! Reading a game without changing it.
//!
//! Code that holds the whole `World` uses a [`GameView`], and a system uses the [`Snakes`]
//! parameter.
//! Both hand out a [`SnakeView`] for each snake.

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};

use super::{
    Board, Body, Cell, Crash, Death, Edible, Grid, Heading, LastStep, Outcome, Progress, Rules,
    Score, Seat, Segment, TurnQueue, snake::Roster, traps::TrappedBy,
};

/// A read-only view of the game in a world. It shows all that a player can see, and no food to
/// come.
#[derive(Clone, Copy)]
pub struct GameView<'w> {
    world: &'w World,
}

impl<'w> GameView<'w> {
    pub fn of(world: &'w World) -> Self {
        Self { world }
    }

    pub fn grid(self) -> &'w Grid {
        self.world.resource::<Grid>()
    }

    /// Returns the board's size and portals. Walls are entities: ask [`Self::holds`] about them.
    pub fn board(self) -> &'w Board {
        self.grid().board()
    }

    pub fn rules(self) -> Rules {
        *self.world.resource::<Rules>()
    }

    /// Returns the current pace, which presses may have changed since the start.
    #[cfg(not(target_family = "wasm"))]
    pub fn pace(self) -> super::Pace {
        *self.world.resource::<super::Pace>()
    }

    pub fn progress(self) -> Progress {
        *self.world.resource::<Progress>()
    }

    /// Whether the game has yet to end.
    pub fn is_playing(self) -> bool {
        self.progress().outcome == Outcome::Playing
    }

    /// Returns a resource of the game's, such as a twist's, if this world has it.
    pub(super) fn resource<R: Resource>(self) -> Option<&'w R> {
        self.world.get_resource::<R>()
    }

    /// Whether something that takes up `cell` has the component `C`.
    pub fn holds<C: Component>(self, cell: Cell) -> bool {
        self.grid()
            .occupants(cell)
            .iter()
            .any(|&occupant| self.world.entity(occupant).contains::<C>())
    }

    /// Whether something edible lies on `cell`.
    pub fn is_edible(self, cell: Cell) -> bool {
        self.holds::<Edible>(cell)
    }

    /// Returns the cells of the foods, oldest first.
    pub fn foods(self) -> Vec<Cell> {
        self.grid()
            .edibles
            .iter()
            .filter_map(|&food| self.world.get::<Cell>(food).copied())
            .collect()
    }

    /// Lists what twists have put on the board, oldest first.
    pub fn things(self) -> impl Iterator<Item = (Cell, EntityRef<'w>)> {
        self.grid()
            .things
            .iter()
            .filter_map(move |&thing| self.placed(thing))
    }

    /// Finds something on the board that has the component `C`, and returns that with its cell.
    #[cfg(not(target_family = "wasm"))]
    pub fn find<C: Component + Copy>(self) -> Option<(Cell, C)> {
        let mut query = self.world.try_query::<(&Cell, &C)>()?;
        let (&cell, &component) = query.iter(self.world).next()?;
        Some((cell, component))
    }

    pub fn snake(self, seat: Seat) -> SnakeView<'w> {
        let snake = self.world.resource::<Roster>()[seat.index()];
        let parts = read_parts(self.world.entity(snake));
        SnakeView {
            seat,
            parts: parts.expect("a snake requires its parts"),
            segments: self.world,
        }
    }

    /// Lists the snakes in the order of their seats, dead ones included.
    pub fn snakes(self) -> impl ExactSizeIterator<Item = SnakeView<'w>> {
        let count = self.world.resource::<Roster>().len() as u8;
        (0..count).map(move |seat| self.snake(Seat(seat)))
    }

    /// Returns the snake that has killed the one in `seat`, if another has.
    pub fn victor_over(self, seat: Seat) -> Option<Seat> {
        victor_over(seat, |seat| self.snake(seat))
    }

    /// Looks up an entity and its cell. Returns `None` if it has gone, or has no cell.
    pub(super) fn placed(self, entity: Entity) -> Option<(Cell, EntityRef<'w>)> {
        let entity = self.world.get_entity(entity).ok()?;
        let cell = *entity.get::<Cell>()?;
        Some((cell, entity))
    }
}

/// The components of a snake that a [`SnakeView`] shows.
///
/// The derive also defines `SnakePartsItem`, which is what a query for these yields.
#[derive(QueryData)]
#[query_data(derive(Clone, Copy))]
struct SnakeParts {
    body: &'static Body,
    heading: &'static Heading,
    turns: &'static TurnQueue,
    score: &'static Score,
    last_step: &'static LastStep,
    crash: Option<&'static Crash>,
    trapped_by: Option<&'static TrappedBy>,
}

/// Reads the same components as a query for [`SnakeParts`], from one entity.
fn read_parts(snake: EntityRef<'_>) -> Option<SnakePartsItem<'_, '_>> {
    Some(SnakePartsItem {
        body: snake.get()?,
        heading: snake.get()?,
        turns: snake.get()?,
        score: snake.get()?,
        last_step: snake.get()?,
        crash: snake.get(),
        trapped_by: snake.get(),
    })
}

/// A system parameter for reading the snakes.
#[derive(SystemParam)]
pub struct Snakes<'w, 's> {
    roster: Res<'w, Roster>,
    snakes: Query<'w, 's, SnakeParts>,
    segments: Query<'w, 's, (&'static Cell, &'static Segment)>,
}

impl Snakes<'_, '_> {
    pub fn get(&self, seat: Seat) -> SnakeView<'_> {
        let parts = self.snakes.get(self.roster[seat.index()]);
        SnakeView {
            seat,
            parts: parts.expect("a snake requires its parts"),
            segments: &self.segments,
        }
    }

    /// Lists the snakes in the order of their seats, dead ones included.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = SnakeView<'_>> {
        let count = self.roster.len() as u8;
        (0..count).map(|seat| self.get(Seat(seat)))
    }

    /// Returns the snake that has killed the one in `seat`, if another has.
    pub fn victor_over(&self, seat: Seat) -> Option<Seat> {
        victor_over(seat, |seat| self.get(seat))
    }
}

/// Finds who trapped a snake, or whom it died on. Two that die in one head-on have not beaten each
/// other.
fn victor_over<'a>(seat: Seat, snake_in: impl Fn(Seat) -> SnakeView<'a>) -> Option<Seat> {
    if let Some(trapper) = snake_in(seat).trapped_by() {
        return Some(trapper);
    }
    let other = snake_in(seat).crash()?.with?;
    let is_mutual = snake_in(other)
        .crash()
        .is_some_and(|theirs| theirs.death == Death::HeadOn && theirs.with == Some(seat));
    if is_mutual { None } else { Some(other) }
}

/// A read-only view of one snake.
#[derive(Clone, Copy)]
pub struct SnakeView<'w> {
    seat: Seat,
    parts: SnakePartsItem<'w, 'w>,
    segments: &'w dyn SegmentSource,
}

impl SnakeView<'_> {
    pub fn seat(self) -> Seat {
        self.seat
    }

    /// Returns the number of segments, the head included.
    pub fn length(self) -> usize {
        self.parts.body.len()
    }

    pub fn heading(self) -> Heading {
        *self.parts.heading
    }

    /// Returns the turn that the next tick will take, if one is waiting.
    pub fn next_turn(self) -> Option<Heading> {
        self.parts.turns.next()
    }

    /// Returns the way that the snake will face once it has taken all its waiting turns.
    pub fn planned_heading(self) -> Heading {
        self.parts.turns.last().unwrap_or(self.heading())
    }

    pub fn score(self) -> Score {
        *self.parts.score
    }

    pub fn last_step(self) -> LastStep {
        *self.parts.last_step
    }

    /// Returns how the snake died, or `None` while it lives.
    pub fn crash(self) -> Option<Crash> {
        self.parts.crash.copied()
    }

    /// Returns the snake that boxed this one in, if it has died of that.
    pub fn trapped_by(self) -> Option<Seat> {
        self.parts.trapped_by.map(|trapper| trapper.0)
    }

    /// Whether the snake died in the latest tick of a game that has come this far.
    pub fn has_just_died(self, progress: &Progress) -> bool {
        self.score().ticks_lived + 1 == progress.ticks
    }

    /// Returns the cell of the head.
    pub fn head(self) -> Cell {
        let (cell, _) = self.segment(0);
        cell
    }

    /// Returns the segment that is `index` cells behind the head, with its cell.
    pub fn segment(self, index: usize) -> (Cell, Segment) {
        self.segments
            .read(self.parts.body[index])
            .expect("a body lists only segments")
    }

    /// Lists the snake's cells, head first.
    pub fn cells(self) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator {
        (0..self.length()).map(move |index| self.segment(index).0)
    }
}

/// Where a [`SnakeView`] looks up segments: in the whole world, or in a system's query.
trait SegmentSource {
    fn read(&self, segment: Entity) -> Option<(Cell, Segment)>;
}

impl SegmentSource for World {
    fn read(&self, segment: Entity) -> Option<(Cell, Segment)> {
        let entity = self.get_entity(segment).ok()?;
        Some((*entity.get::<Cell>()?, *entity.get::<Segment>()?))
    }
}

impl SegmentSource for Query<'_, '_, (&'static Cell, &'static Segment)> {
    fn read(&self, segment: Entity) -> Option<(Cell, Segment)> {
        let (&cell, &segment) = self.get(segment).ok()?;
        Some((cell, segment))
    }
}
