//! The screen that sends a level to somebody, alone or with a run that shows how it is done.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    client::{
        navigation::{Navigate, Screen},
        platform::Host,
        screens::parts::{
            amounts,
            menu_card::Menu,
            share_buttons::{self, AsLink, Shared},
            share_links,
        },
        storage::{Records, SharedStore, TableId},
        ui::{Caption, Refill, RefreshScreen, Tone, Widgets},
    },
    game::Outcome,
    level::Level,
    replay::Replay,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::ShareLevel), spawn);
    app.add_systems(
        RefreshScreen,
        fill_best_run
            .run_if(resource_changed::<Records>)
            .run_if(in_state(Screen::ShareLevel)),
    );
}

/// The level that the screen is about. Insert it before going there.
#[derive(Resource)]
pub(super) struct SharedLevel(pub Level);

/// Marks the section that offers to share the level's best run.
#[derive(Component)]
struct BestRunSection;

/// Spawns the screen.
fn spawn(mut menu: Menu, shared: Res<SharedLevel>, host: Res<Host>) {
    let level = &shared.0;
    let explanation = if share_links::site(&host).is_some() {
        "share-link-about"
    } else {
        "share-code-about"
    };

    menu.commands.preview(level.clone(), 1);
    let card = menu.titled_beside_board("share", Screen::OwnLevels);
    card.fill(&mut menu.commands, |body| {
        body.text(level.title(), Tone::Cheer);
        body.text(explanation, Tone::Note);
        body.big_button(share_buttons::copy_label(&host))
            .insert((Shared::Level(level.clone()), AsLink));

        body.section(BestRunSection);
        body.commands().run_system_cached(fill_best_run);

        if host.is_browser {
            body.button("save-file")
                .insert(Shared::Level(level.clone()));
        }
    });
}

/// Spawns the button that shares the level with its best run, or a note that there is none.
fn fill_best_run(
    mut commands: Commands,
    section: Single<Entity, With<BestRunSection>>,
    shared: Res<SharedLevel>,
    records: Res<Records>,
    store: Res<SharedStore>,
) {
    commands.refill(*section, |section| {
        let Some(run) = best_run(&shared.0, &records, &store) else {
            section.text("share-no-run", Tone::Note);
            return;
        };
        let label = if run.result.outcome == Outcome::Won {
            "share-with-win"
        } else {
            "share-with-best"
        };
        let result = amounts::points_in_steps(&run.result);

        section
            .button(label)
            .with_child((Caption(result), Tone::Note))
            .insert((Shared::OwnRun(Arc::new(run)), AsLink));
    });
}

/// Returns the replay of the level's best win or, failing that, of its best run. A run
/// without assists comes first.
fn best_run(level: &Level, records: &Records, store: &SharedStore) -> Option<Replay> {
    let mut entries = Vec::new();
    for table_id in TableId::both(&level.id()) {
        entries.extend(records.best_win(&table_id));
        entries.extend(records.table(&table_id));
    }

    let store = store.lock();
    let runs = entries.iter().filter_map(|entry| store.replay_of(entry));
    // Each table has its best run first, and this takes the first of equals.
    let best = runs.min_by_key(|run| (run.result.outcome != Outcome::Won, run.is_assisted))?;

    // A table is shared by levels that differ only in their author.
    Some(best.moved_to(level))
}
