//! A game in the window: who steers it, how it keeps time, and what is kept when it ends.

mod clock;
mod ending;
mod seek;
mod steering;
mod unfinished;
mod versus;

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;
use rand::{TryRng, rngs::SysRng};

pub use clock::{Glide, PhaseClock, Playback};
pub use ending::LastRun;
pub use seek::{FRAME_BUDGET, Seek, seek};
pub use unfinished::{Unfinished, resume};
pub use versus::{Lineup, Match, Player, ROUNDS_TO_WIN};

use crate::{
    app::Launch,
    controls::IjklSteers,
    game::{self, Game, Outcome, Progress, Seat, Sight},
    level::Level,
    pilot::Pilots,
    replay::Replay,
};

pub fn plugin(app: &mut App) {
    app.init_state::<Phase>();
    app.add_plugins((clock::plugin, ending::plugin, seek::plugin, steering::plugin, unfinished::plugin));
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
    pub level: Level,
    pub seed: u64,
    pub purpose: Purpose,
    /// The level's file, which is reloaded if it changes while the board waits.
    pub file: Option<PathBuf>,
}

#[derive(Clone)]
pub enum Purpose {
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
    pub fn new(world: &World, level: Level, purpose: Purpose) -> Self {
        let seed = match &purpose {
            Purpose::Race(replay) | Purpose::Watch(replay) => Some(replay.result.seed),
            Purpose::Preview { .. } => Some(1),
            _ => level.daily_date().map(crate::level::daily::seed).or(world.resource::<Launch>().seed),
        };
        Self { level, seed: seed.unwrap_or_else(random_seed), purpose, file: None }
    }

    /// Whether one person plays it for a place in the score tables.
    pub fn is_scored(&self) -> bool {
        matches!(self.purpose, Purpose::Solo | Purpose::Race(_))
    }

    pub fn is_steered_by_person(&self, seat: Seat) -> bool {
        self.is_scored() || self.versus().is_some_and(|contest| contest.players[seat.index()].is_person())
    }

    pub fn is_scenery(&self) -> bool {
        matches!(self.purpose, Purpose::Demo | Purpose::Preview { .. })
    }

    pub fn versus(&self) -> Option<&Match> {
        if let Purpose::Versus(contest) = &self.purpose { Some(contest) } else { None }
    }

    fn snakes(&self) -> usize {
        match &self.purpose {
            Purpose::Versus(contest) => contest.players.len(),
            Purpose::Watch(replay) => replay.snakes,
            Purpose::Preview { snakes } => *snakes,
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

    let sight = Sight::of(world);
    let (pilots, phase) = match &run.purpose {
        Purpose::Solo | Purpose::Race(_) | Purpose::Preview { .. } => (Pilots::default(), Phase::Waiting),
        Purpose::Versus(contest) => (Pilots::rivals(sight, contest.rivals(), random_seed()), Phase::Countdown),
        Purpose::Watch(_) => (Pilots::default(), Phase::Running),
        Purpose::Autopilot | Purpose::Demo => (Pilots::autopilot(sight), Phase::Running),
    };
    match &run.purpose {
        Purpose::Race(replay) => {
            world.insert_resource(Ghost {
                game: Game::new(&replay.setup()),
                has_finished: false,
                replay: replay.clone(),
            });
        }
        Purpose::Watch(replay) => world.insert_resource(Script(replay.clone())),
        Purpose::Versus(contest) if contest.players.contains(&Player::Ijkl) => world.insert_resource(IjklSteers),
        _ => {}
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
    let is_watched = matches!(world.resource::<Run>().purpose, Purpose::Watch(_));
    enter(world, if is_watched { Phase::Paused } else { Phase::Ended });
}
