//! The moving parts of each snake, and all of the ghost and of mirror images.

use bevy::prelude::*;

use super::{
    effects::Effects, face, layer, skin::SnakeStyle, stamps::Canvas, things, track::Track,
};
use crate::{
    client::{
        art::SpriteName,
        run::{Ghost, Phase},
    },
    game::{Seat, SnakeView, Snakes, Terrain, Twist},
};

/// In cells.
const TAPER_LENGTH: f32 = 2.5;
const BEADS_PER_CELL: f32 = 12.0;
/// Against the body's width.
const TIP_WIDTH: f32 = 0.4;

pub(super) fn paint(
    mut canvas: Canvas,
    snakes: Snakes,
    phase: Res<State<Phase>>,
    effects: Res<Effects>,
    ghost: Option<Single<&Ghost>>,
) {
    for snake in snakes.iter() {
        let (track, style) = (canvas.track(snake), SnakeStyle::new(&canvas, snake));
        let bulges = effects.bulges(snake.seat(), canvas.progress.ticks, canvas.glide());
        Tube {
            canvas: &mut canvas,
            track: &track,
            style: &style,
        }
        .paint(bulges);
        face::paint(
            &mut canvas,
            &track,
            &style,
            effects.recoil(snake.seat()),
            *phase == Phase::Running,
        );
    }
    if let Some(ghost) = ghost.filter(|ghost| !ghost.has_finished) {
        let snake = ghost.game.view().snake(Seat::FIRST);
        let style = SnakeStyle::phantom(&canvas, snake);
        paint_whole(&mut canvas, snake, &style);
    }
}

/// For the twist `mirror`.
pub(super) fn paint_images(mut canvas: Canvas, snakes: Snakes) {
    if !canvas.setup.rules.twists.has(Twist::Mirror) {
        return;
    }
    let (middle, is_alone) = (
        canvas.orientation.bounds(&canvas.setup.board).center(),
        canvas.setup.snakes == 1,
    );
    for snake in snakes
        .iter()
        .filter(|snake| snake.crash().is_none() || is_alone)
    {
        let (first, style) = (canvas.stamps.len(), SnakeStyle::image(&canvas, snake));
        paint_whole(&mut canvas, snake, &style);
        canvas.stamps[first..]
            .iter_mut()
            .for_each(|stamp| stamp.turn_about(middle));
    }
    let board = &canvas.setup.board;
    if board.at(board.cell(board.area() / 2)) == Terrain::Floor
        && board.area() % 2 == 1
        && !canvas.setup.rules.peaceful
    {
        canvas.add(
            things::picture(
                &canvas,
                things::TwistArt::of(crate::game::Thing::Image),
                middle,
                layer::IMAGE - 0.05,
            )
            .sized(1.1),
        );
    }
}

/// A snake that has no segment entities to rest on.
fn paint_whole(canvas: &mut Canvas, snake: SnakeView, style: &SnakeStyle) {
    let track = canvas.track(snake);
    for index in style.resting(canvas) {
        let piece = style.piece(canvas, &track, index);
        canvas.stamps.extend(piece);
    }
    Tube {
        canvas,
        track: &track,
        style,
    }
    .paint(std::iter::empty());
    face::paint(canvas, &track, style, 0.0, false);
}

/// A neck and a tail of overlapping beads, which follow any curve.
struct Tube<'a, 'w, 's, 't> {
    canvas: &'a mut Canvas<'w, 's>,
    track: &'a Track<'t>,
    style: &'a SnakeStyle,
}

impl Tube<'_, '_, '_, '_> {
    fn paint(&mut self, bulges: impl Iterator<Item = (f32, f32)>) {
        let (head, tip, resting) = (
            self.track.head,
            self.track.tip,
            self.style.resting(self.canvas),
        );
        let moving =
            (0..resting.start).chain(resting.end.max(resting.start)..self.track.snake.length());
        for index in moving.filter(|&index| index < self.track.snake.length()) {
            let marks = self.style.twist_marks(self.canvas, self.track, index);
            self.canvas.stamps.extend(marks);
        }
        if self.canvas.theme.tiles.is_some() {
            return;
        }
        if resting.is_empty() {
            self.string(head, tip);
        } else {
            self.string(head, resting.start as f32);
            self.string((resting.end - 1) as f32, tip);
        }
        for (distance, swell) in bulges.filter(|(distance, _)| (head..tip).contains(distance)) {
            self.bead(distance, 1.0 + swell * (tip - distance).min(1.0));
        }

        let (skipped, lag) = if self.style.has_moving_markings() {
            (1..1, head)
        } else {
            (resting, 0.0)
        };
        let indices = (1..skipped.start).chain(skipped.end..=self.track.snake.length());
        for distance in indices
            .map(|index| index as f32 + lag)
            .filter(|&distance| distance < tip)
        {
            // A marking shrinks away as the tip comes near, rather than pop out.
            let scale = self.width(distance) * (tip - distance - 0.2).clamp(0.0, 1.0);
            for spot in self.track.spots(distance) {
                self.canvas
                    .add(self.style.marking(self.canvas, spot, scale));
            }
        }
    }

    fn width(&self, distance: f32) -> f32 {
        let taper = TAPER_LENGTH.min(self.track.tip - self.track.head).max(1.0);
        1.0.lerp(
            TIP_WIDTH,
            (1.0 - (self.track.tip - distance) / taper).max(0.0).powi(2),
        )
    }

    fn string(&mut self, from: f32, to: f32) {
        let beads = ((to - from) * BEADS_PER_CELL).ceil().max(1.0);
        for bead in 0..=beads as u32 {
            self.bead(from.lerp(to, bead as f32 / beads), 1.0);
        }
    }

    fn bead(&mut self, distance: f32, swell: f32) {
        for spot in self.track.spots(distance) {
            // Those nearer the head lie on top.
            let z = self.style.z + 0.01 + 0.01 / (1.0 + distance);
            let bead = self
                .canvas
                .stamp(SpriteName::Joint, spot.at, z)
                .sized(self.width(distance) * swell * spot.scale);
            self.canvas
                .stamps
                .extend(self.style.shadow.map(|color| bead.shadow(color)));
            self.canvas.add(bead.tinted(self.style.color(distance)));
        }
    }
}
