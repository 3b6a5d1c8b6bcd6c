//! The page, which is the card that has the keyboard's focus, and the controls on it.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Control, long_list::ListRow, values::Arrow};
use crate::i18n::Phrase;

/// The card whose controls take the focus. There is at most one.
///
/// Controls elsewhere, such as those beside a game, are for the pointer and for shortcuts.
#[derive(Component)]
pub struct Page {
    /// A page over a game neither wraps nor remembers its focus. That keeps a stray steering key
    /// from choosing anything drastic.
    pub(super) is_over_game: bool,
}

/// Marks the button at the bottom of a page, which the arrow keys reach after all other controls.
#[derive(Component)]
pub(super) struct Footer;

/// Looks up the controls of the [`Page`].
#[derive(SystemParam)]
pub(super) struct Controls<'w, 's> {
    pages: Query<'w, 's, Entity, With<Page>>,
    /// The arrows beside a value are only for the pointer, and never take the focus.
    controls: Query<'w, 's, &'static Control, Without<Arrow>>,
    list_rows: Query<'w, 's, &'static ListRow>,
    children: Query<'w, 's, &'static Children>,
    parents: Query<'w, 's, &'static ChildOf>,
}

impl Controls<'_, '_> {
    /// Returns the page's controls, in reading order.
    pub fn in_order(&self) -> Vec<Entity> {
        let mut found = Vec::new();
        for page in &self.pages {
            for entity in self.children.iter_descendants_depth_first(page) {
                if self.controls.contains(entity) {
                    found.push(entity);
                }
            }
        }
        found
    }

    /// Returns a control's label, or `None` if the entity is no control.
    pub fn label(&self, control: Entity) -> Option<&Phrase> {
        let Control(label) = self.controls.get(control).ok()?;
        Some(label)
    }

    /// Returns the index of the long list's row that holds a control, if one does.
    pub fn row_of(&self, control: Entity) -> Option<usize> {
        let ancestors = self.parents.iter_ancestors(control);
        let &ListRow(index) = self.list_rows.iter_many(ancestors).next()?;
        Some(index)
    }

    /// Returns the controls in one row of a long list or, for `None`, all that are in no row.
    pub fn in_row(&self, row: Option<usize>) -> Vec<Entity> {
        let mut controls = self.in_order();
        controls.retain(|&control| self.row_of(control) == row);
        controls
    }
}
