//! Keeping the second half of a double click off whatever the first half brought under the pointer.
//!
//! Each click on a control covers its spot with a guard. Once the page is laid out again, the guard
//! goes if the same control is still there, so that a value can be stepped quickly. Otherwise it
//! stays for a moment.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Control,
    lifetime::{Lifetime, despawn_expired},
    long_list::ListRow,
    nodes::rect_in_view,
    pointers::CLICK_SLACK,
};
use crate::{client::frame::Frame, i18n::Phrase};

/// How long a guard stays.
const DOUBLE_CLICK_SECONDS: f32 = 0.35;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(guard_clicked_control);
    app.add_systems(
        First,
        settle_new_guards
            .after(despawn_expired)
            .in_set(Frame::Timers),
    );
}

/// A node that covers the spot of a click for a moment, in case the click was the first of two.
#[derive(Component)]
#[require(Name::new("Click guard"))]
pub struct ClickGuard;

/// On a guard: the control whose click put it up.
#[derive(Component)]
struct Clicked {
    control: Entity,
    label: Phrase,
    /// In physical pixels.
    spot: Vec2,
}

/// An unseen square that takes the clicks around a spot, which is given in logical pixels.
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

/// Guards the spot of this frame's click, whatever lies there next. Run it as the screen changes.
pub fn guard_against_double_click(
    mut commands: Commands,
    clicks: Res<Messages<Pointer<Click>>>,
    scale: Res<UiScale>,
) {
    for click in clicks.iter_current_update_messages() {
        commands.spawn(guard(click.pointer_location.position, &scale));
    }
}

/// Guards the spot of a click on a control, and notes which control that was.
fn guard_clicked_control(
    click: On<Pointer<Click>>,
    mut commands: Commands,
    controls: Query<&Control>,
    window: Single<&Window>,
    scale: Res<UiScale>,
) {
    let Ok(Control(label)) = controls.get(click.entity) else {
        return;
    };
    let spot = click.pointer_location.position;
    let clicked = Clicked {
        control: click.entity,
        label: label.clone(),
        spot: spot * window.scale_factor(),
    };
    commands.spawn((guard(spot, &scale), clicked));
}

/// Despawns those of the last frame's guards that are not needed, and gives the others their time.
///
/// That time starts only now, as the last frame may have been a slow one.
fn settle_new_guards(
    mut commands: Commands,
    guards: Query<(Entity, Option<&Clicked>), (With<ClickGuard>, Without<Lifetime>)>,
    controls: PlacedControls,
) {
    for (guard, clicked) in &guards {
        if let Some(clicked) = clicked
            && controls.is_still_there(clicked)
        {
            commands.entity(guard).despawn();
        } else {
            let lifetime = Lifetime::new(DOUBLE_CLICK_SECONDS);
            commands.entity(guard).insert(lifetime);
        }
    }
}

/// Every control, with where it lies.
#[derive(SystemParam)]
struct PlacedControls<'w, 's> {
    controls: Query<
        'w,
        's,
        (
            Entity,
            &'static Control,
            &'static ComputedNode,
            &'static UiGlobalTransform,
            Option<&'static CalculatedClip>,
        ),
    >,
    parents: Query<'w, 's, &'static ChildOf>,
    list_rows: Query<'w, 's, (), With<ListRow>>,
}

impl PlacedControls<'_, '_> {
    /// Whether the control that was clicked still lies under the spot of the click.
    fn is_still_there(&self, clicked: &Clicked) -> bool {
        for (entity, Control(label), node, transform, clip) in &self.controls {
            // A control that was spawned again is a new entity with the old label. But in a list,
            // the rows of two levels of one name have the same labels too.
            let is_respawned = *label == clicked.label && !self.is_in_list(entity);
            let is_same = entity == clicked.control || is_respawned;

            if is_same && rect_in_view(node, transform, clip).contains(clicked.spot) {
                return true;
            }
        }
        false
    }

    /// Whether a control is in a row of a long list.
    fn is_in_list(&self, control: Entity) -> bool {
        self.parents
            .iter_ancestors(control)
            .any(|ancestor| self.list_rows.contains(ancestor))
    }
}
