//! Choosing a route along a [`OneWayGrid`] that is short now, and leaves the next food near as
//! well.
//!
//! The route starts as the shortest one. At every switch on the way, the other exit gets a trial,
//! and is taken if it costs less. So the work is spread evenly over the ticks, at a few searches
//! each.

use super::{
    one_way_grid::OneWayGrid,
    path_search::{PathSearch, TimedBody},
};

/// How many steps a route may spend to bring the average free cell one step nearer afterwards.
/// It is more than one, because a good shape lasts for several foods.
const SHAPE_WEIGHT: f32 = 2.7;
/// The share of the floor that the snake covers before leaving no gaps is worth a trial.
const CROWDED_SHARE: f32 = 0.87;

/// A path to food, with its cost.
struct Route {
    /// The cells, backwards: the food is first, and the next step last.
    cells: Vec<u32>,
    /// The tick of arrival, plus the price of the shape that it leaves the snake in.
    cost: f64,
}

/// Keeps its own copy of the snake, and the best route to food that it has found so far.
pub(super) struct RoutePlanner {
    search: PathSearch,
    body: TimedBody,
    now: i32,
    head: u32,
    route: Option<Route>,
}

impl RoutePlanner {
    /// Starts from a snake whose cells are given head first.
    pub fn new(grid: OneWayGrid, cells: &[u32], has_solid_tail: bool) -> Self {
        // It is tick 0, so the head entered the rest of the body in ticks -1, -2 and so on.
        let mut entered = vec![i32::MIN; grid.exits.len()];
        for (behind_head, &cell) in cells.iter().enumerate() {
            entered[cell as usize] = -(behind_head as i32);
        }
        Self {
            search: PathSearch::new(grid),
            body: TimedBody {
                entered,
                length: cells.len() as i32,
                tail_delay: i32::from(has_solid_tail),
            },
            now: 0,
            head: cells[0],
            route: None,
        }
    }

    /// Whether a cell is free of the body in the next tick.
    pub fn can_enter(&self, cell: u32) -> bool {
        self.body.is_open(cell, self.now + 1)
    }

    /// Chooses the exit to take next. `None` if both are blocked.
    pub fn choose_exit(&mut self, foods: &[u32], behind_head: Option<u32>) -> Option<u32> {
        let exits = self.open_exits(behind_head);

        let planned_exit = self.planned_exit();
        for &exit in &exits {
            if Some(exit) != planned_exit
                && let Some(path) = self
                    .search
                    .shortest_path(&self.body, exit, self.now + 1, foods)
            {
                self.take_if_cheaper(path);
            }
        }

        let is_at_switch = exits.len() == 2;
        if is_at_switch
            && self.is_crowded()
            && let Some(path) = self
                .search
                .sweeping_path(&self.body, self.head, self.now, foods)
        {
            self.take_if_cheaper(path);
        }

        if let Some(exit) = self.planned_exit() {
            return Some(exit);
        }
        // There is no safe path to food yet. Going round it, to the cell that was entered longest
        // ago, opens a gap behind the tail.
        exits
            .into_iter()
            .min_by_key(|&exit| (foods.contains(&exit), self.body.entered[exit as usize]))
    }

    /// Moves the planner's copy of the snake one step on.
    pub fn advance(&mut self, cell: u32, eats: bool) {
        self.now += 1;
        self.head = cell;
        self.body.entered[cell as usize] = self.now;
        if eats {
            self.body.length += 1;
        }

        if let Some(route) = &mut self.route {
            let has_kept_to_route = route.cells.pop() == Some(cell);
            if eats || !has_kept_to_route {
                self.route = None;
            }
        }
    }

    /// Lists the exits of the head's cell that it can take in the next tick.
    fn open_exits(&self, behind_head: Option<u32>) -> Vec<u32> {
        let mut exits = self.search.grid.exits[self.head as usize].to_vec();
        exits.dedup();
        exits.retain(|&exit| Some(exit) != behind_head && self.can_enter(exit));
        exits
    }

    fn planned_exit(&self) -> Option<u32> {
        self.route.as_ref()?.cells.last().copied()
    }

    fn is_crowded(&self) -> bool {
        let area = self.body.entered.len();
        self.body.length as f32 > CROWDED_SHARE * area as f32
    }

    /// Makes a path the route, if it is safe and costs less than the route so far.
    fn take_if_cheaper(&mut self, path: Vec<u32>) {
        let cost_to_beat = match &self.route {
            Some(route) => route.cost,
            None => f64::INFINITY,
        };
        let arrival = self.now + path.len() as i32;
        // The shape can only add to the cost, and takes a search to judge.
        if f64::from(arrival) >= cost_to_beat {
            return;
        }

        let Some(mean_distance) = self.mean_distance_after(&path, arrival) else {
            return;
        };
        let cost = f64::from(arrival) + f64::from(SHAPE_WEIGHT * mean_distance);
        if cost < cost_to_beat {
            self.route = Some(Route { cells: path, cost });
        }
    }

    /// Measures how far off the next food can be expected to be after a path. `None` if the snake
    /// would be trapped.
    fn mean_distance_after(&mut self, path: &[u32], arrival: i32) -> Option<f32> {
        // Moving the body and moving it back is cheaper than a copy of it.
        let mut entered_before = Vec::with_capacity(path.len());
        for (steps_to_go, &cell) in path.iter().enumerate() {
            entered_before.push(self.body.entered[cell as usize]);
            self.body.entered[cell as usize] = arrival - steps_to_go as i32;
        }
        self.body.length += 1;

        let mean_distance = self.search.mean_distance(&self.body, path[0], arrival);

        self.body.length -= 1;
        for (&cell, entered) in path.iter().zip(entered_before) {
            self.body.entered[cell as usize] = entered;
        }
        mean_distance
    }
}
