//! A finger on a slider in a card. A tap or a sideways stroke sets it, and any other scrolls.
//!
//! Bevy's slider jumps as soon as it is pressed and keeps every drag to itself, which suits only a
//! mouse.

use bevy::{
    prelude::*,
    ui_widgets::{SetSliderValue, SliderRange, SliderValueChange},
};

use super::{pointers::CLICK_SLACK, scrolling::Scroller};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin_gesture);
    app.add_observer(keep_drag_from_slider);
    app.add_observer(follow_drag);
    app.add_observer(set_slider_on_tap);
}

/// A child that covers its slider and takes a finger's events. A mouse's pass on to the slider.
#[derive(Component, Default)]
#[require(Node = cover_node())]
pub(super) struct TouchCover {
    gesture: Gesture,
}

/// What the finger on a slider has turned out to be doing.
#[derive(Clone, Copy, Default, PartialEq)]
enum Gesture {
    /// It has hardly moved yet. If it lifts now, it was a tap.
    #[default]
    Undecided,
    Sliding,
    Scrolling,
}

impl Gesture {
    /// Tells the gesture from how far the finger is from where it came down, in logical pixels.
    fn of_drag(distance: Vec2) -> Self {
        let distance = distance.abs();
        if distance.max_element() <= CLICK_SLACK {
            Self::Undecided
        } else if distance.x > distance.y {
            Self::Sliding
        } else {
            Self::Scrolling
        }
    }
}

/// A node that lies over the whole of its parent.
fn cover_node() -> Node {
    Node {
        position_type: PositionType::Absolute,
        left: px(0),
        right: px(0),
        height: percent(100),
        ..default()
    }
}

/// Starts a new gesture when a finger comes down, and keeps the press from the slider.
fn begin_gesture(mut press: On<Pointer<Press>>, mut covers: Query<&mut TouchCover>) {
    if press.pointer_id.is_touch()
        && let Ok(mut cover) = covers.get_mut(press.entity)
    {
        press.propagate(false);
        cover.gesture = Gesture::Undecided;
    }
}

/// Keeps the start of a finger's drag from the slider, which would otherwise follow it.
fn keep_drag_from_slider(mut start: On<Pointer<DragStart>>, covers: Query<(), With<TouchCover>>) {
    if start.pointer_id.is_touch() && covers.contains(start.entity) {
        start.propagate(false);
    }
}

/// Moves the slider or scrolls the card along with a finger, by the way that it first went.
fn follow_drag(
    mut drag: On<Pointer<Drag>>,
    mut commands: Commands,
    mut covers: Query<(&mut TouchCover, &ChildOf)>,
    mut scroller: Scroller,
) {
    if !drag.pointer_id.is_touch() {
        return;
    }
    let Ok((mut cover, child_of)) = covers.get_mut(drag.entity) else {
        return;
    };
    drag.propagate(false);

    if cover.gesture == Gesture::Undecided {
        cover.gesture = Gesture::of_drag(drag.distance);
    }
    match cover.gesture {
        Gesture::Undecided => {}
        Gesture::Sliding => {
            let finger = drag.pointer_location.position;
            commands.run_system_cached_with(slide_to, (child_of.parent(), finger));
        }
        Gesture::Scrolling => scroller.follow_drag(&drag),
    }
}

/// Moves the slider to a finger that lifts without having been dragged.
fn set_slider_on_tap(
    click: On<Pointer<Click>>,
    mut commands: Commands,
    covers: Query<(&TouchCover, &ChildOf)>,
) {
    if click.pointer_id.is_touch()
        && let Ok((cover, child_of)) = covers.get(click.entity)
        && cover.gesture == Gesture::Undecided
    {
        let finger = click.pointer_location.position;
        commands.run_system_cached_with(slide_to, (child_of.parent(), finger));
    }
}

/// Sets a slider to the value under a finger, whose position is in logical pixels.
fn slide_to(
    In((slider, finger)): In<(Entity, Vec2)>,
    mut commands: Commands,
    sliders: Query<(&SliderRange, &ComputedNode, &UiGlobalTransform)>,
    window: Single<&Window>,
) -> Result {
    let (range, node, transform) = sliders.get(slider)?;
    let track = node.content_box().translate(transform.translation);
    let finger_x = finger.x * window.scale_factor();

    let share = (finger_x - track.min.x) / track.width();
    let value = (range.start() + share * range.span()).round();
    commands.trigger(SetSliderValue {
        entity: slider,
        change: SliderValueChange::Absolute(value),
    });
    Ok(())
}
