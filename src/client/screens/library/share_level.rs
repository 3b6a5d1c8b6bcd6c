//! Sending a level to somebody, alone or with a run that shows how it is done.

use std::{cmp::Reverse, sync::Arc};

use bevy::prelude::*;

use crate::{
    client::{
        navigation::{Navigate, Screen},
        platform::Host,
        screens::parts::{
            menu_card::Menu,
            share_buttons::{self, AsLink, Shared},
        },
        storage::{Records, SharedStore},
        ui::{Caption, Tone, Widgets},
    },
    game::Outcome,
    i18n::phrase,
    level::Level,
    replay::Replay,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::ShareLevel), spawn);
}

#[derive(Resource)]
pub struct SharedLevel(pub Level);

fn spawn(
    mut menu: Menu,
    shared: Res<SharedLevel>,
    records: Res<Records>,
    store: Res<SharedStore>,
    host: Res<Host>,
) {
    let level = &shared.0;
    menu.commands.preview(level.clone(), 1);
    menu.titled_beside_board("daily-share", Screen::OwnLevels)
        .fill(&mut menu.commands, |card| {
            card.text(level.title(), Tone::Cheer);
            card.text(
                if host.is_browser {
                    "share-link-about"
                } else {
                    "share-code-about"
                },
                Tone::Note,
            );
            card.big_button(share_buttons::copy_label(&host))
                .insert((Shared::Level(level.clone()), AsLink));
            match best_run(level, &records, &store) {
                Some(run) => {
                    let label = if run.result.outcome == Outcome::Won {
                        "share-with-win"
                    } else {
                        "share-with-best"
                    };
                    let result = phrase!(
                        "offer-result",
                        score = run.result.score,
                        ticks = run.result.ticks
                    );
                    card.button(label)
                        .with_child((Caption(result), Tone::Note))
                        .insert((Shared::Run(Arc::new(run)), AsLink));
                }
                None => _ = card.text("share-no-run", Tone::Note),
            }
            if host.is_browser {
                card.button("save-file")
                    .insert(Shared::Level(level.clone()));
            }
        });
}

/// The best win or, failing that, the best score.
fn best_run(level: &Level, records: &Records, store: &SharedStore) -> Option<Replay> {
    let level_id = level.id();
    let entries = records
        .best_win(&level_id)
        .into_iter()
        .chain(records.table(&level_id));
    let runs = entries.filter_map(|entry| store.lock().replay_of(entry));
    let best = runs.min_by_key(|run| {
        (
            run.result.outcome != Outcome::Won,
            Reverse(run.result.score),
        )
    })?;
    // A table is shared by levels that differ only in their author.
    Some(best.moved_to(level))
}
