//! The screens. Each is a file with a plugin, a system that spawns it, and its buttons' observers.
//!
//! `docs/architecture.md` says how to add one.

mod editor;
pub mod hud;
mod library;
mod match_setup;
mod menus;
mod online;
mod parts;
mod twists;
mod typing;
mod versus;

use bevy::{prelude::*, state::state::StateTransitionSystems};

pub use menus::checking;
pub use parts::demo;

use crate::client::{
    frame::Frame,
    navigation::{OpenSystems, Screen},
    run::Phase,
    storage,
    ui::{Layout, guard_against_double_click},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        parts::plugin,
        menus::plugin,
        hud::plugin,
        editor::plugin,
        library::plugin,
        online::plugin,
        twists::plugin,
        typing::plugin,
        versus::plugin,
    ));

    // A new screen opens with what is stored by then, which another window may have added to.
    app.add_systems(
        StateTransition,
        storage::reload
            .run_if(state_changed::<Screen>)
            .after(StateTransitionSystems::DependentTransitions)
            .before(StateTransitionSystems::ExitSchedules),
    );

    // In a game, each phase brings a card of its own under the pointer.
    let is_new_phase = state_changed::<Phase>.and_eager(in_state(Screen::Play));
    app.add_systems(
        Update,
        guard_against_double_click
            .run_if(state_changed::<Screen>.or_eager(is_new_phase))
            .in_set(Frame::Screens),
    );

    app.add_systems(
        PreUpdate,
        respawn_screen
            .run_if(resource_changed::<Layout>)
            .after(OpenSystems)
            .in_set(Frame::Navigate),
    );
}

/// Spawns the whole screen again for the window's new shape, unless another screen is on its way.
///
/// Setting a state to its present value runs `OnExit` and `OnEnter`. The focus stays where it was.
fn respawn_screen(screen: Res<State<Screen>>, mut next: ResMut<NextState<Screen>>) {
    if matches!(*next, NextState::Unchanged) {
        next.set(*screen.get());
    }
}
