//! Describing the focused control, so that its like can be found after it has been despawned.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{page::Controls, scrolling::ScrolledIntoView};
use crate::i18n::Phrase;

/// A description of the control that had the focus, by its label and its place on the page.
#[derive(Clone)]
pub(super) struct FocusBookmark {
    label: Phrase,
    /// The row of a long list that held the control, if one did.
    pub row: Option<usize>,
    /// The control's place among those of that row, or else among all that are in no row.
    index: usize,
    /// How many controls `index` counts among.
    count: usize,
    /// Whether the player had scrolled the control out of sight.
    pub was_scrolled_away: bool,
}

impl FocusBookmark {
    /// Finds the control to focus on a page that the player has come back to.
    ///
    /// That is the nearest one with the same label or, if there is none, the nearest of all.
    pub fn find_on_return(&self, controls: &Controls) -> Option<Entity> {
        let mut same_label = controls.in_order();
        same_label.retain(|&control| controls.label(control) == Some(&self.label));

        if same_label.is_empty() {
            self.nearest(controls.in_order(), controls)
        } else {
            self.nearest(same_label, controls)
        }
    }

    /// Finds the control to focus on a page that has just been spawned again, wholly or in part.
    pub fn find_after_rebuild(&self, controls: &Controls) -> Option<Entity> {
        // With as many controls as before, only labels have changed, and the old label may now be
        // a neighbour's. The rows of a long list do move, so there the label decides.
        let outside_lists = controls.in_row(None);
        if self.row.is_none() && outside_lists.len() == self.count {
            return outside_lists.get(self.index).copied();
        }
        self.find_on_return(controls)
    }

    /// Returns the candidate that is nearest to the bookmarked place: by row, and then within it.
    fn nearest(&self, candidates: Vec<Entity>, controls: &Controls) -> Option<Entity> {
        candidates.into_iter().min_by_key(|&control| {
            let rows_apart = match (controls.row_of(control), self.row) {
                (Some(row), Some(bookmarked_row)) => row.abs_diff(bookmarked_row),
                (None, None) => 0,
                _ => usize::MAX,
            };
            let places_apart = index_in_row(controls, control).abs_diff(self.index);
            (rows_apart, places_apart)
        })
    }
}

/// Makes [`FocusBookmark`]s for the controls of the page.
#[derive(SystemParam)]
pub(super) struct Bookmarks<'w, 's> {
    controls: Controls<'w, 's>,
    clipped_nodes: Query<'w, 's, (&'static UiGlobalTransform, &'static CalculatedClip)>,
    scrolled_into_view: Res<'w, ScrolledIntoView>,
}

impl Bookmarks<'_, '_> {
    /// Returns a control's bookmark, or `None` if the entity is no control of the page.
    pub fn of(&self, control: Entity) -> Option<FocusBookmark> {
        if !self.controls.in_order().contains(&control) {
            return None;
        }
        let row = self.controls.row_of(control);
        // A control that has yet to be scrolled into view is out of sight for another reason.
        let has_been_in_view = self.scrolled_into_view.0 == Some(control);

        Some(FocusBookmark {
            label: self.controls.label(control)?.clone(),
            row,
            index: index_in_row(&self.controls, control),
            count: self.controls.in_row(row).len(),
            was_scrolled_away: has_been_in_view && self.is_out_of_sight(control),
        })
    }

    /// Whether the middle of a control lies outside the visible part of the card's body.
    fn is_out_of_sight(&self, control: Entity) -> bool {
        match self.clipped_nodes.get(control) {
            Ok((transform, visible)) => !visible.clip.contains(transform.translation),
            Err(_) => false,
        }
    }
}

/// Returns how many controls come before this one in its list row, or among those in no row.
fn index_in_row(controls: &Controls, control: Entity) -> usize {
    let row = controls.in_row(controls.row_of(control));
    row.iter().take_while(|&&other| other != control).count()
}
