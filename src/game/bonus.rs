//! The timed bonus. It takes no room in the grid, so it can neither change the foods nor keep a board from filling.

use bevy::prelude::*;

use super::{
    Cell, Crash, Dice, GameEvent, Grid, Pace, Score, Setup, Stream,
    food::FoodSupply,
    movement::Aim,
    rulebook::{Rulebook, Stage},
};

const FOODS_PER_BONUS: u64 = 5;

pub(super) fn rules(book: &mut Rulebook) {
    book.add(Stage::Preparing, |mut commands: Commands| {
        commands.insert_resource(BonusSupply::default())
    });
    book.add(Stage::Scoring, take)
        .add(Stage::Food, age)
        .add(Stage::Food, offer);
}

#[derive(Component, Clone, Copy, Debug)]
#[require(Name::new("Bonus"))]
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

#[derive(Resource, Default)]
struct BonusSupply {
    drawn: u64,
    offered: u64,
}

impl BonusSupply {
    fn draw(&mut self, setup: &Setup, grid: &Grid) -> Option<Cell> {
        let mut dice = Dice::new(setup.seed, Stream::Bonus, self.drawn);
        self.drawn += 1;
        grid.draw_free(&mut dice)
    }
}

fn take(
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
        events.write(GameEvent::Scored { cell, points });
        commands.entity(entity).try_despawn();
    }
}

fn age(
    mut commands: Commands,
    setup: Res<Setup>,
    grid: Res<Grid>,
    mut supply: ResMut<BonusSupply>,
    bonus: Single<(Entity, &Cell, &mut Bonus)>,
) {
    let (entity, &cell, mut bonus) = bonus.into_inner();
    bonus.ticks_left -= 1;
    // A new food may have landed on it.
    let place = if grid.is_free(cell) {
        Some(cell)
    } else {
        supply.draw(&setup, &grid)
    };
    match place.filter(|_| bonus.ticks_left > 0) {
        Some(place) if place == cell => {}
        Some(place) => _ = commands.entity(entity).insert(place),
        None => commands.entity(entity).despawn(),
    }
}

fn offer(
    mut commands: Commands,
    setup: Res<Setup>,
    grid: Res<Grid>,
    foods: Res<FoodSupply>,
    mut supply: ResMut<BonusSupply>,
    earlier: Query<Entity, With<Bonus>>,
) {
    let earned = foods.eaten / FOODS_PER_BONUS;
    if std::mem::replace(&mut supply.offered, earned) == earned {
        return;
    }
    for entity in &earlier {
        commands.entity(entity).try_despawn();
    }
    if let Some(cell) = supply.draw(&setup, &grid) {
        // Long enough to cross the board from corner to corner.
        let lifetime = u32::from(setup.board.width + setup.board.height);
        commands.spawn((
            cell,
            Bonus {
                ticks_left: lifetime,
                lifetime,
            },
        ));
    }
}
