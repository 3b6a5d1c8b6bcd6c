//! One file a screen: its plugin, what it spawns, and its observers.

mod editor;
pub mod hud;
mod library;
mod menus;
mod parts;

use bevy::{prelude::*, state::state::StateTransitionSystems};

pub use menus::checking;
pub use parts::demo;

use crate::client::{
    frame::Frame,
    navigation::{OpenSystems, Screen},
    platform::Today,
    run::Phase,
    storage::{self, Records, SavedRuns},
    ui::{Layout, guard_against_double_click},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        parts::plugin,
        menus::plugin,
        hud::plugin,
        editor::plugin,
        library::plugin,
    ));

    app.add_systems(
        StateTransition,
        storage::reload
            .run_if(state_changed::<Screen>)
            .after(StateTransitionSystems::DependentTransitions)
            .before(StateTransitionSystems::ExitSchedules),
    );
    let is_new_phase = state_changed::<Phase>.and_eager(in_state(Screen::Play));
    app.add_systems(
        Update,
        guard_against_double_click
            .run_if(state_changed::<Screen>.or_eager(is_new_phase))
            .in_set(Frame::Screens),
    );
    let is_outdated = resource_changed::<Records>
        .or_eager(resource_changed::<SavedRuns>)
        .or_eager(resource_changed::<Today>);
    let is_menu = |screen: Res<State<Screen>>| !screen.shows_game();
    app.add_systems(
        PreUpdate,
        refresh
            .run_if(resource_changed::<Layout>.or_eager(is_outdated.and_eager(is_menu)))
            .after(OpenSystems)
            .in_set(Frame::Open),
    );
}

/// Spawns the screen afresh, which keeps its focus, unless another is on its way.
pub fn refresh(screen: Res<State<Screen>>, mut next: ResMut<NextState<Screen>>) {
    if matches!(*next, NextState::Unchanged) {
        next.set(*screen.get());
    }
}
