//! What is reported and kept when a game ends.

use std::sync::Arc;

use bevy::prelude::*;
use chrono::{Local, Utc};

use super::{Phase, Purpose, Run, Unfinished, begin};
use crate::{
    game::{Outcome, Progress},
    level::daily,
    platform::Request,
    replay::Replay,
    storage::{Entry, Records, Store},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::Ended), conclude);
}

/// The game that the result screen is about.
#[derive(Resource, Clone)]
pub struct LastRun {
    pub replay: Arc<Replay>,
    pub is_record: bool,
}

impl LastRun {
    pub fn deserves_cheering(&self) -> bool {
        self.is_record || self.replay.result.outcome == Outcome::Won
    }
}

fn conclude(world: &mut World) {
    let run = world.resource::<Run>().clone();
    let replay = Arc::new(Replay::record(world, &run.level, run.seed));
    let progress = *world.resource::<Progress>();
    let is_record = run.is_scored() && replay.result.score > world.resource::<Records>().best(&run.level.id());
    match &run.purpose {
        Purpose::Solo | Purpose::Race(_) => {
            world.write_message(Request::PrintSummary(replay.result.clone()));
            world.resource_mut::<Unfinished>().current = None;
            enter_in_records(world, &replay, progress.elapsed_ms);
            world.resource_mut::<Store>().keep_latest(&replay);
        }
        Purpose::Versus(contest) => {
            if contest.has_people() {
                world.write_message(Request::PrintSummary(replay.result.clone()));
            }
            let mut contest = contest.clone();
            contest.rounds_played += 1;
            if let Some(winner) = progress.winner {
                contest.wins[winner.index()] += 1;
            }
            world.resource_mut::<Run>().purpose = Purpose::Versus(contest);
            world.resource_mut::<Store>().keep_latest(&replay);
        }
        Purpose::Demo => begin(world, Run::new(world, run.level, Purpose::Demo)),
        Purpose::Watch(_) | Purpose::Autopilot | Purpose::Preview { .. } => {}
    }
    world.insert_resource(LastRun { replay, is_record });
}

/// Ends a scored run that is being replaced before it was over.
pub(super) fn abandon(world: &mut World) {
    if world.resource::<Unfinished>().current.is_some() {
        conclude(world);
    }
}

pub(super) fn enter_in_records(world: &mut World, replay: &Replay, duration_ms: u64) {
    let (level, result) = (&replay.level, &replay.result);
    let mut news = Records::default();
    let id = Utc::now().timestamp_micros().unsigned_abs();
    if result.score > 0 {
        let entry =
            Entry { score: result.score, length: result.length, duration_ms, date: Local::now().date_naive(), id };
        news.tables.insert(level.id(), vec![entry]);
    }
    if let Some(stars) = level.stars(result.ticks).filter(|_| result.outcome == Outcome::Won && level.is_built_in()) {
        news.stars.insert(level.name.clone(), stars);
    }
    // A run may end just after midnight; an older day's challenge, raced from a replay, mends no streak.
    let is_current = |date: &chrono::NaiveDate| (0..=1).contains(&(daily::today() - *date).num_days());
    if let Some(date) = level.daily_date().filter(|date| is_current(date) && daily::seed(*date) == result.seed) {
        news.daily.insert(date, result.score);
    }
    world.resource_scope(|world, mut store: Mut<Store>| {
        if news != Records::default() {
            store.add_records(&mut world.resource_mut(), news, (result.score > 0).then_some((id, replay)));
        }
        store.drop_unfinished(replay);
    });
}
