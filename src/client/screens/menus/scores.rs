//! The ten best runs of each level. Choosing one plays it back.

use bevy::{input_focus::AutoFocus, prelude::*, ui_widgets::Activate};

use crate::{
    client::{
        art::SpriteName,
        navigation::{GoTo, Navigate, Screen},
        notice::Notice,
        run::StartRun,
        screens::parts::{menu_card::Menu, times::minutes_and_seconds},
        storage::{Entry, Records, SharedStore},
        ui::{Caption, CardShape, Paint, Tone, Widgets, centred_row, column, columns},
    },
    game::twists::Twists,
    i18n::Phrase,
    level::{
        built_in::{self, MODES},
        daily::Challenge,
        twisting,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ShownTable(built_in::named(MODES[0]).id()));
    app.add_systems(OnEnter(Screen::Scores), spawn)
        .add_systems(OnEnter(Screen::ScoreLevels), list_levels);
    app.add_systems(
        OnTransition {
            exited: Screen::Welcome,
            entered: Screen::Scores,
        },
        show_latest_level,
    );
}

/// A level id.
#[derive(Resource)]
struct ShownTable(String);

/// That of the latest game or, if that has no table, of the latest score.
fn show_latest_level(
    store: Res<SharedStore>,
    records: Res<Records>,
    mut shown: ResMut<ShownTable>,
) {
    let played = store
        .lock()
        .latest()
        .map(|replay| replay.level)
        .filter(|level| level.is_mode() || records.best(&level.id()) > 0);
    let scored = records
        .tables
        .iter()
        .max_by_key(|(_, table)| newest(table))
        .map(|(id, _)| id.clone());
    if let Some(id) = played.map(|level| level.id()).or(scored) {
        shown.0 = id;
    }
}

fn newest(table: &[Entry]) -> Option<u64> {
    table.iter().map(|entry| entry.id).max()
}

fn spawn(mut menu: Menu, records: Res<Records>, shown: Res<ShownTable>, store: Res<SharedStore>) {
    let (table, has_latest) = (records.table(&shown.0), store.lock().latest().is_some());
    menu.over_demo("scores-title", Screen::Welcome, CardShape::List, |card| {
        card.blank_button("scores-level", false)
            .insert(GoTo(Screen::ScoreLevels))
            .with_children(|button| {
                button.spawn(centred_row()).with_children(|line| {
                    line.text(level_title(&records, &shown.0), Tone::Body);
                    line.icon(SpriteName::Chevron, 16.0, Paint::Gold)
                        .insert(UiTransform::from_rotation(Rot2::FRAC_PI_2));
                });
            });
        card.spawn(Node {
            flex_grow: 1.0,
            justify_content: JustifyContent::Start,
            ..column(3.0)
        })
        .with_children(|list| {
            if table.is_empty() {
                list.text("scores-none", Tone::Note).insert(Node {
                    margin: UiRect::vertical(auto()),
                    ..default()
                });
                return;
            }
            cells(
                list,
                [
                    "result-place",
                    "score",
                    "length",
                    "scores-time",
                    "scores-date",
                ]
                .map(Phrase::from),
                Tone::Note,
            );
            for (entry, place) in table.iter().zip(1..) {
                let [place, score, length] =
                    [place, entry.score, entry.length as u64].map(|number| number.to_string());
                let texts = [
                    place,
                    score,
                    length,
                    minutes_and_seconds(entry.duration_ms),
                    entry.date.to_string(),
                ];
                list.blank_button("watch", true)
                    .with_children(|line| cells(line, texts.map(Phrase::verbatim), Tone::Body))
                    .observe(watch(Some(entry.clone())));
            }
        });
        if has_latest {
            card.small_button("scores-latest").observe(watch(None));
        }
    });
}

fn cells(parent: &mut ChildSpawnerCommands, texts: [Phrase; 5], tone: Tone) {
    let node = Node {
        align_items: AlignItems::Center,
        column_gap: px(2),
        ..columns(&[0.7, 1.1, 0.9, 1.0, 1.5])
    };
    let place = if tone == Tone::Body {
        Tone::Heading
    } else {
        tone
    };
    parent.spawn(node).with_children(|line| {
        for (text, tone) in texts.into_iter().zip([place, tone, tone, tone, Tone::Note]) {
            line.spawn(column(0.0)).with_child((Caption(text), tone));
        }
    });
}

/// The modes, and then every other level with a score, the most recently scored first.
fn list_levels(mut menu: Menu, records: Res<Records>, shown: Res<ShownTable>) {
    let modes = MODES.map(|name| built_in::named(name).id());
    let mut others: Vec<&String> = records
        .tables
        .keys()
        .filter(|id| !modes.contains(id))
        .collect();
    others.sort_by_key(|id| std::cmp::Reverse(newest(records.table(id))));
    menu.over_demo("scores-level", Screen::Scores, CardShape::List, |card| {
        for id in modes.iter().chain(others).cloned() {
            let (title, best) = (level_title(&records, &id), records.table(&id).first());
            let best = best.map_or(Phrase::verbatim("–"), |entry| {
                Phrase::verbatim(entry.score)
            });
            card.blank_button(title.clone(), false)
                .with_children(|button| button.line(title, best, Tone::Body))
                .insert(GoTo(Screen::Scores))
                .insert_if(AutoFocus, || id == shown.0)
                .observe(move |_: On<Activate>, mut shown: ResMut<ShownTable>| {
                    shown.0.clone_from(&id)
                });
        }
    });
}

/// With no entry, the latest game.
fn watch(entry: Option<Entry>) -> impl Fn(On<Activate>, Commands, Res<SharedStore>) {
    move |_, mut commands, store| {
        let store = store.lock();
        match entry
            .as_ref()
            .map_or_else(|| store.latest(), |entry| store.replay_of(entry))
        {
            Some(replay) => commands.play(StartRun::watch(replay.into())),
            None => _ = commands.write_message(Notice::News("scores-no-replay".into())),
        }
    }
}

/// Versions of one file are told apart by the start of their fingerprints.
fn level_title(records: &Records, id: &str) -> Phrase {
    let (name, fingerprint, twists) = split(id);
    let is_namesake = |other: &&String| split(other).0 == name && split(other).2 == twists;
    let is_ambiguous =
        || built_in::find(name).is_some() || records.tables.keys().filter(is_namesake).count() > 1;
    let ours = built_in::find(name)
        .or_else(|| Challenge::named(name).map(|(challenge, date)| challenge.level(date)));
    let title = match ours.filter(|level| level.with_fitting_twists(twists).id() == id) {
        Some(level) if level.rules.twists == twists => return level.title(),
        Some(level) => level.title(),
        None if is_ambiguous() => Phrase::list(
            [
                built_in::title_of(name),
                Phrase::verbatim(format!("#{fingerprint:.4}")),
            ],
            " ",
        ),
        None => built_in::title_of(name),
    };
    if twists.is_empty() {
        title
    } else {
        Phrase::list([title, twisting::titles(twists)], " · ")
    }
}

fn split(level_id: &str) -> (&str, &str, Twists) {
    let (name, rest) = level_id.rsplit_once('#').unwrap_or((level_id, ""));
    let mut parts = rest.split('+');
    (
        name,
        parts.next().unwrap_or_default(),
        Twists::named(parts).unwrap_or_default(),
    )
}
