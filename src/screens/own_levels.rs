//! The player's own level files.

use bevy::{prelude::*, ui_widgets::Activate};

use super::{Screen, menu::Menu};
use crate::{
    platform::{Host, Request},
    ui::{CardShape, Tone, Widgets},
    words::{Phrase, phrase},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::OwnLevels), spawn);
}

fn spawn(mut menu: Menu, host: Res<Host>) {
    menu.over_demo("own-title", Screen::Welcome, CardShape::Menu, |card| {
        card.text("own-drop", Tone::Note);
        card.button("own-choose").observe(choose_file);
        if let Some(folder) = &host.level_folder {
            card.text(phrase!("own-folder", path = folder.display().to_string()), Tone::Note);
        }
        for path in host.level_files() {
            card.button(Phrase::verbatim(path.file_name().unwrap_or_default().display())).observe(
                move |_: On<Activate>, mut requests: MessageWriter<Request>| {
                    _ = requests.write(Request::OpenFile(path.clone()))
                },
            );
        }
    });
}

pub(super) fn choose_file(_: On<Activate>, mut requests: MessageWriter<Request>) {
    requests.write(Request::ChooseFile);
}
