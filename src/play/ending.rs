//! What is reported and kept when a game ends.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    Phase, Run, RunKind, Seek, StartRun,
    saving::{Tracked, snapshot},
};
use crate::{
    game::{Outcome, Progress},
    platform::Request,
    replay::Replay,
    storage::{self, Records, SavedRun, SharedStore},
    versus::Match,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<RunEnded>().add_systems(OnEnter(Phase::Ended), conclude);
}

/// The game that the result screen is about.
#[derive(Resource, Clone)]
pub struct LastRun {
    pub replay: Arc<Replay>,
    pub is_record: bool,
    /// In a match: the standings with this round counted.
    pub standings: Option<Match>,
    /// The match, if it has another round to come.
    pub open_match: Option<SavedRun>,
}

/// Written once for a game, and not again when its result is returned to.
#[derive(Message)]
pub struct RunEnded {
    pub is_won: bool,
    pub is_record: bool,
}

fn conclude(world: &mut World) {
    let is_news = !std::mem::replace(&mut world.resource_mut::<Run>().is_concluded, true);
    let (run, saved) = (world.resource::<Run>().clone(), snapshot(world));
    if matches!(run.kind, RunKind::Demo) {
        return StartRun::new(run.level, RunKind::Demo).apply(world);
    }
    world.remove_resource::<Seek>();
    world.remove_resource::<Tracked>();

    let replay = Arc::new(saved.replay.clone());
    let standings = run.versus().map(|contest| contest.after(world.resource::<Progress>().winner));
    let goes_on = !run.was_left && standings.as_ref().is_some_and(|contest| contest.champion().is_none());
    let is_record = run.is_scored() && replay.result.score > world.resource::<Records>().best_besides(&saved);
    world.insert_resource(LastRun {
        replay: replay.clone(),
        is_record,
        standings,
        open_match: goes_on.then(|| saved.clone()),
    });
    if !is_news {
        return;
    }

    world.write_message(RunEnded { is_won: replay.result.outcome == Outcome::Won, is_record });
    let store = world.resource::<SharedStore>().clone();
    if run.is_scored() || run.versus().is_some() {
        store.lock().keep_latest(Replay::clone(&replay));
    }
    if run.has_people() {
        world.write_message(Request::PrintSummary(replay.result.clone()));
        if goes_on { store.lock().hold(saved) } else { store.lock().finish(saved) }
    }
    world.run_system_cached(storage::reload).expect("storage is set up first");
}

/// For a run that is being replaced: a solo one keeps its score, and a match stays in its slot.
pub(super) fn abandon(world: &mut World) {
    if world.remove_resource::<Tracked>().is_some() && world.resource::<Run>().is_scored() {
        conclude(world);
        // Its result is never shown, so there is nothing to celebrate.
        world.resource_mut::<Messages<RunEnded>>().clear();
    }
    world.resource::<SharedStore>().lock().release();
}
