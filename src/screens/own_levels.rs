//! The player's own level files.

use bevy::prelude::*;

use super::{Screen, widgets::*};
use crate::{
    platform::{Host, Request},
    ui::{Button, Frame, Page, Tone, Widget},
    words::phrase,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::OwnLevels), |mut requests: MessageWriter<Request>| {
        _ = requests.write(Request::ListLevelFiles)
    });
}

pub(super) fn page(world: &World) -> Page {
    let host = world.resource::<Host>();
    let mut card = vec![text(world, "own-drop", Tone::Note)];
    if let Some(folder) = &host.level_folder {
        card.push(Widget::Text(say(world, phrase!("own-folder", path = folder.display().to_string())), Tone::Note));
    }
    card.push(button(world, "own-choose", |world| _ = world.write_message(Request::ChooseFile)).into());
    card.extend(host.level_files.iter().cloned().map(|path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Button::new(name, move |world| _ = world.write_message(Request::OpenFile(path.clone()))).into()
    }));
    menu(world, "own-title", Frame::Backdrop, Screen::Welcome, card)
}
