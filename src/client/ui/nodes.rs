//! Ready-made layouts: rows, columns and grids.
//!
//! To change one field, write for example `Node { height: px(24), ..centred_row() }`.

use bevy::prelude::*;

/// The usual space between two neighbours, in unscaled pixels.
const GAP: f32 = 8.0;

/// A row whose children stand together in its middle.
pub fn centred_row() -> Node {
    centred_row_with_gap(GAP)
}

/// Like [`centred_row`], with this much space between the children.
pub fn centred_row_with_gap(gap: f32) -> Node {
    Node {
        justify_content: JustifyContent::Center,
        align_items: AlignItems::Center,
        column_gap: px(gap),
        flex_shrink: 0.0,
        ..default()
    }
}

/// A row whose children are pushed apart, to its two ends.
pub fn spread() -> Node {
    Node {
        justify_content: JustifyContent::SpaceBetween,
        ..centred_row()
    }
}

/// A row whose children all get the same width.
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
        // With the default, `auto`, the layout engine may grow every row to the height of the
        // tallest. They then overflow the grid, where no scrolling reaches them.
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

/// A grid of equally wide columns, with this much space between its cells.
pub fn grid(column_count: usize, gap: f32) -> Node {
    Node {
        row_gap: px(gap),
        column_gap: px(gap),
        ..columns(&vec![1.0; column_count])
    }
}

/// A column whose children stand together in its middle, with this much space between them.
pub fn column(gap: f32) -> Node {
    Node {
        flex_direction: FlexDirection::Column,
        justify_content: JustifyContent::Center,
        row_gap: px(gap),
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

/// The layout of a text that starts at the left. Texts are centred unless they are given this.
pub fn left_aligned() -> TextLayout {
    TextLayout::new(Justify::Left, LineBreak::WordOrCharacter)
}

/// Returns the part of a node that is not clipped or scrolled out of sight, in physical pixels.
pub(super) fn rect_in_view(
    node: &ComputedNode,
    transform: &UiGlobalTransform,
    clip: Option<&CalculatedClip>,
) -> Rect {
    let whole = Rect::from_center_size(transform.translation, node.size);
    match clip {
        Some(visible) => whole.intersect(visible.clip),
        None => whole,
    }
}
