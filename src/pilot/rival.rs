//! Computer opponents.
//!
//! A rival makes no plan, as the other snakes would spoil it. In every tick it searches the board
//! from each step that it could take, gives each a [`Rating`], and takes the best. Each skill
//! notices something that the one below does not.

use serde::{Deserialize, Serialize};

use super::{
    Pilot,
    flood_fill::{FloodFill, SearchStart},
    search_graph::{NEVER, SearchGraph, Step},
    twist_effects,
};
use crate::game::{Dice, GameView, Heading, Seat, Stream};

/// The sides of the die that decides between steps that are equally good.
const DIE_SIDES: usize = 10;
/// What is added to that die for going straight on, which looks less nervous.
const STRAIGHT_ON_BONUS: usize = 8;

/// How well a rival plays.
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
    /// In how many ticks of a hundred the rival pays no heed to food.
    fn dawdling_percent(self) -> usize {
        match self {
            Self::Easy => 30,
            Self::Normal => 12,
            Self::Hard => 0,
        }
    }
}

/// The pilot of one computer opponent.
pub(super) struct Rival {
    skill: Skill,
    graph: SearchGraph,
    dice: Dice,
}

/// How good a step is. More is better, and the derived order lets earlier fields outweigh later
/// ones.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Rating {
    /// The cells that can be reached, counted up to as many as the snake needs.
    room: usize,
    /// Whether no other head can step onto the same cell.
    avoids_heads: bool,
    /// The territory, counted up to as much as is comfortable.
    uncontested_room: usize,
    /// Higher for a nearer goal, and 0 with none in reach.
    nearness: u32,
    /// The cells that this snake can reach before any other.
    territory: usize,
    tie_break: usize,
}

/// What a rival works out once in a tick, to rate all its steps by.
struct Situation {
    /// For each cell, the first tick in which any other snake can be there.
    opponent_arrival: Vec<u32>,
    goals: Vec<usize>,
    /// How many cells the snake's body needs.
    room_needed: usize,
    heading: Heading,
    is_dawdling: bool,
}

impl Rival {
    pub fn new(view: GameView, seat: Seat, skill: Skill, seed: u64) -> Self {
        Self {
            skill,
            graph: SearchGraph::new(view),
            dice: Dice::new(seed, Stream::Pilot, seat.0.into()),
        }
    }

    fn assess(&mut self, view: GameView, seat: Seat) -> Situation {
        let snake = view.snake(seat);
        // A snake whose tail stays can never have too much room.
        let room_needed = if self.graph.effects.tails_stay {
            view.grid().open_floor().len() / 3
        } else {
            snake.length()
        };
        Situation {
            opponent_arrival: self.opponent_arrival(view, seat),
            goals: twist_effects::goals(view, seat, &self.graph),
            room_needed,
            heading: snake.heading(),
            is_dawdling: self.dice.below(100) < self.skill.dawdling_percent(),
        }
    }

    /// Finds, for each cell, the first tick in which any other snake can be there.
    fn opponent_arrival(&self, view: GameView, seat: Seat) -> Vec<u32> {
        let mut earliest = vec![NEVER; self.graph.area()];
        for other in view.snakes() {
            if other.seat() == seat || other.crash().is_some() {
                continue;
            }
            let start = SearchStart::now(view.board().index(other.head()), other.heading());
            let fill = FloodFill::everywhere(&self.graph, start);
            for (earliest, arrival) in earliest.iter_mut().zip(fill.arrival) {
                *earliest = arrival.min(*earliest);
            }
        }
        earliest
    }

    /// Rates a step by as much as this rival's skill notices. The other fields stay 0.
    fn rate(&mut self, step: Step, situation: &Situation) -> Rating {
        let start = SearchStart::next_tick(step.to, step.heading);
        let fill = FloodFill::everywhere(&self.graph, start);
        let gets_there_first = |cell: usize| fill.arrival[cell] < situation.opponent_arrival[cell];
        let mut rating = Rating::default();

        if !situation.is_dawdling {
            for &goal in &situation.goals {
                if self.skill < Skill::Hard || gets_there_first(goal) {
                    rating.nearness = rating.nearness.max(NEVER - fill.arrival[goal]);
                }
            }
        }

        if self.skill >= Skill::Normal {
            let enough_room = situation.room_needed + 2;
            rating.room = if fill.escapes {
                enough_room
            } else {
                fill.reached.len().min(enough_room)
            };
            rating.avoids_heads = gets_there_first(step.to);
        }

        if self.skill == Skill::Hard {
            let comfortable_room = 2 * situation.room_needed + 8;
            let reached = fill.reached.iter();
            rating.territory = reached.filter(|&&cell| gets_there_first(cell)).count();
            rating.uncontested_room = rating.territory.min(comfortable_room);
        }

        rating.tie_break = self.dice.below(DIE_SIDES);
        if step.heading == situation.heading && !situation.is_dawdling {
            rating.tie_break += STRAIGHT_ON_BONUS;
        }
        rating
    }
}

impl Pilot for Rival {
    fn choose(&mut self, view: GameView, seat: Seat) -> Option<Heading> {
        self.graph.update(view, seat);
        let situation = self.assess(view, seat);
        let head = view.board().index(view.snake(seat).head());
        let steps = self.graph.safe_steps(head, situation.heading);
        self.graph.block_crate_destinations(view.board());

        let best = steps
            .into_iter()
            .max_by_key(|&step| self.rate(step, &situation))?;
        Some(best.heading)
    }

    fn after_board_change(mut self: Box<Self>, view: GameView) -> Box<dyn Pilot> {
        self.graph = SearchGraph::new(view);
        self
    }
}
