//! Assembling the app: the engine's parts that we use, then our own.

#[cfg(target_family = "wasm")]
pub mod browser;
#[cfg(not(target_family = "wasm"))]
pub mod desktop;
#[cfg(test)]
mod tests;

use bevy::{
    asset::AssetMetaCheck,
    ecs::schedule::SingleThreadedExecutor,
    input_focus::InputFocusPlugin,
    prelude::*,
    render::RenderPlugin,
    time::TimeReceiver,
    ui_widgets::{ButtonPlugin, CheckboxPlugin, ScrollAreaPlugin, ScrollbarPlugin, SliderPlugin},
    window::WindowResizeConstraints,
};

use crate::{
    client::audio,
    client::{
        art::Art,
        board_area, editor,
        frame::{self, Frame},
        input,
        launch::Launch,
        library, navigation, notice, opening, platform, preferences, run, screens,
        storage::{self, SharedStore},
        ui, view,
    },
    game,
};

fn windowed(launch: Launch, store: SharedStore) -> App {
    let mut app = App::new();
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(match cfg!(feature = "dev") {
        true => bevy::log::LogPlugin::default(),
        false => bevy::log::LogPlugin {
            level: bevy::log::Level::ERROR,
            filter: String::new(),
            ..default()
        },
    });
    app.add_plugins((foundation, devices, interface));
    // The renderer would supply each frame's time from the end of the previous one, which is stale after a rest.
    app.world_mut().remove_resource::<TimeReceiver>();
    app.insert_resource(launch)
        .insert_resource(store)
        .add_plugins(snake);
    app.add_systems(First, platform::keep_calendar.in_set(Frame::Receive));
    #[cfg(all(feature = "dev", not(target_family = "wasm")))]
    app.add_plugins(crate::client::dev::plugin);
    app
}

/// Everything but the window, the graphics adapter, the speakers, the gamepads and the calendar.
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
    app.init_asset::<audio::Chime>()
        .init_resource::<bevy::winit::WinitSettings>();
    app.insert_resource(launch)
        .insert_resource(store)
        .add_plugins(snake);
    app
}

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
    app.add_plugins(board_area::plugin);
    app.add_plugins((
        input::plugin,
        run::plugin,
        editor::plugin,
        view::plugin,
        audio::plugin,
        ui::plugin,
        library::plugin,
        navigation::plugin,
        preferences::plugin,
        screens::plugin,
    ));
    // Last, as it puts the first game on the board.
    app.add_plugins(opening::plugin);
    // No system here is long enough to repay waking a thread for it.
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}

// The engine's plugins are listed one by one because each adds to the browser's download.

fn foundation(app: &mut App) {
    let window = Window {
        title: "Snake".to_owned(),
        name: Some("snake".to_owned()),
        resolution: (1000, 720).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 320.0,
            min_height: 320.0,
            ..default()
        },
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
        WindowPlugin {
            primary_window: Some(window),
            ..default()
        },
        bevy::a11y::AccessibilityPlugin,
        AssetPlugin {
            meta_check: AssetMetaCheck::Never,
            ..default()
        },
        bevy::state::app::StatesPlugin,
    ));
}

fn devices(app: &mut App) {
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(bevy::app::TerminalCtrlCHandlerPlugin);
    app.add_plugins((
        bevy::winit::WinitPlugin::default(),
        // Synchronous, so that a frame which was asked for is never skipped while its shaders compile.
        RenderPlugin {
            synchronous_pipeline_compilation: true,
            ..default()
        },
        ImagePlugin::default(),
        bevy::mesh::MeshPlugin,
        bevy::camera::CameraPlugin,
        bevy::core_pipeline::CorePipelinePlugin,
        bevy::sprite_render::SpriteRenderPlugin,
        bevy::ui_render::UiRenderPlugin,
        bevy::audio::AudioPlugin::default(),
        bevy::gilrs::GilrsPlugin,
    ));
    bevy::audio::AddAudioSource::add_audio_source::<audio::Chime>(app);
}

fn interface(app: &mut App) {
    app.add_plugins((
        bevy::sprite::SpritePlugin,
        bevy::text::TextPlugin,
        bevy::ui::UiPlugin,
    ));
    // Without `InputDispatchPlugin`: it sends a frame's keys as one batch, where `controls` sends them one by one.
    app.add_plugins((DefaultPickingPlugins, InputFocusPlugin));
    app.add_plugins((
        ButtonPlugin,
        CheckboxPlugin,
        SliderPlugin,
        ScrollAreaPlugin,
        ScrollbarPlugin,
    ));
}
