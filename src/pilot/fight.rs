//! How a rival sees the other snakes: where they can get to, and whether to hunt or flee them.
//!
//! It only does either in a game where the longer snake wins a head-on.

use super::{
    flood_fill::{FloodFill, SearchStart},
    search_graph::{NEVER, SearchGraph},
};
use crate::game::{GameView, Seat};

/// A longer snake that is within this many steps is fled from.
const FLIGHT_RANGE: u32 = 4;
/// A shorter snake that is within this many steps is hunted, however small the lead.
const POUNCE_RANGE: u32 = 4;
/// A lead of this many segments outlasts a chase, during which the prey may eat.
const SAFE_LEAD: usize = 4;

/// Another living snake.
pub(super) struct Opponent {
    /// For each cell, the first tick in which its head can be there.
    pub arrival: Vec<u32>,
    length: usize,
    /// How many steps it needs to get next to this rival's head.
    distance: u32,
}

impl Opponent {
    /// Lists the living snakes other than the one in `seat`.
    pub fn all(view: GameView, seat: Seat, graph: &SearchGraph) -> Vec<Self> {
        let board = view.board();
        let own_head = board.index(view.snake(seat).head());

        let mut opponents = Vec::new();
        for other in view.snakes() {
            if other.seat() == seat || other.crash().is_some() {
                continue;
            }
            let start = SearchStart::now(board.index(other.head()), other.heading());
            let arrival = FloodFill::everywhere(graph, start).arrival;
            let beside_head = graph.steps_from(own_head).map(|step| arrival[step.to]);
            opponents.push(Self {
                distance: beside_head.min().unwrap_or(NEVER),
                length: other.length(),
                arrival,
            });
        }
        opponents
    }

    /// Whether a snake of this length would live through a head-on with it.
    pub fn loses_to(&self, length: usize, graph: &SearchGraph) -> bool {
        graph.effects.longer_wins && self.length < length
    }

    /// Counts the cells that it gets to before a hunter that spreads as `hunter` does.
    pub fn room_left_by(&self, hunter: &FloodFill) -> usize {
        let both = self.arrival.iter().zip(&hunter.arrival);
        both.filter(|(own, hunters)| own < hunters).count()
    }
}

/// What a rival is after in this tick.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Intent {
    Feed,
    /// It leaves the opponent with this index as little room as it can.
    Hunt(usize),
    /// It gets away from the opponent with this index.
    Flee(usize),
}

impl Intent {
    /// Decides for a snake of this length. Only a rival that `stalks` hunts from afar.
    pub fn choose(length: usize, opponents: &[Opponent], stalks: bool) -> Self {
        let is_threat = |other: &Opponent| other.length > length && other.distance <= FLIGHT_RANGE;
        if let Some(hunter) = opponents.iter().position(is_threat) {
            return Self::Flee(hunter);
        }

        let mut intent = Self::Feed;
        let mut nearest = NEVER;
        for (index, other) in opponents.iter().enumerate() {
            let can_pounce = other.length < length && other.distance <= POUNCE_RANGE;
            let can_stalk = stalks && other.length + SAFE_LEAD <= length;
            if (can_pounce || can_stalk) && other.distance < nearest {
                intent = Self::Hunt(index);
                nearest = other.distance;
            }
        }
        intent
    }
}
