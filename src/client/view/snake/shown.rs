//! Which game each snake is drawn from. Online, the other players' snakes are drawn a little late,
//! where they are certain, with faint dots where they probably are by now.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{SnakeFigure, SnakePath, style::SnakeStyle};
use crate::{
    client::{
        art::SpriteName,
        connection::Online,
        run::FollowsServer,
        view::{canvas::Canvas, layer, placed_sprite::PlacedSprite, scene::GameScene},
    },
    game::{Seat, Snakes},
    net::DelayedGame,
};

/// In cells.
const GUESS_SIZE: f32 = 0.5;
const GUESS_ALPHA: f32 = 0.4;

/// A system parameter for the snakes as they are to be drawn.
#[derive(SystemParam)]
pub struct ShownSnakes<'w, 's> {
    pub on_board: Snakes<'w, 's>,
    online: Option<Res<'w, Online>>,
    run: Option<Single<'w, 's, &'static FollowsServer>>,
}

impl ShownSnakes<'_, '_> {
    /// The game that a snake is drawn from, unless that is the one on the board.
    pub(super) fn delayed_game(&self, seat: Seat) -> Option<&DelayedGame> {
        let round = self.online.as_ref()?.round.as_ref()?;
        let is_on_board = self.run.as_ref()?.0 == round.number;
        if !is_on_board || self.on_board.get(seat).crash().is_some() {
            return None;
        }
        round.delayed_game_for(seat)
    }

    /// Describes each snake as it is drawn, in the order of the seats.
    pub(super) fn figures<'a>(&'a self, scene: &'a GameScene) -> Vec<SnakeFigure<'a>> {
        let mut figures = Vec::new();
        for snake in self.on_board.iter() {
            let Some(delayed) = self.delayed_game(snake.seat()) else {
                figures.push(SnakeFigure::new(scene, snake));
                continue;
            };
            let snake = delayed.view().snake(snake.seat());
            let glide = scene.shown_glide(delayed.glide);
            figures.push(SnakeFigure {
                path: SnakePath::new(snake, glide, &scene.setup, *scene.orientation),
                ..SnakeFigure::new(scene, snake)
            });
        }
        figures
    }
}

/// Draws a dot on each cell that a delayed snake has probably entered since.
pub fn draw_guesses(mut canvas: ResMut<Canvas>, scene: GameScene, snakes: ShownSnakes) {
    for snake in snakes.on_board.iter() {
        let Some(delayed) = snakes.delayed_game(snake.seat()) else {
            continue;
        };
        let steps_ahead = scene
            .progress
            .ticks
            .saturating_sub(delayed.view().progress().ticks);
        let color = SnakeStyle::of(&scene, snake)
            .color(0.0)
            .with_alpha(GUESS_ALPHA);

        // One more lies under the head, which is still gliding onto it.
        for (index, cell) in snake.cells().take(steps_ahead as usize + 1).enumerate() {
            let is_growing = index == 0 && scene.progress.ticks > 0;
            let size = if is_growing {
                GUESS_SIZE * scene.glide()
            } else {
                GUESS_SIZE
            };
            let dot = PlacedSprite::new(SpriteName::Disc, scene.centre(cell), layer::PHANTOM);
            canvas.add(dot.sized(size).tinted(color));
        }
    }
}
