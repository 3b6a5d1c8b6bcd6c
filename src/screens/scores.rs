//! The ten best runs of each level. Choosing one plays it back.

use bevy::{
    prelude::*,
    ui_widgets::{Activate, ValueChange},
};

use super::{Navigate, Screen, menu::Menu};
use crate::{
    level::{
        built_in::{self, MODES},
        daily,
    },
    notice::Notice,
    play::{LastRun, RunKind, StartRun},
    storage::{Entry, Records, SharedStore},
    ui::{Caption, CardShape, Tone, Widgets, column, columns},
    words::Phrase,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ShownTable(built_in::named(MODES[0]).id()));
    app.add_systems(OnEnter(Screen::Scores), spawn);
    app.add_systems(OnTransition { exited: Screen::Welcome, entered: Screen::Scores }, show_latest_level);
}

/// A level id.
#[derive(Resource)]
struct ShownTable(String);

fn show_latest_level(last_run: Option<Res<LastRun>>, records: Res<Records>, mut shown: ResMut<ShownTable>) {
    if let Some(id) = last_run.map(|last| last.replay.level.id()).filter(|id| records.tables.contains_key(id)) {
        shown.0 = id;
    }
}

fn spawn(mut menu: Menu, records: Res<Records>, shown: Res<ShownTable>) {
    let modes = MODES.map(|name| built_in::named(name).id());
    let others = records.tables.keys().filter(|id| !modes.contains(id));
    let ids: Vec<String> = modes.iter().chain(others).cloned().collect();
    let index = ids.iter().position(|id| *id == shown.0).unwrap_or(0);
    let (table, titles) = (records.table(&ids[index]), ids.iter().map(|id| level_title(&records, id)).collect());

    menu.over_demo("scores-title", Screen::Welcome, CardShape::List, |card| {
        card.choice("scores-level", titles, index).observe(
            move |change: On<ValueChange<usize>>, mut commands: Commands| {
                commands.insert_resource(ShownTable(ids[change.value].clone()));
                commands.set_state(Screen::Scores);
            },
        );
        card.spawn(Node { flex_grow: 1.0, justify_content: JustifyContent::Start, ..column(3.0) }).with_children(
            |list| {
                match table.is_empty() {
                    true => {
                        _ = list
                            .text("scores-none", Tone::Note)
                            .insert(Node { margin: UiRect::vertical(auto()), ..default() })
                    }
                    false => {
                        cells(list, ["score", "length", "scores-time", "scores-date"].map(Phrase::from), Tone::Note)
                    }
                }
                for entry in table {
                    let time = format!("{}:{:02}", entry.duration_ms / 60_000, entry.duration_ms / 1000 % 60);
                    let texts = [entry.score.to_string(), entry.length.to_string(), time, entry.date.to_string()];
                    list.blank_button("watch", true)
                        .with_children(|line| cells(line, texts.map(Phrase::verbatim), Tone::Body))
                        .observe(watch(Some(entry.clone())));
                }
            },
        );
        card.button("scores-latest").observe(watch(None));
    });
}

fn cells(parent: &mut ChildSpawnerCommands, texts: [Phrase; 4], tone: Tone) {
    parent.spawn(Node { align_items: AlignItems::Center, ..columns(&[1.1, 0.9, 1.0, 1.4]) }).with_children(|line| {
        for (text, tone) in texts.into_iter().zip([tone, tone, tone, Tone::Note]) {
            line.spawn(column(0.0)).with_child((Caption(text), tone));
        }
    });
}

/// With no entry, the latest game.
fn watch(entry: Option<Entry>) -> impl Fn(On<Activate>, Commands, Res<SharedStore>) {
    move |_, mut commands, store| {
        let store = store.lock();
        match entry.as_ref().map_or_else(|| store.latest(), |entry| store.replay_of(entry)) {
            Some(replay) => commands.play(StartRun::new(replay.level.clone(), RunKind::Watch(replay.into()))),
            None => _ = commands.write_message(Notice::News("scores-no-replay".into())),
        }
    }
}

/// Versions of one file are told apart by the start of their fingerprints.
fn level_title(records: &Records, id: &str) -> Phrase {
    let (name, fingerprint) = split(id);
    let is_ambiguous =
        || built_in::find(name).is_some() || records.tables.keys().filter(|other| split(other).0 == name).count() > 1;
    match built_in::find(name).or_else(|| daily::named(name)).filter(|level| level.id() == id) {
        Some(level) => level.title(),
        None if is_ambiguous() => {
            Phrase::list([built_in::title_of(name), Phrase::verbatim(format!("#{fingerprint:.4}"))], " ")
        }
        None => built_in::title_of(name),
    }
}

fn split(level_id: &str) -> (&str, &str) {
    level_id.rsplit_once('#').unwrap_or((level_id, ""))
}
