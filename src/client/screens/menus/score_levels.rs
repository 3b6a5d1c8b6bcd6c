//! The screen for choosing the level whose scores are shown, and the titles of the score tables.

use std::cmp::Reverse;

use bevy::{input_focus::AutoFocus, prelude::*, ui_widgets::Activate};

use crate::{
    client::{
        navigation::{GoTo, Screen},
        screens::parts::{amounts, menu_card::Menu},
        storage::{Entry, Records, TableId},
        ui::{CardShape, Refill, RefreshScreen, Tone, Widgets},
    },
    game::twists::Twists,
    i18n::Phrase,
    level::{
        Level,
        built_in::{self, MODES},
        daily::Challenge,
        twisting,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ShownTable {
        id: TableId::usual(&built_in::named(MODES[0])),
    });
    app.add_systems(OnEnter(Screen::ScoreLevels), spawn);
    app.add_systems(
        RefreshScreen,
        fill_level_list.run_if(resource_changed::<Records>),
    );
}

/// The table that the scores screen shows.
#[derive(Resource)]
pub(super) struct ShownTable {
    pub id: TableId,
}

/// Marks the section that lists the levels.
#[derive(Component)]
struct LevelList;

/// Spawns the screen.
fn spawn(mut menu: Menu) {
    menu.over_demo("scores-level", Screen::Scores, CardShape::List, |card| {
        card.section(LevelList);
        card.commands().run_system_cached(fill_level_list);
    });
}

/// Spawns a button for each level that is listed. The focus starts on the one that is shown.
fn fill_level_list(
    mut commands: Commands,
    list: Single<Entity, With<LevelList>>,
    records: Res<Records>,
    shown: Res<ShownTable>,
) {
    commands.refill(*list, |list| {
        for table_id in listed_table_ids(&records) {
            let is_shown = table_id == shown.id;
            let mut button = spawn_level_button(list, table_id, &records);
            if is_shown {
                button.insert(AutoFocus);
            }
        }
    });
}

/// Returns the ids of the modes, and then of the other tables with a score or a friend's, the latest first.
fn listed_table_ids(records: &Records) -> Vec<TableId> {
    let mut table_ids: Vec<TableId> = built_in::modes().iter().map(TableId::usual).collect();

    let mut others: Vec<TableId> = records.tables.keys().cloned().collect();
    for table_id in records.friends.table_ids() {
        if !records.tables.contains_key(table_id) {
            others.push(table_id.clone());
        }
    }
    others.retain(|table_id| !table_ids.contains(table_id));
    others.sort_by_key(|table_id| Reverse(latest_entry_id(records.table(table_id))));

    table_ids.extend(others);
    table_ids
}

/// Returns the id of a table's latest entry. Ids grow with time.
pub(super) fn latest_entry_id(table: &[Entry]) -> Option<u64> {
    table.iter().map(|entry| entry.id).max()
}

/// Spawns a button with a level's title and best run, which leads to its table.
fn spawn_level_button<'a>(
    list: &'a mut ChildSpawnerCommands,
    table_id: TableId,
    records: &Records,
) -> EntityCommands<'a> {
    let title = table_title(records, &table_id);
    let best = match records.best_run(&table_id) {
        Some(best) => amounts::short_result(best),
        None => Phrase::verbatim("–"),
    };
    let choose_table = move |_: On<Activate>, mut shown: ResMut<ShownTable>| {
        shown.id = table_id.clone();
    };

    let mut button = list.empty_button(title.clone());
    button
        .with_children(|button| button.line(title, best, Tone::Body))
        .insert(GoTo(Screen::Scores))
        .observe(choose_table);
    button
}

/// The parts of a level id, which has the form `name#fingerprint+twist+twist`.
struct LevelIdParts<'a> {
    name: &'a str,
    fingerprint: &'a str,
    twists: Twists,
}

impl<'a> LevelIdParts<'a> {
    /// Splits an id. Parts that it lacks are empty.
    fn of(level_id: &'a str) -> Self {
        let (name, rest) = level_id.rsplit_once('#').unwrap_or((level_id, ""));
        let mut parts = rest.split('+');
        Self {
            name,
            fingerprint: parts.next().unwrap_or_default(),
            twists: Twists::named(parts).unwrap_or_default(),
        }
    }
}

/// Returns the title of a score table.
pub(super) fn table_title(records: &Records, table_id: &TableId) -> Phrase {
    let title = level_title(records, table_id.level_id());
    if table_id.is_assisted() {
        Phrase::list([title, "assisted".into()], " · ")
    } else {
        title
    }
}

/// Returns a level's title, and the twists that the player added.
fn level_title(records: &Records, level_id: &str) -> Phrase {
    let id = LevelIdParts::of(level_id);

    let title = if let Some(level) = level_of_the_game(id.name)
        && level.with_fitting_twists(id.twists).id() == level_id
    {
        // Twists that the level always has are no part of its title.
        if level.rules.twists == id.twists {
            return level.title();
        }
        level.title()
    } else {
        players_level_title(records, &id)
    };

    if id.twists.is_empty() {
        title
    } else {
        Phrase::list([title, twisting::titles(id.twists)], " · ")
    }
}

/// Returns the built-in level or the daily challenge of this name, if there is one.
fn level_of_the_game(name: &str) -> Option<Level> {
    if let Some(level) = built_in::find(name) {
        return Some(level);
    }
    let (challenge, date) = Challenge::named(name)?;
    Some(challenge.level(date))
}

/// Returns the title of a player's level.
///
/// If another level has its name, as the versions of one file do, the start of its fingerprint is
/// added to tell them apart.
fn players_level_title(records: &Records, id: &LevelIdParts) -> Phrase {
    let mut has_namesake = false;
    for table_id in records.tables.keys().chain(records.friends.table_ids()) {
        let other = LevelIdParts::of(table_id.level_id());
        if other.name == id.name && other.twists == id.twists {
            has_namesake |= other.fingerprint != id.fingerprint;
        }
    }

    let title = built_in::title_of(id.name);
    if has_namesake || built_in::find(id.name).is_some() {
        let fingerprint = Phrase::verbatim(format!("#{:.4}", id.fingerprint));
        Phrase::list([title, fingerprint], " ")
    } else {
        title
    }
}
