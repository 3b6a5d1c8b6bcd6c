//! Moving the run to another tick, without freezing the window.
//!
//! A watched replay jumps there by its [`Timeline`]. Any other run can only go forwards, and is
//! played as fast as a slice of each frame allows.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*, window::RequestRedraw};

use crate::{
    client::{
        frame::Frame,
        run::{
            clock,
            components::{Concluded, PausesAtEnd, Recording, Run, Scenery, current_run},
            events::RunStarted,
            lifecycle::saving,
            phase::{Phase, Seek, set_phase},
            stepping::{step, stop},
        },
    },
    game::{self, GameView, Progress},
    replay::Timeline,
};

pub fn plugin(app: &mut App) {
    app.insert_resource(FrameBudget {
        time: Duration::from_millis(12),
        ticks: usize::MAX,
    });

    app.add_observer(add_timeline);
    app.add_observer(wind_preview_on);
    app.add_observer(remove_seek_and_timeline);
    app.add_systems(
        RunFixedMainLoop,
        (
            load_timeline.run_if(resource_exists::<WatchedTimeline>),
            move_towards_target.run_if(resource_exists::<Seek>),
        )
            .chain()
            .in_set(Frame::Seek),
    );
}

/// The share of a frame that background work may take.
#[derive(Resource, Clone, Copy)]
pub struct FrameBudget {
    pub time: Duration,
    /// A limit on ticks as well. Unlike time, it gives tests the same frames on any machine.
    pub ticks: usize,
}

impl FrameBudget {
    /// Starts the clock, and yields one item for each tick that still fits.
    pub fn start(self) -> impl Iterator {
        let started = Instant::now();
        (0..self.ticks).take_while(move |_| started.elapsed() < self.time)
    }
}

/// The timeline of the replay that is being watched.
#[derive(Resource, Deref, DerefMut)]
struct WatchedTimeline(Timeline);

/// Gives a replay that is to be watched its timeline.
fn add_timeline(
    _: On<RunStarted>,
    mut commands: Commands,
    recording: Single<&Recording, With<PausesAtEnd>>,
) {
    let timeline = Timeline::new(recording.0.clone());
    commands.insert_resource(WatchedTimeline(timeline));
}

/// Has a preview of a recorded game show how that stood at its end.
fn wind_preview_on(
    _: On<RunStarted>,
    mut commands: Commands,
    recording: Single<&Recording, With<Scenery>>,
) {
    let tick = recording.result.ticks;
    commands.insert_resource(Seek { tick });
}

/// Drops what belonged to a run that goes from the board.
fn remove_seek_and_timeline(_: On<Despawn, Run>, mut commands: Commands) {
    commands.remove_resource::<Seek>();
    commands.remove_resource::<WatchedTimeline>();
}

/// Loads some more of the watched replay's timeline in each frame, until it is complete.
fn load_timeline(
    mut timeline: ResMut<WatchedTimeline>,
    budget: Res<FrameBudget>,
    seek: Option<Res<Seek>>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    if timeline.is_loaded() {
        return;
    }

    // Unless a seek is waiting, the replay is playing, and must stay smooth.
    let mut budget = *budget;
    if seek.is_none() {
        budget.time /= 3;
    }
    for _ in budget.start() {
        if !timeline.load_tick() {
            return;
        }
    }

    // A paused replay would otherwise have too few frames to go on loading.
    redraws.write(RequestRedraw);
}

/// How far a seek has come in this frame.
#[derive(PartialEq)]
enum SeekStatus {
    /// It needs another frame.
    Underway,
    Arrived,
    /// The game, or its recording, has ended on the way or on arriving.
    RanOut,
}

/// Moves the run as far towards the target of the [`Seek`] as this frame allows.
fn move_towards_target(world: &mut World) {
    let target = world.resource::<Seek>().tick;
    let status = if world.contains_resource::<WatchedTimeline>() {
        world.resource_scope(|world, timeline: Mut<WatchedTimeline>| jump(world, &timeline, target))
    } else {
        game::silently(world, |world| run_until(world, target, step))
    };

    if status != SeekStatus::Underway {
        finish_seek(world, status);
    }
}

/// Jumps to the nearest keyframe, and skips the few ticks from there to `target`.
fn jump(world: &mut World, timeline: &Timeline, target: u64) -> SeekStatus {
    timeline.jump_towards(world, target);
    if !timeline.has_loaded(target) {
        return SeekStatus::Underway;
    }
    run_until(world, target, |world| timeline.skip_tick(world))
}

/// Calls `run_tick` until the game is at `target`, the frame's budget is spent, or it returns
/// false.
fn run_until(world: &mut World, target: u64, run_tick: impl Fn(&mut World) -> bool) -> SeekStatus {
    let mut budget = world.resource::<FrameBudget>().start();
    while world.resource::<Progress>().ticks < target {
        if budget.next().is_none() {
            return SeekStatus::Underway;
        }
        let has_more = run_tick(world);
        if !has_more {
            return SeekStatus::RanOut;
        }
    }
    SeekStatus::Arrived
}

/// Ends the seek, and lets the run go on or stop.
fn finish_seek(world: &mut World, status: SeekStatus) {
    world.remove_resource::<Seek>();
    clock::stop_short_of_next_tick(world);

    // A saved run is loaded by seeking to the end of what has been played.
    let is_loading = *world.resource::<State<Phase>>() == Phase::Loading;
    if is_loading {
        saving::finish_loading(world);
    }

    // A keyframe may be that of the game's last tick.
    let has_ended = status == SeekStatus::RanOut || !GameView::of(world).is_playing();
    let is_concluded = current_run(world).is_some_and(|run| run.contains::<Concluded>());
    if has_ended || (is_loading && is_concluded) {
        stop(world);
    } else if is_loading {
        set_phase(world, Phase::Paused);
    }
}
