//! A game in the window: who steers it, how it keeps time, and what is kept when it ends.

mod clock;
mod ending;
mod saving;
mod seats;
mod seek;
mod steering;

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;
use chrono::{NaiveDate, Utc};
use rand::{TryRng, rngs::SysRng};

pub use clock::{Glide, PhaseClock, Playback};
pub use ending::{LastRun, leave};
pub use saving::{OfferedRuns, resume};
pub use seek::{FRAME_BUDGET, Seek, seek};

use crate::{
    app::Launch,
    controls::IjklSteers,
    game::{self, Game, GameView, Outcome, Progress, Seat},
    level::Level,
    pilot::Pilots,
    platform::Today,
    replay::Replay,
    storage::SavedRun,
    versus::{Match, Player},
};

pub fn plugin(app: &mut App) {
    app.init_state::<Phase>();
    app.add_plugins((clock::plugin, ending::plugin, seek::plugin, steering::plugin, saving::plugin));
    app.add_systems(FixedUpdate, advance.run_if(is_running));
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Phase {
    /// For the first steering key.
    #[default]
    Waiting,
    /// Catching up with a run that is being continued.
    Loading,
    Countdown,
    Running,
    Paused,
    Ended,
}

#[derive(Resource, Clone)]
pub struct Run {
    /// The rounds of a match share one.
    pub id: u64,
    /// The UTC day on which it began.
    pub day: NaiveDate,
    pub level: Level,
    pub seed: u64,
    pub kind: RunKind,
    /// The level's file, which is reloaded if it changes while the board waits.
    pub file: Option<PathBuf>,
    /// The match to go back to after watching one of its rounds.
    pub returns_to: Option<Box<SavedRun>>,
    pub was_left: bool,
    /// Its result has been printed and stored.
    pub is_concluded: bool,
}

#[derive(Clone)]
pub enum RunKind {
    Solo,
    /// Solo, beside the ghost of this run.
    Race(Arc<Replay>),
    Versus(Match),
    Watch(Arc<Replay>),
    Autopilot,
    /// The autopilot, behind the welcome screen.
    Demo,
    /// A still board beside a menu.
    Preview {
        snakes: usize,
    },
}

impl Run {
    pub fn new(world: &World, level: Level, kind: RunKind) -> Self {
        let seed = match &kind {
            RunKind::Race(replay) | RunKind::Watch(replay) => Some(replay.result.seed),
            _ => level.daily_date().map(crate::level::daily::seed).or(world.resource::<Launch>().seed),
        };
        let still_seed = matches!(kind, RunKind::Preview { .. }).then_some(1);
        Self {
            // A browser's clock counts whole milliseconds at best.
            id: Utc::now().timestamp_micros().unsigned_abs() + random_seed() % 1000,
            day: **world.resource::<Today>(),
            level,
            seed: seed.or(still_seed).unwrap_or_else(random_seed),
            kind,
            file: None,
            returns_to: None,
            was_left: false,
            is_concluded: false,
        }
    }

    pub fn has_people(&self) -> bool {
        self.is_scored() || self.versus().is_some_and(Match::has_people)
    }

    /// Whether one person plays it for a place in the score tables.
    pub fn is_scored(&self) -> bool {
        matches!(self.kind, RunKind::Solo | RunKind::Race(_))
    }

    pub fn is_steered_by_person(&self, seat: Seat) -> bool {
        self.is_scored() || self.versus().is_some_and(|contest| contest.players[seat.index()].is_person())
    }

    pub fn is_scenery(&self) -> bool {
        matches!(self.kind, RunKind::Demo | RunKind::Preview { .. })
    }

    pub fn versus(&self) -> Option<&Match> {
        if let RunKind::Versus(contest) = &self.kind { Some(contest) } else { None }
    }

    fn snakes(&self) -> usize {
        match &self.kind {
            RunKind::Versus(contest) => contest.players.len(),
            RunKind::Watch(replay) => replay.snakes,
            RunKind::Preview { snakes } => *snakes,
            _ => 1,
        }
    }
}

/// A recording that supplies the presses.
#[derive(Resource)]
struct Script(Arc<Replay>);

/// A recorded run that keeps step with the player in a world of its own, where it can touch nothing.
#[derive(Resource)]
pub struct Ghost {
    pub game: Game,
    pub has_finished: bool,
    replay: Arc<Replay>,
}

pub fn random_seed() -> u64 {
    // Kept within 53 bits so that it survives any JSON reader.
    SysRng.try_next_u64().expect("the system has a source of randomness") >> 11
}

/// Replaces the game on the board. A run that was under way keeps its score.
pub fn begin(world: &mut World, run: Run) {
    ending::abandon(world);
    game::start(world, &run.level.setup(run.seed, run.snakes()));
    world.remove_resource::<Script>();
    world.remove_resource::<Ghost>();
    world.remove_resource::<Seek>();
    world.remove_resource::<IjklSteers>();
    clock::reset(world);

    let view = GameView::of(world);
    let (pilots, phase) = match &run.kind {
        RunKind::Solo | RunKind::Race(_) | RunKind::Preview { .. } => (Pilots::default(), Phase::Waiting),
        RunKind::Versus(contest) => (Pilots::rivals(view, contest.rivals(), random_seed()), Phase::Countdown),
        RunKind::Watch(_) => (Pilots::default(), Phase::Running),
        RunKind::Autopilot | RunKind::Demo => (Pilots::autopilot(view), Phase::Running),
    };
    match &run.kind {
        RunKind::Race(replay) => {
            world.insert_resource(Ghost {
                game: Game::new(&replay.setup()),
                has_finished: false,
                replay: replay.clone(),
            });
        }
        RunKind::Watch(replay) => world.insert_resource(Script(replay.clone())),
        RunKind::Versus(contest) if contest.players.contains(&Player::Ijkl) => world.insert_resource(IjklSteers),
        _ => {}
    }
    if let Some(contest) = run.versus().filter(|contest| contest.rounds_played == 0 && !run.is_concluded) {
        let gamepads: Vec<Entity> =
            world.query_filtered::<Entity, With<Gamepad>>().iter(world).sort::<Entity>().collect();
        world.insert_resource(seats::GamepadSeats::new(contest, gamepads));
    }
    world.insert_resource(pilots);
    world.insert_resource(run);
    enter(world, phase);
}

pub fn enter(world: &mut World, phase: Phase) {
    world.resource_mut::<NextState<Phase>>().set(phase);
}

/// A change of phase takes effect only between frames, but must stop this frame's ticks too.
fn is_running(phase: Res<State<Phase>>, next: Res<NextState<Phase>>, seek: Option<Res<Seek>>) -> bool {
    *phase == Phase::Running && matches!(*next, NextState::Unchanged) && seek.is_none()
}

fn advance(world: &mut World) {
    if !step(world) {
        come_to_rest(world);
    }
}

/// Runs a tick with whatever presses are due, and says whether there will be another.
fn step(world: &mut World) -> bool {
    let is_playing = |world: &World| world.resource::<Progress>().outcome == Outcome::Playing;
    let can_tick = is_playing(world)
        && match world.get_resource::<Script>().map(|script| script.0.clone()) {
            Some(replay) if world.resource::<Progress>().ticks >= replay.result.ticks => false,
            Some(replay) => {
                replay.press_due(world);
                true
            }
            None => world.resource_scope(|world, mut pilots: Mut<Pilots>| pilots.steer(world)),
        };
    if can_tick {
        game::tick(world);
        if let Some(ghost) = world.get_resource_mut::<Ghost>().map(Mut::into_inner) {
            ghost.has_finished = !ghost.replay.advance(&mut ghost.game);
        }
    }
    can_tick && is_playing(world)
}

fn come_to_rest(world: &mut World) {
    let is_watched = matches!(world.resource::<Run>().kind, RunKind::Watch(_));
    enter(world, if is_watched { Phase::Paused } else { Phase::Ended });
}
