//! Choosing a route along the [`Streets`]: short now, and leaving the next food near as well.
//!
//! The route starts as the shortest one. At every switch on the way, the other exit gets a trial, and is taken if
//! it costs less. So the work is spread evenly over the ticks, at two searches each.

use super::streets::Streets;

/// How many steps a route may spend to bring the average free cell one step nearer afterwards.
const FORESIGHT: f32 = 2.0;
const UNREACHED: i32 = i32::MAX;

#[derive(Default)]
struct Route {
    /// The food first, the next cell last.
    cells: Vec<u32>,
    /// The tick of arrival plus the expected price of the shape left behind; infinite if that is a trap.
    cost: f32,
}

pub(super) struct Router {
    streets: Streets,
    /// The tick in which the head last entered each cell. The body is the cells entered in the last `length` ticks.
    entered: Vec<i32>,
    now: i32,
    length: i32,
    /// One with a solid tail, which blocks its cell for a tick longer.
    linger: i32,
    head: u32,
    route: Route,
    // The latest search, kept to save allocating.
    arrival: Vec<i32>,
    came_from: Vec<u32>,
    reached: Vec<u32>,
}

impl Router {
    /// `body` is head first.
    pub fn new(streets: Streets, body: &[u32], solid_tail: bool) -> Self {
        let area = streets.exits.len();
        let mut entered = vec![i32::MIN / 2; area];
        body.iter().zip(0..).for_each(|(&cell, age)| entered[cell as usize] = -age);
        Self {
            streets,
            entered,
            now: 0,
            length: body.len() as i32,
            linger: solid_tail.into(),
            head: body[0],
            route: Route::default(),
            arrival: vec![0; area],
            came_from: vec![0; area],
            reached: Vec::with_capacity(area),
        }
    }

    pub fn can_enter(&self, cell: u32) -> bool {
        self.entered[cell as usize] + self.length + self.linger <= self.now + 1
    }

    /// The exit to take next, other than `behind`.
    pub fn choose(&mut self, foods: &[u32], behind: Option<u32>) -> Option<u32> {
        let [first, second] = self.streets.exits[self.head as usize];
        let is_open = |&exit: &u32| Some(exit) != behind && self.can_enter(exit);
        let exits = [Some(first), (second != first).then_some(second)].map(|exit| exit.filter(is_open));
        let planned = self.route.cells.last().copied();
        for exit in exits.into_iter().flatten().filter(|&exit| Some(exit) != planned) {
            let trial = self.route_through(exit, foods);
            if self.route.cells.is_empty() || trial.cost < self.route.cost {
                self.route = trial;
            }
        }
        if self.route.cost.is_finite() && !self.route.cells.is_empty() {
            return self.route.cells.last().copied();
        }
        // No way to the food is safe yet. Going where it has not been for longest opens a gap behind the tail.
        exits.into_iter().flatten().min_by_key(|exit| (foods.contains(exit), self.entered[*exit as usize]))
    }

    pub fn advance(&mut self, cell: u32, eats: bool) {
        self.now += 1;
        self.length += i32::from(eats);
        self.head = cell;
        self.entered[cell as usize] = self.now;
        if self.route.cells.pop() != Some(cell) || eats {
            self.route.cells.clear();
        }
    }

    fn route_through(&mut self, exit: u32, foods: &[u32]) -> Route {
        let Some(food) = self.search(exit, self.now + 1, self.length, |cell| foods.contains(&cell)) else {
            return Route { cells: vec![exit], cost: f32::INFINITY };
        };
        let back = |&cell: &u32| (cell != exit).then(|| self.came_from[cell as usize]);
        let cells: Vec<u32> = std::iter::successors(Some(food), back).collect();
        let arrival = self.now + cells.len() as i32;

        let imagine = |(&cell, age): (&u32, i32)| std::mem::replace(&mut self.entered[cell as usize], arrival - age);
        let actual: Vec<i32> = cells.iter().zip(0..).map(imagine).collect();
        let outlook = self.mean_distance(food, arrival, self.length + 1);
        cells.iter().zip(actual).for_each(|(&cell, entered)| self.entered[cell as usize] = entered);
        Route { cells, cost: arrival as f32 + FORESIGHT * outlook }
    }

    /// From a head on `head` at tick `now` to a random free cell.
    fn mean_distance(&mut self, head: u32, now: i32, length: i32) -> f32 {
        let area = self.entered.len();
        let free = area as i32 - length;
        if free <= 0 {
            return 0.0;
        }
        self.search(head, now, length, |_| false);
        let is_free = |cell: u32| self.entered[cell as usize] + length <= now;
        let (mut found, mut total) = (0, 0);
        for &cell in self.reached.iter().filter(|&&cell| is_free(cell)) {
            found += 1;
            total += i64::from(self.arrival[cell as usize] - now);
        }
        let finds_tail = self.reached.len() > 1 + found as usize;
        let missed = i64::from(free - found) * area as i64;
        if finds_tail { (total + missed) as f32 / free as f32 } else { f32::INFINITY }
    }

    /// Breadth first from a head on `start` at tick `now`, entering the body's cells once the tail has passed.
    fn search(&mut self, start: u32, now: i32, length: i32, is_goal: impl Fn(u32) -> bool) -> Option<u32> {
        self.arrival.fill(UNREACHED);
        self.arrival[start as usize] = now;
        self.reached.clear();
        self.reached.push(start);
        let mut next = 0;
        while let Some(&cell) = self.reached.get(next) {
            next += 1;
            if is_goal(cell) {
                return Some(cell);
            }
            let tick = self.arrival[cell as usize] + 1;
            for to in self.streets.exits[cell as usize] {
                if self.arrival[to as usize] == UNREACHED && self.entered[to as usize] + length + self.linger <= tick {
                    self.arrival[to as usize] = tick;
                    self.came_from[to as usize] = cell;
                    self.reached.push(to);
                }
            }
        }
        None
    }
}
