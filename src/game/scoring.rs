//! Points for eating.

use bevy::prelude::*;

use super::{Crash, GameEvent, Pace, Score, Seat, food::FoodSupply, movement::Aim};

pub(super) fn eat(
    mut commands: Commands,
    pace: Res<Pace>,
    mut supply: ResMut<FoodSupply>,
    mut snakes: Query<(&Seat, &Aim, &mut Score), Without<Crash>>,
    mut events: MessageWriter<GameEvent>,
) {
    let mut eaten = Vec::new();
    for (&seat, aim, mut score) in &mut snakes {
        let Some(food) = aim.food else { continue };
        score.points += u64::from(pace.points());
        score.eaten += 1;
        events.write(GameEvent::Ate {
            seat,
            cell: aim.to,
            points: pace.points(),
        });
        // In a peaceful level two heads can share a food.
        if !eaten.contains(&food) {
            eaten.push(food);
            supply.eaten += 1;
            commands.entity(food).despawn();
        }
    }
}
