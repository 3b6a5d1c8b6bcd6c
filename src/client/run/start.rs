//! Putting a new game on the board.

use std::path::PathBuf;

use bevy::prelude::*;
use chrono::Utc;

use super::{
    EarlierRecords, Ghost, Phase, Run, RunKind, Seek, Splits, clock, enter,
    grace::Held,
    saving,
    seats::GamepadSeats,
    speed,
    stepping::{Script, step},
};
use crate::{
    client::{
        input::IjklSteers,
        launch::Launch,
        platform::Today,
        storage::{Records, SavedRun, SharedStore},
    },
    game::{self, GameView, Revision, Seat, random_seed},
    level::{Level, campaign::Maze},
    pilot::Pilots,
    versus::Player,
};

const DEMO_LENGTH: usize = 14;

/// Triggered once a new [`Run`] is on the board.
#[derive(Event)]
pub(super) struct RunStarted;

/// Replaces the game on the board. A run that was under way stays saved.
#[derive(Clone)]
pub struct StartRun {
    pub level: Level,
    pub kind: RunKind,
    pub file: Option<PathBuf>,
    /// For the next round of a match; otherwise it gets a new one.
    pub id: Option<u64>,
    pub returns_to_result: bool,
}

impl StartRun {
    pub fn new(level: Level, kind: RunKind) -> Self {
        Self {
            level,
            kind,
            file: None,
            id: None,
            returns_to_result: false,
        }
    }

    /// The saved run that this one would take the place of. A level keeps one solo run, and one match.
    pub fn saved_run_in_the_way(&self, world: &World) -> Option<SavedRun> {
        let is_match = match &self.kind {
            RunKind::Solo | RunKind::Race(_) => false,
            RunKind::Versus(contest) if contest.is_saved() && self.id.is_none() => true,
            _ => return None,
        };
        let (_, saved_runs) = world.resource::<SharedStore>().lock().load_progress();
        let level_id = self.level.id();
        saved_runs
            .into_iter()
            .find(|run| run.contest.is_some() == is_match && run.replay.level.id() == level_id)
    }

    pub(super) fn into_run(self, world: &World) -> Run {
        let Self {
            level,
            kind,
            file,
            id,
            returns_to_result,
        } = self;
        let fixed = level
            .daily_seed()
            .or(world.resource::<Launch>().seed)
            .or(level.maze().map(Maze::seed));
        let seed = match &kind {
            RunKind::Race(replay) | RunKind::Watch(replay) => replay.result.seed,
            RunKind::Preview { .. } => fixed.unwrap_or(1),
            _ => fixed.unwrap_or_else(random_seed),
        };
        let id = id.unwrap_or_else(new_id);
        let day = **world.resource::<Today>();
        Run {
            id,
            day,
            level,
            seed,
            revision: Revision::CURRENT,
            kind,
            file,
            returns_to_result,
            was_left: false,
            is_concluded: false,
        }
    }
}

impl Command for StartRun {
    type Out = ();

    fn apply(self, world: &mut World) {
        begin(world, self.into_run(world));
        speed::restore(world);
        if matches!(world.resource::<Run>().kind, RunKind::Demo) {
            grow_demo(world);
        }
    }
}

/// Later ones are higher, and two windows get different ones.
pub fn new_id() -> u64 {
    // A browser's clock counts whole milliseconds at best.
    Utc::now().timestamp_micros().unsigned_abs() + random_seed() % 1000
}

/// So that the first picture, which may be the only one, has a snake worth looking at.
fn grow_demo(world: &mut World) {
    let length = (GameView::of(world).grid().open_floor().len() / 6).min(DEMO_LENGTH);
    while GameView::of(world).snake(Seat::FIRST).length() < length && step(world) {}
}

pub(super) fn begin(world: &mut World, run: Run) {
    saving::put_away(world);
    game::start(world, &run.setup());
    clock::reset(world);
    world.insert_resource(Splits::default());
    // A result that is watched and returned to still compares with the records from before its run.
    if !run.is_concluded && !run.returns_to_result {
        world.insert_resource(EarlierRecords(world.resource::<Records>().clone()));
    }
    world.remove_resource::<Script>();
    world.remove_resource::<Ghost>();
    world.remove_resource::<Seek>();
    world.remove_resource::<Held>();
    world.remove_resource::<IjklSteers>();

    let view = GameView::of(world);
    let (pilots, phase) = match &run.kind {
        RunKind::Solo | RunKind::Trial | RunKind::Race(_) | RunKind::Preview { .. } => {
            (Pilots::default(), Phase::Waiting)
        }
        RunKind::Versus(contest) => {
            // With `--seed` every round has the same food, and the rivals must not repeat themselves too.
            let seed = run.seed.wrapping_add(contest.rounds_played.into());
            (
                Pilots::rivals(view, contest.rivals(), seed),
                Phase::Countdown,
            )
        }
        RunKind::Watch(_) | RunKind::Bot => (Pilots::default(), Phase::Running),
        RunKind::Autopilot | RunKind::Demo => (Pilots::autopilot(view), Phase::Running),
    };
    match &run.kind {
        RunKind::Race(replay) => world.insert_resource(Ghost::new(replay.clone())),
        RunKind::Watch(replay) => world.insert_resource(Script(replay.clone())),
        RunKind::Versus(contest) if contest.players.contains(&Player::Ijkl) => {
            world.insert_resource(IjklSteers)
        }
        _ => {}
    }
    if let Some(contest) = run
        .versus()
        .filter(|_| world.resource::<GamepadSeats>().run != run.id)
    {
        let mut gamepads = world.query_filtered::<Entity, With<Gamepad>>();
        let seats = GamepadSeats::new(run.id, contest, gamepads.iter(world).sort::<Entity>());
        world.insert_resource(seats);
    }
    world.insert_resource(pilots);
    world.insert_resource(run);
    enter(world, phase);
    world.trigger(RunStarted);
}
