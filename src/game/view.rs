//! A read-only look at a game: all that a player can see, and nothing of the foods to come.

use bevy::prelude::*;

use super::{
    Board, Body, Bonus, Cell, Crash, Grid, Heading, LastStep, Outcome, Pace, Progress, Rules, Score, Seat, Segment,
    TurnQueue, food::FoodSupply, snake::Roster,
};

#[derive(Clone, Copy)]
pub struct GameView<'w>(&'w World);

impl<'w> GameView<'w> {
    pub fn of(world: &'w World) -> Self {
        Self(world)
    }

    pub fn grid(self) -> &'w Grid {
        self.0.resource()
    }

    pub fn board(self) -> &'w Board {
        self.grid().board()
    }

    pub fn rules(self) -> Rules {
        *self.0.resource()
    }

    pub fn pace(self) -> Pace {
        *self.0.resource()
    }

    pub fn progress(self) -> Progress {
        *self.0.resource()
    }

    pub fn is_playing(self) -> bool {
        self.progress().outcome == Outcome::Playing
    }

    /// Oldest first.
    pub fn foods(self) -> &'w [Cell] {
        &self.0.resource::<FoodSupply>().on_board
    }

    pub fn bonus(self) -> Option<(Cell, Bonus)> {
        let mut bonuses = self.0.try_query::<(&Cell, &Bonus)>()?;
        bonuses.iter(self.0).next().map(|(&cell, &bonus)| (cell, bonus))
    }

    pub fn snake(self, seat: Seat) -> SnakeView<'w> {
        SnakeView { world: self.0, entity: self.0.resource::<Roster>().0[seat.index()] }
    }

    /// By seat, dead ones included.
    pub fn snakes(self) -> impl ExactSizeIterator<Item = SnakeView<'w>> {
        self.0.resource::<Roster>().0.iter().map(move |&entity| SnakeView { world: self.0, entity })
    }
}

#[derive(Clone, Copy)]
pub struct SnakeView<'w> {
    world: &'w World,
    entity: Entity,
}

impl<'w> SnakeView<'w> {
    pub fn seat(self) -> Seat {
        *self.read(self.entity)
    }

    pub fn heading(self) -> Heading {
        *self.read(self.entity)
    }

    /// The turn that the next tick will take.
    pub fn next_turn(self) -> Option<Heading> {
        self.read::<TurnQueue>(self.entity).next()
    }

    pub fn score(self) -> Score {
        *self.read(self.entity)
    }

    pub fn last_step(self) -> LastStep {
        *self.read(self.entity)
    }

    pub fn crash(self) -> Option<Crash> {
        self.world.get(self.entity).copied()
    }

    pub fn length(self) -> usize {
        self.body().len()
    }

    pub fn head(self) -> Cell {
        *self.read(self.body().head())
    }

    /// The segment `index` cells behind the head.
    pub fn segment(self, index: usize) -> (Cell, Segment) {
        let entity = self.body()[index];
        (*self.read(entity), *self.read(entity))
    }

    /// Head first.
    pub fn cells(self) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator {
        self.body().iter().map(move |&segment| *self.read(segment))
    }

    fn body(self) -> &'w Body {
        self.read(self.entity)
    }

    fn read<C: Component>(self, entity: Entity) -> &'w C {
        self.world.get(entity).expect("snakes and segments are spawned whole")
    }
}
