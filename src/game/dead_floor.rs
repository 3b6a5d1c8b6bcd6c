//! Closing the floor that only a dead snake could reach, so that no food stays there.

use bevy::prelude::*;

use super::{
    BelongsTo, Cell, Crash, GameView, Grid, Progress, Revision, Score, Setup, Solid, grid,
};

/// Whether such floor is closed in this game. A game that has ended keeps its board as it is.
pub(super) fn is_closed(world: &World) -> bool {
    let snakes = GameView::of(world).snakes();
    let living = snakes.filter(|snake| snake.crash().is_none()).count();
    living > 1 && world.resource::<Setup>().revision >= Revision::Third
}

/// Has the floor looked at again if a snake has died in this tick.
pub(super) fn follow_deaths(
    mut commands: Commands,
    progress: Res<Progress>,
    dead: Query<&Score, With<Crash>>,
) {
    if dead.iter().any(|score| score.ticks_lived == progress.ticks) {
        commands.queue(close_floor);
    }
}

/// Makes the open floor smaller, if the living snakes cannot reach all of it.
fn close_floor(world: &mut World) -> Result {
    if is_closed(world) && grid::reachable_floor(world) != world.resource::<Grid>().open_floor() {
        grid::recompute_open_floor(world);
        world.run_system_cached(remove_unreachable_food)?;
    }
    Ok(())
}

/// Removes each food that has a part on closed floor. The `Food` step replaces it.
fn remove_unreachable_food(
    mut commands: Commands,
    grid: Res<Grid>,
    parts: Query<(Entity, &Cell, Option<&BelongsTo>), Without<Solid>>,
) {
    let foods_and_things = grid.edibles.iter().chain(&grid.things);
    for (entity, &cell, owner) in parts.iter_many(foods_and_things) {
        if grid.is_open(cell) {
            continue;
        }
        let food = match owner {
            Some(&BelongsTo(food)) => food,
            None => entity,
        };
        // Another of its parts may be there too, so it may have gone already.
        commands.entity(food).try_despawn();
    }
}
