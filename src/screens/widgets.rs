//! Pieces that several screens share.

use bevy::prelude::*;

use super::{Screen, show, welcome};
use crate::{
    controls::Intent,
    platform::{FileKind, Host, Request},
    replay::Link,
    storage::Settings,
    ui::{Button, Frame, Notice, Page, Tone, Widget},
    words::{Phrase, Words},
};

pub(super) fn word(world: &World, id: &str) -> String {
    world.resource::<Words>().get(id)
}

pub(super) fn say(world: &World, phrase: Phrase) -> String {
    world.resource::<Words>().say(&phrase)
}

pub(super) fn text(world: &World, id: &str, tone: Tone) -> Widget {
    Widget::Text(word(world, id), tone)
}

pub(super) fn button(world: &World, id: &str, act: impl Fn(&mut World) + Send + Sync + 'static) -> Button {
    Button::new(word(world, id), act)
}

pub(super) fn link(world: &World, id: &str, to: Screen) -> Widget {
    button(world, id, move |world| show(world, to)).into()
}

/// A titled card with a way back. `id` is also the title's message.
pub(super) fn menu(world: &World, id: &'static str, frame: Frame, back_to: Screen, mut card: Vec<Widget>) -> Page {
    card.insert(0, text(world, id, Tone::Title));
    card.push(link(world, "back", back_to));
    let has_backdrop = matches!(frame, Frame::Backdrop);
    let page = Page::new(id, frame, card).on(Intent::Back, move |world| show(world, back_to));
    if has_backdrop { page.on_open(welcome::keep_scenery) } else { page }
}

pub(super) fn setting(
    world: &World,
    id: &str,
    value: String,
    step: impl Fn(&mut Settings, i32) + Send + Sync + 'static,
) -> Widget {
    Button::choice(word(world, id), value, move |world, by| step(&mut world.resource_mut(), by)).into()
}

pub(super) fn on_off(world: &World, is_on: bool) -> String {
    word(world, if is_on { "on" } else { "off" })
}

/// The choice `by` places from `current`, going round.
pub(super) fn cycle<T: Clone + PartialEq>(choices: &[T], current: &T, by: i32) -> T {
    let index = choices.iter().position(|choice| choice == current).unwrap_or(0);
    choices[(index as i32 + by).rem_euclid(choices.len() as i32) as usize].clone()
}

pub(super) fn minutes_and_seconds(milliseconds: u64) -> String {
    format!("{}:{:02}", milliseconds / 60_000, milliseconds / 1000 % 60)
}

/// "Save as a file" and, in a browser, "Copy link". `contents` gives the file's name and text.
pub(super) fn sharing(
    world: &World,
    kind: Link,
    contents: impl Fn(&World) -> Result<(String, String), Phrase> + Clone + Send + Sync + 'static,
) -> Vec<Button> {
    let send = |request: fn(Link, String, String) -> Request| {
        let contents = contents.clone();
        move |world: &mut World| match contents(world) {
            Ok((name, text)) => _ = world.write_message(request(kind, name, text)),
            Err(problem) => _ = world.write_message(Notice::Problem(problem)),
        }
    };
    let mut buttons = vec![button(
        world,
        "save-file",
        send(|kind, name, text| Request::SaveFile { kind: FileKind::of(kind.file_name()), name, text }),
    )];
    if world.resource::<Host>().is_browser {
        buttons.push(button(
            world,
            "copy-link",
            send(|kind, _, text| Request::CopyLink { fragment: kind.pack(&text) }),
        ));
    }
    buttons
}

pub(super) fn row(buttons: impl IntoIterator<Item = Button>) -> Widget {
    Widget::Row(buttons.into_iter().map(Widget::from).collect())
}
