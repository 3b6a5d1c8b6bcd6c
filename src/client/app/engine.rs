//! The parts of Bevy that the game uses.
//!
//! Most games add `DefaultPlugins`. We list plugins one by one, because each adds to the browser's
//! download.

use bevy::{
    a11y::AccessibilityPlugin,
    asset::AssetMetaCheck,
    audio::{AddAudioSource, AudioPlugin},
    camera::CameraPlugin,
    core_pipeline::{core_2d::Core2dPlugin, tonemapping::TonemappingPlugin},
    diagnostic::FrameCountPlugin,
    gilrs::GilrsPlugin,
    input::InputPlugin,
    input_focus::InputFocusPlugin,
    mesh::MeshPlugin,
    prelude::*,
    render::RenderPlugin,
    sprite::SpritePlugin,
    sprite_render::SpriteRenderPlugin,
    state::app::StatesPlugin,
    text::TextPlugin,
    time::TimePlugin,
    ui::UiPlugin,
    ui_render::UiRenderPlugin,
    ui_widgets::{
        ButtonPlugin, CheckboxPlugin, RadioGroupPlugin, ScrollAreaPlugin, ScrollbarPlugin,
        SliderPlugin,
    },
    window::WindowResizeConstraints,
    winit::WinitPlugin,
};

use crate::client::audio::Tune;

/// Logs errors alone, except under `cargo dev`.
#[cfg(not(target_family = "wasm"))]
pub(super) fn logging(app: &mut App) {
    use bevy::log::{Level, LogPlugin};

    if cfg!(feature = "dev") {
        app.add_plugins(LogPlugin::default());
    } else {
        app.add_plugins(LogPlugin {
            level: Level::ERROR,
            filter: String::new(),
            ..default()
        });
    }
}

/// Time, input, assets and states, and the description of the window.
pub(super) fn foundation(app: &mut App) {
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
        FrameCountPlugin,
        TimePlugin,
        TransformPlugin,
        InputPlugin,
        WindowPlugin {
            primary_window: Some(window),
            ..default()
        },
        AccessibilityPlugin,
        AssetPlugin {
            meta_check: AssetMetaCheck::Never,
            ..default()
        },
        StatesPlugin,
    ));
}

/// What talks to the hardware: the window, the graphics adapter, the speakers and the gamepads.
pub(super) fn devices(app: &mut App) {
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(bevy::app::TerminalCtrlCHandlerPlugin);
    app.add_plugins((
        WinitPlugin::default(),
        // Synchronous, so that a frame which was asked for is never skipped while its shaders
        // compile.
        RenderPlugin {
            synchronous_pipeline_compilation: true,
            ..default()
        },
        ImagePlugin::default(),
        MeshPlugin,
        CameraPlugin,
        // The two parts of `CorePipelinePlugin` that `rendering` needs. The rest is slow to start.
        Core2dPlugin,
        TonemappingPlugin,
        SpriteRenderPlugin,
        UiRenderPlugin,
        AudioPlugin::default(),
        GilrsPlugin,
    ));
    app.add_audio_source::<Tune>();
}

/// What the game's systems need of [`devices`], when there are none.
#[cfg(any(test, feature = "bench"))]
pub(super) fn without_devices(app: &mut App) {
    app.add_plugins((ImagePlugin::default(), MeshPlugin, CameraPlugin));
    app.init_asset::<Tune>();
    app.init_resource::<bevy::winit::WinitSettings>();
}

/// Sprites, text, the layout of the interface, and its widgets.
pub(super) fn interface(app: &mut App) {
    app.add_plugins((SpritePlugin, TextPlugin, UiPlugin));
    // Without `InputDispatchPlugin`: it sends a frame's keys as one batch, where our `input`
    // module sends them one by one.
    app.add_plugins((DefaultPickingPlugins, InputFocusPlugin));
    app.add_plugins((
        ButtonPlugin,
        CheckboxPlugin,
        RadioGroupPlugin,
        SliderPlugin,
        ScrollAreaPlugin,
        ScrollbarPlugin,
    ));
}
