//! The flow of a match: its standings, skipping a round, the next round and a rematch.
//!
//! Each round is a run of its own, and all of them share one id.

use bevy::prelude::*;

use super::{last_run::LastRun, request::StartRun};
use crate::{
    client::{
        frame::Frame,
        run::{
            clock::LocalClock,
            components::{PlaysMatch, current_run},
            phase::{Phase, Seek},
            seats::Seats,
        },
    },
    game::{Outcome, Progress, Seat, Snakes},
    i18n::Phrase,
    replay::Replay,
    versus::Match,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, mark_skippable_round.in_set(Frame::FollowRun));
    app.add_systems(OnEnter(Phase::Paused), stop_skipping);
}

/// What the player in each seat is called.
#[derive(Component, Clone, Deref)]
pub struct Names(Vec<Phrase>);

impl Names {
    pub fn of(standings: &Match) -> Self {
        let seats = standings.seats();
        Self(seats.map(|(seat, _)| standings.name(seat)).collect())
    }

    pub(super) fn in_replay(replay: &Replay) -> Self {
        let seats = (0..replay.snakes as u8).map(Seat);
        Self(seats.map(|seat| replay.name_of(seat)).collect())
    }
}

/// A command that starts the next round of the match whose result is on show.
pub struct StartNextRound;

impl Command for StartNextRound {
    type Out = ();

    fn apply(self, world: &mut World) {
        let last = world.resource::<LastRun>();
        let Some(standings) = last.standings.clone() else {
            return;
        };
        let mut next_round = StartRun::versus(last.run.level.clone(), standings);
        next_round.id = Some(last.run.id);
        next_round.apply(world);
    }
}

/// Only rivals are left in the round, so it can be played out at once.
#[derive(Component)]
pub struct Skippable;

/// The player did not care to watch the round to its end.
#[derive(Component)]
pub(super) struct Skipped;

/// A command that plays a [`Skippable`] round out as fast as it can be computed.
pub struct SkipRound;

impl Command for SkipRound {
    type Out = ();

    fn apply(self, world: &mut World) {
        if let Some(run) = current_run(world)
            && run.contains::<Skippable>()
        {
            world.entity_mut(run.id()).insert(Skipped);
            world.insert_resource(Seek { tick: u64::MAX });
        }
    }
}

/// Marks a round as [`Skippable`] once no living snake is a person's or a bot's, who need time to
/// choose.
fn mark_skippable_round(
    mut commands: Commands,
    round: Single<(Entity, &Seats), (With<PlaysMatch>, With<LocalClock>, Without<Skippable>)>,
    snakes: Snakes,
    progress: Res<Progress>,
) {
    let (entity, seats) = *round;
    if progress.outcome != Outcome::Playing {
        return;
    }
    for snake in snakes.iter() {
        let needs_time = seats.is_person(snake.seat()) || seats.is_program(snake.seat());
        if needs_time && snake.crash().is_none() {
            return;
        }
    }
    commands.entity(entity).insert(Skippable);
}

/// Stops skipping a round when it is paused.
fn stop_skipping(mut commands: Commands, _round: Single<(), With<PlaysMatch>>) {
    commands.remove_resource::<Seek>();
}
