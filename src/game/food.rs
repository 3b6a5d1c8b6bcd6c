//! Keeping the board stocked with food.

use bevy::prelude::*;

use super::{Cell, Dice, Grid, Rules, setup::InGame};

#[derive(Component)]
pub struct Food;

#[derive(Resource, Default)]
pub(super) struct FoodSupply {
    pub seed: u64,
    /// Oldest first.
    pub on_board: Vec<Cell>,
    pub drawn: u64,
    pub eaten: u64,
    pub bonuses_drawn: u64,
    pub bonuses_offered: u64,
}

pub(super) fn top_up(
    mut commands: Commands,
    rules: Res<Rules>,
    mut grid: ResMut<Grid>,
    mut supply: ResMut<FoodSupply>,
) {
    while supply.on_board.len() < rules.food as usize {
        let Some(cell) = grid.draw_free(&mut Dice::new(supply.seed, supply.drawn)) else {
            return;
        };
        supply.drawn += 1;
        supply.on_board.push(cell);
        grid.set_food(cell, Some(commands.spawn((InGame, Food, cell)).id()));
    }
}
