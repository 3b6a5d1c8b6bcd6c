//! The screen that lists every run that can be continued.
//!
//! Some, such as an old daily challenge's, are on levels that no menu starts any more.

use bevy::{prelude::*, ui_widgets::Activate};

use super::saved_game::{self, AskAboutSavedRun};
use crate::client::{
    navigation::Screen,
    screens::parts::menu_card::Menu,
    storage::SavedRuns,
    ui::{Caption, CardShape, Refill, RefreshScreen, Tone, Widgets},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::SavedGames), spawn);
    app.add_systems(
        RefreshScreen,
        fill_list.run_if(resource_changed::<SavedRuns>),
    );
}

/// Marks the section that lists the runs.
#[derive(Component)]
struct RunList;

/// Spawns the screen.
fn spawn(mut menu: Menu) {
    menu.over_demo("saved-list", Screen::Welcome, CardShape::Menu, |card| {
        card.section(RunList);
        card.commands().run_system_cached(fill_list);
    });
}

/// Lists the saved runs, each as a button that leads to the question whether to continue or to end
/// it.
fn fill_list(
    mut commands: Commands,
    section: Single<Entity, With<RunList>>,
    saved_runs: Res<SavedRuns>,
) {
    commands.refill(*section, |list| {
        if saved_runs.is_empty() {
            list.text("saved-none", Tone::Note);
        }
        for saved in saved_runs.iter() {
            let run_id = saved.id;
            list.button(saved.replay.level.title_with_twists())
                .with_child((Caption(saved_game::standing(saved)), Tone::Note))
                .observe(move |_: On<Activate>, mut commands: Commands| {
                    commands.queue(AskAboutSavedRun::new(run_id));
                });
        }
    });
}
