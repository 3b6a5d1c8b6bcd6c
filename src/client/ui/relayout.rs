//! Laying the interface out only when something in it has changed.
//!
//! Bevy would walk every node in every frame, though in a game most frames change none.

use bevy::{
    a11y::AccessibilityNode,
    prelude::*,
    ui::{ComputedUiRenderTargetInfo, ContentSize, UiSystems},
};

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(PostUpdate, UiSystems::Layout.run_if(is_layout_outdated));
    app.configure_sets(PostUpdate, UiSystems::Stack.run_if(is_stacking_outdated));
}

/// Whether anything has changed that decides a node's size or place.
fn is_layout_outdated(
    changed: Query<
        (),
        (
            With<Node>,
            Or<(
                Changed<Node>,
                Changed<Children>,
                Changed<ContentSize>,
                Changed<ComputedUiRenderTargetInfo>,
                Changed<Outline>,
                Changed<ScrollPosition>,
                Changed<UiTransform>,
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

/// Whether anything has changed that decides which node lies over which.
fn is_stacking_outdated(
    changed: Query<
        (),
        (
            With<Node>,
            Or<(
                Added<Node>,
                Changed<Children>,
                Changed<GlobalZIndex>,
                Changed<ZIndex>,
            )>,
        ),
    >,
    mut removed_nodes: RemovedComponents<Node>,
) -> bool {
    removed_nodes.read().count() > 0 || !changed.is_empty()
}
