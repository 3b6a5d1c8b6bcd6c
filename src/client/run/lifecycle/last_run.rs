//! The result of the run that ended last: its place, its stars, and what it earned.

use std::sync::Arc;

use bevy::prelude::*;

use super::{ending::RunEnded, request::StartRun};
use crate::{
    client::{
        achievements::{ACHIEVEMENTS, Achievement},
        run::{
            components::{Concluded, LeftEarly, ReturnsToResult, Run, Scored, TestsDraft},
            events::RunStarted,
            seats::Seats,
        },
        storage::Records,
    },
    game::{GameView, Outcome, Seat},
    replay::{Performance, Replay},
    rewards::Medal,
    versus::Match,
};

/// Beating a best score with fewer foods than this is nothing to cheer.
const FOODS_FOR_A_RECORD: u32 = 5;

pub fn plugin(app: &mut App) {
    app.init_resource::<EarlierRecords>();
    app.add_observer(remember_records);
}

/// The records as they were when the run began. Its split times are compared with these.
///
/// Like [`LastRun`], this outlives the run's entity, as a result can be watched and returned to.
#[derive(Resource, Default, Deref)]
pub struct EarlierRecords(Records);

/// Copies the records when a run starts, unless it is the replay of a result or that result again.
fn remember_records(
    _: On<RunStarted>,
    _run: Single<(), (With<Run>, Without<Concluded>, Without<ReturnsToResult>)>,
    records: Res<Records>,
    mut earlier: ResMut<EarlierRecords>,
) {
    earlier.0 = records.clone();
}

/// The run that the result card is about.
#[derive(Resource, Clone)]
pub struct LastRun {
    /// With `start`, what is needed to put the run back on the board.
    pub(super) run: Run,
    pub(super) start: StartRun,
    pub(super) was_left_early: bool,
    /// Whether it tried out the editor's draft.
    pub tested_draft: bool,
    pub replay: Arc<Replay>,
    /// Its place in its level's table, from 1.
    pub place: Option<usize>,
    /// The best of the other runs in that table.
    pub best_other: Option<Performance>,
    /// Whether it beat that run in a way that deserves a cheer.
    pub is_record: bool,
    /// Whether a person won the level or the match.
    pub is_victory: bool,
    pub stars: Option<u8>,
    /// The medal of the day, the mix or the twist, if this run improved it.
    pub new_medal: Option<Medal>,
    pub has_new_crown: bool,
    pub unlocked: Vec<&'static Achievement>,
    /// In a match: the standings with this round counted.
    pub standings: Option<Match>,
    pub has_next_round: bool,
}

impl LastRun {
    /// Judges a run by comparing the records, which hold it by now, with those from before it.
    pub(super) fn new(
        world: &World,
        entity: Entity,
        ended: RunEnded,
        records_before: &Records,
    ) -> Self {
        let entity = world.entity(entity);
        let (run, seats, start) = entity.components::<(&Run, &Seats, &StartRun)>();
        let records = world.resource::<Records>();
        let result = &ended.record.replay.result;

        let has_won_level = seats.is_person_alone() && result.outcome == Outcome::Won;
        let champion = ended.standings.as_ref().and_then(Match::champion);
        let has_won_match = champion.is_some_and(|seat| seats.is_person(seat));

        // A first run is no record, nor is one that was lost short of its goal.
        let best_other = records.best_besides(&ended.record);
        let performance = ended.record.replay.performance();
        let has_beaten_best = best_other.is_some_and(|best| performance.beats(best));
        let deserves_a_cheer = if performance.has_goal {
            has_won_level
        } else {
            GameView::of(world).snake(Seat::FIRST).score().eaten >= FOODS_FOR_A_RECORD
        };
        let place = records.place_of(&ended.record);
        let is_record =
            entity.contains::<Scored>() && place.is_some() && has_beaten_best && deserves_a_cheer;

        // A maze's par and stars are for the maze as it is, without more twists.
        let has_own_par = run.level.is_built_in() || run.level.is_player_made();
        let stars = if has_won_level && has_own_par {
            run.level.stars(result.ticks)
        } else {
            None
        };

        Self {
            run: run.clone(),
            start: start.clone(),
            was_left_early: entity.contains::<LeftEarly>(),
            tested_draft: entity.contains::<TestsDraft>(),
            place,
            best_other,
            is_record,
            is_victory: has_won_level || has_won_match,
            stars,
            new_medal: new_medal(run, records_before, records),
            has_new_crown: records.has_crown(&run.level.name)
                && !records_before.has_crown(&run.level.name),
            unlocked: newly_earned(records_before, records),
            replay: Arc::new(ended.record.replay),
            standings: ended.standings,
            has_next_round: ended.has_next_round,
        }
    }
}

/// The medal that the run's level has now, if that is better than before.
fn new_medal(run: &Run, before: &Records, now: &Records) -> Option<Medal> {
    let medal_before = before.medal_standing(&run.level, run.day)?.earned();
    let medal_now = now.medal_standing(&run.level, run.day)?.earned();
    if medal_now > medal_before {
        medal_now
    } else {
        None
    }
}

/// The achievements that are earned now, and were not before.
pub(super) fn newly_earned(before: &Records, now: &Records) -> Vec<&'static Achievement> {
    ACHIEVEMENTS
        .iter()
        .filter(|achievement| achievement.is_earned(now) && !achievement.is_earned(before))
        .collect()
}
