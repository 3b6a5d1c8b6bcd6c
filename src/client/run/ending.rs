//! What is reported and kept when a game ends.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    Phase, Run, RunKind, Seek, StartRun,
    saving::{Tracked, snapshot},
};
use crate::{
    client::{
        achievements::{ACHIEVEMENTS, Achievement},
        notice::Notice,
        platform::Request,
        storage::{self, Records, SavedRun, SharedStore},
    },
    game::{GameView, Outcome, Progress, Seat},
    i18n::phrase,
    level::daily::Medal,
    replay::Replay,
    versus::Match,
};

/// Beating a best with fewer foods than this is nothing to cheer.
const FOODS_FOR_A_RECORD: u32 = 5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<EarlierRecords>();
    app.add_message::<RunEnded>()
        .add_systems(OnEnter(Phase::Ended), conclude);
}

/// The records as they were when the run began.
#[derive(Resource, Default, Deref)]
pub struct EarlierRecords(pub(super) Records);

/// The game that the result screen is about.
#[derive(Resource, Clone)]
pub struct LastRun {
    pub(super) run: Run,
    pub replay: Arc<Replay>,
    /// In its level's table, from 1.
    pub place: Option<usize>,
    /// The best of the other runs there, or 0.
    pub rival_score: u64,
    /// What deserves a cheer. A first score is no record, nor is that of a game lost short of its goal.
    pub is_record: bool,
    pub is_victory: bool,
    pub stars: Option<u8>,
    pub new_medal: Option<Medal>,
    pub unlocked: Vec<&'static Achievement>,
    /// In a match: the standings with this round counted.
    pub standings: Option<Match>,
    pub has_next_round: bool,
}

impl LastRun {
    pub fn was_trial(&self) -> bool {
        self.run.is_trial()
    }
}

/// Written once for a game, and not again when its result is returned to. [`LastRun`] tells how it went.
#[derive(Message)]
pub struct RunEnded;

fn conclude(world: &mut World) {
    let is_news = !std::mem::replace(&mut world.resource_mut::<Run>().is_concluded, true);
    let (run, saved) = (world.resource::<Run>().clone(), snapshot(world));
    if matches!(run.kind, RunKind::Demo) {
        return StartRun::new(run.level, RunKind::Demo).apply(world);
    }
    world.remove_resource::<Seek>();
    world.remove_resource::<Tracked>();
    if !is_news && world.contains_resource::<LastRun>() {
        return;
    }

    // Read afresh, so that what another window or an import earned meanwhile is not put down to this run.
    let store = world.resource::<SharedStore>().clone();
    let earlier = store.lock().records_without(run.id);
    let standings = run
        .versus()
        .map(|contest| contest.after(world.resource::<Progress>().winner));
    let goes_on = !run.was_left
        && standings
            .as_ref()
            .is_some_and(|contest| contest.champion().is_none());
    if is_news {
        world.write_message(RunEnded);
        if run.is_scored() || run.versus().is_some() {
            store.lock().keep_latest(saved.replay.clone());
        }
        if run.is_kept() || run.has_bots() {
            world.write_message(Request::PrintSummary(saved.replay.result.clone()));
        }
        if run.is_kept() {
            match goes_on {
                true => store.lock().set_current_run(saved.clone()),
                false => store.lock().finish(SavedRun {
                    contest: standings.clone(),
                    ..saved.clone()
                }),
            }
        }
    }
    world
        .run_system_cached(storage::reload)
        .expect("storage is set up first");
    let last = judge(world, &saved, &earlier, standings);
    world.insert_resource(LastRun {
        has_next_round: goes_on,
        ..last
    });
}

/// Compares the records, which now hold the run, with those from before it.
fn judge(world: &World, saved: &SavedRun, earlier: &Records, standings: Option<Match>) -> LastRun {
    let (run, records) = (world.resource::<Run>(), world.resource::<Records>());
    let (result, rival_score) = (&saved.replay.result, records.best_besides(saved));
    let is_won = run.is_solo() && result.outcome == Outcome::Won;
    let has_eaten = GameView::of(world).snake(Seat::FIRST).score().eaten >= FOODS_FOR_A_RECORD;
    let is_worthy = run.is_scored() && has_eaten && (is_won || run.level.rules.goal.is_none());
    let medal = |records: &Records| Medal::for_score(*records.daily.get(&run.day)?);
    // A maze's par and stars are for the maze as it is, without more twists.
    let has_stars = is_won && (run.level.is_built_in() || run.level.is_player_made());
    LastRun {
        run: run.clone(),
        replay: Arc::new(saved.replay.clone()),
        place: records.place_of(saved),
        rival_score,
        is_record: is_worthy && (1..result.score).contains(&rival_score),
        is_victory: is_won
            || standings
                .as_ref()
                .and_then(Match::champion)
                .is_some_and(|seat| run.is_steered_by_person(seat)),
        stars: run.level.stars(result.ticks).filter(|_| has_stars),
        new_medal: medal(records)
            .filter(|&now| run.level.daily_date().is_some() && Some(now) > medal(earlier)),
        unlocked: newly_earned(earlier, records),
        standings,
        has_next_round: false,
    }
}

fn newly_earned(earlier: &Records, now: &Records) -> Vec<&'static Achievement> {
    ACHIEVEMENTS
        .iter()
        .filter(|achievement| achievement.is_earned(now) && !achievement.is_earned(earlier))
        .collect()
}

/// Ends the solo run on the board, if one is under way, without showing its result. It keeps its score.
pub struct GiveUpRun;

impl Command for GiveUpRun {
    type Out = ();

    fn apply(self, world: &mut World) {
        if world.contains_resource::<Tracked>() && world.resource::<Run>().is_scored() {
            conclude(world);
            // With no result on show, nothing is celebrated.
            world.resource_mut::<Messages<RunEnded>>().clear();
            let unlocked = world.resource::<LastRun>().unlocked.clone();
            tell_in_passing(world, &unlocked);
        }
    }
}

/// Ends a run that is not on the board as it stood. A solo one keeps its score.
pub struct EndSavedRun {
    pub id: u64,
}

impl Command for EndSavedRun {
    type Out = ();

    fn apply(self, world: &mut World) {
        let store = world.resource::<SharedStore>().clone();
        let earlier = store.lock().records_without(self.id);
        let (_, saved_runs) = store.lock().load_progress();
        if let Some(run) = saved_runs.into_iter().find(|run| run.id == self.id) {
            store.lock().finish(run);
        }
        world
            .run_system_cached(storage::reload)
            .expect("storage is set up first");
        let unlocked = newly_earned(&earlier, world.resource::<Records>());
        tell_in_passing(world, &unlocked);
    }
}

fn tell_in_passing(world: &mut World, unlocked: &[&Achievement]) {
    for achievement in unlocked {
        world.write_message(Notice::News(phrase!(
            "unlocked",
            look = achievement.reward.name()
        )));
    }
}
