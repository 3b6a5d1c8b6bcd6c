//! Working a page with the mouse or a finger.

use bevy::prelude::*;

use super::{
    frame::Card,
    menu::{self, Focusable, Menu, StepCallback},
    page::Callback,
};
use crate::controls::Pointer;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(point);
}

/// What pointing at a node does.
#[derive(Component, Clone)]
pub(super) enum Target {
    GamePress(Callback),
    Step(StepCallback, i32),
    Seek(fn(&mut World, f32)),
}

type Place<'a> = (&'a ComputedNode, &'a UiGlobalTransform, Option<&'a CalculatedClip>);

fn point(
    pointer: On<Pointer>,
    window: Single<&Window>,
    menu: Res<Menu>,
    time: Res<Time<Real>>,
    targets: Query<(&Target, Place)>,
    buttons: Query<(&Focusable, Place)>,
    mut cards: Query<(&mut ScrollPosition, &ComputedNode), With<Card>>,
    mut commands: Commands,
) {
    if !menu.is_listening(&time) {
        return;
    }
    let scale = window.scale_factor();
    let covers = |(node, transform, clip): Place, at: Vec2| {
        node.contains_point(*transform, at * scale) && clip.is_none_or(|clip| clip.clip.contains(at * scale))
    };
    let target_at = |at: Vec2| targets.iter().find(|&(_, place)| covers(place, at));
    let fraction_along = |(node, transform, _): Place, at: Vec2| {
        ((at.x * scale - transform.translation.x) / node.size.x + 0.5).clamp(0.0, 1.0)
    };
    let mut scroll_by = |pixels: f32| {
        for (mut scroll, node) in &mut cards {
            let limit = (node.content_size.y - node.size.y).max(0.0) + node.size.y / 4.0;
            let from = scroll.y.min(limit * node.inverse_scale_factor);
            scroll.y = (from + pixels * scale * node.inverse_scale_factor).max(0.0);
        }
    };

    if let Pointer::Hover(at) | Pointer::Click(at) = *pointer
        && let Some((&Focusable(index), _)) = buttons.iter().find(|&(_, place)| covers(place, at))
    {
        commands.queue(move |world: &mut World| menu::focus(world, index));
    }
    match *pointer {
        Pointer::Click(at) => {
            let Some((target, place)) = target_at(at) else { return };
            let (target, fraction) = (target.clone(), fraction_along(place, at));
            commands.queue(move |world: &mut World| match target {
                Target::GamePress(press) => menu::act(world, |world| press(world)),
                Target::Step(step, by) => menu::act(world, |world| step(world, by)),
                Target::Seek(seek) => menu::act(world, |world| seek(world, fraction)),
            });
        }
        Pointer::Drag { start, to, by } => match target_at(start) {
            Some((&Target::Seek(seek), place)) => {
                let fraction = fraction_along(place, to);
                commands.queue(move |world: &mut World| seek(world, fraction));
            }
            _ => scroll_by(-by.y),
        },
        Pointer::Scroll(pixels) => scroll_by(pixels),
        Pointer::Hover(_) => {}
    }
}
