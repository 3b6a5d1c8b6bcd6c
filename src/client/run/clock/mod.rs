//! Keeping time: when ticks fall, and how far the snakes have glided towards the next.
//!
//! Bevy's `Time<Fixed>` collects each frame's time as *overstep*, and runs `FixedUpdate` once for
//! every whole timestep in it. Here the timestep is the game's step. The fixed loop runs only while
//! the game does, so a pause freezes the glide where it is. `Time` itself runs on.

pub mod assists;
pub mod grace;
pub mod idle;
pub mod online;
pub mod pausing;

use std::time::Duration;

use bevy::{
    ecs::message::{MessageRegistry, ShouldUpdateMessages},
    prelude::*,
};

use self::idle::{IdleTracker, StopsWhenIdle};
use super::{
    components::{FollowsServer, Run},
    events::RunStarted,
    phase::{Phase, Seek},
};
use crate::{
    client::{frame::Frame, settings::Settings},
    game::{Pace, Progress, Rules},
};

/// A frame longer than this is a stall, however steadily such frames come.
const SLOWEST_STEADY_FRAME: Duration = Duration::from_millis(125);
/// A frame may be this many times longer than the one before without being a stall.
const STEADY_FRAME_TOLERANCE: f32 = 1.5;

const COUNTDOWN_BEATS: u32 = 3;
const NEW_ROUND_BEAT_MS: u32 = 700;
/// A round that brings a new twist waits longer, so that its rule can be read.
const NEW_TWIST_BEAT_MS: u32 = 1800;
const AFTER_PAUSE_BEAT_MS: u32 = 300;

const SLOWEST_PLAYBACK: f32 = 0.25;
const FASTEST_PLAYBACK: f32 = 64.0;
/// Above this speed, sounds and effects would be mere noise.
const FASTEST_PLAYBACK_WITH_EFFECTS: f32 = 2.0;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Run, Playback>();
    app.init_resource::<Glide>();
    app.init_resource::<LostTime>();
    app.init_resource::<Countdown>();
    app.add_observer(reset_clock);

    app.configure_sets(
        RunFixedMainLoop,
        RunFixedMainLoopSystems::FixedMainLoop.run_if(is_running),
    );

    app.add_systems(OnEnter(Phase::Countdown), start_countdown);
    app.add_systems(
        OnEnter(Phase::Running),
        (follow_pace, make_first_tick_due).chain(),
    );

    // Before the frame's ticks.
    app.add_systems(
        RunFixedMainLoop,
        (
            count_down
                .run_if(in_state(Phase::Countdown))
                .run_if(any_with_component::<LocalClock>),
            follow_pace,
            detect_stall,
            assists::hurry_step.run_if(is_running),
        )
            .chain()
            .in_set(Frame::Clock),
    );

    // Around each tick. A replay may change speed between two ticks of one frame.
    app.add_systems(FixedFirst, discard_lost_time);
    app.add_systems(FixedLast, follow_pace.in_set(SetTimestep));

    // After the frame's ticks.
    app.add_systems(
        RunFixedMainLoop,
        (update_glide, expire_messages_every_frame).in_set(Frame::Glide),
    );
}

/// The set in `FixedLast` that settles how long the next step is.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct SetTimestep;

/// This window's clock decides when the run's ticks fall, and it waits out the window's stalls.
#[derive(Component, Clone)]
pub(super) struct LocalClock;

/// How far the snakes are drawn between the previous tick's cells (0) and the latest tick's (1).
#[derive(Resource, Default, Deref)]
pub struct Glide(f32);

/// How fast the run is played back. A run that somebody steers is only ever slowed, by an assist.
#[derive(Component)]
pub struct Playback {
    /// A multiple of the game's own pace.
    pub speed: f32,
}

impl Default for Playback {
    fn default() -> Self {
        Self { speed: 1.0 }
    }
}

impl Playback {
    /// Whether the game goes too fast for sounds and effects.
    pub fn is_hurried(&self) -> bool {
        self.speed > FASTEST_PLAYBACK_WITH_EFFECTS
    }

    /// Multiplies the speed, within its limits.
    pub fn scale(&mut self, factor: f32) {
        self.speed = (self.speed * factor).clamp(SLOWEST_PLAYBACK, FASTEST_PLAYBACK);
    }
}

/// The state of [`Phase::Countdown`].
#[derive(Resource, Default)]
pub struct Countdown {
    /// The number to show: 3, 2 or 1.
    pub number: u32,
    started_at: Duration,
}

/// The part of this frame's time that the game does not catch up on.
#[derive(Resource, Default)]
struct LostTime(Duration);

/// A run condition: whether the game should tick by this window's clock.
pub(super) fn is_running(
    run: Single<Has<StopsWhenIdle>, With<LocalClock>>,
    phase: Res<State<Phase>>,
    next_phase: Res<NextState<Phase>>,
    idle: Res<IdleTracker>,
    seek: Option<Res<Seek>>,
) -> bool {
    let stops_when_idle = *run;
    if stops_when_idle && !idle.is_player_present() {
        return false;
    }
    // A change of phase takes effect only between frames, but must stop this frame's further ticks
    // too.
    let is_changing_phase = !matches!(*next_phase, NextState::Unchanged);
    *phase == Phase::Running && !is_changing_phase && seek.is_none()
}

/// Starts a new run with its snakes squarely on their cells, and no time collected.
fn reset_clock(_: On<RunStarted>, mut glide: ResMut<Glide>, mut fixed: ResMut<Time<Fixed>>) {
    glide.0 = 1.0;
    set_overstep(&mut fixed, Duration::ZERO);
}

/// Draws the snakes squarely on their cells, and makes the next tick due in the next frame.
pub(super) fn stop_short_of_next_tick(world: &mut World) {
    world.insert_resource(Glide(1.0));

    let mut fixed = world.resource_mut::<Time<Fixed>>();
    let almost_a_step = fixed.timestep() - Duration::from_nanos(1);
    set_overstep(&mut fixed, almost_a_step);
}

/// Sets the [`Glide`], for a run whose ticks do not fall by the fixed timestep.
pub(super) fn set_glide(world: &mut World, fraction: f32) {
    world.insert_resource(Glide(fraction.clamp(0.0, 1.0)));
}

/// Sets how much time has been collected towards the next tick.
fn set_overstep(fixed: &mut Time<Fixed>, overstep: Duration) {
    fixed.discard_overstep(Duration::MAX);
    fixed.accumulate_overstep(overstep);
}

/// Has the next tick fall in this frame.
pub(super) fn make_tick_due(fixed: &mut Time<Fixed>) {
    set_overstep(fixed, fixed.timestep());
}

/// Lets the first key move the snake in the same frame. The time before that key counts for
/// nothing.
fn make_first_tick_due(
    progress: Res<Progress>,
    time: Res<Time<Virtual>>,
    mut fixed: ResMut<Time<Fixed>>,
    mut lost: ResMut<LostTime>,
) {
    if progress.ticks == 0 {
        make_tick_due(&mut fixed);
        lost.0 = time.delta();
    }
}

/// Makes the fixed timestep as long as the game's step.
///
/// It keeps the fraction of the step that has passed, so that a change of speed neither jolts nor
/// hurries a tick.
fn follow_pace(playback: Single<&Playback>, pace: Res<Pace>, mut fixed: ResMut<Time<Fixed>>) {
    let game_step = Duration::from_millis(pace.step_ms().into());
    let step = game_step.div_f64(playback.speed.into());
    if step == fixed.timestep() {
        return;
    }

    let overstep = step.mul_f64(fixed.overstep_fraction_f64());
    fixed.set_timestep(step);
    set_overstep(&mut fixed, overstep);
}

/// Counts a sudden long frame as one step at most. A steadily slow machine may still run several
/// ticks a frame.
fn detect_stall(
    playback: Single<&Playback, With<LocalClock>>,
    time: Res<Time>,
    fixed: Res<Time<Fixed>>,
    mut lost: ResMut<LostTime>,
    mut last_frame: Local<Duration>,
) {
    let previous_frame = *last_frame;
    *last_frame = time.delta();

    // Nobody steers during a fast-forward, so it may catch up. Bevy itself caps a frame at a
    // quarter of a second.
    if playback.speed > 1.0 {
        return;
    }

    let mut allowed = fixed.timestep();
    if previous_frame <= SLOWEST_STEADY_FRAME {
        allowed = allowed.max(previous_frame.mul_f32(STEADY_FRAME_TOLERANCE));
    }
    let excess = time.delta().saturating_sub(allowed);
    lost.0 = lost.0.max(excess);
}

/// Takes the lost time out of what Bevy has collected, at the frame's first tick.
fn discard_lost_time(mut lost: ResMut<LostTime>, mut fixed: ResMut<Time<Fixed>>) {
    fixed.discard_overstep(lost.0);
    lost.0 = Duration::ZERO;
}

/// Works out how far the snakes have glided, once the frame's ticks have run.
fn update_glide(
    time: Res<Time>,
    fixed: Res<Time<Fixed>>,
    phase: Res<State<Phase>>,
    online_rounds: Query<(), With<FollowsServer>>,
    mut lost: ResMut<LostTime>,
    mut glide: ResMut<Glide>,
) {
    // Lost time belongs to one frame, even if that had no tick.
    lost.0 = Duration::ZERO;

    let fraction = if *phase == Phase::Ended {
        // The fixed clock has stopped, but the last step is still to be shown.
        glide.0 + time.delta().div_duration_f32(fixed.timestep())
    } else if !online_rounds.is_empty() {
        // `online.rs` has set it.
        glide.0
    } else {
        fixed.overstep_fraction()
    };
    glide.0 = fraction.min(1.0);
}

/// Has Bevy drop old messages every frame. By default it waits for a fixed step, and none runs in a
/// menu.
fn expire_messages_every_frame(mut registry: ResMut<MessageRegistry>) {
    registry.should_update = ShouldUpdateMessages::Always;
}

/// Starts the countdown from its highest number.
fn start_countdown(time: Res<Time<Virtual>>, mut countdown: ResMut<Countdown>) {
    countdown.number = COUNTDOWN_BEATS;
    countdown.started_at = time.elapsed();
}

/// Counts down, and sets the game running at zero.
fn count_down(
    time: Res<Time>,
    progress: Res<Progress>,
    rules: Res<Rules>,
    settings: Res<Settings>,
    mut countdown: ResMut<Countdown>,
    mut next_phase: ResMut<NextState<Phase>>,
) {
    let has_new_twist = settings.met_twists.union(rules.twists) != settings.met_twists;
    let beat_ms = if progress.ticks > 0 {
        AFTER_PAUSE_BEAT_MS
    } else if has_new_twist {
        NEW_TWIST_BEAT_MS
    } else {
        NEW_ROUND_BEAT_MS
    };
    let elapsed_ms = (time.elapsed() - countdown.started_at).as_millis() as u32;
    let beats_left = COUNTDOWN_BEATS.saturating_sub(elapsed_ms / beat_ms);

    if beats_left == 0 {
        next_phase.set(Phase::Running);
    } else {
        countdown.number = beats_left;
    }
}
