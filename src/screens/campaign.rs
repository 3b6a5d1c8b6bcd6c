//! Choosing a maze.

use bevy::prelude::*;

use super::{Screen, play_level, preview, widgets::*};
use crate::{
    level::built_in::{self, MAZES},
    play::{Run, RunKind},
    storage::Records,
    ui::{Button, Frame, Page, Tone, Widget},
    view::{Theme, thumbnail},
    words::phrase,
};

const COLUMNS: usize = 6;
const THUMBNAIL: Vec2 = Vec2::new(44.0, 29.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Campaign), draw_thumbnails);
}

/// For each maze, its picture and the size to show it at.
#[derive(Resource)]
struct Thumbnails(Vec<(Handle<Image>, Vec2)>);

fn draw_thumbnails(mut commands: Commands, theme: Res<Theme>, mut images: ResMut<Assets<Image>>) {
    let draw = |number| {
        let image = thumbnail(&built_in::maze(number).board, &theme);
        let size = image.size_f32() * (THUMBNAIL / image.size_f32()).min_element();
        (images.add(image), size)
    };
    commands.insert_resource(Thumbnails((1..=MAZES).map(draw).collect()));
}

pub(super) fn page(world: &World) -> Page {
    let records = world.resource::<Records>();
    let furthest = (1..=MAZES).rfind(|&number| records.is_unlocked(number)).unwrap_or(1);
    let tile = |number: usize| {
        let (image, size) = world.resource::<Thumbnails>().0[number - 1].clone();
        let is_unlocked = records.is_unlocked(number);
        let color = Color::WHITE.with_alpha(if is_unlocked { 1.0 } else { 0.35 });
        Button::new(number.to_string(), move |world| play_level(world, built_in::maze(number), RunKind::Solo))
            .small()
            .with(Widget::Picture { image, size, color })
            .with(Widget::Gap)
            .with(Widget::Stars(records.maze_stars(number)))
            .enabled(is_unlocked)
            .focused_first(number == furthest)
            .on_focus(move |world| preview(world, built_in::maze(number), 1))
    };
    let mut card = vec![caption(world)];
    card.extend((1..=MAZES).step_by(COLUMNS).map(|first| row((first..first + COLUMNS).map(tile))));
    menu(world, "campaign-title", Frame::Beside, Screen::Welcome, card)
}

/// About the maze that is being previewed.
fn caption(world: &World) -> Widget {
    let level = &world.resource::<Run>().level;
    let detail = match level.maze_number() {
        Some(number) if !world.resource::<Records>().is_unlocked(number) => {
            phrase!("campaign-locked", number = number - 1)
        }
        _ => phrase!("campaign-goal", goal = level.rules.goal.unwrap_or(0), par = level.par.unwrap_or(0)),
    };
    Widget::Column(vec![
        Widget::Text(level.title(world.resource()), Tone::Cheer),
        Widget::Text(say(world, detail), Tone::Note),
    ])
}
