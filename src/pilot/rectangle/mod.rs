//! The autopilot for an empty rectangle, which it fills by keeping to one-way [`OneWayGrid`].

mod one_way_grid;
mod path_search;
mod route_planner;

use bevy::math::{IVec2, UVec2};

use self::{one_way_grid::OneWayGrid, route_planner::RoutePlanner};
use super::Pilot;
use crate::game::{Cell, GameView, Heading, Seat, Tail};

pub(super) struct RectanglePilot {
    floor: Rectangle,
    router: RoutePlanner,
}

impl RectanglePilot {
    /// `None` unless the open floor is a plain rectangle that holds the whole snake.
    pub fn new(view: GameView) -> Option<Self> {
        let floor = Rectangle::covering(view.grid().open_floor())?;
        let snake = view.snake(Seat::FIRST);
        let body: Vec<u32> = snake
            .cells()
            .map(|cell| floor.index(cell, IVec2::ZERO))
            .collect::<Option<_>>()?;
        let behind = floor.index(snake.head(), snake.heading().opposite().offset());

        let layouts = [true, false].map(|clockwise| {
            OneWayGrid::new(floor.size.x as usize, floor.size.y as usize, clockwise)
        });
        let streets = layouts.into_iter().max_by_key(|streets| {
            let can_set_off = streets.exits[body[0] as usize]
                .iter()
                .any(|&exit| Some(exit) != behind);
            (
                can_set_off,
                body.windows(2)
                    .filter(|pair| streets.lead(pair[1], pair[0]))
                    .count(),
            )
        })?;
        Some(Self {
            floor,
            router: RoutePlanner::new(streets, &body, view.rules().tail == Tail::Solid),
        })
    }
}

impl Pilot for RectanglePilot {
    fn choose(&mut self, view: GameView, seat: Seat) -> Option<Heading> {
        let (snake, floor) = (view.snake(seat), self.floor);
        let (head, backwards) = (snake.head(), snake.heading().opposite());
        let foods: Vec<u32> = view
            .foods()
            .iter()
            .filter_map(|&food| floor.index(food, IVec2::ZERO))
            .collect();
        let chosen = self
            .router
            .choose(&foods, floor.index(head, backwards.offset()));

        // A body that starts across the streets can block both exits; any free cell will do until it has moved on.
        let ways = Heading::ALL.into_iter().filter(|&way| way != backwards);
        let mut steps = ways.filter_map(|way| Some((way, floor.index(head, way.offset())?)));
        let (way, cell) = steps.find(|&(_, cell)| {
            chosen.map_or(self.router.can_enter(cell), |chosen| cell == chosen)
        })?;
        self.router.advance(cell, foods.contains(&cell));
        Some(way)
    }
}

#[derive(Clone, Copy)]
struct Rectangle {
    corner: IVec2,
    size: UVec2,
}

impl Rectangle {
    /// `cells` are in reading order.
    fn covering(cells: &[Cell]) -> Option<Self> {
        let corner = point(*cells.first()?);
        let size = UVec2::try_from(point(*cells.last()?) - corner + 1).ok()?;
        let rectangle = Self { corner, size };
        let is_exact = size.element_product() as usize == cells.len()
            && cells
                .iter()
                .all(|&cell| rectangle.index(cell, IVec2::ZERO).is_some());
        (is_exact && size.min_element() >= 2).then_some(rectangle)
    }

    fn index(self, cell: Cell, offset: IVec2) -> Option<u32> {
        let inside = UVec2::try_from(point(cell) + offset - self.corner).ok()?;
        inside
            .cmplt(self.size)
            .all()
            .then(|| inside.y * self.size.x + inside.x)
    }
}

fn point(cell: Cell) -> IVec2 {
    IVec2::new(cell.x.into(), cell.y.into())
}
