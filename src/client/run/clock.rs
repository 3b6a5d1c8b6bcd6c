//! Keeping time: when ticks fall, and how far the snakes have glided towards the next.
//!
//! Bevy's fixed loop runs only while the game does, so a pause freezes the glide where it is. `Time` runs on.

use std::time::Duration;

use bevy::{
    ecs::message::{MessageRegistry, ShouldUpdateMessages},
    prelude::*,
};

use super::{Audience, Phase, Run, RunKind, Seek, seek};
use crate::{
    client::frame::Frame,
    game::{Pace, Progress},
};

/// A frame longer than this is a stall, however steadily they come.
const SLOWEST_STEADY_FRAME: Duration = Duration::from_millis(125);
const COUNTDOWN_BEATS: u32 = 3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Glide>()
        .init_resource::<Playback>()
        .init_resource::<LostTime>()
        .init_resource::<Countdown>();
    app.configure_sets(
        RunFixedMainLoop,
        RunFixedMainLoopSystems::FixedMainLoop.run_if(is_running),
    );
    app.add_systems(OnEnter(Phase::Running), (follow_pace, set_off).chain());
    app.add_systems(OnEnter(Phase::Countdown), start_countdown);
    app.add_systems(
        RunFixedMainLoop,
        (
            (
                count_down.run_if(in_state(Phase::Countdown)),
                follow_pace,
                detect_stall,
            )
                .chain()
                .in_set(Frame::Clock),
            (update_glide, expire_messages_every_frame)
                .chain()
                .after(seek::catch_up)
                .in_set(Frame::CatchUp),
        ),
    );
    app.add_systems(FixedFirst, discard_lost_time);
    // A replay changes speed between two ticks of one frame.
    app.add_systems(FixedLast, follow_pace);
}

/// How far the snakes are drawn between the previous tick's cells (0) and the latest's (1).
#[derive(Resource, Default, Deref)]
pub struct Glide(f32);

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
    /// Too fast for sounds and effects to be anything but noise.
    pub fn is_hurried(&self) -> bool {
        self.speed > 2.0
    }

    pub fn scale(&mut self, factor: f32) {
        self.speed = (self.speed * factor).clamp(0.25, 64.0);
    }
}

#[derive(Resource, Default)]
pub struct Countdown {
    /// 3, 2, 1.
    pub number: u32,
    started: Duration,
}

/// The part of this frame that the game is not to catch up on.
#[derive(Resource, Default)]
pub(super) struct LostTime(Duration);

/// A change of phase takes effect only between frames, but must stop this frame's ticks too.
pub(super) fn is_running(
    phase: Res<State<Phase>>,
    next: Res<NextState<Phase>>,
    run: Res<Run>,
    audience: Res<Audience>,
    seek: Option<Res<Seek>>,
) -> bool {
    let is_wanted = !matches!(run.kind, RunKind::Demo) || audience.is_present();
    *phase == Phase::Running && matches!(*next, NextState::Unchanged) && seek.is_none() && is_wanted
}

pub(super) fn reset(world: &mut World) {
    world.insert_resource(Playback::default());
    world.insert_resource(Glide(1.0));
    world
        .resource_mut::<Time<Fixed>>()
        .discard_overstep(Duration::MAX);
}

/// Draws the snakes squarely on their cells, yet just short of the next tick.
pub(super) fn settle(world: &mut World) {
    world.insert_resource(Glide(1.0));
    let mut fixed = world.resource_mut::<Time<Fixed>>();
    let almost_a_step = fixed.timestep() - Duration::from_nanos(1);
    set_overstep(&mut fixed, almost_a_step);
}

fn set_overstep(fixed: &mut Time<Fixed>, overstep: Duration) {
    fixed.discard_overstep(Duration::MAX);
    fixed.accumulate_overstep(overstep);
}

/// The first key moves the snake in the same frame, and the time before it counts for nothing.
fn set_off(
    progress: Res<Progress>,
    time: Res<Time<Virtual>>,
    mut fixed: ResMut<Time<Fixed>>,
    mut lost: ResMut<LostTime>,
) {
    if progress.ticks == 0 {
        let step = fixed.timestep();
        set_overstep(&mut fixed, step);
        lost.0 = time.delta();
    }
}

/// Keeps the fraction of the step that has passed, so a change of speed neither jolts nor hurries a tick.
pub(super) fn follow_pace(
    pace: Res<Pace>,
    playback: Res<Playback>,
    mut fixed: ResMut<Time<Fixed>>,
) {
    let step = Duration::from_millis(pace.step_ms().into()).div_f64(playback.speed.into());
    if step != fixed.timestep() {
        let overstep = step.mul_f64(fixed.overstep_fraction_f64());
        fixed.set_timestep(step);
        set_overstep(&mut fixed, overstep);
    }
}

/// A steadily slow machine may run several ticks a frame; a sudden long frame counts as one step at most.
pub(super) fn detect_stall(
    time: Res<Time>,
    fixed: Res<Time<Fixed>>,
    playback: Res<Playback>,
    mut lost: ResMut<LostTime>,
    mut previous_frame: Local<Duration>,
) {
    let steady = std::mem::replace(&mut *previous_frame, time.delta());
    // Nobody steers during a fast-forward, so it may catch up. Bevy itself caps a frame at a quarter of a second.
    if playback.speed > 1.0 {
        return;
    }
    let allowance = if steady <= SLOWEST_STEADY_FRAME {
        steady.mul_f32(1.5)
    } else {
        Duration::ZERO
    };
    lost.0 = lost
        .0
        .max(time.delta().saturating_sub(allowance.max(fixed.timestep())));
}

fn discard_lost_time(mut lost: ResMut<LostTime>, mut fixed: ResMut<Time<Fixed>>) {
    fixed.discard_overstep(std::mem::take(&mut lost.0));
}

fn update_glide(
    time: Res<Time>,
    fixed: Res<Time<Fixed>>,
    phase: Res<State<Phase>>,
    mut lost: ResMut<LostTime>,
    mut glide: ResMut<Glide>,
) {
    lost.0 = Duration::ZERO;
    glide.0 = match phase.get() {
        Phase::Ended => glide.0 + time.delta().div_duration_f32(fixed.timestep()),
        _ => fixed.overstep_fraction(),
    }
    .min(1.0);
}

/// Bevy keeps messages until a fixed step has run. None runs in a menu, so they would pile up there.
pub(super) fn expire_messages_every_frame(mut registry: ResMut<MessageRegistry>) {
    registry.should_update = ShouldUpdateMessages::Always;
}

fn start_countdown(time: Res<Time<Virtual>>, mut countdown: ResMut<Countdown>) {
    *countdown = Countdown {
        number: COUNTDOWN_BEATS,
        started: time.elapsed(),
    };
}

/// A new round gets longer than a resumed game.
fn count_down(
    time: Res<Time>,
    progress: Res<Progress>,
    mut countdown: ResMut<Countdown>,
    mut phase: ResMut<NextState<Phase>>,
) {
    let beat_ms = if progress.ticks == 0 { 700 } else { 300 };
    match COUNTDOWN_BEATS
        .saturating_sub((time.elapsed() - countdown.started).as_millis() as u32 / beat_ms)
    {
        0 => phase.set(Phase::Running),
        number => countdown.number = number,
    }
}
