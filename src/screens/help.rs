//! How to play.

use bevy::prelude::*;

use super::{Screen, key_names, widgets::*};
use crate::{
    controls::Action,
    platform::Host,
    ui::{Frame, Page, Tone},
};

pub(super) fn page(world: &World) -> Page {
    let mut card: Vec<_> = ["help-aim", "help-deaths", "help-speed"].map(|id| text(world, id, Tone::Body)).into();
    if world.resource::<Host>().has_touch {
        card.push(text(world, "help-touch", Tone::Body));
    }
    let commands: Vec<Action> = Action::ALL.into_iter().filter(|action| !action.steers()).collect();
    card.extend([key_names::list(world, &commands), text(world, "help-gamepad", Tone::Note)]);
    menu(world, "help-title", Frame::Backdrop, Screen::Welcome, card)
}
