//! Where the focus goes when a page opens: where it was on going back, and else at the top.

use bevy::{
    input_focus::{AutoFocus, FocusCause, InputFocus, tab_navigation::TabIndex},
    prelude::*,
    ui_widgets::ScrollArea,
};

use super::focus::{Controls, Page};
use crate::{controls::LayoutPending, frame::Frame, words::Phrase};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Trail>().add_observer(close_page);
    app.add_systems(Last, (|mut commands: Commands| commands.remove_resource::<LayoutPending>()).in_set(Frame::Send));
}

/// The menus on the way to this one, each as it was left.
#[derive(Resource, Default)]
pub(super) struct Trail {
    pages: Vec<Bookmark>,
    latest: Option<Name>,
}

struct Bookmark {
    page: Name,
    label: Phrase,
    index: usize,
    scroll: ScrollPosition,
}

pub(super) fn open_page(
    In(page): In<Entity>,
    mut commands: Commands,
    mut trail: ResMut<Trail>,
    mut focus: ResMut<InputFocus>,
    controls: Controls,
    names: Query<&Name>,
    preferred: Query<(), With<AutoFocus>>,
    mut scroll: Single<&mut ScrollPosition, With<ScrollArea>>,
) -> Result {
    let (name, all) = (names.get(page)?, controls.in_order());
    let is_same = trail.latest.replace(name.clone()).as_ref() == Some(name);
    let place = trail.pages.iter().position(|bookmark| bookmark.page == *name);
    let bookmark = place.and_then(|place| trail.pages.drain(place..).next());
    let remembered = bookmark.and_then(|bookmark| {
        **scroll = bookmark.scroll;
        let distance = |&(index, &control): &(usize, &Entity)| {
            (controls.label(control) != Some(&bookmark.label), index.abs_diff(bookmark.index))
        };
        all.iter().enumerate().min_by_key(distance).map(|(_, &control)| control)
    });
    let preferred = all.iter().copied().find(|&control| preferred.contains(control));
    if let Some(control) = remembered.filter(|_| is_same).or(preferred).or(remembered).or(all.first().copied()) {
        focus.set(control, FocusCause::Navigated);
    }
    for &control in &all {
        commands.entity(control).insert(TabIndex(0));
    }
    commands.insert_resource(LayoutPending);
    Ok(())
}

fn close_page(
    despawn: On<Despawn, Page>,
    mut commands: Commands,
    mut trail: ResMut<Trail>,
    mut focus: ResMut<InputFocus>,
    controls: Controls,
    pages: Query<(&Name, &Page)>,
    scroll: Single<&ScrollPosition, With<ScrollArea>>,
) -> Result {
    let (name, page) = pages.get(despawn.entity)?;
    let focused = controls.in_order().into_iter().enumerate().find(|&(_, control)| Some(control) == focus.get());
    match focused.and_then(|(index, control)| Some((index, controls.label(control)?.clone()))) {
        Some((index, label)) if !page.is_over_game => {
            trail.pages.push(Bookmark { page: name.clone(), label, index, scroll: scroll.clone() });
        }
        _ => trail.latest = None,
    }
    focus.clear();
    commands.remove_resource::<LayoutPending>();
    Ok(())
}
