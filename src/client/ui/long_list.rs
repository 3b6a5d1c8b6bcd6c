//! A list that builds only the rows in view, so that a thousand rows cost no more than ten.

use std::{collections::BTreeSet, ops::RangeInclusive};

use bevy::{input_focus::InputFocus, prelude::*, ui_widgets::ScrollArea};

use super::{column, focus_history, page::Controls};
use crate::client::input::LayoutPending;

/// How many rows are built on each side of the focused one, so that a key always finds a row.
const ROWS_AROUND_FOCUS: usize = 2;

/// A list of rows of one height. It must be the first thing in a card's body.
///
/// Observe [`FillRow`] on it to give each row its contents.
#[derive(Component)]
#[require(Name::new("Long list"))]
pub struct LongList {
    length: usize,
    /// In unscaled pixels.
    row_height: f32,
    /// Rows that are about to get the focus, and so must be built even if they are out of view.
    rows_expecting_focus: Vec<usize>,
}

/// A row of a [`LongList`], with its index.
#[derive(Component)]
pub(super) struct ListRow(pub usize);

/// Asks for the children of a row that has just been spawned.
#[derive(EntityEvent)]
pub struct FillRow {
    #[event_target]
    list: Entity,
    pub row: Entity,
    pub index: usize,
}

impl LongList {
    /// Makes a list that is as tall as all its rows.
    ///
    /// `auto_focus_row` is the row that will hold a control with `AutoFocus`, if one will.
    pub fn bundle(length: usize, row_height: f32, auto_focus_row: Option<usize>) -> impl Bundle {
        let list = Self {
            length,
            row_height,
            rows_expecting_focus: Vec::from_iter(auto_focus_row),
        };
        let node = Node {
            height: px(length as f32 * row_height),
            ..column(0.0)
        };
        (list, node)
    }

    /// Returns the rows that may show at this scroll position. No view is taller than the window.
    fn rows_in_view(&self, scroll: f32, window_height: f32) -> RangeInclusive<usize> {
        // A list that has become shorter is shown from its end, whatever the position says.
        let furthest_scroll = self.length as f32 * self.row_height - window_height;
        let top = scroll.min(furthest_scroll).max(0.0);

        let first = (top / self.row_height) as usize;
        let last = ((top + window_height) / self.row_height) as usize;
        first..=last
    }

    /// Returns the rows that should exist: those in view, and those that a key may go to next.
    fn wanted_rows(
        &self,
        in_view: RangeInclusive<usize>,
        focused_row: Option<usize>,
    ) -> BTreeSet<usize> {
        let mut wanted = BTreeSet::from_iter(in_view);

        // The keys enter the list at its two ends.
        wanted.insert(0);
        wanted.insert(self.length.saturating_sub(1));

        for &row in self.rows_expecting_focus.iter().chain(&focused_row) {
            wanted.extend(row.saturating_sub(ROWS_AROUND_FOCUS)..=row + ROWS_AROUND_FOCUS);
        }
        wanted.retain(|&index| index < self.length);
        wanted
    }
}

/// Has the next [`build_rows`] build this row and its neighbours, wherever they are.
pub(super) fn expect_focus_in_row(In(row): In<usize>, mut lists: Query<&mut LongList>) {
    for mut list in &mut lists {
        list.rows_expecting_focus.push(row);
    }
}

/// Spawns the rows that are in view or near the focus, and despawns the others.
pub(super) fn build_rows(
    mut commands: Commands,
    mut lists: Query<(Entity, &mut LongList)>,
    rows: Query<(&ListRow, &ComputedNode)>,
    bodies: Query<&ScrollPosition, With<ScrollArea>>,
    children: Query<&Children>,
    controls: Controls,
    focus: Res<InputFocus>,
    window: Single<&Window>,
    scale: Res<UiScale>,
) -> Result {
    for (list_entity, mut list) in &mut lists {
        let focused_row = focus.get().and_then(|focused| controls.row_of(focused));
        let in_view = list.rows_in_view(bodies.single()?.y, window.height() / scale.0);
        let wanted = list.wanted_rows(in_view, focused_row);
        list.rows_expecting_focus.clear();

        let mut existing = BTreeSet::new();
        let mut laid_out = BTreeSet::new();
        if let Ok(row_entities) = children.get(list_entity) {
            for &row_entity in row_entities {
                let (&ListRow(index), node) = rows.get(row_entity)?;
                if !wanted.contains(&index) {
                    commands.entity(row_entity).despawn();
                    continue;
                }
                existing.insert(index);
                if !node.is_empty() {
                    laid_out.insert(index);
                }
            }
        }

        for (place, &index) in wanted.iter().enumerate() {
            if !existing.contains(&index) {
                spawn_row(&mut commands, list_entity, place, index, list.row_height);
            }
        }

        // An arrow key finds the next row by where it lies, so it must wait until that is known.
        if let Some(focused_row) = focused_row {
            let mut not_laid_out = wanted.difference(&laid_out);
            if not_laid_out.any(|index| index.abs_diff(focused_row) <= 1) {
                commands.insert_resource(LayoutPending);
            }
        }
    }
    Ok(())
}

/// Spawns row `index` as child number `place`. Tab and screen readers go by the children's order.
fn spawn_row(commands: &mut Commands, list: Entity, place: usize, index: usize, height: f32) {
    let node = Node {
        position_type: PositionType::Absolute,
        top: px(index as f32 * height),
        width: percent(100),
        height: px(height),
        justify_content: JustifyContent::Start,
        ..column(0.0)
    };
    let row = commands.spawn((ListRow(index), node)).id();
    commands.entity(list).insert_child(place, row);
    commands.trigger(FillRow { list, row, index });
    commands.run_system_cached(focus_history::make_focusable);
}
