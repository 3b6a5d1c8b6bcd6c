//! A finger on a slider in a card: a tap or a sideways stroke sets it, and a stroke up or down scrolls the card.
//!
//! Bevy's slider jumps as soon as it is pressed and keeps every drag to itself, which suits only a mouse.

use bevy::{
    prelude::*,
    ui_widgets::{SetSliderValue, SliderRange, SliderValueChange},
};

use super::{pointers::CLICK_SLACK, scrolling::Scroller};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin)
        .add_observer(keep_drag_from_slider)
        .add_observer(follow)
        .add_observer(tap);
}

/// A child that covers its slider and takes a finger's events. A mouse's pass on to the slider.
#[derive(Component, Default)]
#[require(Node { position_type: PositionType::Absolute, left: px(0), right: px(0), height: percent(100), ..default() })]
pub(super) struct TouchCover(Gesture);

/// What the finger on a slider has turned out to be doing.
#[derive(Clone, Copy, Default, PartialEq)]
enum Gesture {
    #[default]
    Undecided,
    Sliding,
    Scrolling,
}

fn begin(mut press: On<Pointer<Press>>, mut covers: Query<&mut TouchCover>) {
    if press.pointer_id.is_touch()
        && let Ok(mut cover) = covers.get_mut(press.entity)
    {
        press.propagate(false);
        cover.0 = Gesture::Undecided;
    }
}

fn keep_drag_from_slider(mut start: On<Pointer<DragStart>>, covers: Query<(), With<TouchCover>>) {
    if start.pointer_id.is_touch() && covers.contains(start.entity) {
        start.propagate(false);
    }
}

fn follow(
    mut drag: On<Pointer<Drag>>,
    mut commands: Commands,
    mut covers: Query<(&mut TouchCover, &ChildOf)>,
    mut scroller: Scroller,
) {
    let Ok((mut cover, slider)) = covers.get_mut(drag.entity) else {
        return;
    };
    if !drag.pointer_id.is_touch() {
        return;
    }
    drag.propagate(false);
    let moved = drag.distance.abs();
    if cover.0 == Gesture::Undecided && moved.max_element() > CLICK_SLACK {
        cover.0 = if moved.x > moved.y {
            Gesture::Sliding
        } else {
            Gesture::Scrolling
        };
    }
    match cover.0 {
        Gesture::Undecided => {}
        Gesture::Sliding => commands
            .run_system_cached_with(slide_to, (slider.parent(), drag.pointer_location.position)),
        Gesture::Scrolling => scroller.follow_drag(&drag),
    }
}

fn tap(click: On<Pointer<Click>>, mut commands: Commands, covers: Query<(&TouchCover, &ChildOf)>) {
    if click.pointer_id.is_touch()
        && let Ok((TouchCover(Gesture::Undecided), slider)) = covers.get(click.entity)
    {
        commands
            .run_system_cached_with(slide_to, (slider.parent(), click.pointer_location.position));
    }
}

/// Sets a slider to the value under a finger, whose place is in logical pixels.
fn slide_to(
    In((entity, finger)): In<(Entity, Vec2)>,
    mut commands: Commands,
    sliders: Query<(&SliderRange, &ComputedNode, &UiGlobalTransform)>,
    window: Single<&Window>,
) -> Result {
    let (range, node, place) = sliders.get(entity)?;
    let track = node.content_box().translate(place.translation);
    let share = (finger.x * window.scale_factor() - track.min.x) / track.width();
    let value = (range.start() + share * range.span()).round();
    commands.trigger(SetSliderValue {
        entity,
        change: SliderValueChange::Absolute(value),
    });
    Ok(())
}
