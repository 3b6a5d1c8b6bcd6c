//! Keeping the second half of a double click off whatever the first half brought under the pointer.
//!
//! Each click on a control covers its spot with a guard. Once the page is laid out again, the guard goes if the same
//! control is still there, so that a value can be stepped quickly. Otherwise it stays for a moment.

use bevy::prelude::*;

use super::{
    Control, Lifetime, expire, long_list::ListRow, nodes::rect_in_view, pointers::CLICK_SLACK,
};
use crate::{
    client::{board_area::ClickGuard, frame::Frame},
    i18n::Phrase,
};

const DOUBLE_CLICK_SECONDS: f32 = 0.35;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(guard_clicked_control);
    app.add_systems(
        First,
        lift_or_time_guards.after(expire).in_set(Frame::Expire),
    );
}

/// The control whose click put a guard up.
#[derive(Component)]
struct Clicked {
    control: Entity,
    label: Phrase,
    /// In physical pixels.
    spot: Vec2,
}

/// A node that covers a spot, which is given in logical pixels.
fn guard(spot: Vec2, scale: &UiScale) -> impl Bundle {
    let corner = (spot - CLICK_SLACK) / scale.0;
    let side = px(2.0 * CLICK_SLACK / scale.0);
    let node = Node {
        position_type: PositionType::Absolute,
        left: px(corner.x),
        top: px(corner.y),
        width: side,
        height: side,
        ..default()
    };
    (ClickGuard, node, GlobalZIndex(2))
}

/// Guards the spot of this frame's click, whatever lies there next. Run this when the screen changes.
pub fn guard_against_double_click(
    mut commands: Commands,
    clicks: Res<Messages<Pointer<Click>>>,
    scale: Res<UiScale>,
) {
    for click in clicks.iter_current_update_messages() {
        commands.spawn(guard(click.pointer_location.position, &scale));
    }
}

fn guard_clicked_control(
    click: On<Pointer<Click>>,
    mut commands: Commands,
    controls: Query<&Control>,
    window: Single<&Window>,
    scale: Res<UiScale>,
) {
    if let Ok(Control(label)) = controls.get(click.entity) {
        let spot = click.pointer_location.position;
        let clicked = Clicked {
            control: click.entity,
            label: label.clone(),
            spot: spot * window.scale_factor(),
        };
        commands.spawn((guard(spot, &scale), clicked));
    }
}

/// Decides about the last frame's guards. Their time starts only now, as that frame may have been a slow one.
fn lift_or_time_guards(
    mut commands: Commands,
    guards: Query<(Entity, Option<&Clicked>), (With<ClickGuard>, Without<Lifetime>)>,
    controls: Query<(
        Entity,
        &Control,
        &ComputedNode,
        &UiGlobalTransform,
        Option<&CalculatedClip>,
    )>,
    parents: Query<&ChildOf>,
    list_rows: Query<(), With<ListRow>>,
) {
    let is_still_there = |clicked: &Clicked| {
        controls
            .iter()
            .any(|(entity, Control(label), node, place, clip)| {
                // A page that is spawned afresh has new entities with the old labels. In a list, namesakes share those.
                let is_in_list = parents
                    .iter_ancestors(entity)
                    .any(|ancestor| list_rows.contains(ancestor));
                let is_same = entity == clicked.control || (*label == clicked.label && !is_in_list);
                is_same && rect_in_view(node, place, clip).contains(clicked.spot)
            })
    };
    for (guard, clicked) in &guards {
        if clicked.is_some_and(is_still_there) {
            commands.entity(guard).despawn();
        } else {
            commands
                .entity(guard)
                .insert(Lifetime::new(DOUBLE_CLICK_SECONDS));
        }
    }
}
