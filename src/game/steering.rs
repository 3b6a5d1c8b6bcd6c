//! Input: presses, and the queue that gives each snake one turn a tick.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{
    Crash, GameEvent, Heading, Outcome, Pace, Progress, Seat, movement::Aim, snake::Roster,
};

/// How many turns a snake remembers.
pub const MAX_QUEUED_TURNS: usize = 3;

/// Something that a player asks of the game, by whatever key, stick or program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GamePress {
    Turn(Heading),
    Faster,
    Slower,
}

impl GamePress {
    /// Reads the letter that stands for a press in replays and bots' lines, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        match letter.to_ascii_uppercase() {
            'U' => Some(Self::Turn(Heading::Up)),
            'R' => Some(Self::Turn(Heading::Right)),
            'D' => Some(Self::Turn(Heading::Down)),
            'L' => Some(Self::Turn(Heading::Left)),
            '+' => Some(Self::Faster),
            '-' => Some(Self::Slower),
            _ => None,
        }
    }

    /// Returns the letter that stands for this press.
    pub fn letter(self) -> char {
        match self {
            Self::Turn(Heading::Up) => 'U',
            Self::Turn(Heading::Right) => 'R',
            Self::Turn(Heading::Down) => 'D',
            Self::Turn(Heading::Left) => 'L',
            Self::Faster => '+',
            Self::Slower => '-',
        }
    }
}

/// The turns that a snake has yet to take, oldest first.
///
/// Keys can come faster than ticks. With a queue, two quick keys make a U-turn and neither is lost.
#[derive(Component, Clone, Default, Hash)]
pub struct TurnQueue(VecDeque<Heading>);

impl TurnQueue {
    /// Returns the turn that the next tick will take.
    pub fn next(&self) -> Option<Heading> {
        self.0.front().copied()
    }

    /// Returns the turn that was added last.
    pub fn last(&self) -> Option<Heading> {
        self.0.back().copied()
    }

    pub(super) fn clear(&mut self) {
        self.0.clear();
    }

    /// Adds a turn for a snake that now faces `heading`. Returns false if the turn is dropped.
    fn try_push(&mut self, turn: Heading, heading: Heading) -> bool {
        if self.0.len() >= MAX_QUEUED_TURNS {
            return false;
        }

        let previous = self.last().unwrap_or(heading);
        if turn == previous || turn == previous.opposite() {
            return false;
        }

        self.0.push_back(turn);
        true
    }
}

/// A press, with who made it and when.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LoggedPress {
    /// How many ticks had been run before the press.
    pub after_ticks: u64,
    pub seat: Seat,
    pub press: GamePress,
}

/// Every press that had an effect, in order. With the level and the seed, it decides the whole
/// game.
#[derive(Resource, Default, Deref)]
pub struct PressLog(pub(super) Vec<LoggedPress>);

/// Gives the game a press. This is the one way to influence it, for keys, bots, replays and pilots.
pub fn press(world: &mut World, seat: Seat, press: GamePress) {
    let progress = *world.resource::<Progress>();
    if progress.outcome != Outcome::Playing {
        return;
    }

    let had_effect = match press {
        GamePress::Turn(turn) => queue_turn(world, seat, turn),
        GamePress::Faster => change_speed(world, 1),
        GamePress::Slower => change_speed(world, -1),
    };
    if !had_effect {
        return;
    }

    world.resource_mut::<PressLog>().0.push(LoggedPress {
        after_ticks: progress.ticks,
        seat,
        press,
    });
    world.write_message(match press {
        GamePress::Turn(_) => GameEvent::Turned { seat },
        GamePress::Faster => GameEvent::SpeedChanged { faster: true },
        GamePress::Slower => GameEvent::SpeedChanged { faster: false },
    });
}

/// Adds a turn to the queue of a living snake. Returns false if the turn is dropped.
fn queue_turn(world: &mut World, seat: Seat, turn: Heading) -> bool {
    let Some(&snake) = world.resource::<Roster>().get(seat.index()) else {
        return false;
    };
    let mut snake = world.entity_mut(snake);
    if snake.contains::<Crash>() {
        return false;
    }

    let heading = *snake.get::<Heading>().expect("a snake has a heading");
    let mut turns = snake.get_mut::<TurnQueue>().expect("a snake has a queue");
    turns.try_push(turn, heading)
}

/// Changes the speed of all snakes. Returns false if it is fixed, or at its limit already.
fn change_speed(world: &mut World, change: i32) -> bool {
    let mut pace = world.resource_mut::<Pace>();
    let adjusted = pace.adjusted(change);
    pace.set_if_neq(adjusted)
}

/// Aims each snake along its oldest waiting turn, or straight on if it has none.
///
/// The turn stays in the queue until [`take_turns`], because this tick may be only a prediction.
pub(super) fn choose_headings(mut snakes: Query<(&Heading, &TurnQueue, &mut Aim), Without<Crash>>) {
    for (&heading, turns, mut aim) in &mut snakes {
        aim.heading = turns.next().unwrap_or(heading);
    }
}

/// Takes each snake's oldest waiting turn out of its queue, and makes it the snake's heading.
pub(super) fn take_turns(mut snakes: Query<(&mut Heading, &mut TurnQueue), Without<Crash>>) {
    for (mut heading, mut turns) in &mut snakes {
        if let Some(turn) = turns.0.pop_front() {
            *heading = turn;
        }
    }
}
