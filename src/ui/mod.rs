//! A small menu toolkit. A screen describes itself as a [`Page`]; this module draws it and works its controls.

mod build;
mod frame;
mod layout;
mod menu;
mod notice;
mod page;
mod pointing;
mod readings;
mod style;

use bevy::{prelude::*, state::state::StateTransitionSystems};

pub use frame::BoardArea;
pub use layout::Layout;
#[cfg(test)]
pub use menu::Menu;
pub use notice::Notice;
pub use page::{Button, Frame, Page, Tone, Widget};

use crate::{storage::Settings, view::Theme, words::Words};

pub fn plugin(app: &mut App) {
    app.add_plugins((layout::plugin, menu::plugin, notice::plugin, pointing::plugin, readings::plugin));
    // Beside the state changes, so that the next key, even in the same frame, meets the page that they lead to.
    app.configure_sets(StateTransition, PageSystems.after(StateTransitionSystems::EnterSchedules));
    app.init_resource::<Stale>().add_systems(
        StateTransition,
        frame::rebuild.after(PageSystems).run_if(
            resource_changed::<Stale>
                .or_eager(resource_changed::<Layout>)
                .or_eager(resource_changed::<Words>)
                .or_eager(resource_changed::<Theme>)
                .or_eager(resource_changed::<Settings>),
        ),
    );
}

/// Systems in `StateTransition` that may call for a new page.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct PageSystems;

/// Describes the page that should be showing.
#[derive(Resource)]
pub struct PageSource(pub fn(&World) -> Page);

/// Mark this changed to have the page described and built again.
#[derive(Resource, Default)]
pub struct Stale;
