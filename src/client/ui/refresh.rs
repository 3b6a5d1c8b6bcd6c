//! Keeping a screen in step with the data that it shows.
//!
//! A screen adds a system to [`RefreshScreen`] that runs when its data changes. The system either
//! writes a [`Caption`](super::Caption), or spawns one part of the screen again with
//! [`Refill::refill`]. The rest of the screen, the focus and the scroll position stay as they are.

use bevy::{
    ecs::schedule::ScheduleLabel,
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    state::state::StateTransitionSystems,
};

use super::{
    column,
    focus_bookmark::{Bookmarks, FocusBookmark},
    focus_history::prepare_controls,
    page::Controls,
    scrolling::ScrolledIntoView,
};

pub(super) fn plugin(app: &mut App) {
    app.init_schedule(RefreshScreen);
    app.add_systems(
        StateTransition,
        run_refresh_screen.after(StateTransitionSystems::EnterSchedules),
    );
}

/// The schedule for systems that bring the screen up to date with its data.
///
/// It runs whenever state changes are applied: once a frame, and again after each key. So the
/// second of two keys in one frame acts on what the first has made of the screen.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct RefreshScreen;

/// Runs the [`RefreshScreen`] schedule.
fn run_refresh_screen(world: &mut World) {
    world.run_schedule(RefreshScreen);
}

/// A group of rows that can be refilled together.
///
/// It does not show in the layout: its rows are spaced as its siblings are, and it takes no room
/// while it is empty.
#[derive(Component)]
#[require(Name::new("Section"), Node = column(0.0))]
pub struct Section;

/// Gives each [`Section`] the spacing of the column that it is in, and hides the empty ones.
pub(super) fn fit_sections(
    mut sections: Query<(Entity, &mut Node, Has<Children>), With<Section>>,
    other_nodes: Query<&Node, Without<Section>>,
    parents: Query<&ChildOf>,
) {
    for (section, mut node, has_children) in &mut sections {
        let Some(column) = other_nodes
            .iter_many(parents.iter_ancestors(section))
            .next()
        else {
            continue;
        };
        let display = if has_children {
            Display::Flex
        } else {
            Display::None
        };

        // Any write to a node makes Bevy lay it out again.
        if node.row_gap != column.row_gap || node.display != display {
            node.row_gap = column.row_gap;
            node.display = display;
        }
    }
}

/// A method on [`Commands`] that spawns one part of a screen again.
pub trait Refill {
    /// Replaces the children of `node` by those that `fill` spawns.
    ///
    /// If one of the old children had the focus, it passes to the control that takes its place.
    fn refill(&mut self, node: Entity, fill: impl FnOnce(&mut ChildSpawnerCommands));
}

impl Refill for Commands<'_, '_> {
    fn refill(&mut self, node: Entity, fill: impl FnOnce(&mut ChildSpawnerCommands)) {
        empty_node(self, node);
        self.entity(node).with_children(fill);
        finish_refill(self, node);
    }
}

/// Where the focus was as this node's refill began.
#[derive(Component)]
struct FocusBeforeRefill {
    control: Entity,
    bookmark: FocusBookmark,
}

/// Queues the steps that come before a node's new children are spawned.
fn empty_node(commands: &mut Commands, node: Entity) {
    commands.run_system_cached_with(remember_focus, node);
    commands.entity(node).despawn_related::<Children>();
}

/// Queues the steps that come after a node's new children are spawned.
fn finish_refill(commands: &mut Commands, node: Entity) {
    commands.run_system_cached_with(restore_focus, node);
    commands.entity(node).remove::<FocusBeforeRefill>();
}

/// Notes the focused control on a node that is about to be refilled.
fn remember_focus(
    In(node): In<Entity>,
    mut commands: Commands,
    focus: Res<InputFocus>,
    bookmarks: Bookmarks,
) {
    if let Some(control) = focus.get()
        && let Some(bookmark) = bookmarks.of(control)
    {
        let before = FocusBeforeRefill { control, bookmark };
        commands.entity(node).insert(before);
    }
}

/// Puts the focus back after a node has been refilled.
fn restore_focus(
    In(node): In<Entity>,
    mut commands: Commands,
    mut focus: ResMut<InputFocus>,
    refilled: Query<&FocusBeforeRefill>,
    controls: Controls,
) {
    // A page that is still being spawned has no focus yet, and will choose one when it opens.
    let Ok(before) = refilled.get(node) else {
        return;
    };
    prepare_controls(&mut commands, before.bookmark.row);

    let was_despawned = controls.label(before.control).is_none();
    if was_despawned {
        commands.run_system_cached_with(focus_replacement, before.bookmark.clone());
    } else if focus.get() != Some(before.control) {
        // A new control with `AutoFocus` has taken it.
        focus.set(before.control, FocusCause::Navigated);
    }
}

/// Focuses the control that has taken the place of a despawned one.
fn focus_replacement(
    In(bookmark): In<FocusBookmark>,
    mut focus: ResMut<InputFocus>,
    mut scrolled_into_view: ResMut<ScrolledIntoView>,
    controls: Controls,
) {
    let Some(control) = bookmark.find_after_rebuild(&controls) else {
        return;
    };
    focus.set(control, FocusCause::Navigated);

    // The page must not jump back to a control that the player has scrolled away from.
    if bookmark.was_scrolled_away {
        scrolled_into_view.0 = Some(control);
    }
}
