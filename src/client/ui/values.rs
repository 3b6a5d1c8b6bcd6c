//! Controls hold their own values, and their parts show them.

use bevy::{
    prelude::*,
    ui::Checked,
    ui_widgets::{
        Activate, SliderRange, SliderValue, ValueChange, checkbox_self_update, slider_self_update,
    },
};

use super::{Caption, Paint};
use crate::i18n::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(checkbox_self_update)
        .add_observer(slider_self_update)
        .add_observer(step_on_activation);
}

/// One of several options, stepped through with left and right. Triggers `ValueChange<usize>`.
#[derive(Component)]
pub(super) struct Choice {
    pub options: Vec<Phrase>,
    pub index: usize,
}

impl Choice {
    pub fn step(&mut self, source: Entity, by: i32) -> ValueChange<usize> {
        self.index = (self.index as i32 + by).rem_euclid(self.options.len() as i32) as usize;
        ValueChange {
            source,
            value: self.index,
            is_final: true,
        }
    }
}

/// A row whose arrows trigger `ValueChange<i32>`, with 1 or -1. The rest of it is a button.
#[derive(Component)]
pub(super) struct Stepper;

impl Stepper {
    pub fn step(source: Entity, by: i32) -> ValueChange<i32> {
        ValueChange {
            source,
            value: by,
            is_final: true,
        }
    }
}

/// How many of three are earned.
#[derive(Component, PartialEq)]
pub struct Stars(pub u8);

/// The side of a star that is earned.
#[derive(Component)]
pub(super) struct StarSize(pub f32);

/// A caption that shows the value of the choice or slider that it names.
#[derive(Component)]
pub(super) struct ValueText(pub Entity);

/// The filled part of the slider that it names.
#[derive(Component)]
pub(super) struct SliderFill(pub Entity);

/// A child of a switch, and the parent of its knob.
#[derive(Component)]
pub(super) struct SwitchTrack;

#[derive(Component)]
pub(super) struct Arrow(pub i32);

/// An arrow steps its own way, and the rest of the row steps forwards.
fn step_on_activation(
    activate: On<Activate>,
    arrows: Query<&Arrow>,
    parents: Query<&ChildOf>,
    mut choices: Query<&mut Choice>,
    steppers: Query<Entity, With<Stepper>>,
    mut commands: Commands,
) {
    if let Ok(&Arrow(by)) = arrows.get(activate.entity)
        && let Some(row) = steppers
            .iter_many(parents.iter_ancestors(activate.entity))
            .next()
    {
        return commands.trigger(Stepper::step(row, by));
    }
    let mut line = std::iter::once(activate.entity).chain(parents.iter_ancestors(activate.entity));
    if let Some(row) = line.find(|&entity| choices.contains(entity))
        && let Ok(mut choice) = choices.get_mut(row)
    {
        commands.trigger(choice.step(row, arrows.get(activate.entity).map_or(1, |arrow| arrow.0)));
    }
}

pub(super) fn show_values(
    mut texts: Query<(&ValueText, &mut Caption)>,
    mut fills: Query<(&SliderFill, &mut Node)>,
    choices: Query<&Choice>,
    sliders: Query<(&SliderValue, &SliderRange)>,
) -> Result {
    for (text, mut caption) in &mut texts {
        caption.set_if_neq(Caption(match choices.get(text.0) {
            Ok(choice) => choice.options[choice.index].clone(),
            Err(_) => Phrase::verbatim(sliders.get(text.0)?.0.0),
        }));
    }
    for (fill, node) in &mut fills {
        let (value, range) = sliders.get(fill.0)?;
        node.map_unchanged(|node| &mut node.width)
            .set_if_neq(percent(100.0 * range.thumb_position(value.0)));
    }
    Ok(())
}

pub(super) fn show_switches(
    mut tracks: Query<(Entity, &ChildOf, &Children, &mut Node), With<SwitchTrack>>,
    mut paints: Query<&mut Paint>,
    checked: Query<(), With<Checked>>,
) -> Result {
    for (track, switch, knob, node) in &mut tracks {
        let (side, track_paint, knob_paint) = match checked.contains(switch.parent()) {
            true => (JustifyContent::End, Paint::Gold, Paint::Track),
            false => (JustifyContent::Start, Paint::Track, Paint::Text),
        };
        node.map_unchanged(|node| &mut node.justify_content)
            .set_if_neq(side);
        paints.get_mut(track)?.set_if_neq(track_paint);
        paints.get_mut(knob[0])?.set_if_neq(knob_paint);
    }
    Ok(())
}

/// Missing stars are smaller as well as duller, so that colour alone does not tell.
pub(super) fn show_stars(
    rows: Query<(&Stars, &StarSize, &Children), Changed<Stars>>,
    mut stars: Query<(&mut Node, &mut Paint)>,
) -> Result {
    for (earned, &StarSize(full), children) in &rows {
        for (star, number) in children.iter().zip(1..) {
            let (mut node, mut paint) = stars.get_mut(star)?;
            let (size, color) = if number <= earned.0 {
                (full, Paint::Star)
            } else {
                (0.6 * full, Paint::Faint)
            };
            (node.width, node.height, *paint) = (px(size), px(size), color);
        }
    }
    Ok(())
}
