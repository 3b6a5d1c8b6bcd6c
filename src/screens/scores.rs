//! The ten best runs of each level. Choosing one plays it back.

use bevy::prelude::*;

use super::{Screen, watching, widgets::*};
use crate::{
    level::{
        built_in::{self, MODES},
        custom, daily,
    },
    play::LastRun,
    replay::Replay,
    storage::{Entry, Records, SharedStore},
    ui::{Button, Frame, Notice, Page, Tone, Widget},
    words::phrase,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnTransition { exited: Screen::Welcome, entered: Screen::Scores }, show_latest_level);
    app.insert_resource(ShownTable(built_in::named(built_in::DEFAULT).id()));
}

/// A level id.
#[derive(Resource)]
struct ShownTable(String);

fn show_latest_level(last_run: Option<Res<LastRun>>, records: Res<Records>, mut shown: ResMut<ShownTable>) {
    if let Some(id) = last_run.map(|last| last.replay.level.id()).filter(|id| records.tables.contains_key(id)) {
        shown.0 = id;
    }
}

pub(super) fn page(world: &World) -> Page {
    let shown = &world.resource::<ShownTable>().0;
    let table = world.resource::<Records>().table(shown);
    let step = |world: &mut World, by| {
        let next = cycle(&level_ids(world), &world.resource::<ShownTable>().0, by);
        world.insert_resource(ShownTable(next));
    };
    let mut card = vec![Button::choice(word(world, "scores-level"), level_title(world, shown), step).into()];
    if table.is_empty() {
        card.push(text(world, "scores-none", Tone::Note));
    } else {
        card.push(columns(["score", "length", "scores-time", "scores-date"].map(|id| word(world, id)), Tone::Note));
        card.push(Widget::List(table.iter().map(|entry| line(entry).into()).collect()));
    }
    card.push(button(world, "scores-latest", |world| watch_stored(world, |store| store.latest())).into());
    menu(world, "scores-title", Frame::Backdrop, Screen::Welcome, card)
}

fn columns(cells: [String; 4], tone: Tone) -> Widget {
    let styles = [(1.1, tone), (0.9, tone), (1.0, tone), (1.4, Tone::Note)];
    let column = |(cell, (share, tone))| (share, Widget::Column(vec![Widget::Text(cell, tone)]));
    Widget::Shares(cells.into_iter().zip(styles).map(column).collect())
}

fn line(entry: &Entry) -> Button {
    let cells = [
        entry.score.to_string(),
        entry.length.to_string(),
        minutes_and_seconds(entry.duration_ms),
        entry.date.to_string(),
    ];
    let entry = entry.clone();
    let watch = move |world: &mut World| watch_stored(world, |store| store.replay_of(&entry));
    Button::new(String::new(), watch).small().with(columns(cells, Tone::Body))
}

fn watch_stored(world: &mut World, read: impl Fn(&crate::storage::Store) -> Option<Replay>) {
    let replay = read(&world.resource::<SharedStore>().lock());
    match replay {
        Some(replay) => watching::watch(world, replay.into()),
        None => _ = world.write_message(Notice::News(phrase!("scores-no-replay"))),
    }
}

/// The modes, then every other level that has a table.
fn level_ids(world: &World) -> Vec<String> {
    let modes = MODES.map(|name| built_in::named(name).id());
    let others = world.resource::<Records>().tables.keys().filter(|id| !modes.contains(id));
    modes.iter().chain(others).cloned().collect()
}

/// Versions of one file are told apart by the start of their fingerprints.
fn level_title(world: &World, id: &str) -> String {
    let (name, fingerprint) = split(id);
    match built_in::find(name).or_else(|| daily::named(name)).filter(|level| level.id() == id) {
        Some(level) => level.title(world.resource()),
        None => {
            let namesakes = world.resource::<Records>().tables.keys().filter(|other| split(other).0 == name).count();
            let title = if name == custom::NAME { word(world, "custom-title") } else { name.to_owned() };
            if namesakes > 1 || built_in::find(name).is_some() { format!("{title} #{fingerprint:.4}") } else { title }
        }
    }
}

fn split(level_id: &str) -> (&str, &str) {
    level_id.rsplit_once('#').unwrap_or((level_id, ""))
}
