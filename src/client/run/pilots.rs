//! Letting the autopilot and the rivals steer their seats.

use bevy::prelude::*;

use super::{
    PlaysMatch, Recording, Run, Seats, presses::PressQueue, seats::Controller, start::RunStarted,
    stepping::StepStatus,
};
use crate::{
    game::{GamePress, GameView},
    pilot::Pilots,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(seat_pilots);
}

/// The computer players of a run that has any.
#[derive(Component)]
pub(super) struct SeatedPilots(Pilots);

/// Makes a pilot for each seat whose controller is the autopilot or a rival.
fn seat_pilots(
    _: On<RunStarted>,
    mut commands: Commands,
    world: &World,
    run: Single<(Entity, &Run, &Seats, Option<&PlaysMatch>)>,
) {
    let (entity, run, seats, standings) = *run;
    let view = GameView::of(world);

    let mut rivals = Vec::new();
    for (seat, controller) in seats.iter() {
        match controller {
            Controller::Rival(skill) => rivals.push((seat, skill)),
            Controller::Autopilot => {
                let autopilot = Pilots::autopilot(view);
                commands.entity(entity).insert(SeatedPilots(autopilot));
            }
            _ => {}
        }
    }
    if rivals.is_empty() {
        return;
    }

    // With `--seed` every round has the same food, and the rivals must not repeat themselves too.
    let rounds_played = standings.map_or(0, |standings| standings.rounds_played);
    let seed = run.seed.wrapping_add(rounds_played.into());
    let pilots = Pilots::rivals(view, rivals.into_iter(), seed);
    commands.entity(entity).insert(SeatedPilots(pilots));
}

/// Queues the pilots' turns for the coming tick, or cancels the step if they give up.
///
/// They rest while a saved run loads, as its recording holds the turns that they made.
pub(super) fn queue_turns(
    world: &mut World,
    runs: &mut QueryState<(&mut SeatedPilots, &mut PressQueue), Without<Recording>>,
) {
    // The pilots look at the whole world, so they are taken out of it while they choose.
    let Ok((mut seated, _)) = runs.single_mut(world) else {
        return;
    };
    let mut pilots = std::mem::take(&mut seated.0);

    let view = GameView::of(world);
    let ticks = view.progress().ticks;
    let turns = pilots.choose_turns(view);

    let (mut seated, mut queue) = runs.single_mut(world).expect("it was just found");
    seated.0 = pilots;

    let Some(turns) = turns else {
        world.resource_mut::<StepStatus>().is_cancelled = true;
        return;
    };
    for (seat, heading) in turns {
        queue.push(ticks, seat, GamePress::Turn(heading));
    }
}
