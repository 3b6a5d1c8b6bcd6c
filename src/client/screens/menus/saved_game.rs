//! The screen that asks whether to continue a saved run or to end it.
//!
//! A level keeps one saved run, so the question also comes up when another is about to take its
//! place.

use bevy::{prelude::*, ui_widgets::Activate};
use chrono::NaiveDate;

use crate::{
    client::{
        navigation::{Navigate, Origin, PlayRequested, Screen},
        platform::Today,
        run::{EndSavedRun, Spectated, StartRun, current_run},
        screens::parts::{amounts, demo, menu_card::Menu},
        settings::Settings,
        storage::{SavedRun, SavedRuns},
        ui::{Caption, Refill, RefreshScreen, Tone, Widgets},
    },
    i18n::{Phrase, phrase},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Question>();
    app.add_observer(answer_play_request);
    app.add_systems(OnEnter(Screen::SavedGame), spawn);
    app.add_systems(
        RefreshScreen,
        fill_question.run_if(resource_changed::<SavedRuns>),
    );
}

/// What the screen asks about.
#[derive(Resource, Default)]
struct Question {
    run_id: u64,
    /// What the player wanted to start in the saved run's place, if anything.
    replacement: Option<StartRun>,
    asked_on: NaiveDate,
}

/// Marks the section that shows the saved run and the answers.
#[derive(Component)]
struct QuestionSection;

/// A button that continues this saved run.
#[derive(Component)]
struct ContinueButton(SavedRun);

/// A command that goes to this screen.
pub struct AskAboutSavedRun {
    run_id: u64,
    replacement: Option<StartRun>,
}

impl AskAboutSavedRun {
    /// Asks about the saved run with this id, with nothing to start in its place.
    pub fn new(run_id: u64) -> Self {
        Self {
            run_id,
            replacement: None,
        }
    }
}

impl Command for AskAboutSavedRun {
    type Out = ();

    fn apply(self, world: &mut World) {
        world.insert_resource(Question {
            run_id: self.run_id,
            replacement: self.replacement,
            asked_on: **world.resource::<Today>(),
        });
        go_to(world, Screen::SavedGame);
    }
}

/// Hands a request for a run to [`start_or_ask`], which needs the whole world.
fn answer_play_request(request: On<PlayRequested>, mut commands: Commands) {
    let start = request.0.clone();
    commands.queue(move |world: &mut World| start_or_ask(world, start));
}

/// Starts a run and shows it, unless it would take the place of a saved one. Then the player is
/// asked first.
fn start_or_ask(world: &mut World, start: StartRun) {
    if let Some(saved) = start.saved_run_in_the_way(world) {
        let ask = AskAboutSavedRun {
            run_id: saved.id,
            replacement: Some(start),
        };
        ask.apply(world);
        return;
    }

    start.apply(world);
    if current_run(world).is_some_and(|run| run.contains::<Spectated>()) {
        go_to(world, Screen::Watch);
    } else {
        go_to(world, Screen::Play);
    }
}

/// Asks for a change of screen.
fn go_to(world: &mut World, screen: Screen) {
    world.resource_mut::<NextState<Screen>>().set(screen);
}

/// Spawns the screen.
fn spawn(mut menu: Menu, origin: Res<Origin>) {
    let card = menu.titled_beside_board("saved-title", origin.0);
    card.fill(&mut menu.commands, |card| {
        card.section(QuestionSection);
        card.commands().run_system_cached(fill_question);
    });
}

/// Shows the saved run as it stands now, with the buttons that continue and end it.
fn fill_question(
    mut commands: Commands,
    section: Single<Entity, With<QuestionSection>>,
    question: Res<Question>,
    saved_runs: Res<SavedRuns>,
    settings: Res<Settings>,
) {
    let has_replacement = question.replacement.is_some();

    let Some(saved) = saved_runs.iter().find(|run| run.id == question.run_id) else {
        // Another window has ended it meanwhile.
        commands.run_system_cached(demo::keep);
        commands.refill(*section, |card| {
            card.text("saved-gone", Tone::Body);
            if has_replacement {
                card.button("saved-new").observe(end_saved_run);
            }
        });
        return;
    };

    let end_label = if has_replacement {
        "saved-new"
    } else {
        "end-game"
    };
    let consequence = if saved.contest.is_some() {
        "saved-ends-match"
    } else {
        "saved-ends-run"
    };
    commands.queue(StartRun::preview_of(saved.replay.clone().into()));
    commands.refill(*section, |card| {
        card.text(saved.replay.level.title_with_twists(), Tone::Cheer);
        if would_gain_assist(saved, &settings) {
            spawn_choice_of_clocks(card, saved);
        } else {
            continue_button(card, saved, standing(saved));
        }
        card.button(end_label)
            .with_child((Caption(consequence.into()), Tone::Note))
            .observe(end_saved_run);
    });
}

/// Whether a run has had no assist so far, though the player has chosen one by now.
fn would_gain_assist(saved: &SavedRun, settings: &Settings) -> bool {
    settings.clock.is_assist() && saved.contest.is_none() && !saved.replay.is_assisted
}

/// Spawns a button that continues a run as it is, and one that makes it assisted.
fn spawn_choice_of_clocks(card: &mut ChildSpawnerCommands, saved: &SavedRun) {
    card.text(standing(saved), Tone::Small);
    continue_button(card, saved, "saved-full-speed".into());

    let mut assisted = saved.clone();
    assisted.replay.is_assisted = true;
    card.button("saved-assist")
        .with_child((Caption("saved-assist-about".into()), Tone::Note))
        .insert(ContinueButton(assisted))
        .observe(continue_run);
}

/// Spawns a button that continues a saved run, with a note under its label.
pub fn continue_button(parent: &mut ChildSpawnerCommands, saved: &SavedRun, note: Phrase) {
    parent
        .big_button("continue")
        .with_child((Caption(note), Tone::Small))
        .insert(ContinueButton(saved.clone()))
        .observe(continue_run);
}

/// Continues the saved run of the button that was activated, after a question if an assist is new.
fn continue_run(
    activate: On<Activate>,
    mut commands: Commands,
    buttons: Query<&ContinueButton>,
    settings: Res<Settings>,
    screen: Res<State<Screen>>,
) -> Result {
    let ContinueButton(saved) = buttons.get(activate.entity)?;
    if would_gain_assist(saved, &settings) && *screen != Screen::SavedGame {
        commands.queue(AskAboutSavedRun::new(saved.id));
    } else {
        commands.resume(saved.clone());
    }
    Ok(())
}

/// Ends the saved run, and goes on to what the player wanted.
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

    let Some(start) = &question.replacement else {
        commands.set_state(origin.0);
        return;
    };
    // Midnight may have passed while the question stood.
    match start.moved_to_day(question.asked_on, **today) {
        Some(renewed) => commands.play(renewed),
        None => commands.play(start.clone()),
    }
}

/// Describes a saved run in one line: its level and twists, and its score unless it is a match.
pub fn describe(saved: &SavedRun) -> Phrase {
    let level = saved.replay.level.title_with_twists();
    if saved.contest.is_some() {
        return phrase!("versus-on", level = level);
    }
    let points = amounts::points(saved.replay.result.score);
    phrase!("level-and-score", level = level, points = points)
}

/// Says how far a saved run has got: a match by the round that it goes on with, and a solo run by
/// its score.
pub fn standing(saved: &SavedRun) -> Phrase {
    let Some(standings) = &saved.contest else {
        return amounts::points_in_steps(&saved.replay.result);
    };

    // The standings do not count the saved round, even if that has ended.
    let mut round = standings.rounds_played + 1;
    if saved.has_ended {
        round += 1;
    }
    phrase!("versus-round", number = round)
}
