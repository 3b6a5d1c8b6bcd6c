//! The values that controls hold, and the systems that make their parts show them.

use bevy::{
    prelude::*,
    ui::Checked,
    ui_widgets::{
        Activate, SliderRange, SliderValue, ValueChange, checkbox_self_update, slider_self_update,
    },
};

use super::{Caption, Paint};
use crate::i18n::Phrase;

/// The size of a star that is not earned, as a share of an earned one's.
const MISSING_STAR_SCALE: f32 = 0.6;

pub(super) fn plugin(app: &mut App) {
    // Bevy's widgets only report a change. These two observers also apply it to the widget.
    app.add_observer(checkbox_self_update);
    app.add_observer(slider_self_update);

    app.add_observer(step_on_activation);
}

/// A control that holds one of several options. Stepping it triggers `ValueChange<usize>`.
#[derive(Component)]
pub struct Choice {
    pub options: Vec<Phrase>,
    pub index: usize,
}

impl Choice {
    /// Moves on by `by` options, wrapping at the ends, and returns the event that reports it.
    pub(super) fn step(&mut self, source: Entity, by: i32) -> ValueChange<usize> {
        let count = self.options.len() as i32;
        self.index = (self.index as i32 + by).rem_euclid(count) as usize;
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
    /// Returns the event that reports a step.
    pub fn step(source: Entity, by: i32) -> ValueChange<i32> {
        ValueChange {
            source,
            value: by,
            is_final: true,
        }
    }
}

/// One of the two arrows of a [`Choice`] or a [`Stepper`], with its step: 1 or -1.
#[derive(Component)]
pub(super) struct Arrow(pub i32);

/// A row of stars, with the number that are earned.
#[derive(Component, PartialEq)]
pub struct Stars(pub u8);

/// The side of an earned star in a row of [`Stars`], in unscaled pixels.
#[derive(Component)]
pub(super) struct StarSize(pub f32);

/// A caption that shows the value of the choice or slider that it names.
#[derive(Component)]
pub(super) struct ValueText(pub Entity);

/// The filled part of the slider that it names.
#[derive(Component)]
pub(super) struct SliderFill(pub Entity);

/// The groove of a switch. It is a child of the switch, and the parent of the knob.
#[derive(Component)]
pub(super) struct SwitchTrack;

/// Returns the event that a click on a radio button triggers, for choosing one by other means.
pub(super) fn choose_radio(source: Entity) -> ValueChange<bool> {
    ValueChange {
        source,
        value: true,
        is_final: true,
    }
}

/// Shows a switch as on or off, without triggering its `ValueChange`.
pub fn set_switch(commands: &mut Commands, switch: Entity, is_on: bool) {
    if is_on {
        commands.entity(switch).insert_if_new(Checked);
    } else {
        commands.entity(switch).remove::<Checked>();
    }
}

/// Steps a choice or a stepper when one of its arrows is activated, and a choice when it is itself.
fn step_on_activation(
    activate: On<Activate>,
    mut commands: Commands,
    arrows: Query<&Arrow>,
    parents: Query<&ChildOf>,
    mut choices: Query<&mut Choice>,
    steppers: Query<(), With<Stepper>>,
) {
    let activated = activate.entity;
    if let Ok(mut choice) = choices.get_mut(activated) {
        commands.trigger(choice.step(activated, 1));
        return;
    }

    let Ok(&Arrow(by)) = arrows.get(activated) else {
        return;
    };
    for ancestor in parents.iter_ancestors(activated) {
        if steppers.contains(ancestor) {
            commands.trigger(Stepper::step(ancestor, by));
        } else if let Ok(mut choice) = choices.get_mut(ancestor) {
            commands.trigger(choice.step(ancestor, by));
        }
    }
}

/// Writes the value of each choice and slider into its caption.
pub(super) fn show_value_texts(
    mut texts: Query<(&ValueText, &mut Caption)>,
    choices: Query<&Choice>,
    sliders: Query<&SliderValue>,
) -> Result {
    for (&ValueText(control), mut caption) in &mut texts {
        let text = if let Ok(choice) = choices.get(control) {
            choice.options[choice.index].clone()
        } else {
            let &SliderValue(value) = sliders.get(control)?;
            Phrase::verbatim(value)
        };
        caption.set_if_neq(Caption(text));
    }
    Ok(())
}

/// Sizes the filled part of each slider, which pushes its thumb along.
pub(super) fn show_slider_fills(
    mut fills: Query<(&SliderFill, &mut Node)>,
    sliders: Query<(&SliderValue, &SliderRange)>,
) -> Result {
    for (&SliderFill(slider), mut node) in &mut fills {
        let (value, range) = sliders.get(slider)?;
        let width = percent(100.0 * range.thumb_position(value.0));
        if node.width != width {
            node.width = width;
        }
    }
    Ok(())
}

/// Moves and colours the knob of each switch, to show whether it is on.
pub(super) fn show_switches(
    mut tracks: Query<(Entity, &ChildOf, &Children, &mut Node), With<SwitchTrack>>,
    mut paints: Query<&mut Paint>,
    checked: Query<(), With<Checked>>,
) -> Result {
    for (track, child_of, children, mut node) in &mut tracks {
        let is_on = checked.contains(child_of.parent());
        let (knob_side, track_paint, knob_paint) = if is_on {
            (JustifyContent::End, Paint::Gold, Paint::Track)
        } else {
            (JustifyContent::Start, Paint::Track, Paint::Text)
        };

        if node.justify_content != knob_side {
            node.justify_content = knob_side;
        }
        let knob = children[0];
        paints.get_mut(track)?.set_if_neq(track_paint);
        paints.get_mut(knob)?.set_if_neq(knob_paint);
    }
    Ok(())
}

/// Lights the stars that are earned. The others are smaller too, so that not only colour tells.
pub(super) fn show_stars(
    rows: Query<(&Stars, &StarSize, &Children), Changed<Stars>>,
    mut stars: Query<(&mut Node, &mut Paint)>,
) -> Result {
    for (&Stars(earned), &StarSize(full_size), children) in &rows {
        for (index, star) in children.iter().enumerate() {
            let (mut node, mut paint) = stars.get_mut(star)?;
            let mut size = full_size;
            if index < usize::from(earned) {
                *paint = Paint::Star;
            } else {
                *paint = Paint::Faint;
                size *= MISSING_STAR_SCALE;
            }
            node.width = px(size);
            node.height = px(size);
        }
    }
    Ok(())
}
