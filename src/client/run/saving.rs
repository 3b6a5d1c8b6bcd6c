//! Keeping the run on the board in its slot, and putting a saved one back.

use std::sync::Arc;

use bevy::prelude::*;
use chrono::Utc;

use super::{
    LastRun, Phase, Run, RunKind, Seek, Splits, StartRun, enter, start::begin, stepping::Script,
};
use crate::{
    client::{
        frame::Frame,
        platform::Request,
        storage::{self, SavedRun, SharedStore},
    },
    game::{PressLog, Progress},
    replay::Replay,
};

pub(super) fn plugin(app: &mut App) {
    let is_worth_saving = resource_added::<Tracked>
        .or_eager(state_changed::<Phase>.and_eager(in_state(Phase::Paused)));
    // In the frame of each change: a hidden page may get no later one.
    app.add_systems(
        Update,
        (
            track.run_if(is_under_way),
            storage::reload.run_if(is_worth_saving),
        )
            .chain()
            .in_set(Frame::Track),
    );
}

/// Marks the run on the board as under way, and so in the store's keeping.
#[derive(Resource)]
pub(super) struct Tracked;

/// Puts a saved run on the board: paused on the tick it had reached, or at its result.
pub struct ResumeRun(pub SavedRun);

impl Command for ResumeRun {
    type Out = ();

    fn apply(self, world: &mut World) {
        let SavedRun {
            id,
            day,
            replay,
            ghost,
            contest,
            has_ended,
            ..
        } = self.0;
        let kind = contest
            .map(RunKind::Versus)
            .or(ghost.map(RunKind::Race))
            .unwrap_or(RunKind::Solo);
        let fresh = StartRun::new(replay.level.clone(), kind).into_run(world);
        let run = Run {
            id,
            day,
            seed: replay.result.seed,
            revision: replay.revision,
            is_concluded: has_ended,
            ..fresh
        };
        world.remove_resource::<LastRun>();
        load(world, run, Arc::new(replay));
    }
}

/// Puts the game of the [`LastRun`] back on the board, with its result as it was.
pub struct ReturnToResult;

impl Command for ReturnToResult {
    type Out = ();

    fn apply(self, world: &mut World) {
        let LastRun { run, replay, .. } = world.resource::<LastRun>().clone();
        load(world, run, replay);
    }
}

/// Begins `run`, and catches up with what has been played of it.
fn load(world: &mut World, run: Run, played: Arc<Replay>) {
    begin(world, run);
    world.insert_resource(Seek {
        tick: played.result.ticks,
    });
    world.insert_resource(Script(played));
    enter(world, Phase::Loading);
}

/// Leaves the run on the board in its slot, before another takes the board.
pub(super) fn put_away(world: &mut World) {
    world.remove_resource::<Tracked>();
    world.resource::<SharedStore>().lock().release_current_run();
}

pub fn snapshot(world: &World) -> SavedRun {
    let run = world.resource::<Run>();
    SavedRun {
        id: run.id,
        day: run.day,
        played_at: Some(Utc::now().timestamp_micros()),
        duration_ms: world.resource::<Progress>().elapsed_ms,
        splits: world.resource::<Splits>().to_vec(),
        replay: Replay::record(world, &run.level, run.seed),
        ghost: run.raced().cloned(),
        contest: run.versus().cloned(),
        has_ended: run.is_concluded,
    }
}

fn is_under_way(
    run: Res<Run>,
    phase: Res<State<Phase>>,
    next: Res<NextState<Phase>>,
    progress: Res<Progress>,
    presses: Res<PressLog>,
) -> bool {
    let has_news = progress.is_changed() || presses.is_changed() || phase.is_changed();
    let is_live = matches!(
        phase.get(),
        Phase::Running | Phase::Paused | Phase::Countdown
    );
    has_news
        && is_live
        && run.is_kept()
        && !run.is_concluded
        && progress.ticks > 0
        && !matches!(*next, NextState::Pending(Phase::Loading))
}

fn track(world: &mut World) {
    let store = world.resource::<SharedStore>().clone();
    if !world.contains_resource::<Tracked>() {
        store.lock().set_current_run(snapshot(world));
        world.insert_resource(Tracked);
        world.write_message(Request::ForgetLink);
    } else if let Some(run) = store.lock().current_run_mut() {
        run.replay.catch_up(world);
        run.splits.clone_from(world.resource::<Splits>());
        run.duration_ms = world.resource::<Progress>().elapsed_ms;
        run.played_at = Some(Utc::now().timestamp_micros());
    }
}
