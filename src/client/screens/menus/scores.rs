//! The screen with the ten best runs of a level. Choosing one plays it back.

use bevy::{prelude::*, ui_widgets::Activate};

use super::score_levels::{ShownTable, latest_entry_id, table_title};
use crate::{
    client::{
        art::SpriteName,
        navigation::{GoTo, Navigate, Screen},
        notice::Notice,
        run::StartRun,
        screens::parts::{friends, menu_card::Menu, times::minutes_and_seconds},
        storage::{Entry, Records, SharedStore},
        ui::{
            Caption, CardShape, Paint, Refill, RefreshScreen, Tone, Widgets, centred_row, column,
            columns,
        },
    },
    i18n::Phrase,
    replay::Replay,
};

/// The shares of the table's width for its columns.
const COLUMN_WIDTHS: [f32; 5] = [0.7, 1.1, 0.9, 1.0, 1.5];

pub(super) fn plugin(app: &mut App) {
    // Coming back from a replay or from the list of levels keeps the table that was showing.
    let from_welcome = OnTransition {
        exited: Screen::Welcome,
        entered: Screen::Scores,
    };
    app.add_systems(from_welcome, choose_latest_table);
    app.add_systems(OnEnter(Screen::Scores), spawn);

    app.add_systems(
        RefreshScreen,
        (show_table_title, fill_table, fill_latest_game).run_if(resource_changed::<Records>),
    );
}

/// Marks the caption that names the level whose table is showing.
#[derive(Component)]
struct TableTitle;

/// Marks the node that holds the table's rows.
#[derive(Component)]
struct Table;

/// Marks the section that offers the latest game's replay.
#[derive(Component)]
struct LatestGame;

/// Makes a button play back the run behind an entry of the table.
#[derive(Component)]
struct WatchEntryButton(Entry);

/// Chooses the table of the latest game's level or, if that has none, of the latest score.
fn choose_latest_table(
    store: Res<SharedStore>,
    records: Res<Records>,
    mut shown: ResMut<ShownTable>,
) {
    if let Some(replay) = store.lock().latest() {
        let table_id = replay.table_id();
        let has_friends = !records.friends.table(&table_id).is_empty();
        if replay.level.is_mode() || records.best_run(&table_id).is_some() || has_friends {
            shown.id = table_id;
            return;
        }
    }

    let tables = records.tables.iter();
    if let Some((table_id, _)) = tables.max_by_key(|(_, table)| latest_entry_id(table)) {
        shown.id = table_id.clone();
    }
}

/// Spawns the screen.
fn spawn(mut menu: Menu, records: Res<Records>, shown: Res<ShownTable>) {
    let table_node = Node {
        flex_grow: 1.0,
        justify_content: JustifyContent::Start,
        ..column(3.0)
    };

    menu.over_demo("scores-title", Screen::Welcome, CardShape::List, |card| {
        spawn_level_button(card, table_title(&records, &shown.id));

        card.spawn((Table, table_node));
        card.commands().run_system_cached(fill_table);

        card.section(LatestGame);
        card.commands().run_system_cached(fill_latest_game);
    });
}

/// Spawns the button that names the level, and leads to the list of the others.
fn spawn_level_button(card: &mut ChildSpawnerCommands, title: Phrase) {
    let pointing_down = UiTransform::from_rotation(Rot2::FRAC_PI_2);

    card.empty_button("scores-level")
        .insert(GoTo(Screen::ScoreLevels))
        .with_children(|button| {
            button.spawn(centred_row()).with_children(|line| {
                line.text(title, Tone::Body).insert(TableTitle);
                line.icon(SpriteName::Chevron, 16.0, Paint::Gold)
                    .insert(pointing_down);
            });
        });
}

/// Writes the level's name again, as that depends on which other levels have scores.
fn show_table_title(
    records: Res<Records>,
    shown: Res<ShownTable>,
    mut caption: Single<&mut Caption, With<TableTitle>>,
) {
    caption.0 = table_title(&records, &shown.id);
}

/// Spawns the friends' table, and then a row for each of the player's entries or a note that there
/// are none.
fn fill_table(
    mut commands: Commands,
    table: Single<Entity, With<Table>>,
    records: Res<Records>,
    shown: Res<ShownTable>,
) {
    let entries = records.table(&shown.id);
    commands.refill(*table, |table| {
        friends::spawn_table(table, &records, &shown.id);
        if entries.is_empty() {
            let in_the_middle = Node {
                margin: UiRect::vertical(auto()),
                ..default()
            };
            table.text("scores-none", Tone::Note).insert(in_the_middle);
            return;
        }

        let has_goal = entries.iter().any(|entry| entry.has_goal);
        table.spawn(table_row()).with_children(|row| {
            for heading in headings(has_goal) {
                spawn_cell(row, heading.into(), Tone::Note);
            }
        });
        for entry in entries {
            let all_runs = entries.iter().map(Entry::performance);
            spawn_entry(
                table,
                entry.performance().place_among(all_runs),
                entry,
                has_goal,
            );
        }
    });
}

/// The ids of the table's headings. What the runs are ranked by comes first.
fn headings(has_goal: bool) -> [&'static str; 5] {
    let [first, second] = if has_goal {
        ["scores-steps", "score"]
    } else {
        ["score", "length"]
    };
    ["result-place", first, second, "scores-time", "scores-date"]
}

/// Spawns an entry's row, which is a button that plays it back.
fn spawn_entry(table: &mut ChildSpawnerCommands, place: usize, entry: &Entry, has_goal: bool) {
    let score = Phrase::verbatim(entry.score);
    let figures = match entry.performance().steps_to_goal() {
        Some(steps) => [Phrase::verbatim(steps), score],
        None if has_goal => [Phrase::verbatim("–"), score],
        None => [score, Phrase::verbatim(entry.length)],
    };

    let mut button = table.small_empty_button("watch");
    button
        .insert(WatchEntryButton(entry.clone()))
        .observe(watch_entry);
    button.with_children(|button| {
        button.spawn(table_row()).with_children(|row| {
            spawn_cell(row, Phrase::verbatim(place), Tone::Heading);
            for figure in figures {
                spawn_cell(row, figure, Tone::Body);
            }
            let time = minutes_and_seconds(entry.duration_ms);
            spawn_cell(row, Phrase::verbatim(time), Tone::Body);
            spawn_cell(row, Phrase::verbatim(entry.date), Tone::Note);
        });
    });
}

/// Spawns a text in the middle of its column.
fn spawn_cell(row: &mut ChildSpawnerCommands, text: Phrase, tone: Tone) {
    row.spawn(column(0.0)).with_child((Caption(text), tone));
}

/// One row of the table's columns.
fn table_row() -> Node {
    Node {
        align_items: AlignItems::Center,
        column_gap: px(2),
        ..columns(&COLUMN_WIDTHS)
    }
}

/// Spawns the button that plays back the latest game, if one has been played.
fn fill_latest_game(
    mut commands: Commands,
    section: Single<(Entity, Has<Children>), With<LatestGame>>,
    store: Res<SharedStore>,
) {
    let (section, has_button) = *section;
    if !has_button && store.lock().latest().is_some() {
        commands.refill(section, |section| {
            section
                .small_button("scores-latest")
                .observe(watch_latest_game);
        });
    }
}

/// Plays back the run behind a button's entry.
fn watch_entry(
    activate: On<Activate>,
    mut commands: Commands,
    buttons: Query<&WatchEntryButton>,
    store: Res<SharedStore>,
) -> Result {
    let WatchEntryButton(entry) = buttons.get(activate.entity)?;
    watch(&mut commands, store.lock().replay_of(entry));
    Ok(())
}

/// Plays back the latest game.
fn watch_latest_game(_: On<Activate>, mut commands: Commands, store: Res<SharedStore>) {
    watch(&mut commands, store.lock().latest());
}

/// Plays a replay back, or tells the player that it was not kept.
fn watch(commands: &mut Commands, replay: Option<Replay>) {
    if let Some(replay) = replay {
        commands.play(StartRun::watch(replay.into()));
    } else {
        commands.write_message(Notice::News("scores-no-replay".into()));
    }
}
