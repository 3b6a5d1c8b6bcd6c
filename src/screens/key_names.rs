//! The current keys, as help text names them.

use bevy::prelude::*;

use super::widgets::{say, word};
use crate::{
    controls::Action,
    storage::Settings,
    ui::{Tone, Widget},
};

/// One set of steering keys, such as "WASD".
pub(super) fn steering(world: &World, slot: usize) -> String {
    let bindings = &world.resource::<Settings>().keys;
    let keys =
        [Action::Up, Action::Left, Action::Down, Action::Right].map(|action| bindings.keys(action)[slot].clone());
    let labels: Vec<String> = keys.into_iter().flatten().map(|key| say(world, key.label())).collect();
    labels.join(if labels.iter().all(|label| label.chars().count() == 1) { "" } else { " " })
}

pub(super) fn all_steering(world: &World) -> String {
    format!("{} / {}", steering(world, 0), steering(world, 1))
}

pub(super) fn of(world: &World, action: Action) -> String {
    let keys = world.resource::<Settings>().keys.keys(action);
    keys.into_iter().flatten().map(|key| say(world, key.label())).collect::<Vec<_>>().join(" / ")
}

pub(super) fn line(label: String, keys: String) -> Widget {
    Widget::Spread(vec![Widget::Text(label, Tone::Note), Widget::Text(keys, Tone::Note)])
}

/// Steering, each of `actions`, and leaving.
pub(super) fn list(world: &World, actions: &[Action]) -> Widget {
    let steer = line(word(world, "action-steer"), all_steering(world));
    let others = actions.iter().map(|&action| line(say(world, action.name()), of(world, action)));
    let leave = line(word(world, "leave"), word(world, "key-escape"));
    Widget::Column(std::iter::once(steer).chain(others).chain([leave]).collect())
}
