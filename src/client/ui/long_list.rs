//! A list that builds only the rows in view, so that a thousand rows cost no more than ten.

use std::collections::BTreeSet;

use bevy::{input_focus::InputFocus, prelude::*, ui_widgets::ScrollArea};

use super::{column, focus_history};
use crate::client::input::LayoutPending;

/// How many rows are built on each side of the focused one, so that a key always has a row to go to.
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
    /// Rows that may get the focus as the page opens, and so must be built at first even if they are out of view.
    pub(super) candidates_for_focus: Vec<usize>,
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
    /// Makes a list that is as tall as all its rows. `auto_focus_row` is the one that will hold an `AutoFocus`.
    pub fn bundle(length: usize, row_height: f32, auto_focus_row: Option<usize>) -> impl Bundle {
        let list = Self {
            length,
            row_height,
            candidates_for_focus: Vec::from_iter(auto_focus_row),
        };
        (
            list,
            Node {
                height: px(length as f32 * row_height),
                ..column(0.0)
            },
        )
    }

    /// The rows that may show at this scroll position. No view is taller than the window.
    fn rows_in_view(&self, scroll: f32, window_height: f32) -> BTreeSet<usize> {
        // A list that has become shorter is shown from its end, whatever the position says.
        let top = scroll
            .min(self.length as f32 * self.row_height - window_height)
            .max(0.0);
        let first = (top / self.row_height) as usize;
        let last = ((top + window_height) / self.row_height) as usize;
        (first..=last).collect()
    }
}

/// Spawns the rows that are in view or near the focus, and despawns the others.
pub(super) fn build_rows(
    mut commands: Commands,
    mut lists: Query<(Entity, &mut LongList, &ChildOf)>,
    rows: Query<(&ListRow, &ComputedNode)>,
    bodies: Query<&ScrollPosition, With<ScrollArea>>,
    parents: Query<&ChildOf>,
    children: Query<&Children>,
    focus: Res<InputFocus>,
    window: Single<&Window>,
    scale: Res<UiScale>,
) -> Result {
    for (entity, mut list, body) in &mut lists {
        let around_focus = focus
            .get()
            .into_iter()
            .flat_map(|focused| parents.iter_ancestors(focused));
        let focused_row = rows.iter_many(around_focus).next().map(|(row, _)| row.0);

        let mut wanted = list.rows_in_view(bodies.get(body.parent())?.y, window.height() / scale.0);
        // The keys enter the list at its two ends.
        wanted.extend([0, list.length.saturating_sub(1)]);
        for row in list.candidates_for_focus.drain(..).chain(focused_row) {
            wanted.extend(row.saturating_sub(ROWS_AROUND_FOCUS)..=row + ROWS_AROUND_FOCUS);
        }
        wanted.retain(|&index| index < list.length);

        let mut missing = wanted.clone();
        let mut laid_out = BTreeSet::new();
        for &child in children.get(entity).into_iter().flatten() {
            let (&ListRow(index), node) = rows.get(child)?;
            if !missing.remove(&index) {
                commands.entity(child).despawn();
            } else if !node.is_empty() {
                laid_out.insert(index);
            }
        }
        for (place, &index) in wanted.iter().enumerate() {
            if missing.contains(&index) {
                spawn_row(&mut commands, entity, place, index, list.row_height);
            }
        }

        // An arrow finds the next row by where it lies, so it must wait until that is known.
        let is_beside_focus =
            |index: usize| focused_row.is_some_and(|focused| focused.abs_diff(index) <= 1);
        if wanted
            .difference(&laid_out)
            .any(|&index| is_beside_focus(index))
        {
            commands.insert_resource(LayoutPending);
        }
    }
    Ok(())
}

/// Spawns row `index` as child number `place`. Tab and screen readers follow the order of the children.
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
