//! The line that names a crown's run, and offers to race it.

use bevy::prelude::*;

use super::{amounts, share_buttons::RaceButton};
use crate::{
    client::{
        art::SpriteName,
        ui::{Paint, Tone, Widgets, growing, left_aligned, spread},
    },
    i18n::{Phrase, phrase},
    level::Level,
    rewards::Crown,
};

/// The pale look of a crown that is there to be won.
pub const NOT_YET_WON: Paint = Paint::Fixed(Color::srgba(1.0, 1.0, 1.0, 0.55));

/// Says what a crown asks for.
pub fn describe(crown: &Crown) -> Phrase {
    let run = crown.run.performance();
    match run.steps_to_goal() {
        Some(steps) => phrase!("crown-task-maze", amount = amounts::steps(steps)),
        None => phrase!("crown-task", amount = amounts::points(run.points)),
    }
}

/// Spawns the line, if the level has a crown.
pub fn spawn_offer(parent: &mut ChildSpawnerCommands, level: &Level) {
    let Some(crown) = Crown::of(level) else {
        return;
    };

    parent.spawn(spread()).with_children(|line| {
        line.icon(SpriteName::Crown, 32.0, NOT_YET_WON);
        line.spawn(growing()).with_children(|texts| {
            texts
                .text(describe(&crown), Tone::Small)
                .insert(left_aligned());
        });
        line.button("race").insert(RaceButton(crown.run.into()));
    });
}
