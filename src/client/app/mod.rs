//! Assembling the app: the engine's parts that we use, then our own.

#[cfg(target_family = "wasm")]
pub mod browser;
#[cfg(not(target_family = "wasm"))]
pub mod desktop;
mod engine;
mod rendering;
#[cfg(test)]
mod tests;
mod unused_systems;

use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*, time::TimeReceiver};

use crate::{
    client::{
        art::Art,
        audio, board_area, connection, editor,
        frame::{self, Frame},
        input,
        launch::Launch,
        library, midnight, navigation, notice, opening, platform, preferences, run, screens,
        storage::{self, SharedStore},
        ui, view,
    },
    game,
};

/// The whole game, to which the desktop and the browser each add their own few systems.
fn windowed(launch: Launch, store: SharedStore) -> App {
    let mut app = App::new();
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(engine::logging);
    app.add_plugins((engine::foundation, engine::devices, engine::interface));
    app.add_plugins(rendering::plugin);
    // The renderer would supply each frame's time from the end of the previous one, which is stale
    // after a rest.
    app.world_mut().remove_resource::<TimeReceiver>();

    app.insert_resource(launch);
    app.insert_resource(store);
    app.add_plugins(snake);
    app.add_systems(First, platform::keep_calendar.in_set(Frame::Receive));
    #[cfg(all(feature = "dev", not(target_family = "wasm")))]
    app.add_plugins(crate::client::dev::plugin);
    app
}

/// The game for tests and benchmarks: with no window, graphics adapter, speakers, gamepads or
/// calendar.
#[cfg(any(test, feature = "bench"))]
pub fn headless(launch: Launch, store: SharedStore) -> App {
    let mut app = App::new();
    app.add_plugins((
        engine::foundation,
        engine::without_devices,
        engine::interface,
    ));
    app.insert_resource(launch);
    app.insert_resource(store);
    app.add_plugins(snake);
    app
}

/// Adds every plugin of ours.
fn snake(app: &mut App) {
    app.init_resource::<Art>();
    app.add_plugins((
        frame::plugin,
        notice::plugin,
        platform::plugin,
        storage::plugin,
        game::plugin,
        game::twists::plugin,
    ));
    app.add_plugins((board_area::plugin, connection::plugin));
    app.add_plugins((
        input::plugin,
        run::plugin,
        editor::plugin,
        view::plugin,
        audio::plugin,
        ui::plugin,
        library::plugin,
        midnight::plugin,
        navigation::plugin,
        preferences::plugin,
        screens::plugin,
    ));
    // Last, as it puts the first game on the board.
    app.add_plugins(opening::plugin);
    app.add_plugins(unused_systems::plugin);
    // No system here is long enough to repay waking a thread for it.
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}
