//! Choosing among the five modes.

use bevy::prelude::*;

use super::{Screen, play_level, preview, widgets::*};
use crate::{
    level::built_in::{self, MODES},
    play::RunKind,
    storage::Settings,
    ui::{Frame, Page, Tone, Widget},
};

pub(super) fn page(world: &World) -> Page {
    let mode = |name: &'static str| -> Widget {
        let choose = move |world: &mut World| {
            world.resource_mut::<Settings>().mode = name.to_owned();
            world.resource_mut::<crate::app::Launch>().level = None;
            play_level(world, built_in::named(name), RunKind::Solo);
        };
        button(world, &format!("level-{name}"), choose)
            .with(text(world, &format!("about-{name}"), Tone::Note))
            .on_focus(move |world| preview(world, built_in::named(name), 1))
            .focused_first(world.resource::<Settings>().mode == name)
            .into()
    };
    menu(world, "modes-title", Frame::Beside, Screen::Welcome, MODES.map(mode).into())
}
