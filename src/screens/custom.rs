//! Making a game to one's own taste.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use super::{Screen, play_level, preview, widgets::*};
use crate::{
    level::{
        Level,
        custom::{Custom, FOODS, SIDES, SPEEDS},
    },
    play::RunKind,
    replay::Link,
    storage::Settings,
    ui::{Button, Frame, Page, Widget},
};

pub(super) fn page(world: &World) -> Page {
    let custom = world.resource::<Settings>().custom;
    let number = |id, range: RangeInclusive<u32>, field: fn(&mut Custom) -> &mut u32| {
        choice(world, id, field(&mut { custom }).to_string(), move |custom, by| {
            *field(custom) = field(custom).saturating_add_signed(by).clamp(*range.start(), *range.end());
        })
    };
    let edges = word(world, if custom.walls { "custom-walls" } else { "custom-wrapping" });
    let file = |world: &World| Ok((format!("{}.toml", level(world).file_stem()), level(world).to_toml()));
    let card = vec![
        button(world, "play", |world| play_level(world, level(world), RunKind::Solo)).into(),
        number("custom-width", SIDES, |custom| &mut custom.width),
        number("custom-height", SIDES, |custom| &mut custom.height),
        choice(world, "custom-edges", edges, |custom, _| custom.walls = !custom.walls),
        number("custom-food", FOODS, |custom| &mut custom.food),
        number("speed", SPEEDS, |custom| &mut custom.speed),
        choice(world, "custom-bonus", on_off(world, custom.twists.0.has("bonus")), |custom, _| {
            custom.twists.0 = custom.twists.0.with("bonus", !custom.twists.0.has("bonus"))
        }),
        choice(world, "custom-peaceful", on_off(world, custom.peaceful), |custom, _| {
            custom.peaceful = !custom.peaceful
        }),
        row(sharing(world, Link::Level, file)),
    ];
    menu(world, "custom-title", Frame::Beside, Screen::Welcome, card).on_open(show_preview)
}

fn choice(world: &World, id: &str, value: String, step: impl Fn(&mut Custom, i32) + Send + Sync + 'static) -> Widget {
    Widget::from(Button::choice(word(world, id), value, move |world, by| {
        step(&mut world.resource_mut::<Settings>().custom, by);
        show_preview(world);
    }))
}

fn level(world: &World) -> Level {
    world.resource::<Settings>().custom.level()
}

fn show_preview(world: &mut World) {
    preview(world, level(world), 1);
}
