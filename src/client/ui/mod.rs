//! A few helpers over Bevy's widgets, focus and picking. Screens spawn them, and observe them as any other.

mod accessibility;
mod card;
mod double_click;
mod floating;
mod focus;
mod focus_bookmark;
mod focus_history;
mod fonts;
mod layout;
mod long_list;
mod nodes;
mod notices;
mod pointers;
mod pop_in;
mod refresh;
mod scrolling;
mod slider_touch;
mod style;
mod values;
mod widgets;

use bevy::{prelude::*, window::RequestRedraw};

pub use card::{Card, CardShape};
pub use double_click::guard_against_double_click;
pub use floating::Floating;
#[cfg(test)]
pub use focus::Page;
pub use focus::{ArrowPressed, InputDelay, Shortcut, TakesArrows};
pub use fonts::Fonts;
pub use layout::{Layout, PANEL_WIDTH};
pub use long_list::{FillRow, LongList};
pub use nodes::{
    centred_row, centred_row_with_gap, column, columns, grid, growing, left_aligned, row, spread,
};
pub use pop_in::PopIn;
pub use refresh::{Refill, RefreshScreen, Section};
pub use style::{Caption, Paint, Tone};
pub use values::{Choice, Stars, set_switch};
pub use widgets::{Control, Widgets};

use crate::client::frame::Frame;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        focus::plugin,
        fonts::plugin,
        layout::plugin,
        notices::plugin,
        pointers::plugin,
    ));
    app.add_plugins((
        accessibility::plugin,
        scrolling::plugin,
        focus_history::plugin,
        values::plugin,
    ));
    app.add_plugins((double_click::plugin, refresh::plugin, slider_touch::plugin));
    app.add_systems(First, expire.in_set(Frame::Expire));
    app.add_systems(
        Update,
        (
            (
                notices::post,
                notices::follow_board,
                focus::reveal,
                refresh::fit_sections,
                long_list::build_rows,
                values::show_value_texts,
                values::show_slider_fills,
                values::show_switches,
                values::show_stars,
                scrolling::show_bars,
                floating::place,
                pop_in::grow,
            )
                .chain(),
            (style::write_captions, style::paint, style::paint_surfaces).chain(),
            (
                accessibility::add_containers,
                accessibility::describe_controls,
                accessibility::report_focus,
                accessibility::speak,
                redraw,
            )
                .chain(),
        )
            .chain()
            .in_set(Frame::Widgets),
    );
    // Each caption is written by one screen only.
    app.allow_ambiguous_component::<Caption>();
}

/// Despawns its entity, by the clock on the wall: game time is cut short while the app rests.
#[derive(Component)]
struct Lifetime(Timer);

impl Lifetime {
    fn new(seconds: f32) -> Self {
        Self(Timer::from_seconds(seconds, TimerMode::Once))
    }
}

fn expire(
    mut commands: Commands,
    time: Res<Time<Real>>,
    mut lifetimes: Query<(Entity, &mut Lifetime)>,
) {
    for (entity, mut lifetime) in &mut lifetimes {
        if lifetime.0.tick(time.delta()).is_finished() {
            commands.entity(entity).despawn();
        }
    }
}

fn redraw(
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
    if removed.read().count() > 0 || !changed.is_empty() {
        redraws.write(RequestRedraw);
    }
}
