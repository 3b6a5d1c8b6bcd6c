//! The screens for exporting and importing all of a player's data, and for clearing the scores.

use bevy::{input_focus::AutoFocus, prelude::*, ui_widgets::Activate};

use crate::{
    client::{
        navigation::{GoTo, Screen},
        notice::Notice,
        platform::{Request, Today},
        screens::{library::list::choose_file, parts::menu_card::Menu},
        settings::{Action, Settings},
        storage::{self, SharedStore},
        ui::{CardShape, Shortcut, Tone, Widgets, row},
    },
    files::FileKind,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Data), spawn);
    app.add_systems(OnEnter(Screen::ClearScores), spawn_question);
}

/// Spawns the screen with the three buttons.
fn spawn(mut menu: Menu) {
    menu.over_demo("data-title", Screen::Settings, CardShape::Menu, |card| {
        card.text("data-about", Tone::Note);
        card.button("data-export").observe(export_data);
        card.button("data-import").observe(choose_file);
        card.button("data-clear").insert(GoTo(Screen::ClearScores));
    });
}

/// Spawns the question before the scores are cleared. The focus starts on the harmless answer.
fn spawn_question(mut menu: Menu) {
    let card = menu
        .bare_over_demo(CardShape::Menu)
        .title(&mut menu.commands, "clear-title");

    card.fill(&mut menu.commands, |body| {
        body.text("clear-about", Tone::Body);
        body.spawn(row()).with_children(|answers| {
            answers
                .button("clear-no")
                .insert((GoTo(Screen::Data), Shortcut(&[Action::Back])))
                .insert(AutoFocus);
            answers
                .button("clear-yes")
                .insert(GoTo(Screen::Data))
                .observe(clear_scores);
        });
    });
}

/// Asks the platform to save a file with all of the player's data.
fn export_data(
    _: On<Activate>,
    store: Res<SharedStore>,
    settings: Res<Settings>,
    today: Res<Today>,
    mut requests: MessageWriter<Request>,
) {
    requests.write(Request::SaveFile {
        kind: FileKind::Data,
        name: format!("snake-{}.snakedata", today.0),
        text: store.lock().export(&settings),
    });
}

/// Empties the score tables, and tells the player whether that worked.
fn clear_scores(
    _: On<Activate>,
    mut commands: Commands,
    store: Res<SharedStore>,
    mut notices: MessageWriter<Notice>,
) {
    let notice = match store.lock().clear_scores() {
        Ok(()) => Notice::News("clear-done".into()),
        Err(problem) => Notice::Problem(problem),
    };
    notices.write(notice);
    commands.run_system_cached(storage::reload);
}
