//! The timed bonus.
//!
//! It takes no room in the grid, so it can neither change where foods appear nor keep a board from
//! filling.

use bevy::prelude::*;

use super::{
    Cell, Crash, Dice, GameEvent, Grid, Pace, Rules, Score, Setup, Stream, food::FoodSupply,
    movement::Aim,
};

const FOODS_PER_BONUS: u64 = 5;

/// Extra points that lie on the board for a limited time.
#[derive(Component, Clone, Copy, Debug, Hash)]
#[require(Name::new("Bonus"))]
pub struct Bonus {
    pub ticks_left: u32,
    /// How many ticks it had when it appeared.
    pub lifetime: u32,
}

impl Bonus {
    /// Returns its points: five foods' worth in the first quarter of its life, then four, three and
    /// two.
    pub fn worth(self, pace: Pace) -> u32 {
        let quarters_left = (4 * self.ticks_left).div_ceil(self.lifetime);
        pace.points() * (1 + quarters_left)
    }
}

/// Counts a game's bonuses.
#[derive(Resource, Clone, Default, PartialEq, Hash)]
pub(super) struct BonusSupply {
    /// How often a cell has been drawn for a bonus. It numbers the next dice.
    drawn: u64,
    /// How many bonuses the snakes have earned.
    earned: u64,
    /// How often a snake has taken one.
    pub taken: u64,
}

impl BonusSupply {
    /// Draws a random free cell for a bonus, if there is one.
    fn draw_cell(&mut self, setup: &Setup, grid: &Grid) -> Option<Cell> {
        let mut dice = Dice::new(setup.seed, Stream::Bonus, self.drawn);
        self.drawn += 1;
        grid.draw_free_cell(&mut dice)
    }
}

/// A run condition: whether the level has bonuses.
pub(super) fn is_on(rules: Res<Rules>) -> bool {
    rules.bonus
}

/// Gives the bonus to each snake that has landed on it.
///
/// Bevy skips a system while its `Single` has nothing to match, so this runs only if there is a
/// bonus.
pub(super) fn take(
    mut commands: Commands,
    pace: Res<Pace>,
    mut supply: ResMut<BonusSupply>,
    bonus: Single<(Entity, &Cell, &Bonus)>,
    mut snakes: Query<(&Aim, &mut Score), Without<Crash>>,
    mut events: MessageWriter<GameEvent>,
) {
    let (entity, &cell, bonus) = bonus.into_inner();
    for (aim, mut score) in &mut snakes {
        if aim.to != cell {
            continue;
        }

        let points = bonus.worth(*pace);
        score.points += u64::from(points);
        supply.taken += 1;
        events.write(GameEvent::Scored { cell, points });
        // In a peaceful level two heads can share it, so it may have gone already.
        commands.entity(entity).try_despawn();
    }
}

/// Counts down the bonus's time, and moves it if something has landed on its cell.
pub(super) fn age(
    mut commands: Commands,
    setup: Res<Setup>,
    grid: Res<Grid>,
    mut supply: ResMut<BonusSupply>,
    bonus: Single<(Entity, &Cell, &mut Bonus)>,
) {
    let (entity, &cell, mut bonus) = bonus.into_inner();
    bonus.ticks_left -= 1;

    // A cell is drawn even in the last tick. Stored replays depend on the number of draws.
    if !grid.is_free(cell) {
        let Some(new_cell) = supply.draw_cell(&setup, &grid) else {
            commands.entity(entity).despawn();
            return;
        };
        commands.entity(entity).insert(new_cell);
    }

    if bonus.ticks_left == 0 {
        commands.entity(entity).despawn();
    }
}

/// Puts a new bonus on the board after every fifth food, in place of any earlier one.
pub(super) fn offer(
    mut commands: Commands,
    setup: Res<Setup>,
    grid: Res<Grid>,
    foods: Res<FoodSupply>,
    mut supply: ResMut<BonusSupply>,
    earlier_bonuses: Query<Entity, With<Bonus>>,
) {
    let earned = foods.eaten / FOODS_PER_BONUS;
    if earned == supply.earned {
        return;
    }
    supply.earned = earned;

    for entity in &earlier_bonuses {
        commands.entity(entity).despawn();
    }

    if let Some(cell) = supply.draw_cell(&setup, &grid) {
        // Long enough to cross the board from corner to corner.
        let lifetime = u32::from(setup.board.width + setup.board.height);
        let bonus = Bonus {
            ticks_left: lifetime,
            lifetime,
        };
        commands.spawn((cell, bonus));
    }
}
