//! The level editor's screens, and the ways to draw on them.

mod draft_rules;
mod draft_saving;
mod draft_typing;
mod editing;
mod key_drawing;
mod pointer_drawing;
mod status_line;
mod toolbar;

use bevy::prelude::*;

use crate::{
    client::{
        editor::{Draft, Pen, ShowingDraft, review_now},
        navigation::Screen,
        run::ClearRun,
    },
    game,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        draft_rules::plugin,
        draft_saving::plugin,
        editing::plugin,
        key_drawing::plugin,
        pointer_drawing::plugin,
        status_line::plugin,
        toolbar::plugin,
    ));

    for screen in [Screen::Editor, Screen::DraftRules, Screen::TextField] {
        app.add_systems(OnEnter(screen), show_draft);
        app.add_systems(OnExit(screen), hide_draft);
    }
}

/// Takes the run and its game off the board, and shows the draft there.
fn show_draft(mut commands: Commands, screen: Res<State<Screen>>) {
    commands.queue(ClearRun);
    commands.queue(game::clear);
    commands.insert_resource(ShowingDraft {
        can_draw: *screen == Screen::Editor,
    });
}

/// Ends any stroke, stores the draft, and stops showing it.
fn hide_draft(mut commands: Commands, mut draft: ResMut<Draft>, mut pen: ResMut<Pen>) {
    pen.release(&mut draft);
    commands.run_system_cached(review_now);
    commands.remove_resource::<ShowingDraft>();
}
