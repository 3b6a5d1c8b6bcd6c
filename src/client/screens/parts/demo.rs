//! The autopilot's game beside the welcome screen, and behind other menus.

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
const CELLS: f32 = 190.0;
/// In logical pixels.
const SMALLEST_CELL: f32 = 14.0;

pub(super) fn plugin(app: &mut App) {
    let needs_refit = in_state(Screen::Welcome).and_then(is_misshapen);
    app.add_systems(
        PreUpdate,
        keep.run_if(needs_refit)
            .after(OpenSystems)
            .in_set(RefitSystems)
            .in_set(Frame::Open),
    );
    app.add_systems(
        Update,
        measure
            .run_if(in_state(Screen::Welcome))
            .in_set(Frame::Screens),
    );
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct RefitSystems;

/// A board in the shape of the room that the welcome screen leaves.
#[derive(Resource, PartialEq)]
pub struct Shape(Custom);

fn level(shape: Option<&Shape>) -> Level {
    let custom = shape.map_or_else(default, |shape| shape.0);
    Custom {
        food: 3,
        speed: 7,
        bonus: false,
        ..custom
    }
    .level()
}

fn measure(
    mut commands: Commands,
    area: Single<&ComputedNode, With<BoardArea>>,
    window: Single<&Window>,
    shape: Option<Res<Shape>>,
) {
    let room = area.size / window.scale_factor();
    if room.min_element() > 0.0 {
        let cells = (room / (room.element_product() / CELLS).sqrt().max(SMALLEST_CELL))
            .round()
            .as_uvec2();
        // A thin strip has no room for walls.
        let walls = cells.min_element() >= 8;
        let floor = cells - 2 * u32::from(walls);
        let fitted = Shape(Custom {
            width: floor.x,
            height: floor.y,
            walls,
            ..default()
        });
        if shape.as_deref() != Some(&fitted) {
            commands.insert_resource(fitted);
        }
    }
}

fn is_misshapen(run: Single<&Run, With<Demo>>, shape: Option<Res<Shape>>) -> bool {
    shape.is_some_and(|shape| shape.is_changed() && run.level != level(Some(&shape)))
}

pub fn start(mut commands: Commands, shape: Option<Res<Shape>>) {
    commands.queue(StartDemo(level(shape.as_deref())));
}

/// A game that was just left gives way to the demo, which moves only on the welcome screen.
pub fn keep(mut commands: Commands, screen: Res<State<Screen>>, shape: Option<Res<Shape>>) {
    commands.run_system_cached_with(
        demo::show,
        (level(shape.as_deref()), *screen == Screen::Welcome),
    );
}
