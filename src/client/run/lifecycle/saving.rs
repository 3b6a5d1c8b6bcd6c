//! Keeping a [`Saved`] run in its slot while it is played, and putting a saved one back on the
//! board.

use std::sync::Arc;

use bevy::prelude::*;
use chrono::Utc;

use super::{
    ending::RunEnded,
    last_run::LastRun,
    request::StartRun,
    start::{begin, spawn_run},
};
use crate::{
    client::{
        frame::Frame,
        platform::Request,
        run::{
            clock::assists::Assisted,
            components::{
                Concluded, LeftEarly, PlaysMatch, RacesGhost, Recording, Run, Saved, current_run,
            },
            phase::{Phase, Seek},
            splits::Splits,
        },
        storage::{self, SavedRun, SharedStore},
    },
    game::{PressLog, Progress},
    replay::Replay,
};

pub fn plugin(app: &mut App) {
    // In the frame of each change, as a hidden page may get no later one.
    app.add_systems(
        Update,
        (
            update_stored_run.run_if(has_progress_to_store),
            storage::reload.run_if(should_write_now),
        )
            .chain()
            .in_set(Frame::StoreRun),
    );
    app.add_observer(store_result);
    app.add_observer(leave_in_slot);
}

/// The run is under way, and the store has a copy of it that is kept up to date.
#[derive(Component)]
pub(super) struct Tracked;

/// A run condition: whether a saved run is under way, and has changed since the last frame.
fn has_progress_to_store(
    _run: Single<(), (With<Saved>, Without<Concluded>)>,
    phase: Res<State<Phase>>,
    next_phase: Res<NextState<Phase>>,
    progress: Res<Progress>,
    presses: Res<PressLog>,
) -> bool {
    let is_live = matches!(
        phase.get(),
        Phase::Running | Phase::Paused | Phase::Countdown
    );
    let is_about_to_load = matches!(*next_phase, NextState::Pending(Phase::Loading));
    if !is_live || is_about_to_load || progress.ticks == 0 {
        return false;
    }
    progress.is_changed() || presses.is_changed() || phase.is_changed()
}

/// A run condition: whether the run has just begun or been paused. At other times the store writes
/// by its own timer.
fn should_write_now(newly_tracked: Query<(), Added<Tracked>>, phase: Res<State<Phase>>) -> bool {
    let was_just_paused = phase.is_changed() && *phase == Phase::Paused;
    was_just_paused || !newly_tracked.is_empty()
}

/// Gives the store a copy of the run, or brings its copy up to date.
fn update_stored_run(
    mut commands: Commands,
    world: &World,
    run: Single<(Entity, &Splits, Has<Tracked>)>,
    store: Res<SharedStore>,
    progress: Res<Progress>,
) {
    let (entity, splits, is_tracked) = *run;
    let mut store = store.lock();

    if !is_tracked {
        store.set_current_run(to_saved_run(world));
        commands.entity(entity).insert(Tracked);
        commands.write_message(Request::ForgetLink);
    } else if let Some(stored) = store.current_run_mut() {
        stored.replay.catch_up(world);
        stored.replay.is_assisted = world.entity(entity).contains::<Assisted>();
        stored.splits.clone_from(splits);
        stored.duration_ms = progress.elapsed_ms;
        stored.played_at = Some(Utc::now().timestamp_micros());
    }
}

/// Enters the score of a run that has ended, and frees its slot. A match that goes on keeps its
/// slot instead.
fn store_result(ended: On<RunEnded>, _run: Single<(), With<Saved>>, store: Res<SharedStore>) {
    let mut record = ended.record.clone();
    if ended.has_next_round {
        store.lock().set_current_run(record);
    } else {
        record.contest = ended.standings.clone();
        store.lock().finish(record);
    }
}

/// Leaves a run in its slot when it goes from the board.
fn leave_in_slot(_: On<Despawn, Run>, store: Res<SharedStore>) {
    store.lock().release_current_run();
}

/// The run on the board as it would be stored. It panics if there is no run.
pub fn to_saved_run(world: &World) -> SavedRun {
    let entity = current_run(world).expect("a run is on the board");
    let (run, splits, raced, standings) =
        entity.components::<(&Run, &Splits, Option<&RacesGhost>, Option<&PlaysMatch>)>();
    SavedRun {
        id: run.id,
        day: run.day,
        played_at: Some(Utc::now().timestamp_micros()),
        duration_ms: world.resource::<Progress>().elapsed_ms,
        splits: splits.to_vec(),
        replay: Replay {
            is_assisted: entity.contains::<Assisted>(),
            ..Replay::record(world, &run.level, run.seed)
        },
        ghost: raced.map(|raced| raced.0.clone()),
        contest: standings.map(|standings| standings.0.clone()),
        has_ended: entity.contains::<Concluded>(),
    }
}

/// A command that puts a saved run on the board: paused on the tick that it had reached, or at its
/// result.
pub struct ResumeRun(pub SavedRun);

impl Command for ResumeRun {
    type Out = ();

    fn apply(self, world: &mut World) {
        let saved = self.0;
        let level = saved.replay.level.clone();
        let start = if let Some(standings) = saved.contest {
            StartRun::versus(level.clone(), standings)
        } else if let Some(ghost) = saved.ghost {
            StartRun::race(ghost)
        } else {
            StartRun::solo(level.clone())
        };
        let run = Run {
            id: saved.id,
            day: saved.day,
            level,
            seed: saved.replay.result.seed,
            revision: saved.replay.revision,
            snakes: saved.replay.snakes,
            file: None,
        };

        world.remove_resource::<LastRun>();
        let mut entity = spawn_run(world, start, run);
        if saved.has_ended {
            entity.insert(Concluded);
        }
        load(world, Arc::new(saved.replay));
    }
}

/// A command that puts the game of the [`LastRun`] back on the board, with its result as it was.
pub struct ReturnToResult;

impl Command for ReturnToResult {
    type Out = ();

    fn apply(self, world: &mut World) {
        let last = world.resource::<LastRun>().clone();
        let mut entity = spawn_run(world, last.start, last.run);
        entity.insert(Concluded);
        if last.was_left_early {
            entity.insert(LeftEarly);
        }
        load(world, last.replay);
    }
}

/// Starts the run that was just spawned, and has it catch up with what has been played of it.
fn load(world: &mut World, played: Arc<Replay>) {
    let last_tick = played.result.ticks;
    let entity = current_run(world).expect("it was just spawned").id();
    if played.is_assisted {
        world.entity_mut(entity).insert(Assisted);
    }
    world.entity_mut(entity).insert(Recording(played));

    begin(world, Phase::Loading);
    world.insert_resource(Seek { tick: last_tick });
}

/// Hands a run that has caught up over to its own controllers.
pub fn finish_loading(world: &mut World) {
    let Some(run) = current_run(world).map(|run| run.id()) else {
        return;
    };
    if let Some(recording) = world.entity_mut(run).take::<Recording>() {
        // The player may have pressed something after the last tick, before they left.
        recording.press_due(world);
    }
}
