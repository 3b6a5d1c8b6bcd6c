//! Every run that can be continued. Some, such as an old daily's, are on levels that no menu starts any more.

use bevy::{prelude::*, ui_widgets::Activate};

use super::saved_game;
use crate::client::{
    navigation::Screen,
    screens::parts::menu_card::Menu,
    storage::SavedRuns,
    ui::{Caption, CardShape, Tone, Widgets},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::SavedGames), spawn);
}

fn spawn(mut menu: Menu, saved_runs: Res<SavedRuns>) {
    menu.over_demo("saved-list", Screen::Welcome, CardShape::Menu, |card| {
        if saved_runs.is_empty() {
            card.text("saved-none", Tone::Note);
        }
        for run in saved_runs.iter() {
            let run_id = run.id;
            card.button(run.replay.level.title_with_twists())
                .with_child((Caption(saved_game::standing(run)), Tone::Note))
                .observe(move |_: On<Activate>, mut commands: Commands| {
                    commands.queue(move |world: &mut World| saved_game::ask(world, run_id, None));
                });
        }
    });
}
