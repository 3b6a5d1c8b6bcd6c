//! The camera, which puts the board in the part of the window that the interface leaves empty.
//!
//! Pixels are physical ones here, unless they are said to be logical.

mod close_up;
mod framing;
mod landmarks;

use bevy::{
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    ecs::system::SystemParam,
    prelude::*,
    ui_widgets::ImeSystems,
};

pub use framing::GameFraming;

use super::board::{shows_draft, shows_game};
use crate::client::{board_area::BoardArea, frame::Frame};

/// The space around the board, as a share of its area's shorter side.
pub const MARGIN: f32 = 0.015;

pub fn plugin(app: &mut App) {
    app.init_resource::<CameraTarget>();
    app.init_resource::<GameFraming>();
    app.init_resource::<framing::RoomForCard>();
    app.init_resource::<close_up::CloseUp>();
    app.add_systems(Startup, spawn_camera);

    // These need the size of the `BoardArea`, which is known only after the layout.
    app.add_systems(
        PostUpdate,
        (
            framing::make_room_for_card,
            close_up::follow_walls.run_if(shows_game),
            framing::frame_game.run_if(shows_game),
            framing::frame_draft.run_if(shows_draft),
            move_camera,
            landmarks::report_landmarks.run_if(shows_game),
            landmarks::clear_landmarks.run_if(shows_draft),
        )
            .chain()
            .before(ImeSystems::UpdatePosition)
            .in_set(Frame::Camera),
    );
}

/// What the camera is to show. Either the game or the draft decides that.
#[derive(Resource)]
struct CameraTarget {
    /// The place in the world that lies in the middle of the window.
    middle: Vec2,
    /// The side of a cell.
    cell_pixels: f32,
}

impl Default for CameraTarget {
    fn default() -> Self {
        Self {
            middle: Vec2::ZERO,
            cell_pixels: 1.0,
        }
    }
}

/// The window, and the part of it that is left for the board.
#[derive(SystemParam)]
struct BoardRoom<'w, 's> {
    window: Single<'w, 's, &'static Window>,
    area: Single<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform), With<BoardArea>>,
}

impl BoardRoom<'_, '_> {
    /// Returns the pixels that the board may fill: its area, less the margin.
    fn rect(&self) -> Rect {
        let (node, transform) = *self.area;
        let margins = 2.0 * MARGIN * node.size.min_element();
        Rect::from_center_size(transform.translation, (node.size - margins).max(Vec2::ONE))
    }

    /// Returns the pixel in the middle of the window.
    fn window_middle(&self) -> Vec2 {
        self.window.physical_size().as_vec2() / 2.0
    }
}

/// Spawns the camera. Our colours are flat and our sprites smooth, so it needs no extra passes.
fn spawn_camera(mut commands: Commands) {
    commands.spawn((
        Name::new("Camera"),
        Camera2d,
        Msaa::Off,
        Tonemapping::None,
        DebandDither::Disabled,
    ));
}

/// Moves and scales the camera so that it shows the [`CameraTarget`].
fn move_camera(
    target: Res<CameraTarget>,
    window: Single<&Window>,
    mut camera: Single<&mut Transform, With<Camera>>,
) {
    // At a scale of 1, a camera shows one unit of the world as one logical pixel.
    let logical_cell = target.cell_pixels / window.scale_factor();
    let scale = Vec2::splat(1.0 / logical_cell);

    camera.set_if_neq(
        Transform::from_translation(target.middle.extend(0.0)).with_scale(scale.extend(1.0)),
    );
}
