//! Keeping time: when ticks fall, and how far the snakes have glided towards the next.
//!
//! `Time<Virtual>` stays paused and the fixed clock is fed by hand, so a pause freezes the glide where it is
//! and a stall is never caught up.

use std::time::Duration;

use bevy::{
    ecs::message::{MessageRegistry, ShouldUpdateMessages},
    prelude::*,
    state::state::StateTransitionSystems,
};

use super::{Phase, Run, RunKind, is_running};
use crate::{
    controls::ControlSystems,
    game::{Pace, Progress},
    view::Awake,
};

/// A frame longer than this is a stall, however steadily they come.
const SLOWEST_STEADY_FRAME: Duration = Duration::from_millis(125);
const COUNTDOWN_BEATS: u32 = 3;

pub(super) fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<Time<Virtual>>().pause();
    app.init_resource::<Glide>().init_resource::<Playback>().init_resource::<PhaseClock>();
    app.add_systems(
        StateTransition,
        restart_phase_clock
            .run_if(on_message::<StateTransitionEvent<Phase>>)
            .after(StateTransitionSystems::EnterSchedules),
    );
    app.add_systems(
        RunFixedMainLoop,
        (
            (follow_pace, feed.run_if(is_running))
                .chain()
                .after(ControlSystems)
                .in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop),
            (update_glide, expire_messages_every_frame).in_set(RunFixedMainLoopSystems::AfterFixedMainLoop),
        ),
    );
    // A replay changes speed between two ticks of one frame.
    app.add_systems(FixedPostUpdate, follow_pace);
    app.add_systems(OnEnter(Phase::Running), (follow_pace, make_first_tick_due).chain());
    app.add_systems(Update, count_down.run_if(in_state(Phase::Countdown)));
}

/// How far the snakes are drawn between the previous tick's cells (0) and the latest's (1).
#[derive(Resource, Default, Deref)]
pub struct Glide(pub(super) f32);

/// Fast-forward, for games that nobody is steering.
#[derive(Resource)]
pub struct Playback {
    pub speed: f32,
}

impl Default for Playback {
    fn default() -> Self {
        Self { speed: 1.0 }
    }
}

impl Playback {
    /// Too fast for sounds and flourishes to be anything but noise.
    pub fn is_hurried(&self) -> bool {
        self.speed > 2.0
    }

    pub fn scale(&mut self, factor: f32) {
        self.speed = (self.speed * factor).clamp(0.25, 64.0);
    }
}

/// When the current [`Phase`] began.
#[derive(Resource, Default)]
pub struct PhaseClock(Duration);

impl PhaseClock {
    pub fn elapsed(&self, time: &Time<Real>) -> Duration {
        time.elapsed() - self.0
    }

    /// 3, 2, 1, and 0 when it is over. A new round gets longer than a resumed game.
    pub fn countdown(&self, time: &Time<Real>, progress: &Progress) -> u32 {
        let beat_ms = if progress.ticks == 0 { 700 } else { 300 };
        COUNTDOWN_BEATS.saturating_sub(self.elapsed(time).as_millis() as u32 / beat_ms)
    }
}

pub(super) fn reset(world: &mut World) {
    let step = Duration::from_millis(world.resource::<Pace>().step_ms().into());
    let mut fixed = world.resource_mut::<Time<Fixed>>();
    fixed.set_timestep(step);
    set_overstep(&mut fixed, Duration::ZERO);
    world.insert_resource(Playback::default());
    world.insert_resource(Glide(1.0));
}

pub(super) fn set_overstep(fixed: &mut Time<Fixed>, overstep: Duration) {
    fixed.discard_overstep(Duration::MAX);
    fixed.accumulate_overstep(overstep);
}

/// The first key moves the snake in the same frame.
fn make_first_tick_due(progress: Res<Progress>, mut fixed: ResMut<Time<Fixed>>) {
    if progress.ticks == 0 {
        let step = fixed.timestep();
        set_overstep(&mut fixed, step);
    }
}

fn restart_phase_clock(time: Res<Time<Real>>, mut clock: ResMut<PhaseClock>) {
    clock.0 = time.elapsed();
}

/// Keeps the fraction of the step that has passed, so a change of speed neither jolts nor hurries a tick.
fn follow_pace(pace: Res<Pace>, mut fixed: ResMut<Time<Fixed>>) {
    let step = Duration::from_millis(pace.step_ms().into());
    if step != fixed.timestep() {
        let overstep = step.mul_f64(fixed.overstep_fraction_f64());
        fixed.set_timestep(step);
        set_overstep(&mut fixed, overstep);
    }
}

fn feed(
    time: Res<Time<Real>>,
    phase_clock: Res<PhaseClock>,
    run: Res<Run>,
    playback: Res<Playback>,
    awake: Res<Awake>,
    mut fixed: ResMut<Time<Fixed>>,
    mut previous_frame: Local<Duration>,
) {
    let frame = time.delta().min(phase_clock.elapsed(&time));
    // A steadily slow machine may run several ticks a frame; a sudden long frame counts as one step at most.
    let steady = std::mem::replace(&mut *previous_frame, frame);
    let allowance = if steady <= SLOWEST_STEADY_FRAME { steady.mul_f32(1.5) } else { Duration::ZERO };
    let counted = frame.min(allowance.max(fixed.timestep()));
    if !matches!(run.kind, RunKind::Demo) || awake.has_audience(&time) {
        fixed.accumulate_overstep(counted.mul_f64(playback.speed.into()));
    }
}

pub(super) fn update_glide(
    time: Res<Time<Real>>,
    fixed: Res<Time<Fixed>>,
    phase: Res<State<Phase>>,
    mut glide: ResMut<Glide>,
) {
    glide.0 = match phase.get() {
        Phase::Ended => glide.0 + time.delta().div_duration_f32(fixed.timestep()),
        _ => fixed.overstep_fraction(),
    }
    .min(1.0);
}

/// Bevy keeps messages until a fixed step has seen them. Ours read none, and a menu may go hours without one.
fn expire_messages_every_frame(mut registry: ResMut<MessageRegistry>) {
    registry.should_update = ShouldUpdateMessages::Always;
}

fn count_down(
    time: Res<Time<Real>>,
    clock: Res<PhaseClock>,
    progress: Res<Progress>,
    mut phase: ResMut<NextState<Phase>>,
) {
    if clock.countdown(&time, &progress) == 0 {
        phase.set(Phase::Running);
    }
}
