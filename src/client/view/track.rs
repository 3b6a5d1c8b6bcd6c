//! The line that a snake lies along, measured in cells back from the middle of its head's cell.
//!
//! It crosses each cell in a straight line or a quarter circle.

use std::{f32::consts::FRAC_PI_2, sync::Arc};

use bevy::prelude::*;

use crate::{
    client::board_area::Orientation,
    game::{Board, Cell, Heading, LastStep, Segment, Setup, SnakeView, Twist},
};

/// How far the tail reaches past the middle of its cell.
const TIP_REACH: f32 = 0.2;
/// How large things are at the bottom of a portal's hole.
const SUNKEN_SCALE: f32 = 0.45;

/// A point of the track.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub at: Vec2,
    pub forward: Vec2,
    /// Below 1 on the way into or out of a portal.
    pub scale: f32,
}

pub(super) struct Track<'w> {
    pub snake: SnakeView<'w>,
    /// Where the head and the tip of the tail are drawn.
    pub head: f32,
    pub tip: f32,
    board: Arc<Board>,
    orientation: Orientation,
    can_tear: bool,
}

impl<'w> Track<'w> {
    pub fn new(snake: SnakeView<'w>, glide: f32, setup: &Setup, orientation: Orientation) -> Self {
        let (head_lag, tail_lag) = match snake.last_step() {
            LastStep::Stood => (0.0, 0.0),
            LastStep::Grew { .. } => (1.0 - glide, 0.0),
            LastStep::Reversed => (0.0, glide - 1.0),
            LastStep::Slid { .. } => (1.0 - glide, 1.0 - glide),
        };
        let tip = (snake.length() - 1) as f32 + tail_lag + TIP_REACH;
        Self {
            snake,
            head: head_lag,
            tip,
            board: setup.board.clone(),
            orientation,
            can_tear: setup.rules.twists.has(Twist::Warp),
        }
    }

    /// One spot, or two while passing an edge or a portal: going in here and coming out there.
    pub fn spots(&self, distance: f32) -> impl Iterator<Item = Spot> {
        self.near(distance).map(move |(cell, segment, ahead)| {
            self.pinched(distance, self.spot(cell, segment, ahead))
        })
    }

    /// The head keeps to the middles of the cells, because it gets to each before it knows whether it will turn there.
    pub fn head_spots(&self) -> impl Iterator<Item = Spot> {
        let forward = self.head_facing();
        self.near(self.head).map(move |(cell, segment, ahead)| {
            let way = if ahead > 0.0 {
                segment.left
            } else {
                segment.entered
            };
            self.pinched(
                self.head,
                Spot {
                    forward,
                    ..self.spot(
                        cell,
                        Segment {
                            entered: way,
                            left: way,
                            ..segment
                        },
                        ahead,
                    )
                },
            )
        })
    }

    pub fn head_position(&self) -> Vec2 {
        self.head_spots()
            .next()
            .expect("there is always one spot")
            .at
    }

    pub fn is_portal_beside(&self, cell: Cell, way: Heading) -> bool {
        self.board.is_portal(self.board.beside(cell, way))
    }

    /// Whether the snake came to the segment at `index` by a warp, and not by a step.
    pub fn is_torn(&self, index: usize) -> bool {
        let is_leap = |(to, _): (Cell, Segment)| {
            self.passage(index + 1)
                .is_some_and(|(from, segment)| self.board.step(from, segment.left) != to)
        };
        self.can_tear && self.passage(index).is_some_and(is_leap)
    }

    /// Squeezed through a warp's rift, which lies halfway between two segments.
    fn pinched(&self, distance: f32, spot: Spot) -> Spot {
        let from_rift = if self.is_torn(distance as usize) {
            2.0 * (distance.fract() - 0.5).abs()
        } else {
            1.0
        };
        Spot {
            scale: spot.scale * SUNKEN_SCALE.lerp(1.0, from_rift),
            ..spot
        }
    }

    /// The head swings round in the first part of a step, and faces what it hit.
    fn head_facing(&self) -> Vec2 {
        let now = self.orientation.direction(self.snake.heading());
        let before = self
            .passage(1)
            .filter(|_| self.snake.last_step() != LastStep::Stood);
        let before = before.map_or(now, |(_, neck)| self.orientation.direction(neck.entered));
        before.rotate_towards(now, (1.0 - self.head) * 2.5 * FRAC_PI_2)
    }

    /// The segment `index` cells behind the head, or the one that the tail has just left.
    fn passage(&self, index: usize) -> Option<(Cell, Segment)> {
        let length = self.snake.length();
        match self.snake.last_step() {
            _ if index < length => Some(self.snake.segment(index)),
            LastStep::Slid { vacated, entered } if index == length => {
                let (_, tail) = self.snake.segment(length - 1);
                Some((
                    vacated,
                    Segment {
                        entered,
                        left: tail.entered,
                        ..tail
                    },
                ))
            }
            _ => None,
        }
    }

    /// The nearest cell, and the next nearest if that lies elsewhere, each with how far ahead of its middle this is.
    fn near(&self, distance: f32) -> impl Iterator<Item = (Cell, Segment, f32)> + use<> {
        let [nearest, other] = match distance.fract() < 0.5 {
            true => [distance.floor(), distance.ceil()],
            false => [distance.ceil(), distance.floor()],
        }
        .map(|index| {
            self.passage(index as usize)
                .map(|(cell, segment)| (cell, segment, index - distance))
        });
        let is_apart = |(cell, segment, ahead): &(Cell, Segment, f32)| {
            let way = self.orientation.direction(if *ahead > 0.0 {
                segment.left
            } else {
                segment.entered.opposite()
            });
            let beside = self.orientation.centre(*cell) + way;
            *ahead != 0.0
                && nearest.is_some_and(|(nearest, ..)| self.orientation.centre(nearest) != beside)
        };
        let hurried = |passage| {
            if distance < 1.0 {
                self.hurried(passage)
            } else {
                passage
            }
        };
        [
            nearest,
            other.filter(|other| is_apart(other) && !self.is_torn(distance as usize)),
        ]
        .map(|passage| passage.map(hurried))
        .into_iter()
        .flatten()
    }

    /// A step through a portal is two cells long to the eye. The head goes all the way in before it starts to come out.
    fn hurried(&self, (cell, segment, ahead): (Cell, Segment, f32)) -> (Cell, Segment, f32) {
        let done = (1.0 - self.head).max(f32::EPSILON);
        let ahead = match ahead > 0.0 {
            true if self.is_portal_beside(cell, segment.left) => {
                ahead / done * (2.0 * done).min(1.0)
            }
            false if self.is_portal_beside(cell, segment.entered.opposite()) => {
                (1.0 + ahead) / done * (2.0 * done - 1.0).max(0.0) - 1.0
            }
            _ => ahead,
        };
        (cell, segment, ahead)
    }

    fn spot(&self, cell: Cell, segment: Segment, ahead: f32) -> Spot {
        let centre = self.orientation.centre(cell);
        let [entered, left] =
            [segment.entered, segment.left].map(|way| self.orientation.direction(way));
        if ahead.abs() < 0.5 && entered != left {
            let (sin, cos) = ((ahead + 0.5) * FRAC_PI_2).sin_cos();
            let pivot = centre + (left - entered) / 2.0;
            return Spot {
                at: pivot + (entered * sin - left * cos) / 2.0,
                forward: entered * cos + left * sin,
                scale: 1.0,
            };
        }
        let (forward, outwards) = if ahead > 0.0 {
            (left, segment.left)
        } else {
            (entered, segment.entered.opposite())
        };
        let depth = if self.is_portal_beside(cell, outwards) {
            (2.0 * ahead.abs() - 1.0).max(0.0)
        } else {
            0.0
        };
        let scale = if depth > 0.99 {
            0.0
        } else {
            1.0.lerp(SUNKEN_SCALE, EaseFunction::SmoothStep.sample_clamped(depth))
        };
        Spot {
            at: centre + forward * ahead,
            forward,
            scale,
        }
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
        let heads = |glide: f32| -> Vec<Vec2> {
            let track = Track::new(
                game.view().snake(Seat::FIRST),
                glide,
                &setup,
                Orientation::AsDrawn,
            );
            track
                .head_spots()
                .filter(|spot| spot.scale > 0.0)
                .map(|spot| spot.at)
                .collect()
        };
        let expected = [
            vec![Vec2::new(2.0, -0.5)],
            vec![],
            vec![Vec2::new(2.0, -2.5)],
            vec![Vec2::new(2.5, -2.5)],
        ];
        assert_eq!([0.25, 0.5, 0.75, 1.0].map(heads), expected);
    }

    #[test]
    fn neither_end_jumps_and_the_line_has_no_kink() {
        let setup = level("", "....... .ooo>*. ....... ....... *......").setup(1, 1);
        let (mut game, mut ends) = (Game::new(&setup), None::<[Vec2; 2]>);
        for press in ". D L D L U U R".split(' ') {
            run(&mut game, press);
            for glide in (0..=50).map(|frame| frame as f32 / 50.0) {
                let track = Track::new(
                    game.view().snake(Seat::FIRST),
                    glide,
                    &setup,
                    Orientation::Turned,
                );
                let spot = |distance: f32| track.spots(distance).next().unwrap();
                let now = [track.head_position(), spot(track.tip).at];
                let before = ends.replace(now).unwrap_or(now);
                assert!(
                    now.iter()
                        .zip(before)
                        .all(|(now, before)| now.distance(before) < 0.021),
                    "{press} {glide}"
                );
                let along =
                    |step: u8| spot(track.head.lerp(track.tip, f32::from(step) / 200.0)).forward;
                assert!(
                    (0..200).all(|step| along(step).angle_to(along(step + 1)).abs() < 0.05),
                    "{press} {glide}"
                );
            }
        }
    }
}
