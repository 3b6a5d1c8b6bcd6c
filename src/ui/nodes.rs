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
    Node { justify_content: JustifyContent::SpaceBetween, ..centred_row() }
}

/// Its children get equal widths.
pub fn row() -> Node {
    Node { grid_auto_flow: GridAutoFlow::Column, grid_auto_columns: GridTrack::flex(1.0), ..columns(&[]) }
}

/// A grid whose columns have these shares of the width.
pub fn columns(shares: &[f32]) -> Node {
    Node {
        display: Display::Grid,
        grid_template_columns: shares.iter().map(|&share| GridTrack::flex(share)).collect(),
        column_gap: px(GAP),
        row_gap: px(GAP),
        flex_shrink: 0.0,
        ..default()
    }
}

/// A column that takes whatever room its siblings leave, and asks for none.
pub fn growing() -> Node {
    Node { flex_grow: 1.0, flex_shrink: 1.0, flex_basis: px(0), min_width: px(0), min_height: px(0), ..column(0.0) }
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
