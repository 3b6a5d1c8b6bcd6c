//! Each head carries a lamp, which burns down until its snake eats. No rule looks at it: only the picture does.

use bevy::prelude::*;

use crate::game::{
    Body, Crash, GameEvent, Twist,
    movement::Aim,
    rulebook::{Rulebook, Stage},
};

/// In cells. The dimmest still shows the three steps in which a player has to react.
const BRIGHTEST: f32 = 6.5;
const DIMMEST: f32 = 3.0;
const TICKS_TO_BURN_DOWN: f32 = 24.0;

pub(super) fn rules(book: &mut Rulebook) {
    book.add(Stage::Preparing, hand_out)
        .add(Stage::Scoring, burn);
}

#[derive(Component, Default)]
pub struct Lamp {
    ticks_burnt: u32,
    /// Before the latest tick.
    earlier: u32,
}

impl Lamp {
    /// How far it shines, when the picture is `glide` of the way to the latest tick.
    pub fn reach(&self, glide: f32) -> f32 {
        let after =
            |ticks: u32| BRIGHTEST.lerp(DIMMEST, (ticks as f32 / TICKS_TO_BURN_DOWN).min(1.0));
        after(self.earlier).lerp(after(self.ticks_burnt), glide)
    }
}

fn hand_out(mut commands: Commands, snakes: Query<Entity, With<Body>>) {
    for snake in &snakes {
        commands.entity(snake).insert(Lamp::default());
    }
}

fn burn(
    mut snakes: Query<(&Aim, &mut Lamp), Without<Crash>>,
    mut events: MessageWriter<GameEvent>,
) {
    for (aim, mut lamp) in &mut snakes {
        *lamp = Lamp {
            ticks_burnt: if aim.food.is_some() {
                0
            } else {
                lamp.ticks_burnt + 1
            },
            earlier: lamp.ticks_burnt,
        };
        events.write_batch(aim.food.map(|_| GameEvent::Twisted {
            twist: Twist::Dark,
            cell: aim.to,
        }));
    }
}
