//! Putting the demo behind the menus, on a board that is shaped to fit the welcome screen.

use bevy::prelude::*;

use crate::{
    client::{
        board_area::BoardArea,
        frame::Frame,
        navigation::{OpenSystems, Screen},
        run::{
            Run,
            demo::{self, Demo, StartDemo},
        },
    },
    level::{Level, custom::Custom},
};

/// About how many cells the board has, whatever its shape.
const CELL_COUNT: f32 = 190.0;
/// The smallest side of a cell, in logical pixels. A small area gets fewer cells instead.
const SMALLEST_CELL: f32 = 14.0;
/// A board with a shorter side than this, in cells, has no room for walls.
const SHORTEST_WALLED_SIDE: u32 = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        measure_board_area
            .run_if(in_state(Screen::Welcome))
            .in_set(Frame::Screens),
    );
    app.add_systems(
        PreUpdate,
        keep.run_if(in_state(Screen::Welcome).and_then(needs_new_shape))
            .after(OpenSystems)
            .in_set(RefitSystems)
            .in_set(Frame::Navigate),
    );
}

/// The systems that start the demo again when the room for it has changed.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct RefitSystems;

/// A board in the shape of the room that the welcome screen leaves. It exists once that has been
/// laid out.
#[derive(Resource, PartialEq)]
pub struct DemoShape(Custom);

/// The level that the demo plays behind the menus.
fn demo_level(shape: Option<&DemoShape>) -> Level {
    let board = match shape {
        Some(shape) => shape.0,
        None => Custom::default(),
    };
    let game = Custom {
        food: 3,
        speed: 7,
        bonus: false,
        ..board
    };
    game.level()
}

/// Keeps the [`DemoShape`] in step with the board's area.
fn measure_board_area(
    mut commands: Commands,
    area: Single<&ComputedNode, With<BoardArea>>,
    window: Single<&Window>,
    shape: Option<Res<DemoShape>>,
) {
    let room = area.size / window.scale_factor();
    let is_laid_out = room.min_element() > 0.0;
    if !is_laid_out {
        return;
    }

    let fitting = shape_for(room);
    if shape.as_deref() != Some(&fitting) {
        commands.insert_resource(fitting);
    }
}

/// The board that fills an area of this size, in logical pixels, with square cells.
fn shape_for(room: Vec2) -> DemoShape {
    let cell_area = room.x * room.y / CELL_COUNT;
    let cell_side = cell_area.sqrt().max(SMALLEST_CELL);
    let cells = (room / cell_side).round().as_uvec2();

    // Walls take one cell on each side.
    let has_walls = cells.min_element() >= SHORTEST_WALLED_SIDE;
    let floor = if has_walls { cells - 2 } else { cells };
    DemoShape(Custom {
        width: floor.x,
        height: floor.y,
        walls: has_walls,
        ..default()
    })
}

/// A run condition: whether the shape has just changed, and the demo on the board has another.
fn needs_new_shape(demo: Single<&Run, With<Demo>>, shape: Option<Res<DemoShape>>) -> bool {
    let Some(shape) = shape else {
        return false;
    };
    shape.is_changed() && demo.level != demo_level(Some(&shape))
}

/// Starts the demo, as the first run of a launch.
pub fn start(mut commands: Commands, shape: Option<Res<DemoShape>>) {
    commands.queue(StartDemo(demo_level(shape.as_deref())));
}

/// Puts the demo on the board, unless it is there already. It moves only on the welcome screen.
pub fn keep(mut commands: Commands, screen: Res<State<Screen>>, shape: Option<Res<DemoShape>>) {
    let level = demo_level(shape.as_deref());
    let should_move = *screen == Screen::Welcome;
    commands.run_system_cached_with(demo::show, (level, should_move));
}
