//! Exporting and importing all of a player's data, and clearing the scores.

use bevy::{input_focus::AutoFocus, prelude::*, ui_widgets::Activate};

use crate::{
    client::{
        navigation::{GoTo, Screen},
        notice::Notice,
        platform::{Request, Today},
        screens::{library::list::choose_file, parts::menu_card::Menu},
        settings::{Action, Settings},
        storage::SharedStore,
        ui::{CardShape, Shortcut, Tone, Widgets, row},
    },
    files::FileKind,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Data), spawn)
        .add_systems(OnEnter(Screen::ClearScores), ask);
}

fn spawn(mut menu: Menu) {
    menu.over_demo("data-title", Screen::Settings, CardShape::Menu, |card| {
        card.text("data-about", Tone::Note);
        card.button("data-export").observe(export);
        card.button("data-import").observe(choose_file);
        card.button("data-clear").insert(GoTo(Screen::ClearScores));
    });
}

fn ask(mut menu: Menu) {
    menu.bare_over_demo(CardShape::Menu)
        .title(&mut menu.commands, "clear-title")
        .fill(&mut menu.commands, |card| {
            card.text("clear-about", Tone::Body);
            card.spawn(row()).with_children(|row| {
                row.button("clear-no").insert((
                    GoTo(Screen::Data),
                    Shortcut(&[Action::Back]),
                    AutoFocus,
                ));
                row.button("clear-yes")
                    .insert(GoTo(Screen::Data))
                    .observe(clear);
            });
        });
}

fn export(
    _: On<Activate>,
    store: Res<SharedStore>,
    settings: Res<Settings>,
    today: Res<Today>,
    mut requests: MessageWriter<Request>,
) {
    let (name, text) = (
        format!("snake-{}.snakedata", **today),
        store.lock().export(&settings),
    );
    requests.write(Request::SaveFile {
        kind: FileKind::Data,
        name,
        text,
    });
}

fn clear(_: On<Activate>, store: Res<SharedStore>, mut notices: MessageWriter<Notice>) {
    notices.write(
        store
            .lock()
            .clear_scores()
            .map_or_else(Notice::Problem, |()| Notice::News("clear-done".into())),
    );
}
