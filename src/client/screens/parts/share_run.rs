//! The Share button: it sends a line of text, and a link with which a friend races the run.

use std::sync::Arc;

use bevy::{prelude::*, ui_widgets::Activate};

use super::{amounts, share_links::ShareLinks};
use crate::{
    client::{
        navigation::Screen,
        notice::Notice,
        platform::Today,
        screens::typing::{AnswerKind, Question, names::keep_own_name},
        settings::Settings,
        storage::{Records, SharedStore},
    },
    i18n::{Phrase, phrase},
    replay::{AnsweredRun, Link, Replay},
    rewards::{Medal, Targets},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask_name_or_send);
}

/// Makes a button share a run of the player's.
#[derive(Component, Clone)]
pub struct ShareRunButton {
    pub run: Arc<Replay>,
    /// The friend's run that it answers, if any.
    pub answers: Option<Arc<Replay>>,
}

/// What is about to be shared.
#[derive(Resource, Deref)]
struct Outgoing(ShareRunButton);

/// Shares a button's run. A player who has never given a name is asked for one first.
fn ask_name_or_send(
    activate: On<Activate>,
    mut commands: Commands,
    buttons: Query<&ShareRunButton>,
    screen: Res<State<Screen>>,
    settings: Res<Settings>,
) {
    let Ok(shared) = buttons.get(activate.entity) else {
        return;
    };
    commands.insert_resource(Outgoing(shared.clone()));

    if settings.name.is_some() {
        commands.run_system_cached(send);
        return;
    }
    commands.queue(Question {
        kind: AnswerKind::Name,
        label: "versus-your-name".into(),
        text: String::new(),
        asked_on: *screen.get(),
        on_answer: Arc::new(keep_name_and_send),
    });
}

fn keep_name_and_send(world: &mut World, text: &str) -> Result<(), Phrase> {
    keep_own_name(world, text)?;
    world.commands().run_system_cached(send);
    Ok(())
}

/// Signs the [`Outgoing`] run, and hands it to the platform.
fn send(
    mut commands: Commands,
    outgoing: Res<Outgoing>,
    settings: Res<Settings>,
    records: Res<Records>,
    store: Res<SharedStore>,
    today: Res<Today>,
    links: ShareLinks,
) {
    let mut line = describe(&outgoing, &records, *today);
    if outgoing.run.is_assisted {
        line = Phrase::list([line, "assisted".into()], " · ");
    }

    let mut run = store.lock().sign(&outgoing.run, &settings);
    run.answers = outgoing.answers.as_deref().map(AnsweredRun::of);
    match run.encode() {
        Ok(file) => commands.write_message(links.share(&line, &Link::Replay.pack(&file))),
        Err(problem) => commands.write_message(Notice::Problem(problem)),
    };
}

/// Makes the line that goes with the link.
fn describe(shared: &ShareRunButton, records: &Records, Today(today): Today) -> Phrase {
    let level = &shared.run.level;
    let score = shared.run.result.score;
    let result = amounts::result(shared.run.performance());

    if let Some(theirs) = &shared.answers {
        return phrase!(
            "share-answer-line",
            level = level.title_with_twists(),
            ours = result,
            theirs = amounts::result(theirs.performance())
        );
    }
    if level.counts_for_day(today, shared.run.result.seed) {
        return phrase!(
            "daily-line",
            date = today.to_string(),
            points = amounts::points(score),
            medal = emoji(Targets::DAILY.medal_for(score)),
            streak = phrase!("daily-days", days = records.streak(today))
        );
    }
    phrase!(
        "share-line",
        level = level.title_with_twists(),
        points = result
    )
}

/// These only leave the game, so our font needs none of them.
fn emoji(medal: Option<Medal>) -> &'static str {
    match medal {
        Some(Medal::Gold) => " \u{1f947}",
        Some(Medal::Silver) => " \u{1f948}",
        Some(Medal::Bronze) => " \u{1f949}",
        None => "",
    }
}
