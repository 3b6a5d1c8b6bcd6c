//! Putting a run on the board, and taking it off.

use bevy::prelude::*;
use chrono::Utc;

use super::request::{SeedChoice, StartRun};
use crate::{
    client::{
        launch::Launch,
        platform::Today,
        run::{
            components::{Run, current_run},
            events::RunStarted,
            phase::{Phase, set_phase},
            seats::Seats,
        },
    },
    game::{self, random_seed},
    level::campaign::Maze,
};

/// The seed of a still board, on a level that has none of its own.
const STEADY_SEED: u64 = 1;

impl Command for StartRun {
    type Out = ();

    fn apply(self, world: &mut World) {
        let run = self.describe_run(world);
        let first_phase = self.first_phase;
        spawn_run(world, self, run);
        begin(world, first_phase);
    }
}

impl StartRun {
    /// Settles what the request leaves open: the id, the day and the seed.
    fn describe_run(&self, world: &World) -> Run {
        Run {
            id: self.id.unwrap_or_else(new_id),
            day: **world.resource::<Today>(),
            level: self.level.clone(),
            seed: self.choose_seed(world.resource::<Launch>()),
            revision: self.revision,
            snakes: self.controllers.len(),
            file: self.file.clone(),
        }
    }

    /// A daily challenge's seed comes first, then the launch's, and then a maze's own.
    fn choose_seed(&self, launch: &Launch) -> u64 {
        let maze_seed = self.level.maze().map(Maze::seed);
        let fixed_seed = self.level.daily_seed().or(launch.seed).or(maze_seed);
        match self.seed {
            SeedChoice::Random => fixed_seed.unwrap_or_else(random_seed),
            SeedChoice::Steady => fixed_seed.unwrap_or(STEADY_SEED),
            SeedChoice::Recorded(seed) => seed,
        }
    }
}

/// Makes an id for a run or a draft. Later ones are higher, and two windows get different ones.
pub fn new_id() -> u64 {
    // A browser's clock counts whole milliseconds at best, so the microseconds are random.
    Utc::now().timestamp_micros().unsigned_abs() + random_seed() % 1000
}

/// Replaces the run and the game on the board. Call [`begin`] once the new run has all its
/// components.
pub(super) fn spawn_run(world: &mut World, start: StartRun, run: Run) -> EntityWorldMut<'_> {
    ClearRun.apply(world);
    game::start(world, &run.setup());

    let mut entity = world.spawn((run, Seats::new(start.controllers.clone())));
    start.insert_components(&mut entity);
    entity.insert(start);
    entity
}

/// Puts the run that was just spawned into its first phase, and lets each feature set itself up.
pub(super) fn begin(world: &mut World, first_phase: Phase) {
    set_phase(world, first_phase);
    world.trigger(RunStarted);
    world.flush();
}

/// A command that despawns the run, if there is one, and so stops the clock. A run that was under
/// way stays saved.
pub struct ClearRun;

impl Command for ClearRun {
    type Out = ();

    fn apply(self, world: &mut World) {
        if let Some(run) = current_run(world) {
            world.despawn(run.id());
        }
        set_phase(world, Phase::Waiting);
    }
}
