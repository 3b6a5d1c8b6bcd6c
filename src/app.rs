//! Assembling the app: the engine's parts that we use, then our own.

use bevy::{prelude::*, render::RenderPlugin, time::TimeReceiver, window::WindowResizeConstraints};

use crate::{
    controls, game,
    level::Level,
    platform, play,
    replay::Replay,
    screens,
    storage::{self, SharedStore},
    ui, view,
    words::Language,
};

/// What the command line, or the page's address, asked for.
#[derive(Resource, Default)]
pub struct Launch {
    pub opening: Opening,
    pub seed: Option<u64>,
    pub language: Option<Language>,
    /// What Play starts in place of the chosen mode, when the address names a level.
    pub level: Option<Level>,
}

#[derive(Default)]
pub enum Opening {
    #[default]
    Welcome,
    Level {
        level: Level,
        file: Option<std::path::PathBuf>,
    },
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a page's replays arrive after the launch"))]
    Replay(Replay),
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a page's files arrive after the launch"))]
    Data(platform::FileOpened),
}

pub fn windowed(launch: Launch, store: SharedStore) -> App {
    let mut app = App::new();
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(bevy::log::LogPlugin { level: bevy::log::Level::ERROR, filter: String::new(), ..default() });
    app.add_plugins((foundation, devices, interface));
    // The renderer would supply each frame's time from the end of the previous one, which is stale after a rest.
    app.world_mut().remove_resource::<TimeReceiver>();
    app.insert_resource(launch).insert_resource(store).add_plugins((snake, view::sound::plugin, view::rest::plugin));
    app.add_systems(First, platform::keep_calendar);
    app
}

/// Everything but the window, the graphics adapter, the speakers and the gamepads.
#[cfg(any(test, feature = "bench"))]
pub fn headless(launch: Launch, store: SharedStore) -> App {
    let mut app = App::new();
    app.add_plugins((
        foundation,
        ImagePlugin::default(),
        bevy::mesh::MeshPlugin,
        bevy::camera::CameraPlugin,
        interface,
    ));
    app.insert_resource(launch).insert_resource(store).add_plugins(snake);
    app
}

fn snake(app: &mut App) {
    app.add_plugins((platform::plugin, storage::plugin, game::plugin, controls::plugin, play::plugin));
    app.add_plugins((view::plugin, ui::plugin, screens::plugin));
}

// The engine's plugins are listed one by one because each adds to the browser's download.

fn foundation(app: &mut App) {
    let window = Window {
        title: "Snake".to_owned(),
        name: Some("snake".to_owned()),
        resolution: (1000, 720).into(),
        resize_constraints: WindowResizeConstraints { min_width: 320.0, min_height: 320.0, ..default() },
        canvas: Some("#game".to_owned()),
        fit_canvas_to_parent: true,
        // It would swallow F5 and Tab as well; the page cancels only the keys that are ours.
        prevent_default_event_handling: false,
        ..default()
    };
    app.add_plugins((
        TaskPoolPlugin::default(),
        bevy::diagnostic::FrameCountPlugin,
        bevy::time::TimePlugin,
        TransformPlugin,
        bevy::input::InputPlugin,
        WindowPlugin { primary_window: Some(window), ..default() },
        bevy::a11y::AccessibilityPlugin,
        AssetPlugin::default(),
        bevy::state::app::StatesPlugin,
    ));
}

fn devices(app: &mut App) {
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(bevy::app::TerminalCtrlCHandlerPlugin);
    app.add_plugins((
        bevy::winit::WinitPlugin::default(),
        // Synchronous, so that a frame which was asked for is never skipped while its shaders compile.
        RenderPlugin { synchronous_pipeline_compilation: true, ..default() },
        ImagePlugin::default(),
        bevy::mesh::MeshPlugin,
        bevy::camera::CameraPlugin,
        bevy::core_pipeline::CorePipelinePlugin,
        bevy::sprite_render::SpriteRenderPlugin,
        bevy::ui_render::UiRenderPlugin,
        bevy::audio::AudioPlugin::default(),
        bevy::gilrs::GilrsPlugin,
    ));
}

fn interface(app: &mut App) {
    app.add_plugins((bevy::sprite::SpritePlugin, bevy::text::TextPlugin, bevy::ui::UiPlugin));
    app.add_plugins((bevy::picking::PickingPlugin, bevy::picking::InteractionPlugin));
}
