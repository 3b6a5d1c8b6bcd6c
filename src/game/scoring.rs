//! Points for food and for the bonus.

use bevy::prelude::*;

use super::{Bonus, Cell, Crash, GameEvent, Grid, Pace, Score, Seat, food::FoodSupply, movement::Aim};

pub(super) fn eat_food(
    mut commands: Commands,
    pace: Res<Pace>,
    mut grid: ResMut<Grid>,
    mut supply: ResMut<FoodSupply>,
    mut snakes: Query<(&Seat, &Aim, &mut Score), Without<Crash>>,
    mut events: MessageWriter<GameEvent>,
) {
    for (&seat, aim, mut score) in snakes.iter_mut().filter(|(_, aim, _)| aim.at_food) {
        score.points += u64::from(pace.points());
        score.eaten += 1;
        events.write(GameEvent::Ate { seat, cell: aim.to, points: pace.points() });
        // In a peaceful level another head may have shared this food already.
        if let Some(food) = grid.food_at(aim.to) {
            commands.entity(food).despawn();
            grid.set_food(aim.to, None);
            supply.on_board.retain(|&cell| cell != aim.to);
            supply.eaten += 1;
        }
    }
}

pub(super) fn take_bonus(
    mut commands: Commands,
    pace: Res<Pace>,
    bonus: Single<(Entity, &Cell, &Bonus)>,
    mut snakes: Query<(&Aim, &mut Score), Without<Crash>>,
    mut events: MessageWriter<GameEvent>,
) {
    let (entity, &cell, bonus) = *bonus;
    let points = bonus.worth(*pace);
    for (_, mut score) in snakes.iter_mut().filter(|(aim, _)| aim.to == cell) {
        score.points += u64::from(points);
        events.write(GameEvent::TookBonus { cell, points });
        commands.entity(entity).try_despawn();
    }
}
