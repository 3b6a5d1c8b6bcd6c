//! `warp`: food comes in pairs. A head that steps on one lands on the other, and both go.

use bevy::prelude::*;

use super::{
    Twist, TwistSystems,
    placer::{MIN_GAP, Placer},
};
use crate::game::{
    BelongsTo, Cell, Crash, Edible, GameEvent, GameView, Grid,
    food::ServedFood,
    movement::Aim,
    schedule::{NewFood, Tick, TickSystems},
    state::RegisterGameState,
};

pub(super) fn plugin(app: &mut App) {
    app.register_game_component::<Twin>();
    app.add_systems(NewFood, add_twin.in_set(Twist::Warp));
    app.add_systems(
        Tick,
        (
            aim_at_twin.in_set(TwistSystems(Twist::Warp, TickSystems::Aim)),
            announce_leaps.in_set(TwistSystems(Twist::Warp, TickSystems::Scoring)),
        ),
    );
}

/// Links each half of a pair to the other. The first half is the `Food`, and the second
/// [`BelongsTo`] it.
#[derive(Component, Clone, Hash)]
#[require(Name::new("Twin"))]
pub struct Twin(#[entities] pub Entity);

/// Lists the cell of each paired food, with the cell that it leads to.
pub fn leaps(view: GameView) -> impl Iterator<Item = [Cell; 2]> {
    view.grid().edibles.iter().filter_map(move |&food| {
        let (entrance, food) = view.placed(food)?;
        let &Twin(twin) = food.get::<Twin>()?;
        let (landing, _) = view.placed(twin)?;
        Some([entrance, landing])
    })
}

/// Gives a new food its twin, if there is room for one.
fn add_twin(mut commands: Commands, mut placer: Placer, mut served: ResMut<ServedFood>) -> Result {
    let food = served.food;
    let mut dice = placer.dice(Twist::Warp);

    // A head lands with no time to think, so both halves should have floor all round them.
    let mut food_cell = placer.cell_of(food)?;
    if !placer.is_clearing(food_cell)
        && let Some(clearing) = placer.draw(&mut dice, |cell| placer.is_clearing(cell))
    {
        food_cell = clearing;
    }

    let suits = |cell| placer.board().gap(cell, food_cell) >= MIN_GAP && placer.has_two_exits(cell);
    let mut twin_cell = placer.draw(&mut dice, |cell| suits(cell) && placer.is_clearing(cell));
    if twin_cell.is_none() {
        twin_cell = placer.draw(&mut dice, suits);
    }
    let Some(twin_cell) = twin_cell else {
        return Ok(());
    };

    let twin = commands
        .spawn((Edible, Twin(food), BelongsTo(food), twin_cell))
        .id();
    commands.entity(food).insert((Twin(twin), food_cell));
    served.twin = Some(twin);
    Ok(())
}

/// Sends a head that aims at one half of a pair to the other.
fn aim_at_twin(
    mut snakes: Query<&mut Aim, Without<Crash>>,
    halves: Query<(&Twin, Option<&BelongsTo>)>,
    cells: Query<&Cell>,
) -> Result {
    for mut aim in &mut snakes {
        let Some(food) = aim.food else {
            continue;
        };
        let Ok((&Twin(twin), owner)) = halves.get(food) else {
            continue;
        };

        aim.to = *cells.get(twin)?;
        // It is always the first half that is eaten, as that takes the second with it.
        if let Some(&BelongsTo(first_half)) = owner {
            aim.food = Some(first_half);
        }
    }
    Ok(())
}

/// Writes an event for each end of a leap that a head has just made.
fn announce_leaps(
    grid: Res<Grid>,
    snakes: Query<&Aim, Without<Crash>>,
    mut events: MessageWriter<GameEvent>,
) {
    for aim in &snakes {
        let entrance = grid.board().step(aim.from, aim.heading);
        if entrance == aim.to {
            continue;
        }
        for cell in [entrance, aim.to] {
            events.write(GameEvent::Twisted {
                twist: Twist::Warp,
                cell,
            });
        }
    }
}
