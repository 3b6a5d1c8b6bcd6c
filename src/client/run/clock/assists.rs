//! The assists: a slower clock, or one step for each press. Both change only when ticks fall.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{Playback, grace::Grace};
use crate::{
    client::{
        run::{
            clock,
            components::{Concluded, Recording},
            events::{RunStarted, Stepped},
        },
        settings::{Clock, Settings},
    },
    game::{self, GamePress, Heading, MAX_QUEUED_TURNS, Seat},
};

pub fn plugin(app: &mut App) {
    app.add_observer(apply_assists);
    app.add_observer(mark_assisted);
}

/// The run goes by the [`Clock`] that the player has chosen.
#[derive(Component, Clone)]
pub struct TakesAssists;

/// An assist is on in this run, since it was started or continued.
#[derive(Component)]
pub struct AssistIsOn;

/// Some tick of the run has been played with an assist. It stays so, whatever is switched off.
#[derive(Component)]
pub struct Assisted;

/// The run ticks once for each press. This holds the steps that are still to be taken.
#[derive(Component, Default)]
pub struct StepsOnPress(VecDeque<Heading>);

impl StepsOnPress {
    /// Asks for a step, unless too many wait already.
    pub fn push(&mut self, heading: Heading) {
        if self.0.len() < MAX_QUEUED_TURNS {
            self.0.push_back(heading);
        }
    }

    /// The step that was asked for last, if it still waits.
    pub fn last(&self) -> Option<Heading> {
        self.0.back().copied()
    }
}

/// Gives a run that starts the clock that is chosen now. One that is continued gets it only if it is
/// assisted already, so that no run loses its table unasked.
fn apply_assists(
    _: On<RunStarted>,
    mut commands: Commands,
    run: Single<
        (Entity, &mut Playback, Has<Recording>, Has<Assisted>),
        (With<TakesAssists>, Without<Concluded>),
    >,
    settings: Res<Settings>,
) {
    let (entity, mut playback, is_continued, is_assisted) = run.into_inner();
    if is_continued && !is_assisted {
        return;
    }
    playback.speed = settings.clock.speed();
    if settings.clock.is_assist() {
        commands.entity(entity).insert(AssistIsOn);
    }
    if settings.clock == Clock::StepByStep {
        // It needs no moment of grace, as it has all the time in the world.
        commands
            .entity(entity)
            .insert(StepsOnPress::default())
            .remove::<Grace>();
    }
}

/// Marks the run after a tick that had an assist. The ticks that load a saved run are not those.
fn mark_assisted(
    _: On<Stepped>,
    mut commands: Commands,
    run: Single<Entity, (With<AssistIsOn>, Without<Assisted>, Without<Recording>)>,
) {
    commands.entity(*run).insert(Assisted);
}

/// Makes a tick due at once if a step has been asked for, so that the snake keeps up with the keys.
pub(super) fn hurry_step(steps: Single<&StepsOnPress>, mut fixed: ResMut<Time<Fixed>>) {
    if !steps.0.is_empty() {
        clock::make_tick_due(&mut fixed);
    }
}

/// A run condition: whether the game stands still until the player asks for a step.
pub fn awaits_press(runs: Query<&StepsOnPress>) -> bool {
    runs.iter().any(|steps| steps.0.is_empty())
}

/// Makes the turn of the step that is about to be taken, if the run ticks once for each press.
pub fn make_waiting_turn(world: &mut World, run: Entity) {
    if let Some(mut steps) = world.get_mut::<StepsOnPress>(run)
        && let Some(heading) = steps.0.pop_front()
    {
        game::press(world, Seat::FIRST, GamePress::Turn(heading));
    }
}
