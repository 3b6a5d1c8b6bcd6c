//! The moving ends of each snake, and the ghost.

use bevy::prelude::*;

use super::{
    effects::Effects,
    face, layer,
    pieces::{Skin, resting},
    stamps::{Canvas, Stamp},
    track::Track,
};
use crate::{
    game::{Seat, SnakeView, Snakes},
    play::Ghost,
};

/// In cells.
const TAPER_LENGTH: f32 = 2.5;
const BEADS_PER_CELL: f32 = 14.0;
/// Against the body's width.
const TIP_WIDTH: f32 = 0.42;

pub(super) fn paint(mut canvas: Canvas, snakes: Snakes, effects: Res<Effects>, ghost: Option<Res<Ghost>>) {
    for snake in snakes.iter() {
        let skin = Skin::new(&canvas.theme, snake.seat(), canvas.setup.snakes, snake.crash().is_some());
        let track = Track::new(snake, canvas.glide());
        if canvas.theme.body_tile.is_none() {
            Tube { canvas: &mut canvas, track: &track, skin }.paint(snake, &effects);
        }
        face::paint(&mut canvas, snake, &track, skin, effects.recoil(snake.seat()));
    }
    if let Some(ghost) = ghost.filter(|ghost| !ghost.has_finished) {
        paint_ghost(&mut canvas, ghost.game.view().snake(Seat::FIRST));
    }
}

struct Tube<'a, 'w, 's, 't> {
    canvas: &'a mut Canvas<'w, 's>,
    track: &'a Track<'t>,
    skin: Skin,
}

impl Tube<'_, '_, '_, '_> {
    fn paint(&mut self, snake: SnakeView, effects: &Effects) {
        let (head, resting) = (self.track.head, resting(snake.length(), &self.canvas.theme));
        let taper_start = (self.track.tip - TAPER_LENGTH).max(head);
        if resting.is_empty() {
            self.stretch(head, taper_start);
        } else {
            self.stretch(head, resting.start as f32 - 0.5);
            self.stretch(resting.end as f32 - 0.5, taper_start);
        }
        let tip = self.track.tip;
        let width_at = |distance: f32| {
            let along = ((distance - taper_start) / (tip - taper_start).max(1.0)).max(0.0);
            1.0 - (1.0 - TIP_WIDTH) * along.powf(1.5)
        };
        let beads = ((tip - taper_start) * BEADS_PER_CELL).ceil().max(1.0);
        for bead in 0..=beads as u32 {
            let distance = taper_start.lerp(tip, bead as f32 / beads);
            self.joint(distance, 0.98 * width_at(distance));
        }
        for index in (1..resting.start.min(snake.length())).chain(resting.end.max(resting.start)..snake.length()) {
            let distance = index as f32;
            // A marking shrinks away as the tip comes near, rather than pop out.
            let scale = width_at(distance) * (tip - distance).min(1.0);
            let marking = |at| self.skin.marking(&self.canvas.art, at, self.track.forward(distance), scale);
            let marking = self.track.places(distance).next().and_then(marking);
            self.canvas.stamps.extend(marking);
        }
        for (distance, swell) in effects.bulges(snake.seat(), self.canvas.progress.ticks, self.canvas.glide()) {
            if (head..tip).contains(&distance) {
                self.joint(distance, width_at(distance) * (1.0 + swell * (tip - distance).min(1.0)));
            }
        }
    }

    /// The body at full width between two distances.
    fn stretch(&mut self, from: f32, to: f32) {
        for link in from as u32..to.ceil() as u32 {
            let (start, end) = (from.max(link as f32), to.min(link as f32 + 1.0));
            if start > from {
                self.joint(start, 1.0);
            }
            let middle = start.midpoint(end);
            for at in self.track.places(middle).filter(|_| end > start) {
                // A little too long, so that rounding never opens a seam.
                self.add(
                    self.canvas
                        .stamp("straight", at, self.skin.z)
                        .shortened(end - start + 0.01)
                        .facing(self.track.forward(middle)),
                );
            }
        }
    }

    fn joint(&mut self, distance: f32, width: f32) {
        for at in self.track.places(distance) {
            self.add(self.canvas.stamp("joint", at, self.skin.z + 0.01).sized(width));
        }
    }

    fn add(&mut self, stamp: Stamp) {
        self.canvas.stamps.extend(self.skin.shadow.map(|color| stamp.shadow(color)));
        self.canvas.add(stamp.tinted(self.skin.color));
    }
}

/// Beads that do not overlap, because overlaps would show through each other.
fn paint_ghost(canvas: &mut Canvas, ghost: SnakeView) {
    let track = Track::new(ghost, canvas.glide());
    let color = canvas.theme.snake(Seat::FIRST).with_alpha(0.35);
    for index in 0..ghost.length() {
        let distance = (track.head + index as f32).min(track.tip);
        for at in track.places(distance) {
            canvas
                .add(canvas.stamp("disc", at, layer::GHOST).sized(if index == 0 { 0.95 } else { 0.72 }).tinted(color));
        }
    }
    let eyes = canvas.stamp("chevron", track.head_position(), layer::GHOST + 0.1);
    canvas.add(eyes.sized(0.5).facing(track.head_facing()).tinted(Color::WHITE.with_alpha(0.8)));
}
