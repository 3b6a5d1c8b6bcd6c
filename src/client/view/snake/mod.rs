//! Drawing the snakes.
//!
//! The middle of a body does not move: a step only takes a segment from the tail and puts it at
//! the front. So each of those *resting* segments keeps a sprite on its own entity
//! ([`segments`]). The two ends glide from cell to cell along the [`SnakePath`], and are drawn on
//! the [`Canvas`] in every frame ([`ends`] and [`face`]).

mod ends;
mod face;
mod markers;
mod path;
mod segments;
mod shown;
mod style;
mod sway;

use bevy::prelude::*;

pub use path::SnakePath;
pub use sway::Sways;

use self::{face::HeadMotion, shown::ShownSnakes, style::SnakeStyle};
use super::{
    ViewSystems,
    canvas::Canvas,
    effects::{Effect, Meals, Recoil},
    layer,
    scene::{GameScene, has_twists},
    twist_art::TwistArt,
};
use crate::{
    client::{
        board_area::Orientation,
        connection::Online,
        run::{Ghost, Phase},
        theme::Theme,
    },
    game::{Seat, SnakeView, Terrain, Thing, Twist, twists::Twists},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Sways>();
    app.add_observer(segments::add_sprite);
    app.add_systems(
        Update,
        (
            sway::follow_corrections,
            segments::sync_sprites,
            draw_snakes,
            shown::draw_guesses.run_if(resource_exists::<Online>),
            draw_ghost,
            markers::draw_neck_numbers,
            (draw_mirror_images, draw_mirror_centre, markers::draw_crown)
                .chain()
                .run_if(has_twists),
            markers::draw_beacons.run_if(in_state(Phase::Countdown)),
            markers::draw_crash_marks,
        )
            .chain()
            .in_set(ViewSystems::Snakes),
    );
}

/// One snake, with all that is needed to draw it in this frame.
struct SnakeFigure<'a> {
    snake: SnakeView<'a>,
    path: SnakePath<'a>,
    style: SnakeStyle,
    theme: &'a Theme,
    orientation: Orientation,
    twists: Twists,
}

impl<'a> SnakeFigure<'a> {
    /// Describes a snake of the game on the board.
    fn new(scene: &'a GameScene, snake: SnakeView<'a>) -> Self {
        Self::with_style(scene, snake, SnakeStyle::of(scene, snake))
    }

    fn with_style(scene: &'a GameScene, snake: SnakeView<'a>, style: SnakeStyle) -> Self {
        let mut path = SnakePath::new(snake, scene.glide(), &scene.setup, *scene.orientation);
        path.sway = scene.sway(snake.seat());
        Self {
            snake,
            path,
            style,
            theme: &scene.theme,
            orientation: *scene.orientation,
            twists: scene.setup.rules.twists,
        }
    }
}

/// Draws the parts of each snake that move: its neck, its tail and its head.
fn draw_snakes(
    mut canvas: ResMut<Canvas>,
    scene: GameScene,
    snakes: ShownSnakes,
    phase: Res<State<Phase>>,
    meals: Res<Meals>,
    recoils: Query<(&Recoil, &Effect)>,
) {
    for figure in snakes.figures(&scene) {
        let snake = figure.snake;
        // One that has turned into food has no head left.
        if scene.has_twist(Twist::Feast) && style::is_dead_among_several(&scene, snake) {
            continue;
        }

        let bulges = if let Some(delayed) = snakes.delayed_game(snake.seat()) {
            draw_resting_segments(&mut canvas, &figure);
            meals.bulges(snake.seat(), delayed.view().progress().ticks, delayed.glide)
        } else {
            meals.bulges(snake.seat(), scene.progress.ticks, scene.glide())
        };
        ends::draw_ends(&mut canvas, &figure, &bulges);

        let mut motion = HeadMotion {
            recoil: 0.0,
            is_lively: *phase == Phase::Running,
        };
        for (recoil, effect) in &recoils {
            // A restore can take a crash back while its effect is still running.
            if recoil.seat == snake.seat() && snake.crash().is_some() {
                motion.recoil = Recoil::offset(effect);
            }
        }
        face::draw_head(&mut canvas, &scene, &figure, motion);
    }
}

/// Draws the ghost of the run that is being raced, until that run is over.
fn draw_ghost(mut canvas: ResMut<Canvas>, scene: GameScene, ghost: Single<&Ghost>) {
    if !ghost.has_finished {
        let snake = ghost.game.view().snake(Seat::FIRST);
        let figure = SnakeFigure::with_style(&scene, snake, SnakeStyle::phantom(&scene, snake));
        draw_whole_snake(&mut canvas, &scene, &figure);
    }
}

/// Draws each snake's image in the twist `mirror`: itself, turned about the middle of the board.
fn draw_mirror_images(mut canvas: ResMut<Canvas>, scene: GameScene, snakes: ShownSnakes) {
    if !scene.has_twist(Twist::Mirror) {
        return;
    }
    let middle = scene.bounds().center();

    for mut figure in snakes.figures(&scene) {
        if style::is_dead_among_several(&scene, figure.snake) {
            continue;
        }
        figure.style = SnakeStyle::mirror_image(&scene, figure.snake);
        let mut unturned = Canvas::default();
        draw_whole_snake(&mut unturned, &scene, &figure);
        for sprite in unturned.into_sprites() {
            canvas.add(sprite.turned_about(middle));
        }
    }
}

/// Marks the middle cell in the twist `mirror`, if there is one. A head meets its own image there.
fn draw_mirror_centre(mut canvas: ResMut<Canvas>, scene: GameScene) {
    if !scene.has_twist(Twist::Mirror) || scene.setup.rules.peaceful {
        return;
    }
    let board = &scene.setup.board;
    let has_middle_cell = board.area() % 2 == 1;
    if has_middle_cell && board.at(board.cell(board.area() / 2)) == Terrain::Floor {
        let at = scene.bounds().center();
        let mark = TwistArt::of(Thing::Image).place(&scene.theme, at, layer::MIRROR_IMAGE - 0.05);
        canvas.add(mark.sized(1.1));
    }
}

/// Draws all of a snake that has no segment entities in this world to carry its resting sprites.
fn draw_whole_snake(canvas: &mut Canvas, scene: &GameScene, figure: &SnakeFigure) {
    draw_resting_segments(canvas, figure);
    ends::draw_ends(canvas, figure, &[]);
    face::draw_head(canvas, scene, figure, HeadMotion::default());
}

fn draw_resting_segments(canvas: &mut Canvas, figure: &SnakeFigure) {
    for index in figure.style.resting_segments() {
        canvas.add_all(segments::resting_sprites(figure, index));
    }
}
