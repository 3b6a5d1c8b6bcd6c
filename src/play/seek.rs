//! Running many ticks without freezing the window: a slice of each frame, until the target is reached.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*};

use super::{Glide, Phase, Run, Script, clock, come_to_rest, enter, step};
use crate::game::{self, GameEvent, Progress};

/// The share of a frame that background work may take.
pub const FRAME_BUDGET: Duration = Duration::from_millis(12);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        RunFixedMainLoop,
        catch_up
            .run_if(resource_exists::<Seek>)
            .in_set(RunFixedMainLoopSystems::AfterFixedMainLoop)
            .before(clock::update_glide),
    );
    // Pausing a round that is being skipped stops the skipping.
    app.add_systems(OnEnter(Phase::Paused), |run: Res<Run>, mut commands: Commands| {
        if run.versus().is_some() {
            commands.remove_resource::<Seek>();
        }
    });
}

#[derive(Resource)]
pub struct Seek {
    pub tick: u64,
}

/// The rules only run forwards, so going back starts again from the first tick.
pub fn seek(world: &mut World, tick: u64) {
    if tick < world.resource::<Progress>().ticks {
        let run = world.resource::<Run>();
        let setup = run.level.setup(run.seed, run.snakes());
        game::start(world, &setup);
    }
    clock::set_overstep(&mut world.resource_mut(), Duration::ZERO);
    world.insert_resource(Seek { tick });
}

fn catch_up(world: &mut World) {
    let (started, target) = (Instant::now(), world.resource::<Seek>().tick);
    let mut has_more = true;
    while has_more && world.resource::<Progress>().ticks < target && started.elapsed() < FRAME_BUDGET {
        has_more = step(world);
    }
    // What was skipped makes no sound.
    world.resource_mut::<Messages<GameEvent>>().clear();
    if has_more && world.resource::<Progress>().ticks < target {
        return;
    }
    world.remove_resource::<Seek>();
    world.insert_resource(Glide(1.0));
    let mut fixed = world.resource_mut::<Time<Fixed>>();
    // Drawn squarely on the tick's cells, yet just short of running the next.
    let almost_a_step = fixed.timestep() - Duration::from_nanos(1);
    clock::set_overstep(&mut fixed, almost_a_step);

    let is_loading = *world.resource::<State<Phase>>() == Phase::Loading;
    if is_loading && let Some(Script(replay)) = world.remove_resource() {
        replay.press_due(world);
    }
    if !has_more || (is_loading && world.resource::<Run>().is_concluded) {
        come_to_rest(world);
    } else if is_loading {
        enter(world, Phase::Paused);
    }
}
