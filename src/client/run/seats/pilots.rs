//! Letting the autopilot and the rivals steer their seats.

use bevy::prelude::*;

use super::{Controller, Seats};
use crate::{
    client::run::{
        components::{PlaysMatch, Run},
        events::RunStarted,
    },
    game::GameView,
    pilot::Pilots,
};

pub fn plugin(app: &mut App) {
    app.add_observer(seat_pilots);
}

/// The computer players of a run that has any.
#[derive(Component)]
struct SeatedPilots(Pilots);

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

/// Makes the pilots' turns for the coming tick, if the run has pilots. Returns false if they give up.
pub fn make_turns(world: &mut World, run: Entity) -> bool {
    // The pilots look at the whole world, so they are taken out of it while they choose.
    let Some(mut seated) = world.get_mut::<SeatedPilots>(run) else {
        return true;
    };
    let mut pilots = std::mem::take(&mut seated.0);
    let plays_on = pilots.steer(world);
    world.entity_mut(run).insert(SeatedPilots(pilots));
    plays_on
}
