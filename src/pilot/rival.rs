//! Computer opponents. Each skill notices something that the one below does not.

use serde::{Deserialize, Serialize};

use super::{
    Pilot,
    search_graph::{FloodFill, SearchGraph, UNREACHED},
};
use crate::game::{Dice, GameView, Heading, Seat, Stream, Twist};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(not(target_family = "wasm"), derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Skill {
    /// Heads for the nearest food, sees one step ahead, and often dawdles.
    Easy,
    /// Also keeps out of traps and head-on crashes, and dawdles less.
    Normal,
    /// Also leaves food that another would reach first, claims ground, and never dawdles.
    Hard,
}

impl Skill {
    fn dawdling_percent(self) -> usize {
        match self {
            Self::Easy => 30,
            Self::Normal => 12,
            Self::Hard => 0,
        }
    }
}

pub(super) struct Rival {
    skill: Skill,
    survey: SearchGraph,
    dice: Dice,
}

/// How a move looks. Earlier fields outweigh later ones.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Appeal {
    room: usize,
    avoids_heads: bool,
    own_room: usize,
    nearness: u32,
    ground: usize,
    tie_break: usize,
}

impl Rival {
    pub fn new(view: GameView, seat: Seat, skill: Skill, seed: u64) -> Self {
        Self {
            skill,
            survey: SearchGraph::new(view),
            dice: Dice::new(seed, Stream::Pilot, seat.0.into()),
        }
    }

    /// The earliest tick in which any other snake can be on each cell.
    fn threats(&self, view: GameView, seat: Seat) -> Vec<u32> {
        let mut earliest = vec![UNREACHED; view.board().area()];
        for other in view
            .snakes()
            .filter(|other| other.seat() != seat && other.crash().is_none())
        {
            let flood =
                self.survey
                    .flood(view.board().index(other.head()), other.heading(), 0, |_| {
                        false
                    });
            earliest
                .iter_mut()
                .zip(flood.arrival)
                .for_each(|(earliest, arrival)| *earliest = arrival.min(*earliest));
        }
        earliest
    }

    fn judge(&self, length: usize, flood: &FloodFill, threats: &[u32], goals: &[usize]) -> Appeal {
        let is_ours = |cell: usize| flood.arrival[cell] < threats[cell];
        let foods = || goals.iter().copied();
        let nearness = |distance: Option<u32>| UNREACHED - distance.unwrap_or(UNREACHED);
        let mut appeal = Appeal {
            nearness: nearness(foods().map(|food| flood.arrival[food]).min()),
            ..Appeal::default()
        };
        if self.skill >= Skill::Normal {
            appeal.room = if flood.escapes {
                length + 2
            } else {
                flood.reached.len().min(length + 2)
            };
            appeal.avoids_heads = is_ours(flood.reached[0]);
        }
        if self.skill == Skill::Hard {
            appeal.ground = flood.reached.iter().filter(|&&cell| is_ours(cell)).count();
            appeal.own_room = appeal.ground.min(2 * length + 8);
            appeal.nearness = nearness(
                foods()
                    .filter(|&food| is_ours(food))
                    .map(|food| flood.arrival[food])
                    .min(),
            );
        }
        appeal
    }
}

impl Pilot for Rival {
    fn after_change(mut self: Box<Self>, view: GameView) -> Box<dyn Pilot> {
        self.survey = SearchGraph::new(view);
        self
    }

    fn choose(&mut self, view: GameView, seat: Seat) -> Option<Heading> {
        let snake = view.snake(seat);
        self.survey.look(view, seat);
        let (threats, goals) = (self.threats(view, seat), self.survey.goals(view, seat));
        // A snake that leaves a trail can never have too much room.
        let needed = if view.rules().twists.has(Twist::Trail) {
            view.grid().open_floor().len() / 3
        } else {
            snake.length()
        };
        let dawdles = self.dice.below(100) < self.skill.dawdling_percent();
        let moves: Vec<(Heading, usize)> = self
            .survey
            .moves(view.board().index(snake.head()), snake.heading())
            .collect();
        self.survey.make_way_for_crates(view);
        let best = moves.into_iter().max_by_key(|&(way, cell)| {
            let appeal = self.judge(
                needed,
                &self.survey.flood(cell, way, 1, |_| false),
                &threats,
                &goals,
            );
            // Among equals it mostly keeps straight on, which looks less nervous.
            let tie_break = self.dice.below(10)
                + if way == snake.heading() && !dawdles {
                    8
                } else {
                    0
                };
            Appeal {
                tie_break,
                nearness: if dawdles { 0 } else { appeal.nearness },
                ..appeal
            }
        });
        best.map(|(way, _)| way)
    }
}
