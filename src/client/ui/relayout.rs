//! Laying the interface out only when something in it has changed.
//!
//! Bevy would walk every node and every text in every frame, though in a game most frames change
//! none. What its systems change counts too, so they run until all has settled.

use bevy::{
    a11y::AccessibilityNode,
    camera::CameraUpdateSystems,
    prelude::*,
    text::{ComputedTextBlock, EditableText},
    ui::{ContentSize, UiSystems, widget::TextNodeFlags},
};

pub(super) fn plugin(app: &mut App) {
    let is_outdated = has_window_changed
        .or_eager(have_nodes_changed)
        .or_eager(has_content_changed)
        .or_eager(any_with_component::<EditableText>);
    app.configure_sets(
        PostUpdate,
        (
            UiSystems::Prepare,
            UiSystems::Propagate,
            UiSystems::Content,
            UiSystems::Layout,
            UiSystems::PostLayout,
            UiSystems::Stack,
        )
            .run_if(is_outdated)
            .after(CameraUpdateSystems),
    );
}

/// Whether the interface has another size or scale to fit.
fn has_window_changed(
    cameras: Query<&Camera>,
    scale: Res<UiScale>,
    mut last_seen: Local<(Option<UVec2>, Option<f32>)>,
) -> bool {
    let Ok(camera) = cameras.single() else {
        return true;
    };
    // The camera is written to in every frame, so `Changed` would tell nothing.
    let seen = (
        camera.physical_viewport_size(),
        camera.target_scaling_factor(),
    );
    let is_resized = seen != *last_seen;
    *last_seen = seen;
    is_resized || scale.is_changed()
}

/// Whether a node has come or gone, or has another size, place or depth.
fn have_nodes_changed(
    changed: Query<
        (),
        (
            With<Node>,
            Or<(
                Changed<Node>,
                Changed<Children>,
                Changed<Outline>,
                Changed<ScrollPosition>,
                Changed<UiTransform>,
                Changed<GlobalZIndex>,
                Changed<ZIndex>,
                Added<AccessibilityNode>,
            )>,
        ),
    >,
    mut removed_nodes: RemovedComponents<Node>,
    mut removed_children: RemovedComponents<Children>,
) -> bool {
    let removals = removed_nodes.read().count() + removed_children.read().count();
    removals > 0 || !changed.is_empty()
}

/// Whether a text or an image has changed, or a text is still waiting for its font.
fn has_content_changed(
    changed: Query<
        (),
        Or<(
            Changed<Text>,
            Changed<TextFont>,
            Changed<ComputedTextBlock>,
            Changed<TextNodeFlags>,
            Changed<ImageNode>,
            Changed<ContentSize>,
        )>,
    >,
) -> bool {
    !changed.is_empty()
}
