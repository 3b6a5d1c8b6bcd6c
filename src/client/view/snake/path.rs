//! The smooth line along which a snake lies.
//!
//! The line crosses each cell straight, or in a quarter circle. A place on it is given as a
//! *distance*: how many cells it lies behind the middle of the head's cell. So the middle of the
//! segment with index 3 is at distance 3.
//!
//! The rules move a snake by a whole cell at once. The picture starts a cell behind that, and
//! catches up as the *glide* runs from 0 to 1.

use std::{f32::consts::FRAC_PI_2, sync::Arc};

use bevy::prelude::*;
use smallvec::SmallVec;

use crate::{
    client::board_area::Orientation,
    game::{Board, Cell, Heading, LastStep, Segment, Setup, SnakeView, Twist},
};

/// How far the tail reaches past the middle of its cell.
const TIP_REACH: f32 = 0.2;
/// The scale of a snake at the bottom of a portal, or in the middle of a rift.
const SQUEEZED_SCALE: f32 = 0.45;
/// At this share of the way down a portal, a snake is out of sight.
const HIDDEN_DEPTH: f32 = 0.99;
/// The distance at which the neck meets the first segment that lies still.
const NECK_END: f32 = 2.0;
/// How fast a head swings round, in quarter turns for each step.
const HEAD_TURN_SPEED: f32 = 2.5;

/// A list that holds up to two items without allocating.
type UpToTwo<T> = SmallVec<[T; 2]>;

/// A point of the path, in the world.
#[derive(Clone, Copy)]
pub struct PathPoint {
    pub at: Vec2,
    /// The direction of travel.
    pub forward: Vec2,
    /// How large the snake is here. It is below 1 in a portal or a rift.
    pub scale: f32,
}

/// A place on the path, given by a cell that the snake passes through.
#[derive(Clone, Copy)]
struct PlaceByCell {
    cell: Cell,
    /// The snake's heading as it came into the cell.
    entered: Heading,
    /// Its heading as it went out.
    left: Heading,
    /// How far the place lies ahead of the cell's middle. It is negative behind that.
    ahead: f32,
}

impl PlaceByCell {
    /// Returns the side of the cell towards which the place lies.
    fn side(self) -> Heading {
        if self.ahead > 0.0 {
            self.left
        } else {
            self.entered.opposite()
        }
    }

    /// Returns the snake's heading on the half of the cell where the place lies.
    fn heading(self) -> Heading {
        if self.ahead > 0.0 {
            self.left
        } else {
            self.entered
        }
    }
}

/// The line along which one snake is drawn in this frame.
pub struct SnakePath<'a> {
    /// The distance at which the head is drawn.
    pub head_distance: f32,
    /// The distance at which the tail ends.
    pub tip_distance: f32,
    /// How far the head is drawn from the line. The neck stretches to follow it.
    pub sway: Vec2,
    snake: SnakeView<'a>,
    board: Arc<Board>,
    orientation: Orientation,
    can_warp: bool,
}

impl<'a> SnakePath<'a> {
    /// Returns a snake's path, when the picture is `glide` of the way to the latest tick.
    pub fn new(snake: SnakeView<'a>, glide: f32, setup: &Setup, orientation: Orientation) -> Self {
        // An end that has moved is still this far from its new cell.
        let lag = 1.0 - glide;
        let (head_lag, tail_lag) = match snake.last_step() {
            LastStep::Stood => (0.0, 0.0),
            LastStep::Slid { .. } => (lag, lag),
            LastStep::Grew { .. } => (lag, 0.0),
            // The end that moved is now the tail, which therefore grows outwards.
            LastStep::Reversed => (0.0, -lag),
        };
        Self {
            head_distance: head_lag,
            tip_distance: (snake.length() - 1) as f32 + tail_lag + TIP_REACH,
            sway: Vec2::ZERO,
            snake,
            board: setup.board.clone(),
            orientation,
            can_warp: setup.rules.twists.has(Twist::Warp),
        }
    }

    /// Returns where the body is at a distance.
    ///
    /// That is two points while it passes an edge or a portal: going in here, and coming out there.
    pub fn points_at(&self, distance: f32) -> UpToTwo<PathPoint> {
        let mut points = UpToTwo::new();
        for place in self.places_at(distance) {
            let is_in_bend = place.ahead.abs() < 0.5 && place.entered != place.left;
            let mut point = if is_in_bend {
                self.point_in_bend(place)
            } else {
                self.point_on_straight(place)
            };
            point.scale *= self.rift_scale(distance);
            let nearness_to_head = (NECK_END - distance) / (NECK_END - self.head_distance);
            point.at += self.sway * nearness_to_head.clamp(0.0, 1.0);
            points.push(point);
        }
        points
    }

    /// Returns where the head is, which is also one point or two.
    ///
    /// It cuts no corners, because it reaches a cell before it knows whether it will turn there.
    pub fn head_points(&self) -> UpToTwo<PathPoint> {
        let mut points = UpToTwo::new();
        for place in self.places_at(self.head_distance) {
            let mut point = self.point_on_straight(place);
            point.at += self.sway;
            point.forward = self.head_facing();
            point.scale *= self.rift_scale(self.head_distance);
            points.push(point);
        }
        points
    }

    /// Returns the nearer of the head's points.
    pub fn head_position(&self) -> Vec2 {
        self.head_points()[0].at
    }

    /// Whether a portal lies next to a cell, on this side.
    pub fn is_portal_beside(&self, cell: Cell, side: Heading) -> bool {
        self.board.is_portal(self.board.beside(cell, side))
    }

    /// Whether the snake came to the segment at `index` by a warp, and not by a step.
    pub fn has_warped_to(&self, index: usize) -> bool {
        if self.can_warp
            && let Some((to, _)) = self.segment(index)
            && let Some((from, segment_before)) = self.segment(index + 1)
        {
            self.board.step(from, segment_before.left) != to
        } else {
            false
        }
    }

    /// Returns the segment at an index. The one past the tail is the cell that it has just left.
    fn segment(&self, index: usize) -> Option<(Cell, Segment)> {
        let length = self.snake.length();
        if index < length {
            return Some(self.snake.segment(index));
        }
        if index == length
            && let LastStep::Slid { vacated, entered } = self.snake.last_step()
        {
            let (_, tail) = self.snake.segment(length - 1);
            let segment = Segment {
                entered,
                left: tail.entered,
                ..tail
            };
            return Some((vacated, segment));
        }
        None
    }

    /// Gives a distance by its nearest cell, and also by the next nearest if that lies elsewhere
    /// on the board.
    fn places_at(&self, distance: f32) -> UpToTwo<PlaceByCell> {
        let (nearest_index, other_index) = if distance.fract() < 0.5 {
            (distance.floor(), distance.ceil())
        } else {
            (distance.ceil(), distance.floor())
        };

        let mut places = UpToTwo::new();
        let Some(nearest) = self.place_by_segment(nearest_index, distance) else {
            return places;
        };
        places.push(nearest);

        // A warp's rift cuts the body off, so nothing of it shows at the other end.
        if other_index != nearest_index
            && let Some(other) = self.place_by_segment(other_index, distance)
            && !self.adjoins(other, nearest.cell)
            && !self.has_warped_to(distance as usize)
        {
            places.push(other);
        }

        let is_in_latest_step = distance < 1.0;
        if is_in_latest_step {
            for place in &mut places {
                place.ahead = self.hurried_through_portal(*place);
            }
        }
        places
    }

    /// Gives a distance by the cell of the segment at `index`.
    fn place_by_segment(&self, index: f32, distance: f32) -> Option<PlaceByCell> {
        let (cell, segment) = self.segment(index as usize)?;
        Some(PlaceByCell {
            cell,
            entered: segment.entered,
            left: segment.left,
            ahead: index - distance,
        })
    }

    /// Whether the cell that a place lies towards is `cell`, with no edge or portal in between.
    fn adjoins(&self, place: PlaceByCell, cell: Cell) -> bool {
        let beside = self.orientation.centre(place.cell) + self.orientation.direction(place.side());
        beside == self.orientation.centre(cell)
    }

    /// Returns how far ahead of its cell a place of the latest step is drawn.
    ///
    /// To the eye, a step through a portal is two cells long: one in, and one out. So it goes at
    /// twice the speed, and the head is all the way in before it starts to come out.
    fn hurried_through_portal(&self, place: PlaceByCell) -> f32 {
        if !self.is_portal_beside(place.cell, place.side()) {
            return place.ahead;
        }
        let step_done = (1.0 - self.head_distance).max(f32::EPSILON);

        if place.ahead > 0.0 {
            let way_in_done = (2.0 * step_done).min(1.0);
            place.ahead / step_done * way_in_done
        } else {
            let way_out_done = (2.0 * step_done - 1.0).max(0.0);
            let from_portal = 1.0 + place.ahead;
            from_portal / step_done * way_out_done - 1.0
        }
    }

    /// Returns a point on the quarter circle that joins two sides of a cell.
    fn point_in_bend(&self, place: PlaceByCell) -> PathPoint {
        let entered = self.orientation.direction(place.entered);
        let left = self.orientation.direction(place.left);
        let inner_corner = self.orientation.centre(place.cell) + (left - entered) / 2.0;

        // The angle runs from 0, where the snake comes in, to a quarter turn, where it goes out.
        let angle = (place.ahead + 0.5) * FRAC_PI_2;
        let (sin, cos) = angle.sin_cos();
        PathPoint {
            at: inner_corner + (entered * sin - left * cos) / 2.0,
            forward: entered * cos + left * sin,
            scale: 1.0,
        }
    }

    /// Returns a point on the straight line from a cell's middle through one of its sides.
    fn point_on_straight(&self, place: PlaceByCell) -> PathPoint {
        let forward = self.orientation.direction(place.heading());
        PathPoint {
            at: self.orientation.centre(place.cell) + forward * place.ahead,
            forward,
            scale: self.portal_scale(place),
        }
    }

    /// Returns how far the snake has shrunk by sinking into a portal beside a cell.
    fn portal_scale(&self, place: PlaceByCell) -> f32 {
        if !self.is_portal_beside(place.cell, place.side()) {
            return 1.0;
        }
        // This is 0 at the edge of the portal's cell, and 1 at its middle.
        let depth = (2.0 * place.ahead.abs() - 1.0).max(0.0);
        if depth > HIDDEN_DEPTH {
            return 0.0;
        }
        1.0.lerp(
            SQUEEZED_SCALE,
            EaseFunction::SmoothStep.sample_clamped(depth),
        )
    }

    /// Returns how far the snake is squeezed by a warp's rift, which lies halfway between two
    /// cells.
    fn rift_scale(&self, distance: f32) -> f32 {
        if !self.has_warped_to(distance as usize) {
            return 1.0;
        }
        // This is 0 in the rift, and 1 at the middle of either cell.
        let from_rift = 2.0 * (distance.fract() - 0.5).abs();
        SQUEEZED_SCALE.lerp(1.0, from_rift)
    }

    /// Returns the direction in which the head faces. It swings round in the first part of a step.
    fn head_facing(&self) -> Vec2 {
        let heading = self.orientation.direction(self.snake.heading());

        // A head that has not moved, as after a crash, faces its new way at once.
        let mut earlier_heading = heading;
        if self.snake.last_step() != LastStep::Stood
            && let Some((_, neck)) = self.segment(1)
        {
            earlier_heading = self.orientation.direction(neck.entered);
        }

        let step_done = 1.0 - self.head_distance;
        earlier_heading.rotate_towards(heading, step_done * HEAD_TURN_SPEED * FRAC_PI_2)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{
        Game, Seat,
        tests::{level, run},
    };

    #[test]
    fn only_one_head_shows_at_a_portal() {
        let setup = level("", "o>1.. ..... .1..*").setup(1, 1);
        let mut game = Game::new(&setup);
        game.tick();

        let visible_heads = |glide: f32| -> Vec<Vec2> {
            let snake = game.view().snake(Seat::FIRST);
            let mut points =
                SnakePath::new(snake, glide, &setup, Orientation::AsDrawn).head_points();
            points.retain(|point| point.scale > 0.0);
            points.iter().map(|point| point.at).collect()
        };
        assert_eq!(visible_heads(0.25), [Vec2::new(2.0, -0.5)]);
        assert_eq!(visible_heads(0.5), []);
        assert_eq!(visible_heads(0.75), [Vec2::new(2.0, -2.5)]);
        assert_eq!(visible_heads(1.0), [Vec2::new(2.5, -2.5)]);
    }

    /// Whether the direction of travel changes only gently from the head to the tip.
    fn is_smooth(path: &SnakePath) -> bool {
        const SAMPLES: u8 = 200;
        let forward_at = |sample: u8| {
            let share = f32::from(sample) / f32::from(SAMPLES);
            path.points_at(path.head_distance.lerp(path.tip_distance, share))[0].forward
        };
        (0..SAMPLES).all(|sample| forward_at(sample).angle_to(forward_at(sample + 1)).abs() < 0.05)
    }

    #[test]
    fn neither_end_jumps_and_the_line_has_no_kink() {
        const FRAMES_PER_TICK: u8 = 50;
        const LONGEST_MOVE: f32 = 0.021;

        let setup = level("", "....... .ooo>*. ....... ....... *......").setup(1, 1);
        let mut game = Game::new(&setup);
        let mut previous_ends: Option<(Vec2, Vec2)> = None;

        for press in ". D L D L U U R".split(' ') {
            run(&mut game, press);
            for frame in 0..=FRAMES_PER_TICK {
                let glide = f32::from(frame) / f32::from(FRAMES_PER_TICK);
                let snake = game.view().snake(Seat::FIRST);
                let path = SnakePath::new(snake, glide, &setup, Orientation::Turned);
                assert!(is_smooth(&path), "{press} {glide}");

                let head = path.head_position();
                let tip = path.points_at(path.tip_distance)[0].at;
                if let Some((previous_head, previous_tip)) = previous_ends {
                    assert!(
                        head.distance(previous_head) < LONGEST_MOVE,
                        "{press} {glide}"
                    );
                    assert!(tip.distance(previous_tip) < LONGEST_MOVE, "{press} {glide}");
                }
                previous_ends = Some((head, tip));
            }
        }
    }
}
