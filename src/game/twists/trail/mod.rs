//! `trail`: tails never move.
//!
//! Floor that a trail has walled off gets no food, and food that was there comes back elsewhere.

mod reach;

use bevy::prelude::*;

use reach::{Reach, ReachFinder};

use super::{Twist, TwistSystems, keys::Key};
use crate::game::{
    BelongsTo, Body, Cell, Crash, Edible, Food, GameEvent, Grid, LastStep, Revision, Rules, Seat,
    Segment, Setup, Solid,
    bonus::BonusSupply,
    food::{self, FoodSupply},
    grid::Occupant,
    movement::Aim,
    schedule::{Tick, TickSystems},
    state::RegisterGameState,
};

pub(super) fn plugin(app: &mut App) {
    app.register_game_resource::<EventCounts>();
    app.add_systems(
        Tick,
        (
            always_grow.in_set(TwistSystems(Twist::Trail, TickSystems::Aim)),
            (
                // `pipe` hands the first system's result to the second.
                may_have_changed_reach.pipe(close_unreachable_floor),
                bury_crossed_segments,
            )
                .chain()
                .in_set(TwistSystems(Twist::Trail, TickSystems::Upkeep)),
            reopen_floor.in_set(TwistSystems(Twist::Trail, TickSystems::Food)),
        ),
    );
}

/// Counts of the events that can change what the snakes can reach, as of the previous tick.
#[derive(Resource, Clone, Default, PartialEq, Hash)]
struct EventCounts {
    foods_eaten: u64,
    bonuses_taken: u64,
    living_snakes: usize,
    solids: usize,
}

/// Makes every snake grow with every step.
fn always_grow(mut snakes: Query<&mut Aim, Without<Crash>>) {
    for mut aim in &mut snakes {
        aim.grows = true;
    }
}

/// Whether this tick may have changed what the snakes can reach. Most do not, and are spared a
/// search.
fn may_have_changed_reach(
    rules: Res<Rules>,
    grid: Res<Grid>,
    foods: Res<FoodSupply>,
    bonuses: Res<BonusSupply>,
    mut counts: ResMut<EventCounts>,
    finder: ReachFinder,
    snakes: Query<(&Aim, &LastStep), Without<Crash>>,
    solids: Query<(), With<Solid>>,
) -> bool {
    // Peaceful snakes cross their trails, so they can reach everything.
    if rules.peaceful {
        return false;
    }

    // These differ in a game's first tick too, as the count of snakes starts at none.
    let counts_now = EventCounts {
        foods_eaten: foods.eaten,
        bonuses_taken: bonuses.taken,
        living_snakes: snakes.count(),
        solids: solids.count(),
    };
    if *counts != counts_now {
        *counts = counts_now;
        return true;
    }

    snakes.iter().any(|(aim, last_step)| {
        // Only a toadstool makes a tail give up cells.
        let has_shrunk = matches!(last_step, LastStep::Slid { .. });
        has_shrunk || finder.may_cut_floor(&grid, aim)
    })
}

/// Closes the floor that is out of reach, and removes the foods that are there or have their keys
/// there.
fn close_unreachable_floor(
    In(is_search_due): In<bool>,
    mut commands: Commands,
    mut grid: ResMut<Grid>,
    finder: ReachFinder,
    foods_and_keys: Query<(Entity, &Cell, Option<&BelongsTo>), Or<(With<Edible>, With<Key>)>>,
    mut events: MessageWriter<GameEvent>,
) {
    if !is_search_due {
        return;
    }
    let Some(Reach { cells, is_reached }) = finder.search(&grid) else {
        return;
    };

    let oldest_first = grid.edibles.iter().chain(&grid.things);
    for (entity, &cell, owner) in foods_and_keys.iter_many(oldest_first) {
        if is_reached[grid.board().index(cell)] {
            continue;
        }

        let food = match owner {
            Some(&BelongsTo(food)) => food,
            None => entity,
        };
        // A food and its key may both be out of reach, so it may have gone already.
        commands.entity(food).try_despawn();
        events.write(GameEvent::Twisted {
            twist: Twist::Trail,
            cell,
        });
    }
    grid.open_only(&cells);
}

/// Takes the segment under each head out of the grid, in a peaceful level.
///
/// A snake can circle there for ever, and each lap would otherwise make its cells slower to look
/// at.
fn bury_crossed_segments(
    mut commands: Commands,
    rules: Res<Rules>,
    grid: Res<Grid>,
    snakes: Query<(&Seat, &Body, &Aim)>,
    segments: Query<(Entity, &Segment)>,
) {
    if !rules.peaceful {
        return;
    }
    for (&seat, body, aim) in &snakes {
        for (entity, segment) in segments.iter_many(grid.occupants(aim.to)) {
            if segment.seat == seat && entity != body.head() {
                commands.entity(entity).remove::<Occupant>();
            }
        }
    }
}

/// Serves missing food on floor that has come back within reach, because a lock or a shield has
/// gone.
fn reopen_floor(
    mut commands: Commands,
    setup: Res<Setup>,
    mut grid: ResMut<Grid>,
    finder: ReachFinder,
    foods: Query<(), With<Food>>,
) {
    let is_short_of_food = foods.count() < setup.rules.food as usize;
    if setup.revision == Revision::First || setup.rules.peaceful || !is_short_of_food {
        return;
    }
    let Some(reach) = finder.search(&grid) else {
        return;
    };

    let is_empty = |&cell: &Cell| grid.occupants(cell).is_empty();
    if reach.cells.iter().any(is_empty) {
        grid.open_only(&reach.cells);
        commands.run_system_cached(food::restock);
    }
}
