//! Where the focus goes when a page opens: where it was if the player came back, else to the top.

use bevy::{
    input_focus::{AutoFocus, FocusCause, InputFocus, tab_navigation::TabIndex},
    prelude::*,
    ui_widgets::ScrollArea,
};

use super::{
    focus_bookmark::{Bookmarks, FocusBookmark},
    long_list,
    page::{Controls, Page},
    scrolling::ScrolledIntoView,
};
use crate::client::{frame::Frame, input::LayoutPending};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FocusHistory>();
    app.add_observer(close_page);
    app.add_systems(Last, end_layout_wait.in_set(Frame::AfterLayout));
}

/// The menus that the player passed through on the way to this one, each as it was left.
#[derive(Resource, Default)]
pub(super) struct FocusHistory {
    /// The oldest comes first.
    closed_pages: Vec<ClosedPage>,
    /// The name of the page that was opened last. If it opens again, it is only being rebuilt.
    latest_page: Option<Name>,
}

impl FocusHistory {
    /// Returns how a page was left, if it is in the history, and forgets it and all later pages.
    fn go_back_to(&mut self, name: &Name) -> Option<ClosedPage> {
        let index = self
            .closed_pages
            .iter()
            .position(|page| page.name == *name)?;
        self.closed_pages.truncate(index + 1);
        self.closed_pages.pop()
    }
}

/// How a page was left: which control had the focus, and how far the page was scrolled.
struct ClosedPage {
    name: Name,
    focus: FocusBookmark,
    scroll: ScrollPosition,
}

/// How a page came to be opened, which decides where its focus starts.
enum Visit {
    /// The page is not in the history.
    First,
    /// The player has come back from a later page.
    Return(FocusBookmark),
    /// The same page was showing just before.
    Rebuild(FocusBookmark),
}

/// Scrolls a newly spawned page to where it was left, and gives it the focus.
pub(super) fn open_page(
    In(page): In<Entity>,
    mut commands: Commands,
    mut history: ResMut<FocusHistory>,
    names: Query<&Name>,
    mut scroll: Single<&mut ScrollPosition, With<ScrollArea>>,
) -> Result {
    let name = names.get(page)?;
    let is_rebuild = history.latest_page.as_ref() == Some(name);
    history.latest_page = Some(name.clone());

    let mut visit = Visit::First;
    let mut focused_row = None;
    if let Some(closed) = history.go_back_to(name) {
        **scroll = closed.scroll;
        focused_row = closed.focus.row;
        visit = if is_rebuild {
            Visit::Rebuild(closed.focus)
        } else {
            Visit::Return(closed.focus)
        };
    }

    prepare_controls(&mut commands, focused_row);
    commands.run_system_cached_with(choose_focus, visit);
    Ok(())
}

/// Queues what a page's new controls need before one of them can be focused.
///
/// `focused_row` is the row of a long list that may get the focus, and so has to exist.
pub(super) fn prepare_controls(commands: &mut Commands, focused_row: Option<usize>) {
    if let Some(row) = focused_row {
        commands.run_system_cached_with(long_list::expect_focus_in_row, row);
    }
    commands.run_system_cached(long_list::build_rows);
    commands.run_system_cached(make_focusable);
    // The arrow keys go by where controls lie, which is known only after the next layout.
    commands.insert_resource(LayoutPending);
}

/// Lets the arrow keys through again, as this frame's layout is done.
fn end_layout_wait(mut commands: Commands) {
    commands.remove_resource::<LayoutPending>();
}

/// Gives the page's new controls a `TabIndex`, so that Tab, pointers and screen readers reach them.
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

/// Focuses a control of the page that has just opened.
fn choose_focus(
    In(visit): In<Visit>,
    mut focus: ResMut<InputFocus>,
    mut scrolled_into_view: ResMut<ScrolledIntoView>,
    controls: Controls,
    auto_focused: Query<Entity, With<AutoFocus>>,
) {
    let all = controls.in_order();
    let preferred = auto_focused.iter_many(&all).next();
    let chosen = match &visit {
        Visit::First => preferred.or(all.first().copied()),
        Visit::Return(bookmark) => preferred.or_else(|| bookmark.find_on_return(&controls)),
        Visit::Rebuild(bookmark) => bookmark.find_after_rebuild(&controls),
    };
    let Some(control) = chosen else {
        return;
    };
    focus.set(control, FocusCause::Navigated);

    // The page must not jump back to a control that the player has scrolled away from.
    if let Visit::Rebuild(bookmark) = visit
        && bookmark.was_scrolled_away
    {
        scrolled_into_view.0 = Some(control);
    }
}

/// Adds a page that is being despawned to the history, and takes the focus from it.
fn close_page(
    despawn: On<Despawn, Page>,
    mut commands: Commands,
    mut history: ResMut<FocusHistory>,
    mut focus: ResMut<InputFocus>,
    bookmarks: Bookmarks,
    pages: Query<(&Name, &Page)>,
    scroll: Single<&ScrollPosition, With<ScrollArea>>,
) -> Result {
    let (name, page) = pages.get(despawn.entity)?;
    if !page.is_over_game
        && let Some(control) = focus.get()
        && let Some(bookmark) = bookmarks.of(control)
    {
        history.closed_pages.push(ClosedPage {
            name: name.clone(),
            focus: bookmark,
            scroll: scroll.clone(),
        });
    } else {
        history.latest_page = None;
    }

    focus.clear();
    commands.remove_resource::<LayoutPending>();
    Ok(())
}
