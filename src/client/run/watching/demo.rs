//! The demo: a game that the autopilot plays behind the menus, again and again.

use bevy::prelude::*;

use crate::{
    client::{
        platform::Host,
        run::{
            clock::{LocalClock, idle::StopsWhenIdle},
            components::{Run, Scenery},
            lifecycle::{ending, request::StartRun},
            phase::Phase,
            seats::Controller,
            stepping::step,
        },
        settings::Settings,
    },
    game::{GameView, Seat},
    level::Level,
};

/// How long the snake is when the demo is first seen, on a board with room for that.
const STARTING_LENGTH: usize = 14;
/// On a small board, the snake starts with one segment for this many cells of floor.
const CELLS_PER_SEGMENT: usize = 6;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::Ended), start_again.after(ending::conclude));
}

/// The run is the demo, and starts again whenever it ends.
#[derive(Component, Clone)]
pub struct Demo;

/// A command that replaces the run on the board with the demo, on this level.
pub struct StartDemo(pub Level);

impl Command for StartDemo {
    type Out = ();

    fn apply(self, world: &mut World) {
        StartRun::new(self.0, vec![Controller::Autopilot], Phase::Running)
            .with((Demo, Scenery, LocalClock, StopsWhenIdle))
            .apply(world);
        grow_snake(world);
    }
}

/// Plays ahead, so that the first picture, which may be the only one, has a snake worth looking at.
fn grow_snake(world: &mut World) {
    let floor_cells = GameView::of(world).grid().open_floor().len();
    let wanted_length = STARTING_LENGTH.min(floor_cells / CELLS_PER_SEGMENT);

    while GameView::of(world).snake(Seat::FIRST).length() < wanted_length {
        let has_more = step(world);
        if !has_more {
            break;
        }
    }
}

/// Has the demo play a level, unless it already does, and sets it moving or holds it still.
pub fn show(
    In((level, should_move)): In<(Level, bool)>,
    mut commands: Commands,
    demo: Option<Single<&Run, With<Demo>>>,
    settings: Res<Settings>,
    host: Res<Host>,
) {
    let is_on_board = demo.is_some_and(|run| run.level == level);
    if !is_on_board {
        commands.queue(StartDemo(level));
    }

    if should_move && !settings.is_motion_reduced(&host) {
        commands.set_state(Phase::Running);
    } else {
        commands.set_state(Phase::Paused);
    }
}

/// Starts a demo that has ended again, on the same level.
fn start_again(mut commands: Commands, demo: Single<&Run, With<Demo>>) {
    commands.queue(StartDemo(demo.level.clone()));
}
