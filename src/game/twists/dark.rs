//! `dark`: each head carries a lamp, which burns down until its snake eats.
//!
//! No rule looks at the lamp. Only the picture does.

use bevy::prelude::*;

use super::{Twist, TwistSystems};
use crate::game::{
    Body, Crash, GameEvent,
    movement::Aim,
    schedule::{NewGame, Tick, TickSystems},
    state::RegisterGameState,
};

/// How many cells a fresh lamp lights.
const BRIGHTEST: f32 = 6.5;
/// How many cells a burnt-down lamp lights: the three steps in which a player has to react.
const DIMMEST: f32 = 3.0;
const TICKS_TO_BURN_DOWN: f32 = 24.0;

pub(super) fn plugin(app: &mut App) {
    app.register_game_component::<Lamp>();
    app.add_systems(NewGame, hand_out_lamps.in_set(Twist::Dark));
    app.add_systems(
        Tick,
        burn_lamps.in_set(TwistSystems(Twist::Dark, TickSystems::Scoring)),
    );
}

/// The light that a snake carries.
#[derive(Component, Clone, Default, Hash)]
pub struct Lamp {
    /// The ticks since the snake last ate.
    ticks_burnt: u32,
    /// The same before the latest tick, so that the light can change smoothly.
    ticks_burnt_before: u32,
}

impl Lamp {
    /// Returns how many cells it lights, when the picture is `glide` of the way to the latest tick.
    pub fn reach(&self, glide: f32) -> f32 {
        let before = reach_after(self.ticks_burnt_before);
        let now = reach_after(self.ticks_burnt);
        before.lerp(now, glide)
    }
}

/// Returns how many cells a lamp lights when it has burnt for this long.
fn reach_after(ticks: u32) -> f32 {
    let share_burnt = (ticks as f32 / TICKS_TO_BURN_DOWN).min(1.0);
    BRIGHTEST.lerp(DIMMEST, share_burnt)
}

/// Gives each snake a fresh lamp.
fn hand_out_lamps(mut commands: Commands, snakes: Query<Entity, With<Body>>) {
    for snake in &snakes {
        commands.entity(snake).insert(Lamp::default());
    }
}

/// Burns each lamp down by one tick, or refills it if its snake has eaten.
fn burn_lamps(
    mut snakes: Query<(&Aim, &mut Lamp), Without<Crash>>,
    mut events: MessageWriter<GameEvent>,
) {
    for (aim, mut lamp) in &mut snakes {
        lamp.ticks_burnt_before = lamp.ticks_burnt;
        if aim.food.is_some() {
            lamp.ticks_burnt = 0;
            events.write(GameEvent::Twisted {
                twist: Twist::Dark,
                cell: aim.to,
            });
        } else {
            lamp.ticks_burnt += 1;
        }
    }
}
