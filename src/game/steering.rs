//! Presses, and the queue that turns them into one turn a tick.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{Crash, GameEvent, Heading, Outcome, Pace, Progress, Seat, snake::Roster};

const MAX_QUEUED_TURNS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GamePress {
    Turn(Heading),
    Faster,
    Slower,
}

impl GamePress {
    const LETTERS: [(char, Self); 6] = [
        ('U', Self::Turn(Heading::Up)),
        ('R', Self::Turn(Heading::Right)),
        ('D', Self::Turn(Heading::Down)),
        ('L', Self::Turn(Heading::Left)),
        ('+', Self::Faster),
        ('-', Self::Slower),
    ];

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::LETTERS
            .iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(&letter))
            .map(|&(_, press)| press)
    }

    pub fn letter(self) -> char {
        Self::LETTERS
            .iter()
            .find(|&&(_, press)| press == self)
            .expect("every press has a letter")
            .0
    }
}

#[derive(Component, Default)]
pub struct TurnQueue(VecDeque<Heading>);

impl TurnQueue {
    pub fn next(&self) -> Option<Heading> {
        self.0.front().copied()
    }

    pub(super) fn clear(&mut self) {
        self.0.clear();
    }

    fn offer(&mut self, turn: Heading, heading: Heading) -> bool {
        let last = self.0.back().copied().unwrap_or(heading);
        let accepted = self.0.len() < MAX_QUEUED_TURNS && turn != last && turn != last.opposite();
        if accepted {
            self.0.push_back(turn);
        }
        accepted
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LoggedPress {
    pub after_ticks: u64,
    pub seat: Seat,
    pub press: GamePress,
}

/// Every press that had an effect. With the level and the seed, it decides the whole game.
#[derive(Resource, Default, Deref)]
pub struct PressLog(Vec<LoggedPress>);

/// The one way to influence a game, shared by keys, bots, replays and the autopilot.
pub fn press(world: &mut World, seat: Seat, press: GamePress) {
    let Progress { ticks, outcome, .. } = *world.resource();
    if outcome != Outcome::Playing {
        return;
    }
    let event = match press {
        GamePress::Turn(turn) => queue_turn(world, seat, turn),
        GamePress::Faster => shift_speed(world, 1),
        GamePress::Slower => shift_speed(world, -1),
    };
    if let Some(event) = event {
        world.resource_mut::<PressLog>().0.push(LoggedPress {
            after_ticks: ticks,
            seat,
            press,
        });
        world.write_message(event);
    }
}

fn queue_turn(world: &mut World, seat: Seat, turn: Heading) -> Option<GameEvent> {
    let snake = *world.resource::<Roster>().0.get(seat.index())?;
    let mut snake = world.entity_mut(snake);
    let heading = *snake.get::<Heading>()?;
    let accepted = !snake.contains::<Crash>() && snake.get_mut::<TurnQueue>()?.offer(turn, heading);
    accepted.then_some(GameEvent::Turned { seat })
}

fn shift_speed(world: &mut World, by: i32) -> Option<GameEvent> {
    let mut pace = world.resource_mut::<Pace>();
    let shifted = pace.shifted(by);
    pace.set_if_neq(shifted)
        .then_some(GameEvent::SpeedChanged { faster: by > 0 })
}

pub(super) fn take_turns(mut snakes: Query<(&mut Heading, &mut TurnQueue), Without<Crash>>) {
    for (mut heading, mut queue) in &mut snakes {
        if let Some(turn) = queue.0.pop_front() {
            *heading = turn;
        }
    }
}
