//! Choosing a route along the [`OneWayGrid`]: short now, and leaving the next food near as well.
//!
//! The route starts as the shortest one. At every switch on the way, the other exit gets a trial, and is taken if
//! it costs less. So the work is spread evenly over the ticks, at a few searches each.

use super::{
    one_way_grid::OneWayGrid,
    path_search::{PathSearch, TimedBody},
};

/// How many steps a route may spend to bring the average free cell one step nearer afterwards.
/// More than one, because a good shape lasts for several foods.
const FORESIGHT: f32 = 2.7;
/// The share of the floor that the snake covers before leaving no gaps is worth a trial.
const CROWDED: f32 = 0.87;

struct Route {
    /// The food first, the next cell last.
    cells: Vec<u32>,
    /// The tick of arrival, plus the price of the shape that it leaves.
    cost: f64,
}

pub(super) struct RoutePlanner {
    scout: PathSearch,
    trail: TimedBody,
    now: i32,
    head: u32,
    route: Option<Route>,
}

impl RoutePlanner {
    /// `body` is head first.
    pub fn new(streets: OneWayGrid, body: &[u32], solid_tail: bool) -> Self {
        let mut entered = vec![i32::MIN; streets.exits.len()];
        body.iter()
            .zip(0..)
            .for_each(|(&cell, age)| entered[cell as usize] = -age);
        let trail = TimedBody {
            entered,
            length: body.len() as i32,
            linger: solid_tail.into(),
        };
        Self {
            scout: PathSearch::new(streets),
            trail,
            now: 0,
            head: body[0],
            route: None,
        }
    }

    pub fn can_enter(&self, cell: u32) -> bool {
        self.trail.is_open(cell, self.now + 1)
    }

    /// The exit to take next, other than `behind`.
    pub fn choose(&mut self, foods: &[u32], behind: Option<u32>) -> Option<u32> {
        let [first, second] = self.scout.streets.exits[self.head as usize];
        let is_open = |&exit: &u32| Some(exit) != behind && self.can_enter(exit);
        let exits =
            [Some(first), (second != first).then_some(second)].map(|exit| exit.filter(is_open));
        let planned = self.planned();
        for exit in exits
            .into_iter()
            .flatten()
            .filter(|&exit| Some(exit) != planned)
        {
            let way = self
                .scout
                .shortest_way(&self.trail, exit, self.now + 1, foods);
            self.consider(way);
        }
        if exits.iter().all(Option::is_some)
            && self.trail.length as f32 > CROWDED * self.trail.entered.len() as f32
        {
            let way = self
                .scout
                .thorough_way(&self.trail, self.head, self.now, foods);
            self.consider(way);
        }
        // With no safe way to the food yet, going where it has not been for longest opens a gap behind the tail.
        let stalest = |&exit: &u32| (foods.contains(&exit), self.trail.entered[exit as usize]);
        self.planned()
            .or_else(|| exits.into_iter().flatten().min_by_key(stalest))
    }

    pub fn advance(&mut self, cell: u32, eats: bool) {
        self.now += 1;
        self.head = cell;
        self.trail.length += i32::from(eats);
        self.trail.entered[cell as usize] = self.now;
        self.route
            .take_if(|route| route.cells.pop() != Some(cell) || eats);
    }

    fn planned(&self) -> Option<u32> {
        self.route.as_ref()?.cells.last().copied()
    }

    /// Makes `way` the route if it is safe and costs less.
    fn consider(&mut self, way: Option<Vec<u32>>) {
        let Some(cells) = way else { return };
        let (arrival, to_beat) = (
            self.now + cells.len() as i32,
            self.route
                .as_ref()
                .map_or(f64::INFINITY, |route| route.cost),
        );
        if f64::from(arrival) >= to_beat {
            return;
        }
        let imagine = |(&cell, age): (&u32, i32)| {
            std::mem::replace(&mut self.trail.entered[cell as usize], arrival - age)
        };
        let actual: Vec<i32> = cells.iter().zip(0..).map(imagine).collect();
        self.trail.length += 1;
        let outlook = self.scout.mean_distance(&self.trail, cells[0], arrival);
        self.trail.length -= 1;
        cells
            .iter()
            .zip(actual)
            .for_each(|(&cell, entered)| self.trail.entered[cell as usize] = entered);

        if let Some(cost) = outlook
            .map(|outlook| f64::from(arrival) + f64::from(FORESIGHT * outlook))
            .filter(|&cost| cost < to_beat)
        {
            self.route = Some(Route { cells, cost });
        }
    }
}
