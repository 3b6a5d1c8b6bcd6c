//! The autopilot for an empty rectangle, which it fills completely.
//!
//! It keeps to the lanes of a [`OneWayGrid`], on which a snake can neither crash nor shut itself
//! in. So safety takes no search, and the [`RoutePlanner`] only has to find a route that is short.
//!
//! A cell is a `u32` in this folder: its index in the reading order of the rectangle, not of the
//! board.

mod one_way_grid;
mod path_search;
mod route_planner;

use bevy::math::{IVec2, UVec2};

use self::{
    one_way_grid::{OneWayGrid, Rotation},
    route_planner::RoutePlanner,
};
use super::{Pilot, twist_effects::TwistEffects};
use crate::game::{Cell, GameView, Heading, Seat, Tail};

/// The autopilot that fills an empty rectangle.
pub(super) struct RectanglePilot {
    floor: Floor,
    planner: RoutePlanner,
}

impl RectanglePilot {
    /// Returns `None` unless the rules are the plain ones, and the open floor is a rectangle with
    /// the whole snake in it.
    pub fn new(view: GameView) -> Option<Self> {
        if TwistEffects::of(view).changes_play {
            return None;
        }
        let floor = Floor::covering(view.grid().open_floor())?;

        let snake = view.snake(Seat::FIRST);
        let mut body = Vec::new();
        for cell in snake.cells() {
            body.push(floor.index(cell)?);
        }
        let behind_head = floor.index_beside(snake.head(), snake.heading().opposite());

        let grid = grid_that_suits(floor, &body, behind_head);
        let has_solid_tail = view.rules().tail == Tail::Solid;
        Some(Self {
            floor,
            planner: RoutePlanner::new(grid, &body, has_solid_tail),
        })
    }
}

/// Lays the lanes clockwise or anticlockwise, whichever suits the way that the snake lies at the
/// start.
fn grid_that_suits(floor: Floor, body: &[u32], behind_head: Option<u32>) -> OneWayGrid {
    // A way forward for the head matters most, and then how much of the body lies along the lanes.
    let fit = |grid: &OneWayGrid| {
        let exits = grid.exits[body[0] as usize];
        let can_set_off = exits.iter().any(|&exit| Some(exit) != behind_head);
        let joints = body.windows(2);
        let joints_along_lanes = joints.filter(|pair| grid.leads(pair[1], pair[0])).count();
        (can_set_off, joints_along_lanes)
    };

    let width = floor.size.x as usize;
    let height = floor.size.y as usize;
    let clockwise = OneWayGrid::new(width, height, Rotation::Clockwise);
    let anticlockwise = OneWayGrid::new(width, height, Rotation::Anticlockwise);
    if fit(&clockwise) > fit(&anticlockwise) {
        clockwise
    } else {
        anticlockwise
    }
}

impl Pilot for RectanglePilot {
    fn choose(&mut self, view: GameView, seat: Seat) -> Option<Heading> {
        let snake = view.snake(seat);
        let head = snake.head();
        let backwards = snake.heading().opposite();
        let foods: Vec<u32> = view
            .foods()
            .into_iter()
            .filter_map(|food| self.floor.index(food))
            .collect();

        let behind_head = self.floor.index_beside(head, backwards);
        let chosen_exit = self.planner.choose_exit(&foods, behind_head);

        for heading in Heading::ALL {
            let Some(cell) = self.floor.index_beside(head, heading) else {
                continue;
            };
            let is_wanted = match chosen_exit {
                Some(exit) => cell == exit,
                // A body that starts across the lanes can block both exits. Any free cell will do
                // until it has moved on.
                None => self.planner.can_enter(cell),
            };
            if is_wanted && heading != backwards {
                self.planner.advance(cell, foods.contains(&cell));
                return Some(heading);
            }
        }
        None
    }
}

/// Where the rectangle of open floor lies on the board.
#[derive(Clone, Copy)]
struct Floor {
    top_left: IVec2,
    size: UVec2,
}

impl Floor {
    /// Returns the rectangle that the cells make, if they make one of at least 2×2. They are in
    /// reading order.
    fn covering(cells: &[Cell]) -> Option<Self> {
        let top_left = point(*cells.first()?);
        let bottom_right = point(*cells.last()?);
        let size = UVec2::try_from(bottom_right - top_left + IVec2::ONE).ok()?;
        if size.min_element() < 2 || size.element_product() as usize != cells.len() {
            return None;
        }

        let floor = Self { top_left, size };
        if cells.iter().any(|&cell| floor.index(cell).is_none()) {
            return None;
        }
        Some(floor)
    }

    /// The index of a cell of the board, if it is inside.
    fn index(self, cell: Cell) -> Option<u32> {
        self.index_of_point(point(cell))
    }

    /// The index of the cell next to `cell`, if that is inside. It does not wrap.
    fn index_beside(self, cell: Cell, heading: Heading) -> Option<u32> {
        self.index_of_point(point(cell) + heading.offset())
    }

    fn index_of_point(self, point: IVec2) -> Option<u32> {
        let inside = UVec2::try_from(point - self.top_left).ok()?;
        if inside.x >= self.size.x || inside.y >= self.size.y {
            return None;
        }
        Some(inside.y * self.size.x + inside.x)
    }
}

fn point(cell: Cell) -> IVec2 {
    IVec2::new(cell.x.into(), cell.y.into())
}
