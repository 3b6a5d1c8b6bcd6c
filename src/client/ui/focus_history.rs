//! Where the focus goes when a page opens: where it was on going back, and else at the top.

use bevy::{
    input_focus::{AutoFocus, FocusCause, InputFocus, tab_navigation::TabIndex},
    prelude::*,
    ui_widgets::ScrollArea,
};

use super::{
    focus::{Controls, Page, Revealed},
    long_list::{self, LongList},
};
use crate::{
    client::{frame::Frame, input::LayoutPending},
    i18n::Phrase,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Trail>().add_observer(close_page);
    app.add_systems(
        Last,
        (|mut commands: Commands| commands.remove_resource::<LayoutPending>()).in_set(Frame::Send),
    );
}

/// The menus on the way to this one, each as it was left.
#[derive(Resource, Default)]
pub(super) struct Trail {
    pages: Vec<Bookmark>,
    latest: Option<Name>,
}

/// How a page was left: which control had the focus, and how far it was scrolled.
struct Bookmark {
    page: Name,
    label: Phrase,
    /// The row of a long list that held the control, if one did.
    row: Option<usize>,
    /// The control's place among those of that row, or else among all that are in no row.
    index: usize,
    /// How many controls that was among.
    among: usize,
    scroll: ScrollPosition,
    /// Whether the player had scrolled the control out of sight.
    was_scrolled_away: bool,
}

impl Bookmark {
    /// The control of the new page that best stands for the one that had the focus.
    fn find(&self, controls: &Controls, is_refresh: bool) -> Option<Entity> {
        // A page that is spawned afresh with as many controls has only relabelled some, and a label may have passed
        // to a neighbour. A list's rows move, so there the label counts.
        let goes_by_place =
            is_refresh && self.row.is_none() && controls.in_row(None).len() == self.among;
        controls.in_order().into_iter().min_by_key(|&control| {
            let row = controls.row_of(control);
            let rows_apart = match (row, self.row) {
                (Some(row), Some(bookmarked)) => row.abs_diff(bookmarked),
                (None, None) => 0,
                _ => usize::MAX,
            };
            let has_other_label = !goes_by_place && controls.label(control) != Some(&self.label);
            (
                has_other_label,
                rows_apart,
                place_in_row(controls, control).abs_diff(self.index),
            )
        })
    }
}

fn place_in_row(controls: &Controls, control: Entity) -> usize {
    controls
        .in_row(controls.row_of(control))
        .into_iter()
        .take_while(|&other| other != control)
        .count()
}

/// Scrolls a new page to where it was left, and gives it the focus.
pub(super) fn open_page(
    In(page): In<Entity>,
    mut commands: Commands,
    mut trail: ResMut<Trail>,
    names: Query<&Name>,
    mut lists: Query<&mut LongList>,
    mut scroll: Single<&mut ScrollPosition, With<ScrollArea>>,
) -> Result {
    let name = names.get(page)?;
    let is_refresh = trail.latest.replace(name.clone()).as_ref() == Some(name);
    let place = trail
        .pages
        .iter()
        .position(|bookmark| bookmark.page == *name);
    let bookmark = place.and_then(|place| trail.pages.drain(place..).next());
    if let Some(bookmark) = &bookmark {
        **scroll = bookmark.scroll.clone();
        for mut list in &mut lists {
            list.candidates_for_focus.extend(bookmark.row);
        }
    }
    commands.run_system_cached(long_list::build_rows);
    commands.run_system_cached(make_focusable);
    commands.run_system_cached_with(choose_focus, (bookmark, is_refresh));
    commands.insert_resource(LayoutPending);
    Ok(())
}

/// Lets the pointer and screen readers put the focus on the page's new controls.
pub(super) fn make_focusable(
    mut commands: Commands,
    controls: Controls,
    focusable: Query<(), With<TabIndex>>,
) {
    for control in controls.in_order() {
        if !focusable.contains(control) {
            commands.entity(control).insert(TabIndex(0));
        }
    }
}

fn choose_focus(
    In((bookmark, is_refresh)): In<(Option<Bookmark>, bool)>,
    mut focus: ResMut<InputFocus>,
    mut revealed: ResMut<Revealed>,
    controls: Controls,
    auto_focused: Query<(), With<AutoFocus>>,
) {
    let all = controls.in_order();
    let remembered = bookmark
        .as_ref()
        .and_then(|bookmark| bookmark.find(&controls, is_refresh));
    let preferred = all
        .iter()
        .copied()
        .find(|&control| auto_focused.contains(control));
    let chosen = if is_refresh {
        remembered.or(preferred)
    } else {
        preferred.or(remembered)
    };
    if let Some(control) = chosen.or(all.first().copied()) {
        focus.set(control, FocusCause::Navigated);
    }
    // A refresh must not pull the page back to a control that the player has scrolled away from.
    if is_refresh && bookmark.is_some_and(|bookmark| bookmark.was_scrolled_away) {
        revealed.0 = chosen;
    }
}

fn close_page(
    despawn: On<Despawn, Page>,
    mut commands: Commands,
    mut trail: ResMut<Trail>,
    mut focus: ResMut<InputFocus>,
    revealed: Res<Revealed>,
    controls: Controls,
    pages: Query<(&Name, &Page)>,
    clipped: Query<(&UiGlobalTransform, &CalculatedClip)>,
    scroll: Single<&ScrollPosition, With<ScrollArea>>,
) -> Result {
    let (name, page) = pages.get(despawn.entity)?;
    let focused = focus
        .get()
        .filter(|focused| controls.in_order().contains(focused));
    if let Some(control) = focused
        && let Some(label) = controls.label(control)
        && !page.is_over_game
    {
        let row = controls.row_of(control);
        let is_hidden = clipped
            .get(control)
            .is_ok_and(|(place, view)| !view.clip.contains(place.translation));
        trail.pages.push(Bookmark {
            page: name.clone(),
            label: label.clone(),
            row,
            index: place_in_row(&controls, control),
            among: controls.in_row(row).len(),
            scroll: scroll.clone(),
            was_scrolled_away: is_hidden && revealed.0 == Some(control),
        });
    } else {
        trail.latest = None;
    }
    focus.clear();
    commands.remove_resource::<LayoutPending>();
    Ok(())
}
