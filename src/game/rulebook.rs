//! The systems that make up a game, in their order.
//!
//! Each game gets schedules of its own, so a twist that is off costs nothing, and a `Local` lasts for one game.

use bevy::{
    ecs::{
        schedule::{ScheduleConfigs, ScheduleLabel, SingleThreadedExecutor},
        system::ScheduleSystem,
    },
    prelude::*,
};

use super::{
    Outcome, Progress, Rules, Seat, bonus, collision, food, movement, outcome, scoring,
    snake::Roster, steering, twists,
};

/// Runs once, when the walls and the snakes are on the board.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Prepare;

/// Works out what the next tick will do to each snake. It writes only `Aim`, so it can run at any time.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Foresee;

/// Foresees, and then carries that out. Running [`Foresee`] from it would add a tenth to its cost.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Tick;

/// Runs for each new food.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Serve;

/// From `Aim` to `Outcome`, these are the steps of a tick in `docs/rules.md`.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stage {
    Preparing,
    Aim,
    Collision,
    Movement,
    Scoring,
    Upkeep,
    Food,
    Outcome,
    Serving,
}

/// Within a stage, systems run in the order in which they were added.
#[derive(Default)]
pub(super) struct Rulebook(Vec<(Stage, ScheduleConfigs<ScheduleSystem>)>);

impl Rulebook {
    fn of(rules: Rules) -> Self {
        let mut book = Self::default();
        book.add(Stage::Aim, movement::aim);
        book.add(Stage::Collision, collision::detect_crashes);
        book.add(Stage::Movement, steering::take_turns)
            .add(Stage::Movement, movement::advance);
        book.add(Stage::Scoring, scoring::eat);
        book.add(Stage::Food, food::top_up);
        book.add(Stage::Outcome, outcome::judge);
        for twist in rules.twists.iter() {
            twists::rules(twist, &mut book);
        }
        if rules.bonus {
            bonus::rules(&mut book);
        }
        book
    }

    pub fn add<M>(
        &mut self,
        stage: Stage,
        system: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        self.0.push((stage, system.into_configs()));
        self
    }

    pub fn install(rules: Rules, world: &mut World) {
        use Stage::*;
        let mut book = Self::of(rules);
        world.add_schedule(book.schedule(Prepare, &[Preparing]));
        world.add_schedule(book.schedule(
            Tick,
            &[Aim, Collision, Movement, Scoring, Upkeep, Food, Outcome],
        ));
        world.add_schedule(book.schedule(Serve, &[Serving]));
        // A system belongs to one schedule, so this one gets copies of its own.
        world.add_schedule(Self::of(rules).schedule(Foresee, &[Aim, Collision]));
    }

    fn schedule(&mut self, label: impl ScheduleLabel, stages: &[Stage]) -> Schedule {
        let mut systems = Vec::new();
        for &wanted in stages {
            systems.extend(
                self.0
                    .extract_if(.., |(stage, _)| *stage == wanted)
                    .map(|(_, system)| system),
            );
        }
        let mut schedule = Schedule::new(label);
        // A tick is about a microsecond of work: less than waking a thread.
        schedule.set_executor(SingleThreadedExecutor::new());
        if let Some(chain) = systems
            .into_iter()
            .reduce(|earlier, next| (earlier, next).chain())
        {
            schedule.add_systems(chain);
        }
        schedule
    }
}

/// Runs one tick, unless the game has ended.
pub fn tick(world: &mut World) {
    if world.resource::<Progress>().outcome == Outcome::Playing {
        world.run_schedule(Tick);
    }
}

/// Whether a snake dies in the next tick, unless it is turned first.
pub fn is_doomed(world: &mut World, seat: Seat) -> bool {
    world.run_schedule(Foresee);
    let snake = world.resource::<Roster>().0[seat.index()];
    world
        .get::<movement::Aim>(snake)
        .is_some_and(|aim| aim.crash.is_some())
}
