//! Computer opponents.
//!
//! A rival makes no plan, as the other snakes would spoil it. In every tick it searches the board
//! from each step that it could take, gives each a [`Rating`], and takes the best. Each skill
//! notices something that the one below does not.

use serde::{Deserialize, Serialize};

use super::{
    Pilot,
    fight::{Intent, Opponent},
    flood_fill::{FloodFill, SearchStart},
    search_graph::{NEVER, SearchGraph, Step},
    twist_effects,
};
use crate::game::{Dice, GameView, Heading, LastStep, Seat, SnakeView, Stream};

/// The sides of the die that decides between steps that are equally good.
const DIE_SIDES: usize = 10;
/// What is added to that die for going straight on, which looks less nervous.
const STRAIGHT_ON_BONUS: usize = 8;
/// For how many ticks a rival hunts or flees between two meals.
const LONGEST_FIGHT: u32 = 60;

/// How well a rival plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(not(target_family = "wasm"), derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Skill {
    /// Heads for the nearest food, sees one step ahead, and often dawdles.
    Easy,
    /// Also keeps out of traps and head-on crashes, fights what is near, and dawdles less.
    Normal,
    /// Also leaves food that another would reach first, claims ground, stalks, and never dawdles.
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
    /// For how many ticks it has been fighting since it last ate.
    fighting_ticks: u32,
}

/// How good a step is. More is better, and the derived order lets earlier fields outweigh later
/// ones.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Rating {
    /// The cells that can be reached, counted up to as many as the snake needs.
    room: usize,
    /// Whether no head that would kill this one can step onto the same cell.
    avoids_heads: bool,
    /// The territory, counted up to as much as is comfortable.
    uncontested_room: usize,
    /// Whether the step keeps off the cells that are about to become walls.
    avoids_marks: bool,
    /// How well it serves the rival's [`Intent`].
    pursuit: u32,
    /// The cells that this snake can reach before any other.
    territory: usize,
    tie_break: usize,
}

/// What a rival works out once in a tick, to rate all its steps by.
struct Situation {
    opponents: Vec<Opponent>,
    /// For each cell, the first tick in which it is too late to get there before another snake.
    opponent_arrival: Vec<u32>,
    intent: Intent,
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
            fighting_ticks: 0,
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
        let opponents = Opponent::all(view, seat, &self.graph);
        let intent = self.choose_intent(snake, &opponents);
        Situation {
            opponent_arrival: self.opponent_arrival(&opponents, snake.length()),
            opponents,
            intent,
            goals: twist_effects::goals(view, seat, &self.graph),
            room_needed,
            heading: snake.heading(),
            is_dawdling: self.dice.below(100) < self.skill.dawdling_percent(),
        }
    }

    /// Decides whether to fight. After a long fight it eats first, so that no chase goes on for ever.
    fn choose_intent(&mut self, snake: SnakeView, opponents: &[Opponent]) -> Intent {
        if snake.last_step() == (LastStep::Grew { has_eaten: true }) {
            self.fighting_ticks = 0;
        }
        let can_fight = self.graph.effects.longer_wins && self.skill >= Skill::Normal;
        if !can_fight || self.fighting_ticks >= LONGEST_FIGHT {
            return Intent::Feed;
        }

        let intent = Intent::choose(snake.length(), opponents, self.skill == Skill::Hard);
        if intent != Intent::Feed {
            self.fighting_ticks += 1;
        }
        intent
    }

    /// Finds, for each cell, the first tick in which a snake of this length would be too late there.
    fn opponent_arrival(&self, opponents: &[Opponent], length: usize) -> Vec<u32> {
        let mut earliest = vec![NEVER; self.graph.area()];
        for opponent in opponents {
            // Arriving together is early enough for the snake that wins the head-on.
            let leeway = u32::from(opponent.loses_to(length, &self.graph));
            for (earliest, arrival) in earliest.iter_mut().zip(&opponent.arrival) {
                *earliest = arrival.saturating_add(leeway).min(*earliest);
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
            rating.pursuit = self.pursuit(&fill, situation);
        }

        if self.skill >= Skill::Normal {
            let enough_room = situation.room_needed + 2;
            rating.room = if fill.escapes {
                enough_room
            } else {
                fill.reached.len().min(enough_room)
            };
            rating.avoids_heads = gets_there_first(step.to);
            rating.avoids_marks = !self.graph.is_closing(step.to);
        }

        if self.skill == Skill::Hard || matches!(situation.intent, Intent::Flee(_)) {
            let comfortable_room = 2 * situation.room_needed + 8;
            let reached = fill.reached.iter();
            rating.territory = reached.filter(|&&cell| gets_there_first(cell)).count();
            rating.uncontested_room = rating.territory.min(comfortable_room);
        }

        let goes_straight_on = step.heading == situation.heading && !situation.is_dawdling;
        rating.tie_break = self.roll_tie_break(goes_straight_on);
        rating
    }

    /// Rolls the die that decides between equally good steps.
    ///
    /// Equal rolls go to the last heading, which in a fight is enough to favour a seat. So there
    /// the die is much finer. Elsewhere it stays as it is, so that a seed leads to the same game.
    fn roll_tie_break(&mut self, goes_straight_on: bool) -> usize {
        let fineness = if self.graph.effects.longer_wins {
            1000
        } else {
            1
        };
        let bonus = if goes_straight_on {
            STRAIGHT_ON_BONUS
        } else {
            0
        };
        self.dice.below(fineness * DIE_SIDES) + fineness * bonus
    }

    /// Rates the step from which `fill` spreads by how well it serves the rival's intent.
    fn pursuit(&self, fill: &FloodFill, situation: &Situation) -> u32 {
        match situation.intent {
            Intent::Hunt(prey) => NEVER - situation.opponents[prey].room_left_by(fill) as u32,
            Intent::Flee(hunter) => situation.opponents[hunter].arrival[fill.start()],
            Intent::Feed => {
                // This is higher for a nearer goal, and 0 with none in reach.
                let mut nearness = 0;
                for &goal in &situation.goals {
                    let gets_there_first = fill.arrival[goal] < situation.opponent_arrival[goal];
                    if self.skill < Skill::Hard || gets_there_first {
                        nearness = nearness.max(NEVER - fill.arrival[goal]);
                    }
                }
                nearness
            }
        }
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
