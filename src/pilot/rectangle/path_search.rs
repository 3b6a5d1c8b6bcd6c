//! Searches along the [`OneWayGrid`], in which a body's cells open up as its tail passes.

use super::one_way_grid::OneWayGrid;

const UNREACHED: i32 = i32::MAX;

// Among equally short ways, the best has the least of this. Tuned on 30×30; only the ratios matter.
const PER_OPEN_SWITCH: i32 = 20;
const PER_EMPTY_NEIGHBOUR: i32 = 20;
const PER_CELL_FROM_EDGE: i32 = 2;

/// A snake, as the tick in which its head last entered each cell.
pub(super) struct TimedBody {
    pub entered: Vec<i32>,
    pub length: i32,
    /// One with a solid tail, which blocks its cell for a tick longer.
    pub linger: i32,
}

impl TimedBody {
    pub fn is_open(&self, cell: u32, tick: i32) -> bool {
        self.entered[cell as usize] <= tick - self.length - self.linger
    }
}

pub(super) struct PathSearch {
    pub streets: OneWayGrid,
    // Working space, kept to save allocating.
    ticks: Vec<i32>,
    came_from: Vec<u32>,
    untidiness: Vec<i32>,
    queue: Vec<u32>,
}

impl PathSearch {
    pub fn new(streets: OneWayGrid) -> Self {
        let area = streets.exits.len();
        Self {
            streets,
            ticks: vec![0; area],
            came_from: vec![0; area],
            untidiness: vec![0; area],
            queue: vec![0; area + 1],
        }
    }

    /// The shortest way to food for a head on `start` at tick `now`, from the food back to `start`.
    /// Of several, it takes the one that hugs the walls and the body, which leaves the free cells in one piece.
    pub fn shortest_way(
        &mut self,
        trail: &TimedBody,
        start: u32,
        now: i32,
        foods: &[u32],
    ) -> Option<Vec<u32>> {
        self.ticks.fill(UNREACHED);
        (
            self.ticks[start as usize],
            self.untidiness[start as usize],
            self.queue[0],
        ) = (now, 0, start);
        let (mut next, mut queued) = (0, 1);
        while next < queued {
            let cell = self.queue[next] as usize;
            next += 1;
            if foods.contains(&(cell as u32)) {
                let back = |&cell: &u32| (cell != start).then(|| self.came_from[cell as usize]);
                return Some(std::iter::successors(Some(cell as u32), back).collect());
            }
            let (tick, exits) = (self.ticks[cell] + 1, self.streets.exits[cell]);
            let open = exits.map(|to| trail.is_open(to, tick));
            let empty_neighbours = self.streets.neighbours[cell]
                .map(|other| other as usize != cell && trail.is_open(other, tick - 1));
            let untidiness = self.untidiness[cell]
                + PER_OPEN_SWITCH * i32::from(open[0] && open[1] && exits[0] != exits[1])
                + PER_EMPTY_NEIGHBOUR * empty_neighbours.map(i32::from).iter().sum::<i32>()
                + PER_CELL_FROM_EDGE * self.streets.depths[cell];
            for (to, is_open) in exits.map(|to| to as usize).into_iter().zip(open) {
                let is_new = self.ticks[to] == UNREACHED;
                if is_open
                    && (is_new || (self.ticks[to] == tick && untidiness < self.untidiness[to]))
                {
                    (self.ticks[to], self.came_from[to], self.untidiness[to]) =
                        (tick, cell as u32, untidiness);
                    self.queue[queued] = to as u32;
                    queued += usize::from(is_new);
                }
            }
        }
        None
    }

    /// The way to food that always takes the exit entered longest ago, from the food back to the first step.
    /// It sweeps up every gap that it passes, so on a crowded board it leaves none behind.
    pub fn thorough_way(
        &mut self,
        trail: &TimedBody,
        head: u32,
        now: i32,
        foods: &[u32],
    ) -> Option<Vec<u32>> {
        self.ticks.copy_from_slice(&trail.entered);
        let (mut way, mut cell) = (Vec::new(), head);
        for tick in now + 1.. {
            let [first, second] = self.streets.exits[cell as usize];
            cell = if self.ticks[first as usize] < self.ticks[second as usize] {
                first
            } else {
                second
            };
            if std::mem::replace(&mut self.ticks[cell as usize], tick) > now
                || !trail.is_open(cell, tick)
            {
                return None;
            }
            way.push(cell);
            if foods.contains(&cell) {
                break;
            }
        }
        way.reverse();
        Some(way)
    }

    /// From a head on `head` at tick `now` to a random free cell; `None` if the head is trapped.
    pub fn mean_distance(&mut self, trail: &TimedBody, head: u32, now: i32) -> Option<f32> {
        let area = trail.entered.len();
        let free = area as i64 - i64::from(trail.length);
        if free <= 0 {
            return Some(0.0);
        }
        self.ticks.copy_from_slice(&trail.entered);
        (self.ticks[head as usize], self.queue[0]) = (i32::MAX, head);
        let (mut next, mut queued, mut found, mut total) = (0, 1, 0, 0);
        let mut distance = 0;
        // Most of the autopilot's time goes here, so the loop has no branch that depends on the board.
        while next < queued {
            distance += 1;
            let (open_until, found_before) = (now + distance - trail.length - trail.linger, found);
            let frontier = std::mem::replace(&mut next, queued)..queued;
            for index in frontier {
                for to in self.streets.exits[self.queue[index] as usize] {
                    let entered = self.ticks[to as usize];
                    let is_open = entered <= open_until;
                    self.ticks[to as usize] =
                        std::hint::select_unpredictable(is_open, i32::MAX, entered);
                    self.queue[queued] = to;
                    queued += usize::from(is_open);
                    found += i64::from(entered <= now - trail.length);
                }
            }
            total += (found - found_before) * i64::from(distance);
        }
        let finds_tail = queued as i64 > 1 + found;
        finds_tail.then(|| (total + (free - found) * area as i64) as f32 / free as f32)
    }
}
