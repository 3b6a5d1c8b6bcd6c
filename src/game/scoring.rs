//! Points for eating.

use bevy::prelude::*;

use super::{Crash, GameEvent, Pace, Score, Seat, food::FoodSupply, movement::Aim};

/// Gives each snake that has landed on a food its points, and removes the food. It also counts the
/// tick for each that lives.
pub(super) fn eat_food(
    mut commands: Commands,
    pace: Res<Pace>,
    mut supply: ResMut<FoodSupply>,
    mut snakes: Query<(&Seat, &Aim, &mut Score), Without<Crash>>,
    mut events: MessageWriter<GameEvent>,
) {
    let mut eaten_foods = Vec::new();
    for (&seat, aim, mut score) in &mut snakes {
        score.ticks_lived += 1;
        let Some(food) = aim.food else {
            continue;
        };

        let points = pace.points();
        score.points += u64::from(points);
        score.eaten += 1;
        events.write(GameEvent::Ate {
            seat,
            cell: aim.to,
            points,
        });

        // In a peaceful level two heads can share a food.
        if !eaten_foods.contains(&food) {
            eaten_foods.push(food);
            supply.eaten += 1;
            commands.entity(food).despawn();
        }
    }
}
