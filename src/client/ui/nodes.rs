//! Rows, columns and grids.

use bevy::prelude::*;

const GAP: f32 = 8.0;

pub fn centred_row() -> Node {
    Node {
        justify_content: JustifyContent::Center,
        align_items: AlignItems::Center,
        column_gap: px(GAP),
        flex_shrink: 0.0,
        ..default()
    }
}

pub fn spread() -> Node {
    Node {
        justify_content: JustifyContent::SpaceBetween,
        ..centred_row()
    }
}

/// Its children get equal widths.
pub fn row() -> Node {
    Node {
        grid_auto_flow: GridAutoFlow::Column,
        grid_auto_columns: GridTrack::flex(1.0),
        ..columns(&[])
    }
}

/// A grid whose columns have these shares of the width.
pub fn columns(shares: &[f32]) -> Node {
    Node {
        display: Display::Grid,
        grid_template_columns: shares.iter().map(|&share| GridTrack::flex(share)).collect(),
        // With the default, `auto`, the layout engine may grow every row to the height of the tallest. They then
        // overflow the grid, where no scrolling reaches them.
        grid_auto_rows: GridTrack::minmax(
            MinTrackSizingFunction::MaxContent,
            MaxTrackSizingFunction::Auto,
        ),
        column_gap: px(GAP),
        row_gap: px(GAP),
        flex_shrink: 0.0,
        ..default()
    }
}

/// A column that takes whatever room its siblings leave, and asks for none.
pub fn growing() -> Node {
    Node {
        flex_grow: 1.0,
        flex_shrink: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        min_height: px(0),
        ..column(0.0)
    }
}

pub fn column(gap: f32) -> Node {
    Node {
        flex_direction: FlexDirection::Column,
        justify_content: JustifyContent::Center,
        row_gap: px(gap),
        flex_shrink: 0.0,
        ..default()
    }
}

/// The part of a node that is not clipped or scrolled out of sight, in physical pixels.
pub(super) fn rect_in_view(
    node: &ComputedNode,
    place: &UiGlobalTransform,
    clip: Option<&CalculatedClip>,
) -> Rect {
    let whole = Rect::from_center_size(place.translation, node.size);
    match clip {
        Some(view) => whole.intersect(view.clip),
        None => whole,
    }
}
