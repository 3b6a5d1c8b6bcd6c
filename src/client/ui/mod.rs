//! A few helpers over Bevy's widgets, focus and picking.
//!
//! A screen spawns a [`Card`], fills it through the [`Widgets`] trait, and observes the controls'
//! events as it would those of any Bevy widget. To follow its data, it uses [`RefreshScreen`].

mod accessibility;
mod actions;
mod arrow_navigation;
mod card;
mod double_click;
mod fallback_fonts;
mod floating;
mod focus_bookmark;
mod focus_history;
mod fonts;
mod layout;
mod lifetime;
mod long_list;
mod nodes;
mod notices;
mod page;
mod pointers;
mod pop_in;
mod refresh;
mod relayout;
mod scrolling;
mod slider_touch;
mod style;
mod values;
mod widgets;

use bevy::{prelude::*, window::RequestRedraw};

pub use accessibility::Spoken;
pub use actions::{ArrowPressed, FocusMoved, InputDelay, PressGuard, Shortcut, TakesArrows};
pub use card::{Card, CardShape};
pub use double_click::{ClickGuard, guard_against_double_click};
pub use floating::Floating;
pub use fonts::Fonts;
pub use layout::{Layout, PANEL_WIDTH};
pub use lifetime::Lifetime;
pub use long_list::{FillRow, LongList};
pub use nodes::{
    centred_row, centred_row_with_gap, column, columns, grid, growing, left_aligned, row, spread,
};
#[cfg(test)]
pub use page::Page;
pub use pop_in::PopIn;
pub use refresh::{Refill, RefreshScreen, Section};
pub use style::{Caption, Paint, Tone};
pub use values::{Choice, Stars, set_switch};
pub use widgets::{Control, Silent, Widgets};

use crate::client::frame::Frame;

pub fn plugin(app: &mut App) {
    // What the player does.
    app.add_plugins((
        accessibility::plugin,
        actions::plugin,
        double_click::plugin,
        focus_history::plugin,
        pointers::plugin,
        scrolling::plugin,
        slider_touch::plugin,
        values::plugin,
    ));
    // What the player sees.
    app.add_plugins((
        fonts::plugin,
        layout::plugin,
        lifetime::plugin,
        notices::plugin,
        refresh::plugin,
        relayout::plugin,
    ));

    // Once the screens have had their say, these turn it into a picture, in this order.
    app.add_systems(
        Update,
        (
            // Nodes come, go and move.
            notices::show_new_notices,
            notices::follow_board,
            scrolling::scroll_to_focus,
            refresh::fit_sections,
            long_list::build_rows,
            // Controls show their values.
            values::show_value_texts,
            values::show_slider_fills,
            values::show_switches,
            values::show_stars,
            scrolling::show_scrollbars,
            floating::place_floating_nodes,
            pop_in::animate,
            // Everything gets its words and its colours.
            (fonts::register_fallbacks, style::write_captions).chain(),
            style::paint_nodes,
            style::paint_surfaces,
            // Screen readers learn of it.
            accessibility::add_containers,
            (
                accessibility::describe_pictures,
                accessibility::describe_controls,
            )
                .chain(),
            accessibility::report_focus,
            accessibility::announce,
            redraw_after_changes,
        )
            .chain()
            .in_set(Frame::Widgets),
    );

    // Each caption is written by one screen only, so the order of the writers cannot matter.
    app.allow_ambiguous_component::<Caption>();
}

/// Asks for the frame to be drawn if anything in the interface has changed.
fn redraw_after_changes(
    changed: Query<
        (),
        Or<(
            Changed<Node>,
            Changed<Text>,
            Changed<BackgroundColor>,
            Changed<UiTransform>,
        )>,
    >,
    mut removed: RemovedComponents<Node>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    let has_removals = removed.read().count() > 0;
    if has_removals || !changed.is_empty() {
        redraws.write(RequestRedraw);
    }
}
