//! The generator of the daily mazes.
//!
//! It draws a border, and then tries obstacles and a portal at random, keeping each only if the
//! maze stays fair.
//! Every roll of the dice counts, in its order: one more or fewer would change the mazes of all
//! days.

use std::ops::Range;

use crate::{
    game::{Board, Dice, Heading, Terrain},
    level::map::{Drawing, FLOOR, SHORT_SNAKE, WALL},
};

/// The cells of floor that the snake finds ahead of it, whatever else is drawn.
const RUNWAY: usize = 6;
/// The column of the snake's tail. It lies on the middle row.
const TAIL_COLUMN: usize = 3;
/// The cells of floor that every obstacle has all around it.
const CLEARANCE: usize = 2;
/// By how many cells a wall of the border stops short of the middle. Half of the borders are
/// closed.
const BORDER_GAPS: [usize; 4] = [0, 0, 2, 3];
const OBSTACLE_TRIES: usize = 200;
const PORTAL_TRIES: usize = 20;
const PORTAL: char = '1';

/// Makes a maze of 19 to 25 by 15 to 19 cells.
pub(super) fn generate(dice: &mut Dice) -> Board {
    let width = 19 + 2 * dice.below(4);
    let height = 15 + 2 * dice.below(3);
    let mut maze = SymmetricMaze::new(width, height);
    maze.add_border(dice);

    let mut obstacles_wanted = 3 + dice.below(4);
    for _ in 0..OBSTACLE_TRIES {
        if obstacles_wanted == 0 {
            break;
        }
        if let Some(trial) = maze.with_obstacle(dice)
            && trial.is_fair()
        {
            maze = trial;
            obstacles_wanted -= 1;
        }
    }

    let wants_portal = dice.below(2) == 0;
    if wants_portal
        && let Some(trial) = maze.with_portal(dice)
        && trial.is_fair()
    {
        maze = trial;
    }
    maze.board().expect("only fair mazes are kept")
}

/// A map in the making. Both sides are odd, and each wall in the top left quarter is mirrored into
/// the other three.
#[derive(Clone)]
struct SymmetricMaze {
    width: usize,
    height: usize,
    symbols: Vec<char>,
}

impl SymmetricMaze {
    /// Makes an open field with a snake on it.
    fn new(width: usize, height: usize) -> Self {
        let mut symbols = vec![FLOOR; width * height];
        let tail = height / 2 * width + TAIL_COLUMN;
        symbols[tail..tail + SHORT_SNAKE.len()].copy_from_slice(&SHORT_SNAKE);
        Self {
            width,
            height,
            symbols,
        }
    }

    fn middle_x(&self) -> usize {
        self.width / 2
    }

    fn middle_y(&self) -> usize {
        self.height / 2
    }

    fn set(&mut self, x: usize, y: usize, symbol: char) {
        self.symbols[y * self.width + x] = symbol;
    }

    /// Adds a wall and its three mirror images.
    fn add_wall(&mut self, x: usize, y: usize) {
        let far_x = self.width - 1 - x;
        let far_y = self.height - 1 - y;
        self.set(x, y, WALL);
        self.set(far_x, y, WALL);
        self.set(x, far_y, WALL);
        self.set(far_x, far_y, WALL);
    }

    /// Adds the outer walls. Each pair of opposite sides is closed, or has a gap that wraps.
    fn add_border(&mut self, dice: &mut Dice) {
        let top_gap = BORDER_GAPS[dice.below(BORDER_GAPS.len())];
        let left_gap = BORDER_GAPS[dice.below(BORDER_GAPS.len())];
        for x in 0..=self.middle_x() - top_gap {
            self.add_wall(x, 0);
        }
        for y in 0..=self.middle_y() - left_gap {
            self.add_wall(0, y);
        }
    }

    /// Returns the maze with a bar or a block in a random place, if it fits there.
    fn with_obstacle(&self, dice: &mut Dice) -> Option<Self> {
        let length = 2 + dice.below(4);
        let shapes = [(length, 1), (1, length), (2, 2)];
        let (across, down) = shapes[dice.below(shapes.len())];

        let left = 1 + CLEARANCE + dice.below(self.middle_x() - CLEARANCE);
        let top = 1 + CLEARANCE + dice.below(self.middle_y() - CLEARANCE);
        // These two are just beyond the obstacle, which is cut off after the middle.
        let right = (left + across).min(self.middle_x() + 1);
        let bottom = (top + down).min(self.middle_y() + 1);

        let has_room = self.is_clear(
            left - CLEARANCE..right + CLEARANCE,
            top - CLEARANCE..bottom + CLEARANCE,
        );
        // One cell short of the middle would leave a one-cell slit between the obstacle and its
        // mirror image.
        let leaves_slit = right == self.middle_x() || bottom == self.middle_y();
        if !has_room || leaves_slit {
            return None;
        }

        let mut maze = self.clone();
        for y in top..bottom {
            for x in left..right {
                maze.add_wall(x, y);
            }
        }
        Some(maze)
    }

    /// Returns the maze with a portal between two opposite quarters, if it finds a place with floor
    /// all round.
    fn with_portal(&self, dice: &mut Dice) -> Option<Self> {
        for _ in 0..PORTAL_TRIES {
            let x = 2 + dice.below(self.middle_x() - 3);
            let y = 2 + dice.below(self.middle_y() - 3);
            if self.is_clear(x - 1..x + 2, y - 1..y + 2) {
                let mut maze = self.clone();
                maze.set(x, y, PORTAL);
                maze.set(self.width - 1 - x, self.height - 1 - y, PORTAL);
                return Some(maze);
            }
        }
        None
    }

    /// Whether a rectangle holds nothing but floor.
    fn is_clear(&self, columns: Range<usize>, rows: Range<usize>) -> bool {
        for y in rows {
            for x in columns.clone() {
                if self.symbols[y * self.width + x] != FLOOR {
                    return false;
                }
            }
        }
        true
    }

    fn board(&self) -> Option<Board> {
        let drawing = Drawing::generated(self.width, self.symbols.clone());
        drawing.board().ok()
    }

    /// Whether the snake has its runway, can reach all of the floor, and meets no dead end.
    fn is_fair(&self) -> bool {
        let Some(board) = self.board() else {
            return false;
        };

        let mut ahead = board.starts[0].body[0];
        for _ in 0..RUNWAY {
            ahead = board.beside(ahead, Heading::Right);
            if board.at(ahead) != Terrain::Floor {
                return false;
            }
        }

        let floor = board.terrain.iter().filter(|&&at| at == Terrain::Floor);
        let is_connected = board.open_floor(1).len() == floor.count();
        is_connected && board.dead_ends().is_empty()
    }
}
