//! Searches along the lanes of a [`OneWayGrid`], in which a body's cells open up as its tail
//! passes.
//!
//! Paths are backwards: the food is first, and the next step last.

use super::one_way_grid::OneWayGrid;

/// A tick that never comes.
const NEVER: i32 = i32::MAX;

// What makes a path untidy. These were tuned on 30×30, and only their ratios matter.
const PENALTY_PER_OPEN_SWITCH: i32 = 20;
const PENALTY_PER_EMPTY_NEIGHBOUR: i32 = 20;
const PENALTY_PER_CELL_FROM_WALL: i32 = 2;

/// A snake, kept as the tick in which its head last entered each cell. A step then changes one
/// number.
pub(super) struct TimedBody {
    pub entered: Vec<i32>,
    pub length: i32,
    /// How many ticks longer the body blocks each cell: one with a solid tail, else none.
    pub tail_delay: i32,
}

impl TimedBody {
    /// Whether the tail will have left the cell by this tick.
    pub fn is_open(&self, cell: u32, tick: i32) -> bool {
        self.entered[cell as usize] <= self.last_open_entry(tick)
    }

    /// The latest tick in which the head may have entered a cell, for that cell to be open in
    /// `tick`.
    fn last_open_entry(&self, tick: i32) -> i32 {
        tick - self.length - self.tail_delay
    }
}

/// A grid, with the working space of its searches. That is kept between them to save allocating.
pub(super) struct PathSearch {
    pub grid: OneWayGrid,
    /// A tick for each cell. Each search says what it means by it.
    ticks: Vec<i32>,
    came_from: Vec<u32>,
    penalties: Vec<i32>,
    queue: Vec<u32>,
}

impl PathSearch {
    pub fn new(grid: OneWayGrid) -> Self {
        let area = grid.exits.len();
        Self {
            grid,
            ticks: vec![0; area],
            came_from: vec![0; area],
            penalties: vec![0; area],
            // `mean_distance` writes one place beyond the last cell that it queues.
            queue: vec![0; area + 1],
        }
    }

    /// Finds the shortest path to food, breadth first, for a head on `start` in tick `now`. The
    /// path includes `start`.
    ///
    /// Of several, it takes the one that hugs the walls and the body, which leaves the free cells
    /// in one piece.
    pub fn shortest_path(
        &mut self,
        body: &TimedBody,
        start: u32,
        now: i32,
        foods: &[u32],
    ) -> Option<Vec<u32>> {
        // Here `ticks` holds when the head can arrive.
        self.ticks.fill(NEVER);
        self.ticks[start as usize] = now;
        self.penalties[start as usize] = 0;
        self.queue[0] = start;
        let mut queued = 1;
        let mut next = 0;

        while next < queued {
            let cell = self.queue[next];
            next += 1;
            if foods.contains(&cell) {
                return Some(self.path_back(cell, start));
            }

            let tick = self.ticks[cell as usize];
            let penalty = self.penalties[cell as usize] + self.penalty_at(body, cell, tick);
            for exit in self.grid.exits[cell as usize] {
                let to = exit as usize;
                let is_new = self.ticks[to] == NEVER;
                let is_tidier = self.ticks[to] == tick + 1 && penalty < self.penalties[to];
                if body.is_open(exit, tick + 1) && (is_new || is_tidier) {
                    self.ticks[to] = tick + 1;
                    self.came_from[to] = cell;
                    self.penalties[to] = penalty;
                    if is_new {
                        self.queue[queued] = exit;
                        queued += 1;
                    }
                }
            }
        }
        None
    }

    /// Rates how untidy it is for a path to be on `cell` in `tick`.
    #[inline]
    fn penalty_at(&self, body: &TimedBody, cell: u32, tick: i32) -> i32 {
        let [first, second] = self.grid.exits[cell as usize];
        let is_open_switch =
            first != second && body.is_open(first, tick + 1) && body.is_open(second, tick + 1);

        let mut empty_neighbours = 0;
        for neighbour in self.grid.neighbours[cell as usize] {
            empty_neighbours += i32::from(neighbour != cell && body.is_open(neighbour, tick));
        }

        PENALTY_PER_OPEN_SWITCH * i32::from(is_open_switch)
            + PENALTY_PER_EMPTY_NEIGHBOUR * empty_neighbours
            + PENALTY_PER_CELL_FROM_WALL * self.grid.wall_distances[cell as usize]
    }

    fn path_back(&self, end: u32, start: u32) -> Vec<u32> {
        let mut path = vec![end];
        let mut cell = end;
        while cell != start {
            cell = self.came_from[cell as usize];
            path.push(cell);
        }
        path
    }

    /// Finds the path to food that always takes the exit which was entered longest ago. It does not
    /// include `head`.
    ///
    /// It sweeps up every gap that it passes, so on a crowded board it leaves none behind.
    pub fn sweeping_path(
        &mut self,
        body: &TimedBody,
        head: u32,
        now: i32,
        foods: &[u32],
    ) -> Option<Vec<u32>> {
        // Here `ticks` holds when the head last entered each cell, on this path or before.
        self.ticks.copy_from_slice(&body.entered);
        let mut path = Vec::new();
        let mut cell = head;
        let mut tick = now;

        loop {
            tick += 1;
            let [first, second] = self.grid.exits[cell as usize];
            cell = if self.ticks[first as usize] < self.ticks[second as usize] {
                first
            } else {
                second
            };

            let is_on_path_already = self.ticks[cell as usize] > now;
            if is_on_path_already || !body.is_open(cell, tick) {
                return None;
            }
            self.ticks[cell as usize] = tick;
            path.push(cell);

            if foods.contains(&cell) {
                path.reverse();
                return Some(path);
            }
        }
    }

    /// Measures the mean distance to the free cells, for a head on `head` in tick `now`. `None` if
    /// it is trapped.
    ///
    /// The next food appears on a random free cell, so this is how far off it can be expected to
    /// be.
    pub fn mean_distance(&mut self, body: &TimedBody, head: u32, now: i32) -> Option<f32> {
        let area = body.entered.len() as i64;
        let free_cells = area - i64::from(body.length);
        if free_cells <= 0 {
            return Some(0.0);
        }

        // Here `ticks` holds when the head last entered each cell, or `NEVER` once the search has
        // been there.
        self.ticks.copy_from_slice(&body.entered);
        self.ticks[head as usize] = NEVER;
        self.queue[0] = head;
        let mut queued = 1;
        let mut next = 0;

        let last_free_entry = now - body.length;
        let mut distance = 0;
        let mut free_cells_found = 0;
        let mut total_distance = 0;

        // Each round finds the cells that are one step further away.
        while next < queued {
            distance += 1;
            let last_open_entry = body.last_open_entry(now + distance);
            let frontier = next..queued;
            next = queued;

            // Most of the autopilot's time goes here, so no branch depends on the board. Every exit
            // is written to the queue, but the queue grows only if the exit is open.
            let mut newly_found = 0;
            for place in frontier {
                for exit in self.grid.exits[self.queue[place] as usize] {
                    let entered = self.ticks[exit as usize];
                    let is_open = entered <= last_open_entry;
                    self.ticks[exit as usize] =
                        std::hint::select_unpredictable(is_open, NEVER, entered);
                    self.queue[queued] = exit;
                    queued += usize::from(is_open);
                    newly_found += i64::from(entered <= last_free_entry);
                }
            }
            free_cells_found += newly_found;
            total_distance += newly_found * i64::from(distance);
        }

        // Any cell in the queue but the head and the free ones is a cell that the tail has left.
        let reaches_tail = queued as i64 > 1 + free_cells_found;
        if !reaches_tail {
            return None;
        }
        // A free cell that was not found counts as a whole lap away.
        total_distance += (free_cells - free_cells_found) * area;
        Some(total_distance as f32 / free_cells as f32)
    }
}
