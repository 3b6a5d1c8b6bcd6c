//! The timed bonus. It reserves no cell, so it can neither change the foods nor keep a board from filling.

use bevy::prelude::*;

use super::{Cell, Dice, Grid, Pace, Rules, food::FoodSupply, setup::InGame};

const FOODS_PER_BONUS: u64 = 5;
/// Keeps the bonuses' random streams clear of the foods'.
const FIRST_STREAM: u64 = 1 << 63;

#[derive(Component, Clone, Copy, Debug)]
pub struct Bonus {
    pub ticks_left: u32,
    pub lifetime: u32,
}

impl Bonus {
    /// Five foods' worth in the first quarter of its life, then four, three and two.
    pub fn worth(self, pace: Pace) -> u32 {
        pace.points() * (1 + (4 * self.ticks_left).div_ceil(self.lifetime))
    }
}

pub(super) fn age(
    mut commands: Commands,
    grid: Res<Grid>,
    mut supply: ResMut<FoodSupply>,
    bonus: Single<(Entity, &mut Cell, &mut Bonus)>,
) {
    let (entity, mut cell, mut bonus) = bonus.into_inner();
    bonus.ticks_left -= 1;
    // A new food may have landed on it.
    let place = if grid.is_free(*cell) { Some(*cell) } else { draw(&grid, &mut supply) };
    match place {
        Some(place) if bonus.ticks_left > 0 => _ = cell.set_if_neq(place),
        _ => commands.entity(entity).despawn(),
    }
}

pub(super) fn offer(
    mut commands: Commands,
    rules: Res<Rules>,
    grid: Res<Grid>,
    mut supply: ResMut<FoodSupply>,
    earlier: Query<Entity, With<Bonus>>,
) {
    let earned = supply.eaten / FOODS_PER_BONUS;
    if !rules.bonus || earned == supply.bonuses_offered {
        return;
    }
    supply.bonuses_offered = earned;
    for entity in &earlier {
        commands.entity(entity).despawn();
    }
    if let Some(cell) = draw(&grid, &mut supply) {
        // Long enough to cross the board from corner to corner.
        let lifetime = u32::from(grid.board().width + grid.board().height);
        commands.spawn((InGame, cell, Bonus { ticks_left: lifetime, lifetime }));
    }
}

fn draw(grid: &Grid, supply: &mut FoodSupply) -> Option<Cell> {
    let mut dice = Dice::new(supply.seed, FIRST_STREAM + supply.bonuses_drawn);
    supply.bonuses_drawn += 1;
    grid.draw_free(&mut dice)
}
