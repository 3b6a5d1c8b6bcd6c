//! Keeping a run that is under way, so that the next launch can continue it.

use std::{sync::Arc, time::Duration};

use bevy::{prelude::*, window::ExitSystems};

use super::{Phase, Purpose, Run, Script, begin, ending, enter, seek};
use crate::{
    game::{Game, PressLog, Progress},
    replay::Replay,
    storage::Store,
};

/// The most play that a kill can cost.
const SAVE_INTERVAL: Duration = Duration::from_secs(2);

pub(super) fn plugin(app: &mut App) {
    let offered = app.world_mut().resource_mut::<Store>().unfinished();
    app.insert_resource(Unfinished { current: None, offered });
    // Before `Last`, where the browser takes its copy: a hidden page may get no later frame.
    app.add_systems(PostUpdate, track.run_if(is_under_way));
    app.add_systems(Last, save.after(ExitSystems));
}

#[derive(Resource)]
pub struct Unfinished {
    /// The scored run on the board, as of this frame.
    pub current: Option<Replay>,
    /// The run that an earlier launch left.
    pub offered: Option<Replay>,
}

/// Puts the offered run on the board, paused on the tick it had reached.
pub fn resume(world: &mut World) {
    let Some(replay) = world.resource_mut::<Unfinished>().offered.take() else { return };
    begin(world, Run { level: replay.level.clone(), seed: replay.result.seed, purpose: Purpose::Solo, file: None });
    seek(world, replay.result.ticks);
    world.insert_resource(Script(Arc::new(replay)));
    enter(world, Phase::Loading);
}

fn is_under_way(run: Res<Run>, phase: Res<State<Phase>>, progress: Res<Progress>, presses: Res<PressLog>) -> bool {
    let has_news = progress.is_changed() || presses.is_changed() || phase.is_changed();
    has_news
        && run.is_scored()
        && progress.ticks > 0
        && matches!(phase.get(), Phase::Running | Phase::Paused | Phase::Countdown)
}

fn track(world: &mut World) {
    // The new run takes the old one's place in storage, so the old one's score is entered first.
    if let Some(passed_over) = world.resource_mut::<Unfinished>().offered.take() {
        let mut game = Game::new(&passed_over.setup());
        while passed_over.advance(&mut game) {}
        if passed_over.confirm(&game).is_ok() {
            ending::enter_in_records(world, &passed_over, game.sight().progress().elapsed_ms);
        }
    }
    let run = world.resource::<Run>();
    let replay = Replay::record(world, &run.level, run.seed);
    world.resource_mut::<Unfinished>().current = Some(replay);
}

fn save(
    time: Res<Time<Real>>,
    phase: Res<State<Phase>>,
    unfinished: Res<Unfinished>,
    mut exits: MessageReader<AppExit>,
    mut store: ResMut<Store>,
    mut last_save: Local<Duration>,
) {
    let is_due = match phase.get() {
        Phase::Running => time.elapsed() >= *last_save + SAVE_INTERVAL,
        Phase::Paused => phase.is_changed(),
        _ => false,
    };
    if let Some(replay) = unfinished.current.as_ref().filter(|_| exits.read().count() > 0 || is_due) {
        store.keep_unfinished(replay);
        *last_save = time.elapsed();
    }
}
