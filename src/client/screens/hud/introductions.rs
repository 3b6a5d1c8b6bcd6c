//! Telling a twist's rule to a player who meets it for the first time.

use bevy::prelude::*;

use super::{PlayPhase, shown_run::ShownRun};
use crate::{
    client::{
        run::{Phase, Run},
        screens::parts::twist_rules,
        settings::Settings,
    },
    game::{Progress, Twist},
};

/// How many twists are introduced at once. More would hide the board, so the rest wait for the next
/// game.
const MAX_INTRODUCTIONS: usize = 3;

pub(super) fn plugin(app: &mut App) {
    // The hints of these two phases hold the introductions.
    for phase in [Phase::Waiting, Phase::Countdown] {
        let setting_off = OnTransition {
            exited: PlayPhase(phase),
            entered: PlayPhase(Phase::Running),
        };
        app.add_systems(setting_off, remember_introduced_twists);
    }
}

/// The twists that this run introduces: the first few of its level's that the player has not met.
fn new_twists(run: &Run, settings: &Settings) -> Vec<Twist> {
    let twists = run.level.rules.twists;
    twists
        .iter()
        .filter(|&twist| !settings.met_twists.has(twist))
        .take(MAX_INTRODUCTIONS)
        .collect()
}

/// Spawns the rule of each twist that is new to the player.
pub fn spawn_new_twists(hint: &mut ChildSpawnerCommands, run: &Run, settings: &Settings) {
    twist_rules::spawn(hint, new_twists(run, settings));
}

/// Notes the twists that were introduced as met, once the game sets off.
fn remember_introduced_twists(
    run: Single<ShownRun>,
    progress: Res<Progress>,
    mut settings: ResMut<Settings>,
) {
    // The countdown after a pause introduces nothing. An online round has no pauses, and has had
    // its first tick by now.
    if progress.ticks > 0 && run.can_pause {
        return;
    }
    for twist in new_twists(&run, &settings) {
        settings.met_twists = settings.met_twists.with(twist);
    }
}
