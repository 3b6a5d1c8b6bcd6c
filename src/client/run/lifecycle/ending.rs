//! Ending a run: telling each feature, so that the run is reported and stored, and then working out
//! its result.

use bevy::prelude::*;

use super::{
    last_moment,
    last_run::{LastRun, newly_earned},
    matches::Names,
    saving::{Tracked, to_saved_run},
};
use crate::{
    client::{
        achievements::Achievement,
        notice::Notice,
        platform::Request,
        run::{
            components::{Concluded, LeftEarly, PlaysMatch, Scenery, Scored, current_run},
            phase::{Phase, Seek, set_phase},
        },
        storage::{self, Records, SavedRun, SharedStore},
    },
    game::GameView,
    i18n::{Translator, phrase},
    versus::Match,
};

pub fn plugin(app: &mut App) {
    app.add_message::<NewResult>();
    app.add_systems(OnEnter(Phase::Ended), conclude);
    app.add_observer(print_summary);
    app.add_observer(keep_latest_replay);
}

/// Triggered once when a run ends, for the features that report or store it.
#[derive(Event, Clone)]
pub(super) struct RunEnded {
    /// The run as it is stored.
    pub record: SavedRun,
    /// In a match: the standings with this round counted.
    pub standings: Option<Match>,
    /// Whether it was a round of a match that goes on.
    pub has_next_round: bool,
}

/// Written when a [`LastRun`] is shown for the first time, and not when it is returned to. It is
/// the cue to celebrate.
#[derive(Message)]
pub struct NewResult;

/// When the run ends, its summary line is printed.
#[derive(Component, Clone)]
pub(super) struct PrintsSummary;

/// When the run ends, it is stored as the latest replay.
#[derive(Component, Clone)]
pub(super) struct KeptAsLatestReplay;

/// Prints the summary line of a run that has ended.
fn print_summary(
    ended: On<RunEnded>,
    _run: Single<(), With<PrintsSummary>>,
    mut requests: MessageWriter<Request>,
) {
    requests.write(Request::PrintSummary(ended.record.replay.result.clone()));
}

/// Stores a run that has ended as the latest replay.
fn keep_latest_replay(
    ended: On<RunEnded>,
    _run: Single<(), With<KeptAsLatestReplay>>,
    store: Res<SharedStore>,
) {
    store.lock().keep_latest(ended.record.replay.clone());
}

/// Has a run that has ended reported and stored, unless that was done before, and makes it the
/// [`LastRun`].
pub fn conclude(world: &mut World) {
    let Some(run) = current_run(world) else {
        return;
    };
    if run.contains::<Scenery>() {
        return;
    }
    let entity = run.id();
    let is_new = !run.contains::<Concluded>();

    world.entity_mut(entity).insert(Concluded);
    world.entity_mut(entity).remove::<Tracked>();
    world.remove_resource::<Seek>();

    // A result that is returned to stays as it was.
    if !is_new && world.contains_resource::<LastRun>() {
        return;
    }

    let ended = describe_ending(world, entity);
    // Read afresh, so that what another window or an import earned meanwhile is not put down to
    // this run.
    let store = world.resource::<SharedStore>();
    let records_before = store.lock().records_without(ended.record.id);

    if is_new {
        world.trigger(ended.clone());
    }
    save_and_reload(world);

    let last = LastRun::new(world, entity, ended, &records_before);
    world.insert_resource(last);

    // A round's result waits until its last moment has been shown again.
    if is_new && !last_moment::begin(world, entity) {
        world.write_message(NewResult);
    }
}

/// Works out what is stored of the run, and whether its match goes on.
fn describe_ending(world: &World, entity: Entity) -> RunEnded {
    let mut ended = RunEnded {
        record: to_saved_run(world),
        standings: None,
        has_next_round: false,
    };
    if let Some(current_match) = world.get::<PlaysMatch>(entity) {
        let standings = current_match.after_round(GameView::of(world));
        let was_left_early = world.entity(entity).contains::<LeftEarly>();
        ended.has_next_round = !was_left_early && standings.champion().is_none();
        ended.standings = Some(standings);
    }
    if let Some(names) = world.get::<Names>(entity) {
        let translator = world.resource::<Translator>();
        ended.record.replay.names = names.iter().map(|name| translator.say(name)).collect();
    }
    ended
}

/// A command that ends the run on the board before its game is over, and goes to its result.
pub struct EndRun;

impl Command for EndRun {
    type Out = ();

    fn apply(self, world: &mut World) {
        let Some(entity) = current_run(world).map(|run| run.id()) else {
            return;
        };
        world.entity_mut(entity).insert(LeftEarly);
        set_phase(world, Phase::Ended);
    }
}

/// A command that ends a scored run, if one is under way, without showing its result. It keeps its
/// score.
pub struct GiveUpRun;

impl Command for GiveUpRun {
    type Out = ();

    fn apply(self, world: &mut World) {
        let Some(run) = current_run(world) else {
            return;
        };
        if !run.contains::<Scored>() || !run.contains::<Tracked>() {
            return;
        }
        conclude(world);

        // With no result on show, nothing is celebrated.
        world.resource_mut::<Messages<NewResult>>().clear();
        let unlocked = world.resource::<LastRun>().unlocked.clone();
        announce_unlocked(world, &unlocked);
    }
}

/// A command that ends a saved run which is not on the board, as it stood. A solo run keeps its
/// score.
pub struct EndSavedRun {
    /// The id of the saved run.
    pub id: u64,
}

impl Command for EndSavedRun {
    type Out = ();

    fn apply(self, world: &mut World) {
        let store = world.resource::<SharedStore>().clone();
        let records_before = store.lock().records_without(self.id);

        let (_, saved_runs) = store.lock().load_progress();
        if let Some(run) = saved_runs.into_iter().find(|run| run.id == self.id) {
            store.lock().finish(run);
        }
        save_and_reload(world);

        let unlocked = newly_earned(&records_before, world.resource::<Records>());
        announce_unlocked(world, &unlocked);
    }
}

/// Writes what waits in the store, and brings the [`Records`] up to date.
fn save_and_reload(world: &mut World) {
    world
        .run_system_cached(storage::reload)
        .expect("storage is set up first");
}

/// Tells of each unlocked look in a notice, for when there is no result card to do so.
fn announce_unlocked(world: &mut World, unlocked: &[&Achievement]) {
    for achievement in unlocked {
        let news = phrase!("unlocked", look = achievement.reward.name());
        world.write_message(Notice::News(news));
    }
}
