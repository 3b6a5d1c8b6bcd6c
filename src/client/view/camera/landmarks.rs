//! Telling the interface which parts of the window it should not cover.

use bevy::prelude::*;

use super::framing::{GameFraming, transformed};
use crate::{
    client::{
        board_area::Landmarks,
        run::{Phase, PlaysMatch, Scenery, Seats},
        view::scene::GameScene,
    },
    game::{BelongsTo, Cell, Food, Snakes},
};

/// The side of the square that is kept clear around a cell's middle, in cells.
const CLEARANCE: f32 = 1.2;

/// Reports where in the window the heads and a lone food are.
pub(super) fn report_landmarks(
    scene: GameScene,
    framing: Res<GameFraming>,
    run: Single<(&Seats, Has<PlaysMatch>, Has<Scenery>)>,
    phase: Res<State<Phase>>,
    snakes: Snakes,
    foods: Query<(), With<Food>>,
    foods_and_their_things: Query<&Cell, Or<(With<Food>, With<BelongsTo>)>>,
    mut landmarks: ResMut<Landmarks>,
) {
    *landmarks = Landmarks::default();
    let (seats, is_match, is_scenery) = *run;
    if is_scenery {
        return;
    }
    let has_ended = *phase == Phase::Ended;

    let mut places = Vec::new();
    for snake in snakes.iter() {
        // In a match, a rival's head may be covered until the round is over.
        let is_watched = !is_match || seats.is_person(snake.seat());
        if has_ended || (is_watched && snake.crash().is_none()) {
            let head = scene.centre(snake.head());
            // This is the cell that the head is about to enter, or has hit.
            let ahead = head + scene.direction(snake.heading());
            places.push(square_around(head).union(square_around(ahead)));
        }
    }
    // Among several foods, it does no harm to cover one.
    if !has_ended && foods.count() == 1 {
        for &cell in &foods_and_their_things {
            places.push(square_around(scene.centre(cell)));
        }
    }

    for place in places {
        landmarks.shown.push(transformed(place, framing.to_window));
        landmarks
            .usual
            .push(transformed(place, framing.to_window_without_card));
    }
    if matches!(phase.get(), Phase::Countdown | Phase::Running) {
        landmarks.board = Some(transformed(scene.bounds(), framing.to_window));
    }
}

/// Reports that nothing needs to stay uncovered.
pub(super) fn clear_landmarks(mut landmarks: ResMut<Landmarks>) {
    *landmarks = Landmarks::default();
}

fn square_around(at: Vec2) -> Rect {
    Rect::from_center_size(at, Vec2::splat(CLEARANCE))
}
