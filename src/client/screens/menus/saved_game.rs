//! The question before a saved run gives way. Each level keeps one, and it is offered where that level is started.

use bevy::{prelude::*, ui_widgets::Activate};
use chrono::NaiveDate;

use crate::{
    client::{
        navigation::{Navigate, Origin, PlayRequested, Screen},
        platform::Today,
        run::{EndSavedRun, Spectated, StartRun, current_run},
        screens::parts::menu_card::Menu,
        storage::{self, SavedRun, SavedRuns},
        ui::{Caption, Tone, Widgets},
    },
    i18n::{Phrase, phrase},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Question>()
        .add_systems(OnEnter(Screen::SavedGame), spawn);
    app.add_observer(answer_play_request);
}

/// What the screen asks about.
#[derive(Resource, Default)]
struct Question {
    run_id: u64,
    /// What the player wanted to start in its place. With nothing, they are asked whether to end it.
    instead: Option<StartRun>,
    asked_on: NaiveDate,
}

/// A button that continues a saved run.
#[derive(Component)]
struct Continues(SavedRun);

/// Hands a request for a run to [`start_or_ask`], which needs the whole world.
fn answer_play_request(request: On<PlayRequested>, mut commands: Commands) {
    let start = request.0.clone();
    commands.queue(move |world: &mut World| start_or_ask(world, start));
}

/// Starts a run, unless its level has a saved one. Then the player is asked first.
fn start_or_ask(world: &mut World, start: StartRun) {
    if let Some(saved) = start.saved_run_in_the_way(world) {
        return ask(world, saved.id, Some(start));
    }
    start.apply(world);
    let is_watched = current_run(world).is_some_and(|run| run.contains::<Spectated>());
    world
        .resource_mut::<NextState<Screen>>()
        .set(if is_watched {
            Screen::Watch
        } else {
            Screen::Play
        });
}

/// Shows a saved run, to be continued or ended.
pub fn ask(world: &mut World, run_id: u64, instead: Option<StartRun>) {
    let asked_on = **world.resource::<Today>();
    world.insert_resource(Question {
        run_id,
        instead,
        asked_on,
    });
    world
        .run_system_cached(storage::reload)
        .expect("storage is set up first");
    world
        .resource_mut::<NextState<Screen>>()
        .set(Screen::SavedGame);
}

fn spawn(mut menu: Menu, question: Res<Question>, saved_runs: Res<SavedRuns>, origin: Res<Origin>) {
    // Another window may have ended it meanwhile.
    let saved = saved_runs.iter().find(|run| run.id == question.run_id);
    match saved {
        Some(run) => menu
            .commands
            .preview(run.replay.level.clone(), run.replay.snakes),
        None => menu
            .commands
            .run_system_cached(crate::client::screens::parts::demo::keep),
    }
    menu.titled_beside_board("saved-title", origin.0)
        .fill(&mut menu.commands, |card| {
            let Some(run) = saved else {
                card.text("saved-gone", Tone::Body);
                if question.instead.is_some() {
                    card.button("saved-new").observe(end_saved_run);
                }
                return;
            };
            card.text(run.replay.level.title_with_twists(), Tone::Cheer);
            continue_button(card, run, standing(run));
            let label = if question.instead.is_some() {
                "saved-new"
            } else {
                "end-game"
            };
            let consequence = if run.contest.is_some() {
                "saved-ends-match"
            } else {
                "saved-ends-run"
            };
            card.button(label)
                .with_child((Caption(consequence.into()), Tone::Note))
                .observe(end_saved_run);
        });
}

pub fn continue_button(parent: &mut ChildSpawnerCommands, run: &SavedRun, note: Phrase) {
    parent
        .big_button("continue")
        .with_child((Caption(note), Tone::Small))
        .insert(Continues(run.clone()))
        .observe(continue_run);
}

fn continue_run(
    activate: On<Activate>,
    mut commands: Commands,
    buttons: Query<&Continues>,
) -> Result {
    let Continues(run) = buttons.get(activate.entity)?;
    commands.resume(run.clone());
    Ok(())
}

/// Ends the run, and goes on to what the player wanted.
fn end_saved_run(
    _: On<Activate>,
    mut commands: Commands,
    question: Res<Question>,
    origin: Res<Origin>,
    today: Res<Today>,
) {
    commands.queue(EndSavedRun {
        id: question.run_id,
    });
    let Some(mut start) = question.instead.clone() else {
        return commands.set_state(origin.0);
    };
    // Midnight may have passed while the question stood.
    if let Some(renewed) = start.moved_to_day(question.asked_on, **today) {
        start = renewed;
    }
    commands.play(start);
}

/// A saved run in one line: its level and twists, and how it stands.
pub fn describe(run: &SavedRun) -> Phrase {
    let level = run.replay.level.title_with_twists();
    match run.contest {
        Some(_) => phrase!("versus-on", level = level),
        None => phrase!(
            "level-and-score",
            level = level,
            score = run.replay.result.score
        ),
    }
}

/// How far a saved run has got.
pub fn standing(run: &SavedRun) -> Phrase {
    let result = &run.replay.result;
    match &run.contest {
        Some(contest) => phrase!(
            "versus-round",
            number = contest.rounds_played + 1 + u32::from(run.has_ended)
        ),
        None => phrase!("offer-result", score = result.score, ticks = result.ticks),
    }
}
