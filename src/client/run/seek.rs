//! Running many ticks without freezing the window: a slice of each frame, until the target is reached.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*};

use super::{
    Concluded, Phase, Run, clock, current_run, saving, set_phase,
    stepping::{step, stop},
};
use crate::{
    client::frame::Frame,
    game::{self, GameEvent, Progress},
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(FrameBudget {
        time: Duration::from_millis(12),
        ticks: usize::MAX,
    });
    app.add_systems(
        RunFixedMainLoop,
        catch_up.run_if(resource_exists::<Seek>).in_set(Frame::Seek),
    );
    app.add_observer(cancel_seek);
}

/// The share of a frame that background work may take.
#[derive(Resource, Clone, Copy)]
pub struct FrameBudget {
    pub time: Duration,
    /// Unlike time, this gives the same frames on any machine.
    pub ticks: usize,
}

impl FrameBudget {
    /// An item for each tick that fits, from now.
    pub fn start(self) -> impl Iterator {
        let started = Instant::now();
        (0..self.ticks).take_while(move |_| started.elapsed() < self.time)
    }
}

/// Insert this to move the game to a tick. It is removed on getting there.
#[derive(Resource)]
pub struct Seek {
    pub tick: u64,
}

impl Seek {
    /// How much of the way from the game's start to the target lies behind `progress`.
    pub fn percent_done(&self, progress: &Progress) -> u64 {
        (100 * progress.ticks / self.tick.max(1)).min(100)
    }
}

/// Stops seeking when the run goes from the board.
fn cancel_seek(_: On<Despawn, Run>, mut commands: Commands) {
    commands.remove_resource::<Seek>();
}

fn catch_up(world: &mut World) {
    let (mut budget, target) = (
        world.resource::<FrameBudget>().start(),
        world.resource::<Seek>().tick,
    );
    // The rules only run forwards, so going back starts again from the first tick.
    if target < world.resource::<Progress>().ticks {
        let run = current_run(world).and_then(|run| run.get::<Run>());
        let setup = run.expect("a seek goes with its run").setup();
        game::start(world, &setup);
    }
    let mut has_more = true;
    while has_more && world.resource::<Progress>().ticks < target && budget.next().is_some() {
        has_more = step(world);
    }
    // What was skipped makes no sound.
    world.resource_mut::<Messages<GameEvent>>().clear();
    if has_more && world.resource::<Progress>().ticks < target {
        return;
    }
    world.remove_resource::<Seek>();
    clock::stop_short_of_next_tick(world);

    let is_loading = *world.resource::<State<Phase>>() == Phase::Loading;
    if is_loading {
        // It is skipped if there is no recording.
        _ = world.run_system_cached(saving::finish_loading);
    }
    let is_concluded = current_run(world).is_some_and(|run| run.contains::<Concluded>());
    if !has_more || (is_loading && is_concluded) {
        stop(world);
    } else if is_loading {
        set_phase(world, Phase::Paused);
    }
}
