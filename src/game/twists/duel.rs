//! `duel`: in a head-on the longer snake lives. Equals both die, as they do without the twist.

use bevy::prelude::*;

use super::{Twist, TwistSystems};
use crate::game::{
    Body, Crash,
    movement::Aim,
    schedule::{Tick, TickSystems},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Tick,
        weigh_snakes.in_set(TwistSystems(Twist::Duel, TickSystems::Aim)),
    );
}

/// Makes each snake as heavy as it is long. The collision step does the rest.
fn weigh_snakes(mut snakes: Query<(&Body, &mut Aim), Without<Crash>>) {
    for (body, mut aim) in &mut snakes {
        aim.weight = body.len();
    }
}
